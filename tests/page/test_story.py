"""Pace, Skip to End, the story, sharing and the record."""

import pytest
from playwright.sync_api import expect

from tests.page.table import Table, result_of
from tests.pinned import PINNED
from tests.positions import SPLITS, WAR
from war import Game


@pytest.mark.slow
@pytest.mark.both_runtimes
def test_a_code_is_the_same_game_on_every_interpreter(play, new_page, runtime):
    page = new_page()
    # Pyodide is slow to start, and is the CPython on which the engine's tests play them all.
    for options, _, _, wars in PINNED[:6] if runtime == "pyodide" else PINNED:
        table = play(page, **options).press("Skip to End").reach("over")
        assert table.result == result_of(Game(**options))
        assert table.facts("#ending")["Wars"] == f"{wars:,}"


@pytest.mark.both_runtimes
def test_a_very_long_skip_can_be_stopped(play):
    table = play(cards=SPLITS).press("Skip to End")
    expect(table.find("#caption")).to_contain_text("of 100,000")
    table.press("Stop Skipping").reach("ready")
    stopped_at = table["round"]
    assert table.press("Settings").press("Close").reach("ready")["round"] == stopped_at


@pytest.mark.slow
@pytest.mark.both_runtimes
def test_a_stopped_skip_goes_on_to_an_endless_draw_whose_chart_is_light(play):
    table = play(cards=SPLITS).press("Skip to End").press("Stop Skipping").reach("ready")
    assert table.press("Skip to End").reach("over").result == ("draw", 100_000, [1, 1])
    expect(table.status).to_contain_text("endless")
    assert len(table.find("#ending .chart").inner_html()) < 12_000


def test_the_counts_are_final_as_soon_as_the_game_is_over(sit):
    table = sit(deal="hello").press("Flip Card").wait().press("Skip to End")
    assert table.wait_for("over", step=1).result == result_of(Game(deal="hello"))


def test_the_pace_changes_in_mid_game_and_is_remembered(play):
    table = play(cards=SPLITS, pace="slow").complete().press("Auto Play").set("Pace", "Turbo")
    table.until("war.dataset.round > 40")
    assert table.query == {"cards": SPLITS}
    table = play(table.page).press("Settings")
    expect(table.page.get_by_label("Turbo")).to_be_checked()


def test_the_story_has_a_chart_and_the_recent_rounds(play):
    table = play(cards=WAR, pace="turbo").flip().press("Story of the Game")
    chart = table.page.get_by_role("img", name="Cards held over 1 round")
    assert chart.locator("polyline.seat-0").get_attribute("points") == "0, 6, 1, 11"
    assert chart.locator(".wars").get_attribute("d").startswith("M1 ")
    expect(table.find("dialog .recent")).to_contain_text("King beats queen")


@pytest.mark.both_runtimes
def test_a_shared_link_replays_the_game(play, new_page, address):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    table = play(page, players=3, embed="on", pace="fast").press("Skip to End").press("Share")
    expect(table.find("#ending")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{address}?players=3&deal={table['deal']}&"
    friend = Table(new_page())
    friend.page.goto(link)
    assert friend.reach("ready").press("Skip to End").reach("over").result == table.result


@pytest.mark.slow
def test_two_tabs_add_to_one_record_that_can_be_cleared(play):
    first = play(rounds=5)
    second = play(first.page.context.new_page(), rounds=9)
    for table in (first, second, first):
        table.press("Skip to End").button("Play Again").press("Enter")
    record = second.press("Settings").facts("dialog")
    assert (record["Games finished"], record["Most rounds"]) == ("3", "9")
    assert second.press("Clear Record").facts("dialog")["Games finished"] == "0"
    assert second.press("Undo").facts("dialog") == record
