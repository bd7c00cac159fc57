"""Faces, and two people across a table."""

from playwright.sync_api import expect

from tests.positions import PLAIN, WAR


def faces(table, name="art"):
    return table.find(".who .portrait").evaluate_all(f"(all) => all.map((p) => p.dataset.{name})")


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
    assert (table.wait_for("ready").cards, table.counts) == ({"AS", "KH"}, [4, 2])
    assert table.press("Flip Card").wait().cards == {"2S", "3H"}
