"""How the cards lie and move: the deal, the flip, the take and the war."""

import math

import pytest
from playwright.sync_api import expect

from tests.page.fit import faults_at
from tests.page.hands import middle
from tests.page.screens import FOUR_AT_WAR
from tests.positions import PLAIN, WAR

SIZES = [(320, 480), (390, 844), (640, 360), (1180, 820), (1920, 1080)]
# Where a card's centre is at either end of the move that it is making.
ENDS_OF_MOVE = """(card) => {
  const move = card.getAnimations()[0];
  const {delay, duration} = move.effect.getTiming();
  return [0, delay + duration - 0.01].flatMap((time) => {
    move.currentTime = time;
    const {x, y, width, height} = card.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}"""
DEALT_CARDS = "document.getAnimations().filter((each) => each.animationName === 'deal')"


def pile(table, seat):
    return table.find(f'[data-seat="{seat}"] [data-pile]')


def card(table, code):
    return table.find(f'[data-card="{code}"]')


def stop_animations(page):
    """Animations run in real time, so they are stopped, or they could end unmeasured."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})


def nearest_seat(table, place):
    seats = range(len(table.counts))
    return min(seats, key=lambda seat: math.dist(place, middle(pile(table, seat))))


@pytest.mark.matrix
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("humans", [1, 2])
def test_one_element_goes_from_its_pile_to_the_middle_and_under_the_winners(
    sit, new_page, size, humans
):
    table = sit(new_page(size, clock=True), cards=PLAIN, humans=humans)
    stop_animations(table.page)
    table.press("Flip Card").wait(100)
    expect(card(table, "KH")).to_have_attribute("data-by", "1")
    king = card(table, "KH").element_handle()
    flip = king.evaluate(ENDS_OF_MOVE)
    assert flip[:2] == pytest.approx(middle(pile(table, 1)), abs=3)
    rival = card(table, "AS").evaluate(ENDS_OF_MOVE)[2:]
    width = king.bounding_box()["width"]
    assert width < math.dist(flip[2:], rival) < 1.2 * width
    assert width > 1.4 * pile(table, 0).bounding_box()["width"]

    table.wait(850)
    take = king.evaluate(ENDS_OF_MOVE)
    assert take[:2] == pytest.approx(flip[2:], abs=3)
    assert (nearest_seat(table, take[2:]), table.counts) == (0, [2, 2])
    assert (table.wait_for("ready").counts, table.cards) == ([4, 2], {"AS", "KH"})

    table.press("Flip Card").wait(100)
    tuck = king.evaluate(ENDS_OF_MOVE)
    assert tuck == pytest.approx([*take[2:], *middle(pile(table, 0))], abs=3)
    assert table.cards == {"2S", "3H"}


def test_a_fast_tapper_still_sees_the_cards_go_to_the_winner(sit):
    table = sit(cards="2S 4S 5S / KH 3H 6H")
    stop_animations(table.page)
    two = card(table.press("Flip Card"), "2S").element_handle()
    table.press("Flip Card").wait(100)
    assert two.evaluate(ENDS_OF_MOVE)[2:] == pytest.approx(middle(pile(table, 1)), abs=3)


@pytest.mark.matrix
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("cards", "decider"), [(WAR, "KS"), (FOUR_AT_WAR, "AS")], ids=["2", "4"])
def test_a_war_is_played_at_full_size_and_shows_what_was_won(sit, new_page, size, cards, decider):
    table = sit(new_page(size, clock=True, reduced_motion="reduce"), cards=cards)
    tied = table.press("Flip Card").find("[data-card]").first
    width = tied.bounding_box()["width"]
    seats = len(table.counts)
    assert len(table.wait(2400).cards) == seats
    table.wait(400)
    assert card(table, decider).bounding_box()["width"] == tied.bounding_box()["width"] == width
    assert len(table.wait(700).cards) == 5 * seats
    for taken in table.wait_for("ready").find("[data-card]").all():
        assert nearest_seat(table, middle(taken)) == 0


def test_a_press_that_hurries_a_war_shows_all_its_cards(sit):
    table = sit(cards=FOUR_AT_WAR).press("Flip Card").wait(600).press("Flip Card").wait(100)
    assert (len(table.cards), table.counts) == (20, [1, 1, 0, 1])
    expect(table.find("[data-blank]")).to_have_count(0)


def test_the_cards_follow_the_felt_when_the_phone_is_turned(play, new_page):
    table = play(new_page((390, 720), reduced_motion="reduce"), cards=PLAIN, pace="turbo").flip()
    table.page.set_viewport_size({"width": 720, "height": 390})
    table.until("""document.querySelector('[data-card="KH"]').getBoundingClientRect().x < 100""")
    assert nearest_seat(table, middle(card(table, "KH"))) == 0


def test_the_deal_starts_in_the_middle_before_python_and_a_press_cuts_it_short(
    new_page, host, address
):
    host.gate.clear()
    page = new_page()
    stop_animations(page)
    page.goto(address, wait_until="domcontentloaded")
    centre = middle(page.locator("#arena"))
    for back in page.locator(".deal > *").all():
        assert back.evaluate(ENDS_OF_MOVE)[:2] == pytest.approx(centre, abs=15)
    page.get_by_role("button", name="Flip Card").click()
    assert page.evaluate(f"{DEALT_CARDS}.length") == 0
    host.gate.set()


def test_a_new_game_is_dealt_to_every_seat_and_leaves_the_middle_empty(sit):
    table = sit(players=4, deal="x").press("Flip Card").wait_for("ready")
    stop_animations(table.page)
    table.press("New Game").until(f"{DEALT_CARDS}.length === 20")
    for seat in range(4):
        start_and_end = pile(table, seat).locator(".deal > *").last.evaluate(ENDS_OF_MOVE)
        expected = [*middle(table.find("#arena")), *middle(pile(table, seat))]
        assert start_and_end == pytest.approx(expected, abs=3)
    expect(table.find(".card")).to_have_count(0)


def test_the_bar_is_divided_as_the_cards_are(play, new_page):
    table = play(new_page(reduced_motion="reduce"), cards=WAR, pace="turbo").flip()
    bar, computer = table.find("#lead").bounding_box(), table.find("#lead .of-1").bounding_box()
    assert (computer["x"] - bar["x"]) / bar["width"] == pytest.approx(11 / 12, abs=0.005)


@pytest.mark.parametrize(("size", "is_facing"), [((390, 720), True), ((720, 390), False)])
def test_what_is_said_to_player_2_faces_player_2(play, new_page, size, is_facing):
    table = play(new_page(size), humans=2, cards=PLAIN)
    pile(table, 0).click()
    words = table.find("#caption, #far-caption").filter(visible=True)
    # With a list, this waits for there to be just one. The captions are drawn a frame late.
    expect(words).to_have_text(["Player 2, turn your card!"])
    expect(words).to_have_css("rotate", "180deg" if is_facing else "none")


@pytest.mark.parametrize("players", [2, 4])
def test_player_2s_winnings_cover_nothing(play, new_page, players):
    cards = " / ".join(["2S 3S", "KH 4H", "2D 3D", "2C 3C"][:players])
    table = play(new_page((390, 844), reduced_motion="reduce"), humans=2, cards=cards).flip()
    assert faults_at(table.page, (390, 844)) == []
    expect(table.find("#far-caption")).to_contain_text("Player 2 takes")


def test_two_people_see_their_score_at_their_seats(play):
    table = play(humans=2, cards="2S / KH", pace="turbo").flip("over").press("Play Again")
    expect(table.find(".wins")).to_have_text(["0", "1"])


def test_the_suit_in_the_corner_is_above_the_side_pips(play):
    table = play(cards="4S 6S 9S 2C / 5H 8H TH 2D", pace="turbo")
    for _ in range(3):
        for shown in table.flip().find("[data-card]").all():
            suit = shown.locator(".corner svg").first.bounding_box()
            pips = shown.locator("> svg path").first.bounding_box()
            assert suit["y"] + suit["height"] * 0.6 < pips["y"]
