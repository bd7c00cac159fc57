"""Faces, and two people across a table."""

import pytest
from playwright.sync_api import expect

from tests.page.hands import middle
from tests.positions import PLAIN, WAR

# Where a seat's flying card is at either end of its flight.
ENDS_OF_FLIGHT = """(card) => {
  const flight = card.getAnimations().at(-1);
  flight.pause();
  return [0, flight.effect.getTiming().duration - 0.01].map((time) => {
    flight.currentTime = time;
    const {x, y, width, height} = card.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}"""


def faces(table, name="art"):
    return table.find(".seat .portrait").evaluate_all(f"(all) => all.map((p) => p.dataset.{name})")


def test_a_face_is_picked_and_remembered(play):
    table = play().set("Your face", "Frog")
    assert faces(table) == ["frog", "robot"]
    table = play(table.page, humans=2, cards="2S / KH", pace="turbo").set("Player 2", "Lion")
    assert faces(table) == ["frog", "lion"]
    expect(table.flip("over").find("#ending .portrait")).to_have_attribute("data-art", "lion")
    assert "url(" in table.find("#ending .portrait").evaluate(
        "(face) => getComputedStyle(face).backgroundImage"
    )


def test_faces_react_to_a_war_and_a_lost_ace(sit):
    table = sit(cards=WAR).press("Flip Card").wait(600)
    assert faces(table, "mood") == ["tense", "tense"]
    assert faces(table.wait_for("ready").wait(100), "mood") == ["glad", "sad"]


def test_two_people_each_turn_their_own_card(sit, phone):
    table = sit(phone, humans=2, cards=PLAIN)
    for _ in range(2):
        table.find('[data-seat="1"] .pile').tap()
        assert table.wait().cards == {"KH"}
    table.find('[data-seat="0"] .pile').tap()
    assert (table.wait().cards, table.counts) == ({"AS", "KH"}, [4, 2])
    assert table.press("Flip Card").wait().cards == {"2S", "3H"}


@pytest.mark.matrix
@pytest.mark.parametrize("size", [(390, 720), (720, 390)], ids=["opposite", "side by side"])
def test_a_card_flies_from_its_pile_to_its_place_in_either_seat(sit, new_page, size):
    table = sit(new_page(size, clock=True), humans=2, cards=PLAIN, pace="slow")
    table.press("Flip Card").wait()
    # Animations run in real time, so they are stopped, or the flights could end unmeasured.
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.press("Flip Card").wait(100)
    for seat in table.find(".seat").all():
        pile, spot = (middle(seat.locator(part)) for part in (".pile", ".spot"))
        for side in (seat.locator(".flyer").first, seat.locator(".card")):
            start, end = side.evaluate(ENDS_OF_FLIGHT)
            assert start + end == pytest.approx(pile + spot, abs=3)
