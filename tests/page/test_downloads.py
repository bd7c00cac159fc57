"""A first flip needs only what its address asks for. The rest may be late, or fail."""

import pytest
from playwright.sync_api import expect

from war.options.games import GAMES

BACKGROUND = ("background.pack",)
FAILURE = "could not be downloaded"
ADDRESSES = [game.rules for game in GAMES] + [
    {"cards": "9 2 / 5 8"},
    {"deal": "x", "humans": 2, "sound": "on", "voice": "on", "embed": "on", "lock": "on"},
]


@pytest.fixture
def held_back(host):
    host.gated = BACKGROUND
    host.gate.clear()


@pytest.fixture
def failing(host, errors):
    host.broken = BACKGROUND
    yield
    errors[:] = [error for error in errors if "503" not in error]


def test_a_first_flip_works_without_the_rest_under_every_address(play, new_page, failing):
    page = new_page(reduced_motion="reduce")
    for query in ADDRESSES:
        table = play(page, **query).press("Flip Card")
        expect(table.find("[data-card]").first, query).to_be_visible()


def test_a_lesson_is_answered_and_explained_without_the_rest(play, held_back):
    table = play(learn="on", math="add", ask="answer", cards="3S 4S 2S / 2H 9H 3H", pace="turbo")
    expect(table.flip("answer").keys("8", "Enter").find("#hint svg")).to_be_visible()
    assert table.keys("7", "Enter", "2").reach("ready").counts == [1, 5]


@pytest.mark.both_runtimes
def test_a_press_on_what_has_not_arrived_waits_and_then_happens(play, host, held_back):
    table = play(deal="x", pace="turbo").flip().press("Settings")
    expect(table.find("#notice")).to_have_text("Loading…")
    expect(table.dialog).to_be_hidden()
    host.gate.set()
    expect(table.dialog).to_contain_text("Your face")
    expect(table.find("#notice")).to_be_hidden()


def test_an_ending_that_has_not_arrived_is_waited_for(play, host, held_back):
    table = play(cards="AS / KH", pace="turbo").flip("over")
    expect(table.find("#notice")).to_have_text("Loading…")
    host.gate.set()
    expect(table.page.get_by_role("heading", name="You win!")).to_be_visible()


def test_a_failed_download_says_so_and_can_be_tried_again(play, host, failing):
    table = play(deal="hello").press("Skip to End")
    expect(table.find("#notice")).to_contain_text(FAILURE)
    host.broken = ()
    assert table.press("Try Again").reach("over")["round"] == "62"
    expect(table.find("#notice")).to_be_hidden()


def test_play_goes_on_after_a_failed_download(play, failing):
    table = play(deal="x").press("How to Play")
    expect(table.find("#notice")).to_contain_text(FAILURE)
    assert table.flip()["round"] == "1"
    expect(table.find("#notice")).to_be_hidden()


def test_a_qr_code_that_failed_says_so_and_comes_at_the_next_try(play, host, failing):
    host.broken = ("qr.js",)
    table = play().open_chooser().press("Make a Lesson")
    expect(table.find("[data-qr]")).to_contain_text(FAILURE)
    host.broken = ()
    expect(table.press("Other Questions").find("[data-qr] svg")).to_be_visible()
