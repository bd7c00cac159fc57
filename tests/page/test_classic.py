import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.checkout import WAR as WAR_COMMAND
from tests.page.table import Table
from tests.positions import PLAIN, SIX_WARS, WAR


@pytest.mark.both_runtimes
def test_the_table_shows_before_python_and_keeps_a_press(new_page, host, address):
    host.gate.clear()
    table = Table(new_page())
    table.page.goto(address, wait_until="domcontentloaded")
    assert (table["state"], table.counts) == ("loading", [26, 26])
    table.press("Flip Card").press("Flip Card")
    host.gate.set()
    assert table.reach("ready")["round"] == "1"


@pytest.mark.both_runtimes
def test_a_whole_game_is_the_one_that_war_replay_prints(play):
    printed = subprocess.check_output([*WAR_COMMAND, "replay", "--deal", "hello", "--json"])
    _, *rounds, end = map(json.loads, printed.splitlines())
    table = play(deal=" HELLO ", pace="turbo")
    for played in rounds:
        table.keys("Space").reach("ready" if played is not rounds[-1] else "over")
        assert table.counts == [len(pile) for pile in played["piles"]]
    assert table.result[:2] == (str(end["winner"]), end["rounds"])


@pytest.mark.both_runtimes
def test_touch_mouse_and_keys_all_flip(sit, phone):
    table = sit(phone, cards="AS KS QS JS TS 2S / 2H 3H 4H 5H 6H 7H")
    presses = [
        lambda: table.page.keyboard.press("Space"),
        lambda: table.page.keyboard.press("Enter"),
        table.find('[data-seat="0"] .pile').tap,
        table.button("Flip Card").click,
        lambda: table.page.keyboard.press("Space"),  # now on the focused button
    ]
    for number, press in enumerate(presses, 1):
        press()
        assert table.wait().wait_for("ready")["round"] == str(number)
    assert (table.cards, table.counts) == ({"TS", "6H"}, [11, 1])
    assert table.page.evaluate("scrollY") == 0
    expect(table.status).to_contain_text("10 beats 6. You take 2 cards.")


def test_fast_presses_are_each_one_round_but_only_hurry_a_war(play):
    table = play(cards=PLAIN, pace="slow")
    table.button("Flip Card").evaluate("(b) => { b.click(); b.click(); b.click() }")
    assert table.reach("ready")["round"] == "3"
    table = play(table.page, cards=SIX_WARS, pace="slow").press("Flip Card").flip()
    assert (table["round"], table.counts) == ("1", [51, 1])


def test_a_war_resolves_by_itself_and_then_shows_what_was_captured(sit):
    table = sit(cards=WAR).press("Flip Card").wait(500)
    expect(table.status).to_contain_text("War!")
    expect(table.wait(1600).find("#news")).to_have_text("8 at stake")
    assert table.cards == {"5S", "5H"}
    assert "ace of" not in table.find("#felt").inner_html()
    table.wait_for("ready")
    assert (len(table.cards), table.counts) == (10, [11, 1])
    expect(table.status).to_contain_text("You took an ace!")
    expect(table.find("#news")).to_have_text("Ace captured!")
    expect(table.find('[data-seat="0"]').get_by_title("ace of hearts")).to_have_text("1 ace")


def test_auto_play_stops_on_request_on_a_flip_and_on_hiding(sit):
    table = sit(deal="long", pace="fast")
    for stop in (table.button("Stop Auto Play").click, table.button("Flip Card").click, table.hide):
        start = int(table["round"])
        table.press("Auto Play").wait(3000)
        assert (table["auto"], int(table["round"]) > start + 1) == ("true", True)
        stop()
        table.wait_for("ready").hide(False)
        assert (table["auto"], sum(table.counts)) == ("false", 52)
        assert table.stands_still()


def test_new_game_in_mid_war_leaves_nothing_behind(sit):
    table = sit(cards=SIX_WARS, deal="x", utm_source="kept").press("Auto Play").wait(1500)
    expect(table.find("#news")).to_be_visible()
    table.page.evaluate("window.samePage = true")
    table.press("New Game")
    assert table.stands_still()
    assert (table["state"], table["round"], table["auto"]) == ("ready", "0", "false")
    assert (table.counts, table.cards, table.query) == ([26, 26], set(), {"utm_source": "kept"})
    assert len(table["deal"]) == 13
    assert table.page.evaluate("samePage")
    expect(table.find("#news")).to_be_hidden()


@pytest.mark.parametrize(
    ("cards", "winner", "verdict"),
    [("AS / KH", "0", "You win!"), ("2S / KH", "1", "Computer wins!")],
)
def test_the_ending(sit, cards, winner, verdict):
    table = sit(cards=cards).press("Flip Card").wait_for("over", step=500).wait()
    expect(table.page.get_by_role("heading", name=verdict)).to_be_visible()
    table.keys("Space")
    assert (table["state"], table["winner"]) == ("over", winner)
    table.wait().press("Play Again")
    assert (table["state"], table["winner"], table.counts) == ("ready", None, [26, 26])


def test_reloading_and_coming_back_start_over(play, host):
    table = play().flip()
    deals = {table["deal"]}
    table.page.reload()
    deals.add(table.reach("ready").reach(0, "round").flip()["deal"])
    table.page.goto(f"{host.url}games/micropython/LICENSES.txt")
    table.page.evaluate("history.back()")
    table.page.wait_for_url(lambda url: url.endswith("/"), wait_until="commit")
    deals.add(table.reach(0, "round").reach("ready")["deal"])
    assert (len(deals), table.query) == (3, {})


@pytest.mark.both_runtimes
def test_a_bad_option_is_explained_as_text_and_offers_classic_war(play):
    table = play(state="error", players="<img src=x>", jokers="on", theme="dark")
    expect(table.page.get_by_role("alert")).to_contain_text("“players”: “<img src=x>”")
    expect(table.page.get_by_role("alert")).to_contain_text("2, 3 or 4")
    table.page.keyboard.press("Space")
    table.press("Play Classic War").reach("ready")
    assert (table["round"], table.counts, table.query) == ("0", [26, 26], {"theme": "dark"})
