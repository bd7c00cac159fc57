"""No game is lost: not to a slip of the finger, a link, a sleeping screen or bad storage."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.page.hands import Fingers, middle
from tests.page.stubs import COUNT_WAKE_LOCKS
from tests.page.table import Table, result_of
from tests.released import STORAGE, TABLES
from tests.strategies import typed
from war import Game

CONTINUE = "Continue Last Game"
KEYS = ("war.preferences", "war.record", "war.unfinished", "war.lessons")
STORE_2_MB = """([key, version]) => {
  localStorage.clear();
  localStorage[key] = JSON.stringify({version, pace: "語".repeat(2 ** 21)});
}"""


def position(table):
    return table["deal"], table["round"], table.counts, table.cards


@pytest.mark.both_runtimes
def test_the_last_game_goes_on_after_new_game_a_reload_and_leaving(play, host):
    table = play(pace="turbo").complete()
    page = table.page

    def leave():
        page.goto(f"{host.url}games/micropython/LICENSES.txt")
        play(page, pace="turbo")

    for lose_it in (table.button("New Game").click, page.reload, leave):
        before = position(table.flip().flip())
        lose_it()
        assert table.reach(0, "round").reach("ready").counts == [26, 26]
        table.press(CONTINUE).reach(before[1], "round").reach("ready")
        assert position(table) == before
    assert table.press("Skip to End").reach("over").result == result_of(Game(deal=before[0]))
    expect(table.press("Play Again").button(CONTINUE)).to_be_hidden()
    assert table.press("Settings").facts("dialog")["Games finished"] == "1"


@pytest.mark.both_runtimes
def test_a_lesson_and_its_result_come_back_by_themselves(play):
    lesson = {"learn": "on", "questions": 3, "cards": "7S 2S 9S / AH 3H 4H", "lock": "on"}
    table = play(pace="turbo", **lesson).flip("ask").keys("1", "2", "Space").reach("ask")
    table.page.reload()
    assert table.reach("ask")["asked"] == "2"
    table.keys("2").flip("ask").keys("1").reach("over").page.reload()
    expect(table.reach("over").page.get_by_role("heading", name="2 of 3")).to_be_visible()
    expect(table.find("#ending .missed")).to_contain_text("Answered 7. Right: ace.")
    assert play(table.page, pace="turbo", **lesson)["round"] == "0"


@pytest.mark.slow
def test_an_embedded_lessons_result_comes_back_when_its_host_is_reloaded(new_page, address):
    page = new_page()
    frame = f'<iframe src="{address}?embed=on&learn=on&questions=1&cards=7S/AH" height="600">'
    page.route("**/host", lambda route: route.fulfill(body=frame, content_type="text/html"))
    page.goto(f"{address}host")
    Table(page, page.frames[1]).reach("ready").flip("ask").keys("1", "2").reach("over")
    page.reload()
    expect(page.frame_locator("iframe").locator("dl.missed")).to_contain_text("Answered 7.")


@pytest.mark.slow
def test_a_lesson_from_an_embeds_chooser_comes_back_when_its_host_is_reloaded(new_page, address):
    page = new_page()
    frame = f'<iframe src="{address}?embed=on" height="600">'
    page.route("**/host", lambda route: route.fulfill(body=frame, content_type="text/html"))
    page.goto(f"{address}host")
    table = Table(page, page.frames[1]).reach("ready")
    table.open_chooser().dialog.get_by_role("button", name="Learn 1 to 5").first.click()
    before = position(table.reach("ready").flip("ask"))
    page.reload()
    assert position(Table(page, page.frames[1]).reach("ask")) == before


def test_a_tap_during_loading_costs_nothing(play, host):
    table = play(pace="turbo")
    before = position(table.flip().flip().flip())
    host.headers = {"Cache-Control": "no-store"}
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    host.gate.clear()
    table.page.reload(wait_until="domcontentloaded")
    table.reach("loading").press("Flip Card")
    host.gate.set()
    table.reach(1, "round").press(CONTINUE).reach(3, "round").reach("ready")
    assert position(table) == before


def test_the_chooser_brings_back_any_kept_game(play):
    table, positions = play(pace="turbo"), []
    for name in ("Joker War", "Three Players", "Quick War"):
        positions.append(position(table.flip().flip()))
        table.choose(name)
    for before in positions:
        table.open_chooser().find(f'button[data-unfinished="{before[0]}"]').click()
        assert position(table.reach(before[0], "deal").reach("ready")) == before


@pytest.mark.both_runtimes
def test_all_that_the_last_release_stored_opens_whole(play):
    page = play().page
    page.evaluate("(stored) => Object.assign(localStorage, stored)", STORAGE)
    for query, was in TABLES.items():
        table = play(page, **typed(query.replace("&", " "))).press(CONTINUE)
        table.reach(was["round"], "round").reach(was["state"])
        assert (table["deal"], table.counts) == (was["deal"], was["counts"])
        if "minutes" in query:
            expect(table.find("#clock")).to_have_text("19:52")
    assert list(table.press("Settings").facts("dialog").values()) == ["1", "1", "40", "10"]
    expect(table.find(".recent dt")).to_have_text(["2 of 2", "0 of 1"])
    checked = table.find("dialog :checked").evaluate_all("(all) => all.map((one) => one.value)")
    assert checked == ["frog", "fox", "normal", "on", "on", "dark", "on", "en"]
    assert len(json.loads(page.evaluate("localStorage['war.unfinished']"))["games"]) == 3


def test_a_drag_on_the_felt_or_a_button_neither_scrolls_nor_reloads(play, phone):
    def drag_up_from(selector):
        x, y = middle(table.find(selector))
        fingers.put((x, y))
        for step in range(1, 9):
            fingers.move((x, y - 20 * step))
            phone.evaluate("new Promise(requestAnimationFrame)")
        fingers.lift()
        return phone.evaluate("scrollY")

    table, fingers = play(phone), Fingers(phone)
    expect(table.find("html")).to_have_css("overscroll-behavior-y", "none")
    assert [drag_up_from(each) for each in ('[data-seat="0"]', "#middle", "#primary")] == [0, 0, 0]
    assert drag_up_from("#caption") > 0


@pytest.mark.slow
def test_new_game_and_skip_are_far_from_what_is_pressed_over_and_over(play, new_page):
    def gap(first, second):
        a, b = first.bounding_box(), second.bounding_box()
        sides = (("x", "width"), ("y", "height"))
        return math.hypot(*[max(a[s] - b[s] - b[n], b[s] - a[s] - a[n], 0) for s, n in sides])

    page = new_page()
    for query in ({}, {"speed": "on"}):
        table = play(page, deal="x", **query).press("Flip Card").reach(1, "round")
        for width, height in ((320, 568), (390, 720), (640, 360), (1280, 720)):
            page.set_viewport_size({"width": width, "height": height})
            rare = table.find("#new, #skip").filter(visible=True).all()
            assert min(gap(each, table.find("#primary")) for each in rare) >= 44, (query, width)
    table = play(page, deal="x", speed="on", humans=2).press("Flip Card")
    expect(table.button("New Game")).to_be_hidden()


def test_links_open_in_a_new_tab_even_from_a_frame(embed):
    table = embed("deal=x&pace=turbo").flip().press("How to Play")
    expect(table.find('a[href]:not([target="_blank"], #retry)')).to_have_count(0)
    with table.page.context.expect_page() as opened:
        table.dialog.get_by_role("link", name="Licences").click()
    opened.value.wait_for_url("**/LICENSES.txt")
    assert table["round"] == "1"


def test_the_screen_stays_awake_only_while_cards_flip_by_themselves(play, new_page):
    page = new_page()
    page.add_init_script(COUNT_WAKE_LOCKS)
    table = play(page, deal="long").complete().flip()
    assert page.evaluate("locks") == 0
    table.press("Auto Play").until("locks === 1").press("Stop Auto Play").until("locks === 0")
    table.choose("Speed War").press("Flip Card").until("locks === 1")
    table.press("Pause").until("locks === 0").press("Resume").until("locks === 1")
    table.press("New Game").until("locks === 0")


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_a_huge_stored_value_stops_nothing_and_is_kept_if_it_is_a_later_releases(play, version):
    page = play().page
    for key in KEYS:
        page.evaluate(STORE_2_MB, [key, version])
        table = play(page, learn="on", questions=1, pace="turbo").flip("ask")
        table.keys("t", "1", "2").reach("over").set("Theme", "Dark").press("Settings")
        assert table.facts("dialog")["Games finished"] == "1", key
        is_kept = page.evaluate("(key) => localStorage[key].length > 2 ** 21", key)
        assert is_kept == (version == 2), key
