"""A press acts only on what the player could see when they began it."""

import pytest
from playwright.sync_api import expect

from tests.page.hands import Fingers, middle

TIES = "5S 2S 3S 4S 9S 6S 7S 8S TS AS / 5H AH 3H 4H 9H 6H 7H 8H JH KH"
ADDING = {"learn": "on", "math": "add", "ask": "answer", "cards": "5S 6S 2S / 2H 3H 4H"}


@pytest.fixture(params=["mouse", "touch", "touch with reduced motion"])
def hand(request, new_page):
    """A page, and a double press on it. The second lands on whatever the first brought there."""
    motion = "reduce" if "reduced" in request.param else "no-preference"
    page = new_page((390, 720), clock=True, has_touch=True, reduced_motion=motion)
    press = page.mouse.click if request.param == "mouse" else page.touchscreen.tap

    def press_twice(control):
        control.click(trial=True)  # once it has come to rest
        place = middle(control)
        press(*place)
        page.clock.run_for(250)
        press(*place)

    return page, press_twice


@pytest.mark.matrix
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_steady_tapping_runs_into_the_ending_but_not_through_it(sit, new_page, motion):
    page = new_page((390, 720), clock=True, has_touch=True, reduced_motion=motion)
    table = sit(page, cards="AS / 2H").press("Flip Card").wait_for("over").wait()
    again = table.button("Play Again")
    again.click(trial=True)
    x, y = middle(again)

    table = sit(page, cards="AS KS / 2H 3H")
    states = []
    for stray in (0, 8, -8, 0, 12, -12, 0):  # on what flips, where Play Again is going to be
        page.touchscreen.tap(x + stray, y)
        states.append(table.wait(600)["state"])
    assert states[2:] == ["over"] * 5
    table.wait()
    page.touchscreen.tap(x, y)
    assert (table["state"], table.counts) == ("ready", [26, 26])


@pytest.mark.matrix
@pytest.mark.parametrize("gap", [300, 1100, 2200])
@pytest.mark.parametrize("people", [1, 2])
def test_the_ending_waits_until_everybodys_taps_have_stopped(sit, new_page, gap, people):
    page = new_page((375, 553), clock=True, has_touch=True, reduced_motion="reduce")
    rules = {"cards": "AS KS QS / 2H 3H 4H", "humans": people}
    table = sit(page, **rules).press("Skip to End").wait_for("over").wait()
    dismissing = [middle(table.button(name)) for name in ("Play Again", "New Game")][:people]

    table = sit(page, **rules)
    deal = table["deal"]
    piles = [middle(table.find(f'[data-seat="{seat}"] .pile')) for seat in range(people)]
    while table["state"] != "over":
        for pile in piles:
            page.touchscreen.tap(*pile)
            table.wait(gap)
    for place in dismissing * 3:
        page.touchscreen.tap(*place)
        assert (table.wait(gap)["state"], table["deal"]) == ("over", deal)
    table.wait(1500)
    page.touchscreen.tap(*dismissing[0])
    assert table["state"] == "ready"


@pytest.mark.matrix
def test_a_double_press_on_clear_or_undo_or_an_answer_is_one(sit, hand):
    page, press_twice = hand
    table = sit(page).press("Skip to End").wait_for("over").wait().press("Settings").wait()
    press_twice(table.button("Clear Record"))
    assert table.wait().facts("dialog")["Games finished"] == "0"
    press_twice(table.button("Undo"))
    assert table.wait().facts("dialog")["Games finished"] == "1"

    table = sit(page, learn="on", cards="9S 2S / 7H 3H").press("Flip Card").wait()
    press_twice(table.find('[data-card="7H"]'))
    expect(table.wait().find("#caption")).to_contain_text("Not quite")
    press_twice(table.find('[data-card="9S"]'))
    assert (table.wait()["state"], table["asked"]) == ("ready", "1")


