"""The celebration, the summary, the way back from Skip to End, and two people's names."""

import pytest
from playwright.sync_api import expect

from tests.page.fit import faults_at

SIZES = [(320, 480), (390, 844), (640, 360), (1180, 820), (1920, 1080)]
FLYING = "#celebration .card"
CONFETTI = "#celebration canvas"
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:"
)
HAS_DRAWN = """(canvas) =>
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""


def with_confetti_fetched(table):
    """Waits for the library. Importing it again ends only after the game's own import has."""
    table.page.evaluate("import(new URL('static/vendor/art/confetti.js', document.baseURI))")
    return table


def test_the_winners_own_cards_fly_before_the_summary(sit, host):
    host.headers = {"Content-Security-Policy": POLICY}
    table = with_confetti_fetched(sit(cards="AS 7D / 2H 9C", rounds=1))
    table.press("Flip Card").wait(2000)
    flying = table.find(FLYING).evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")
    assert sorted(flying) == ["2 of hearts", "7 of diamonds", "ace of spades"]
    assert table.find(CONFETTI).evaluate(HAS_DRAWN)
    assert (table["state"], table.find("#celebration [data-card]").count()) == ("playing", 0)
    expect(table.page.get_by_role("img", name="7 of diamonds")).to_have_count(0)

    # Share redraws the page, which must not start the celebration again.
    table.wait_for("over").wait(5000).press("Share").wait(300)
    expect(table.find("#celebration > *")).to_have_count(0)


def test_a_computer_gets_no_confetti_and_a_new_game_clears_the_table(sit):
    table = with_confetti_fetched(sit(cards="2S / KH")).press("Skip to End").wait(600)
    assert (table.find(FLYING).count(), table.find(CONFETTI).count()) == (2, 0)
    table.button("Play Again").press("Enter")
    expect(table.find("#celebration > *")).to_have_count(0)


@pytest.mark.parametrize(("keys", "canvases"), [(["1"], 1), (["2", "1"], 0)])
def test_a_lesson_has_confetti_only_when_all_was_right(sit, keys, canvases):
    table = with_confetti_fetched(sit(cards="AS / KH", learn="on", questions=1))
    table.press("Flip Card").wait_for("ask")
    for key in keys:
        table.wait(700).keys(key)
    table.wait_for("over").wait(300)
    assert (table.find(CONFETTI).count(), table.find(FLYING).count()) == (canvases, 0)


def test_nothing_flies_with_reduced_motion(sit, new_page):
    table = sit(new_page(clock=True, reduced_motion="reduce"), cards="AS / KH")
    assert with_confetti_fetched(table).press("Skip to End").wait(600)["state"] == "over"
    expect(table.find("#celebration > *")).to_have_count(0)


def test_the_cards_fly_even_if_the_confetti_could_not_be_fetched(sit, host, errors):
    host.broken = ("confetti.js",)
    table = sit(cards="AS / KH").press("Skip to End").wait(600)
    assert (table.find(FLYING).count(), table.find(CONFETTI).count()) == (2, 0)
    errors[:] = [error for error in errors if "503" not in error]


@pytest.mark.both_runtimes
def test_two_people_give_names_skip_and_go_back(play):
    table = play(humans=2, deal="x", pace="turbo").flip().press("Settings")
    table.page.get_by_label("Player 1’s name").press_sequentially(" <b>Jo 😀")
    table.page.get_by_label("Player 2’s name").press_sequentially("Mary Ann")
    counts = table.press("Close").counts
    expect(table.find('[data-seat="0"]')).to_contain_text("<b>Jo 😀")
    table.press("Skip to End").reach("over")
    expect(table.find("#ending .score dt")).to_have_text(["<b>Jo 😀", "Mary Ann"])
    assert sorted(table.find("#ending .score dd").all_text_contents()) == ["0", "1"]
    assert table.press("Back to Round 1").reach("ready").counts == counts
    expect(play(table.page, humans=2).find('[data-seat="0"]')).to_contain_text("<b>Jo 😀")


@pytest.mark.parametrize("humans", [1, 2])
def test_the_summarys_buttons_and_the_results_in_settings_need_no_scrolling(play, new_page, humans):
    page = new_page(reduced_motion="reduce")
    table = play(page, humans=humans, rounds=30, pace="turbo").flip().press("Skip to End")
    table.reach("over")
    for size in SIZES:
        assert faults_at(page, size) == []
        for name in ("Play Again", "Back to Round 1", "Share"):
            expect(table.button(name)).to_be_in_viewport(ratio=0.99)
    table.press("Settings")
    for size in SIZES:
        assert faults_at(page, size) == []
        expect(table.dialog.locator(".facts, .score").first).to_be_in_viewport(ratio=0.99)
