"""Keys, the focus, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.positions import WAR

LAYOUTS = {  # what each types on the keys in the places of A, L and 2
    "Russian": {"KeyA": "ф", "KeyL": "д", "Digit2": "2"},
    "AZERTY": {"KeyA": "q", "KeyL": "l", "Digit2": "é"},
}


def strike(page, code, key):
    devtools = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})


def test_every_control_is_reached_by_tab_with_a_visible_focus(play, new_page):
    table = play(new_page((390, 844)))
    for name in (
        "Choose a game",
        "Skip to End",
        "New Game",
        "Story of the Game",
        "Settings",
        "How to Play",
        "Auto Play",
        "Flip Card",
        "Sound",
    ):
        button = table.keys("Tab").page.get_by_role("button", name=name)
        expect(button).to_be_focused()
        expect(button).to_have_css("outline-style", "solid")


def test_keys_act_only_when_they_should(play):
    table = play(deal="x").complete()
    table.keys("Control+a", "Alt+a", "Meta+a", "Shift+Space", "Control+Enter")
    table.button("Settings").focus()
    table.keys("Enter", "a", "Escape").reach("ready").find("article a").focus()
    table.keys("a").page.evaluate("document.activeElement.blur(); scrollTo(0, 900)")
    table.keys("Enter")
    assert (table["round"], table["auto"]) == ("0", "false")
    table.page.evaluate("scrollTo(0, 0)")
    assert table.keys("a")["auto"] == "true"
    assert table.keys("a").set("Letter shortcuts", "Off").keys("a")["auto"] == "false"


def test_a_held_key_flips_once(play):
    table = play(deal="x", pace="turbo")
    for _ in range(5):
        table.page.keyboard.down("Enter")
    assert table["round"] == "1"


@pytest.mark.matrix
@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts_slap_and_answer(sit, new_page, layout):
    page, typed = new_page(clock=True), LAYOUTS[layout]
    for code, seat in (("KeyA", "0"), ("KeyL", "1")):
        table = sit(page, speed="on", humans=2, cards=WAR, rounds=1)
        table.press("Flip Card").wait_for("slap")
        strike(page, code, typed[code])
        assert table.wait_for("over", step=500)["winner"] == seat
    table = sit(page, learn="on", cards="7S 2S / AH 3H").press("Flip Card").wait_for("ask")
    strike(page, "Digit2", typed["Digit2"])
    assert table["right"] == "1"


def test_space_flips_after_a_dialog_was_used_with_the_mouse(sit):
    table = sit(deal="x", pace="turbo").press("How to Play").wait().press("Close").keys("Space")
    assert table["round"] == "1"
    expect(table.wait().press("How to Play").dialog).to_be_visible()
    assert table.keys("Escape").reach("ready").keys("Space")["round"] == "2"


def test_a_dialog_opened_by_key_gives_the_focus_back(play):
    table = play().complete()
    table.button("Settings").focus()
    expect(table.keys("Enter").find("#dialog-body")).to_be_focused()
    expect(table.keys("Escape").button("Settings")).to_be_focused()


def test_page_down_scrolls_a_fresh_dialog_and_not_the_page(play):
    table = play().complete().open_chooser().press("Lessons").keys("PageDown")
    assert table.find("#dialog-body").evaluate("(body) => body.scrollTop") > 100
    table.keys("End", "PageDown", "Space")
    assert table.page.evaluate("scrollY") == 0
    expect(table.find(":focus")).to_be_in_viewport()


def test_a_player_who_used_only_a_is_taken_to_the_ending(play):
    table = play(rounds=2, pace="turbo").complete().keys("a").reach("over")
    expect(table.find("#ending")).to_be_focused()
    expect(table.find("#ending")).to_have_css("outline-style", "solid")
    expect(table.keys("Tab").button("Play Again")).to_be_focused()
    expect(table.keys("Enter").button("Flip Card")).to_be_focused()


def test_typing_goes_on_where_it_was_when_a_field_is_refused(play):
    table = play().open_chooser().press("Make a Lesson")
    numbers = table.dialog.locator('[name="numbers"]')
    numbers.click()
    table.page.keyboard.type("2-9")  # which makes no sense until its last key
    expect(numbers).to_have_value("2-9")
    expect(numbers).to_be_focused()


def test_the_same_message_twice_is_a_change_both_times(sit):
    table = sit(learn="on", cards="7S 2S / AH 3H").press("Flip Card").wait()
    second = table.keys("1").wait().keys("1").wait().status.text_content()
    third = table.keys("1").wait().status.text_content()
    assert second != third
    assert second.strip() == third.strip()


def test_the_keys_that_answer_are_shown_where_there_is_a_keyboard(play, new_page):
    shown = "#felt kbd:visible"
    expect(play(learn="on").flip("ask").find(shown)).to_have_text(["1", "2", "T"])
    table = play(new_page(has_touch=True, is_mobile=True), learn="on").flip("ask")
    expect(table.find(shown)).to_have_count(0)
    expect(table.keys("9").find(shown)).to_have_count(3)


@pytest.mark.parametrize("query", [{}, {"speed": "on", "humans": 2}])
def test_the_focus_goes_to_the_game_after_continue(play, query):
    table = play(deal="x", **query).press("Flip Card").reach(1, "round").keys("p").press("New Game")
    table.button("Continue Last Game").focus()
    expect(table.keys("Enter").find("#primary")).to_be_focused()


def test_the_ending_leaves_no_faded_or_covered_control_in_reach(play, new_page):
    table = play(new_page((1366, 650)), deal="t161").press("Skip to End").reach("over")
    expect(table.find("#ending")).to_be_focused()
    expect(table.keys("Shift+Tab").button("How to Play")).to_be_focused()


def test_a_remote_control_picks_a_game_and_plays_it(play, new_page):
    table = play(new_page((1280, 720)), pace="turbo").complete()
    table.keys("ArrowRight", "ArrowUp", *["ArrowLeft"] * 8)
    expect(table.find("#choose")).to_be_focused()
    table.keys("Enter", "ArrowDown", "ArrowDown", "ArrowRight")
    expect(table.dialog.get_by_role("button", name="Quick War")).to_be_focused()
    assert table.keys("Enter", "Space")["round"] == "1"
    assert table.query["rounds"] == "30"


@pytest.mark.slow
@pytest.mark.parametrize("size", [(320, 568), (1280, 720)])
@pytest.mark.parametrize("folder", [None, "Lessons", "More Games"])
def test_arrow_keys_reach_every_tile_and_keep_it_in_view(play, new_page, size, folder):
    table = play(new_page(size)).complete().open_chooser()
    if folder:
        table.press(folder)
    buttons = table.find("dialog button:visible")
    place_of_focus = "(all) => all.indexOf(document.activeElement)"
    table.keys("ArrowDown")
    reached = [buttons.evaluate_all(place_of_focus)]
    for place in reached:  # The list grows as more buttons are reached.
        for arrow in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
            buttons.nth(place).focus()
            buttons.nth(place).scroll_into_view_if_needed()
            table.keys(arrow)
            next_place = buttons.evaluate_all(place_of_focus)
            if next_place not in reached:
                reached.append(next_place)
                expect(table.find(":focus")).to_be_in_viewport(ratio=0.95)
    assert sorted(reached) == list(range(buttons.count()))


def test_arrow_keys_step_through_the_languages_without_leaving(play, address):
    table = play().complete().press("Settings")
    languages = table.dialog.get_by_label("Language")
    languages.focus()
    table.keys("ArrowDown", "ArrowDown", "ArrowDown")
    expect(table.button("Change Language")).to_be_visible()
    expect(languages).to_have_value("fr")
    assert table.page.url == address
    table.keys("Enter").page.wait_for_url(f"{address}fr/**")
    table.reach("ready")