@pytest.mark.matrix
def test_a_double_press_is_one_where_the_first_changes_the_screen(sit, hand):
    page, press_twice = hand
    table = sit(page, deal="x").open_chooser().wait().press("House Rules").wait()
    press_twice(table.button("Deal with These Rules"))
    assert (table.wait()["state"], table["round"], table["auto"]) == ("ready", "0", "false")

    press_twice(table.button("Settings"))
    expect(table.wait().dialog).to_be_visible()
    press_twice(table.button("Close"))
    expect(table.wait().dialog).to_be_hidden()

    table.press("Skip to End").wait_for("over").wait()
    press_twice(table.button("Play Again"))
    assert (table.wait()["state"], table["round"], table["auto"]) == ("ready", "0", "false")

    table = sit(page, learn="on", cards=TIES, pace="turbo").press("Flip Card").wait()
    press_twice(table.button("Tie"))
    assert (table.wait()["state"], table["asked"], table["right"]) == ("ask", "2", "1")


@pytest.mark.matrix
def test_a_double_press_turns_one_page_of_the_chooser(sit, hand):
    page, press_twice = hand
    table = sit(page, deal="x").open_chooser().wait()
    for name, title in [
        ("Lessons", "Lessons"),
        ("Back", "Choose a Game"),
        ("More Games", "More Games"),
        ("Timed War", "Timed War"),
        ("Back", "More Games"),
    ]:
        press_twice(table.dialog.get_by_role("button", name=name))
        expect(table.wait().find("#dialog-title")).to_have_text(title)
    assert (table["deal"], table["state"]) == ("x", "paused")


@pytest.mark.matrix
def test_a_double_press_is_two_where_nothing_has_changed(sit, hand):
    page, press_twice = hand
    table = sit(page, deal="x", pace="turbo")
    press_twice(table.button("Flip Card"))
    assert table["round"] == "2"
    table = sit(page, **ADDING).press("Flip Card").wait()
    press_twice(table.button("1"))
    expect(table.find("#entry")).to_have_text("11")


def test_a_press_that_began_before_the_screen_changed_does_nothing(sit, phone):
    table = sit(phone, cards="AS / KH").press("Flip Card")
    phone.mouse.move(*middle(table.button("New Game")))
    phone.mouse.down()
    table.wait_for("over").wait()
    phone.mouse.up()
    assert table["state"] == "over"


def test_dragging_a_selection_out_of_a_field_keeps_the_dialog(sit, new_page):
    table = sit(new_page((1200, 800), clock=True)).open_chooser().wait().press("House Rules").wait()
    field, mouse = table.dialog.get_by_label("Round limit"), table.page.mouse
    field.fill("12")
    mouse.move(*middle(field))
    mouse.down()
    mouse.move(5, 400, steps=3)
    mouse.up()
    expect(field).to_be_visible()
    expect(field).to_have_value("12")
    mouse.click(5, 400)
    expect(table.dialog).to_be_hidden()


def test_taps_work_while_another_finger_rests_on_the_felt(sit, phone, new_page):
    fingers = Fingers(phone)

    def tap(control):
        fingers.tap(middle(control))
        table.wait()

    table = sit(phone, deal="x", pace="turbo")
    fingers.put(middle(table.find('[data-seat="1"] .who')))
    tap(table.button("Flip Card"))
    tap(table.find('[data-seat="0"] .pile'))
    fingers.lift()
    assert table["round"] == "2"

    # Chromium may send emulated fingers on to a page that it has just left, so this is a new one.
    table = sit(new_page((390, 720), clock=True, has_touch=True), pace="turbo", **ADDING)
    fingers = Fingers(table.page)
    fingers.put(middle(table.find('[data-seat="0"] .pile')))
    for name in ("Flip Card", "1", "1", "Check"):
        tap(table.button(name))
    tap(table.find('[data-card="5S"]'))
    fingers.lift()
    assert (table.wait()["state"], table["round"], table["right"]) == ("ready", "1", "1")
