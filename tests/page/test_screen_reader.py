"""The game as Orca reads it out, played with real keys."""

import pytest
from playwright.sync_api import expect

from tests.page.orca import orca_reading
from tests.page.table import Table

pytestmark = pytest.mark.other_browsers


@pytest.fixture
def listen_to(browser, address, tmp_path_factory):
    """Opens a game, and tabs to Flip Card."""
    with orca_reading(browser.browser_type, tmp_path_factory.mktemp("orca")) as orca:

        def open_game(query):
            orca.page.goto(f"{address}?{query}")
            table = Table(orca.page).reach("ready").complete()
            orca.hears("Finished loading War", "wins.").tab_to("Flip Card")
            return orca, table

        yield open_game


def test_a_round_a_war_and_the_ending(listen_to):
    orca, _table = listen_to("rounds=2&cards=AS 5S 2S 3S 4S KS/KH 5H 2H AH 4H QH")
    orca.strike("space").hears("Round 1. Ace beats king. You take 2 cards. You: 7 cards.")
    orca.strike("space").hears("A tie on 5. War!", "You win the war and 10 cards.", "You win!")
    orca.tab_to("Play Again").strike("Return").hears("Flip Card push button")


def test_a_lesson_with_a_miss_and_an_answer_whose_digits_are_orcas_own_commands(listen_to):
    orca, table = listen_to("learn=on&math=add&ask=answer&questions=1&cards=9S 8S/AH 3H")
    orca.strike("space").hears("Focus mode", "What is 9 + 8?")
    orca.strike("1", "Return").hears("Not quite.")
    orca.strike("1", "7", "Return").hears(
        "9 of spades 8 of spades 9 + 8 = 17 push button", "You", "Which sum is"
    )
    orca.tab_to("1 of hearts 3 of hearts 1 + 3").hears("Computer")
    orca.strike("shift+Tab").hears("9 of spades")
    orca.strike("Return").hears("Yes! 17 beats 4.", "0 of 1")
    expect(table.find(".missed dd")).to_have_text("Answered 1. Right: 17.")


def test_a_screen_readers_click_leaves_the_focus_on_its_button(listen_to):
    orca, table = listen_to("deal=x")
    orca.click("Sound")
    expect(table.button("Sound")).to_have_attribute("aria-pressed", "true")
    expect(table.button("Sound")).to_be_focused()
