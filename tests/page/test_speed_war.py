import pytest
from playwright.sync_api import expect

from tests.page.hands import Fingers, middle
from tests.positions import WAR

TWO = {"speed": "on", "humans": 2, "cards": WAR, "rounds": 1}


def winner(table):
    return table.wait_for("over", step=500)["winner"]


@pytest.mark.both_runtimes
def test_speed_war_by_key(sit):
    table = sit(speed="on", cpu="easy", cards="5S 2S 3S 4S 6S / 5H 2H 3H 4H AH")
    expect(table.keys("Space").wait_for("slap").wait(100).find("#banner")).to_have_text("Slap!")
    assert winner(table.keys("Space")) == "0"
    expect(table.find('[data-seat="0"] .remark')).to_contain_text(" ms")


@pytest.mark.matrix
@pytest.mark.parametrize("way", ["press", "down"], ids=["mashing", "holding"])
def test_mashing_or_holding_loses(sit, way):
    table = sit(speed="on", cpu="easy", cards=WAR, rounds=1).press("Flip Card")
    said = set()
    while table.wait(250)["state"] != "over":
        getattr(table.page.keyboard, way)("Space")
        said.add(table.status.text_content())
    assert table["winner"] == "1"
    assert any("Too early!" in each for each in said)


def test_speed_war_pauses_and_stops_when_hidden(sit):
    table = sit(speed="on", deal="long").press("Flip Card").wait(1000)
    expect(table.button("Auto Play")).to_be_hidden()
    assert table.press("Pause").reach("paused").stands_still()
    assert not table.press("Resume").stands_still()
    table.hide()
    table.hide(False)
    assert table.reach("paused").stands_still()
    expect(table.button("Resume")).to_be_visible()


def test_two_people_can_touch_at_once(sit, phone):
    table, fingers = sit(phone, **TWO).press("Flip Card").wait(500), Fingers(phone)
    fingers.put(middle(table.find('[data-seat="0"] .pile')), 0)  # too early, and it stays down
    fingers.put(middle(table.wait_for("slap").find('[data-seat="1"] .pile')), 1)
    assert winner(table) == "1"


@pytest.mark.parametrize("seat", [0, 1])
def test_each_slap_button_is_named_and_on_its_owners_side(sit, phone, seat):
    table = sit(phone, **TWO).press("Flip Card").wait_for("slap").wait(100)
    button = table.frame.get_by_role("button", name=f"Player {seat + 1}")
    expect(button.get_by_text(f"Player {seat + 1}")).to_be_visible()
    assert (middle(button)[1] < middle(table.find("#banner"))[1]) == (seat == 1)
    phone.touchscreen.tap(*middle(button))
    assert winner(table) == str(seat)


@pytest.mark.slow
def test_every_part_of_the_middle_counts_for_the_nearer_person(sit, phone):
    for down, winners in ((-4, "1"), (0, "01"), (4, "0")):
        table = sit(phone, **TWO).press("Flip Card").wait_for("slap").wait(100)
        x, y = middle(table.find("#middle"))
        phone.touchscreen.tap(x, y + down)
        assert winner(table) in winners


@pytest.mark.slow
def test_each_person_has_their_keys_wherever_the_focus_is(sit, new_page):
    page = new_page(clock=True)
    for key, seat in (("a", 0), ("l", 1), ("Space", 0), ("Enter", 1), ("Shift+L", 1)):
        table = sit(page, **TWO).press("Flip Card").wait_for("slap").wait(100)
        table.find(f'[data-seat="{1 - seat}"] button').focus()
        assert winner(table.keys(key)) == str(seat), key


def test_the_buttons_show_their_keys_only_while_shortcuts_are_on(play):
    table = play(**TWO)
    expect(table.find(".seat button kbd")).to_have_text(["A", "L"])
    expect(table.set("Letter shortcuts", "Off").find(".seat button kbd")).to_have_count(0)
