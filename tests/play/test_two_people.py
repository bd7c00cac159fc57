"""Two people who play by tapping their own piles."""

import pytest

from tests.play.fakes import Player
from tests.positions import PLAIN, WAR
from war.play.modes.two_people import TIME_TO_SEE_RESULT, TIME_TO_SEE_WAR_RESULT


def at_the_deciding_cards(**query):
    player = Player(**{"cards": WAR, "humans": 2, **query})
    return player.do("turn 0", "turn 1").until("ready").wait(TIME_TO_SEE_RESULT)


def test_each_turns_their_own_card():
    player = Player(cards=PLAIN, humans=2)
    assert (player.commands("command"), player.setup.sit_opposite) == (["turn 0", "turn 1"], True)
    player.do("turn 1", "turn 1").wait(5000)
    assert (player.state, player.shown, player.counts) == ("ready", ["", "KH"], [3, 2])
    assert player.caption == player.heard[-1] == "Player 1, turn your card!"
    assert (player.caption_for, player.each("is_awaited")) == (0, [True, False])
    assert player.do("turn 0", "turn 0").counts == [2, 2]
    player.until("ready")
    assert (player.round, player.caption) == (1, "Ace beats king. Player 1 takes 2 cards.")
    assert (player.caption_for, player.flip().counts) == (None, [3, 3])


@pytest.mark.parametrize("pace", ["normal", "turbo"])
def test_each_turns_their_own_deciding_card_in_a_war(pace):
    player = at_the_deciding_cards(pace=pace).wait(60_000)
    assert (player.shown, player.caption) == (["", ""], "A tie on 5. War! Turn your cards!")
    assert player.each("is_awaited") == [True, True]
    player.do("turn 1", "turn 1").wait(60_000)
    assert (player.shown, player.caption) == (["", "QH"], "Player 1, turn your card!")
    assert player.do("turn 0").until("ready").counts == [11, 1]


@pytest.mark.parametrize("pace", ["slow", "normal", "fast", "turbo"])
@pytest.mark.parametrize(
    ("cards", "time_to_see"), [(PLAIN, TIME_TO_SEE_RESULT), (WAR, TIME_TO_SEE_WAR_RESULT)]
)
def test_no_tap_wipes_a_result_before_it_has_been_seen(pace, cards, time_to_see):
    player = Player(cards=cards, humans=2, pace=pace)
    while "result" not in player.cues:
        player.wait(20).do("turn 0", "turn 1")
    shown_at = player.device.time
    while player.round == 1:
        player.wait(20).do("turn 0", "turn 1")
    assert player.device.time - shown_at == pytest.approx(time_to_see, abs=20)


def test_a_tap_hurries_a_war_once_the_tie_is_seen_and_only_as_far_as_its_deciding_cards():
    player = Player(cards=WAR, humans=2).do("turn 0", "turn 1").until_cue("tie").do("turn 1")
    assert (player.announced, player.shown) == (("war", "War!"), ["5S", "5H"])
    player.wait(TIME_TO_SEE_RESULT).do("turn 1")
    assert (player.state, player.shown, player.counts) == ("ready", ["", ""], [2, 2])


def test_a_tap_stops_auto_play_and_leaves_the_result_on_show():
    player = Player(cards=WAR, humans=2).do("auto").until_cue("result").do("turn 1").wait(9000)
    assert (player.is_auto, player.round, player.shown) == (False, 1, ["KS", "QH"])


def test_flip_card_plays_a_whole_round():
    assert Player(cards=WAR, humans=2).flip().counts == [11, 1]
    assert Player(cards=WAR, humans=2).do("turn 0").flip().counts == [11, 1]
    assert at_the_deciding_cards().flip().counts == [11, 1]


@pytest.mark.parametrize("command", ["flip", "auto", "skip"])
def test_the_buttons_finish_a_round_that_one_person_began(command):
    player = Player(cards="5S 2S AS / 5H 2H KH", humans=2).do("turn 0", command).until("over")
    assert player.counts == [6, 0]


def test_the_last_round_waits_for_the_second_card_as_any_other_does():
    player = Player(cards="AS / KH", humans=2, minutes=1).do("turn 0").wait(100_000)
    assert (player.state, player.shown, player.is_ticking) == ("ready", ["AS", ""], False)
    assert player.do("turn 1").until("over").winner == "0"


def test_a_person_who_is_not_in_a_war_is_not_waited_for():
    player = at_the_deciding_cards(cards="5S AS 2S / 3H 4H / 5D 2D 3D", down=0)
    assert player.each("is_awaited") == [True, False, False]
    assert player.do("turn 1").shown == ["", "3H", ""]
    assert player.do("turn 0").shown == ["AS", "3H", "2D"]


@pytest.mark.parametrize("seat", [0, 1])
def test_once_a_person_is_out_a_tap_turns_every_card(seat):
    player = Player(cards="2S / KH 3H / 4D 5D", humans=2).flip().do(f"turn {seat}")
    assert player.shown == ["", "3H", "5D"]
