import pytest

import war.engine.game
from tests.play.fakes import Player
from tests.play.tables import LOOP
from tests.positions import PLAIN, SIX_WARS, WAR


def reason(player):
    return player.until("over").told("end")[0]["reason"]


def test_the_clock_starts_at_the_first_flip_and_waits_ten_seconds_at_most():
    player = Player(cards=PLAIN, minutes=1).do("help", "close", "hidden", "seen").wait(100_000)
    assert player.clock == "1:00"
    player.flip().wait(100_000)
    assert (player.clock, player.state, player.is_ticking) == ("0:49", "ready", False)
    assert player.flip().wait(5000).clock == "0:43"


def test_the_clock_stands_while_hidden_or_paused():
    player = Player(cards=PLAIN, minutes=1).flip().do("hidden").wait(5000).do("seen")
    assert player.press("Pause").wait(5000).clock == "0:59"
    assert player.press("Resume").wait(2000).clock == "0:57"


def test_the_clock_never_waits_for_auto_play():
    assert Player(minutes=2, **LOOP).flip().do("auto").wait(54_000).clock == "1:05"


def test_the_clock_stops_while_two_people_leave_a_pot_unslapped():
    player = Player(cards=WAR, minutes=1, speed="on", humans=2).flip().wait(100_000)
    assert (player.state, player.clock, player.is_ticking) == ("slap", "0:48", False)


def test_time_runs_out_between_rounds():
    player = Player(cards=PLAIN, minutes=0.1).flip().wait(4850)
    assert (player.state, player.clock) == ("ready", "0:01")
    assert (player.wait(20).state, player.champion, reason(player)) == ("playing", 0, "time-limit")
    assert "The time limit was reached in round 1." in player.heard[-1]
    assert (player.do("pause").state, player.wait(1000).is_ticking) == ("over", False)


def test_time_that_runs_out_during_a_take_lets_the_cards_land():
    player = Player(cards=PLAIN, minutes=0.1).flip().wait(4300).do("flip").wait(600)
    assert (player.clock, player.step, player.state) == ("0:00", "win", "playing")
    assert (player.landed().state, reason(player)) == ("playing", "time-limit")


def test_the_main_keys_resume_a_paused_game_as_its_big_button_does():
    player = Player(minutes=1).flip().press("Pause")
    assert (player.buttons["primary"].label, player.key("Enter")) == ("Resume", "pause")


def test_at_zero_the_round_in_progress_is_finished():
    player = Player(cards=SIX_WARS, minutes=0.1).do("auto").wait(7000)
    assert (player.clock, player.state) == ("0:00", "playing")
    assert (reason(player), player.winner, player.counts) == ("time-limit", "0", [51, 1])


@pytest.mark.parametrize(
    ("query", "begin", "finish"),
    [({"humans": 2}, "turn 0", "turn 1"), ({"learn": "on"}, "flip", "answer 0")],
)
def test_time_that_runs_out_while_a_round_waits_for_someone_is_said_once(query, begin, finish):
    player = Player(cards=PLAIN, minutes=0.1, **query).flip()
    if player.state == "ask":
        player.do("answer 0")
    player.do(begin).wait(9000).do("help", "close").wait(1000)
    assert player.caption.startswith("Time is up.")
    assert [said for said in player.heard if "Time is up" in said] == [player.caption]
    assert reason(player.do(finish, "answer 1")) == "time-limit"


def test_the_clock_stops_with_the_last_round():
    assert Player(cards="AS / KH", minutes=1).flip().clock == "1:00"


def test_a_time_limit_comes_before_endless(monkeypatch):
    assert reason(Player(minutes=0.2, **LOOP).do("auto")) == "time-limit"
    monkeypatch.setattr(war.engine.game, "MOST_ROUNDS", 1)
    assert reason(Player(cards=SIX_WARS, minutes=1).do("auto")) == "endless"
    assert reason(Player(cards=SIX_WARS, minutes=0.1).do("auto")) == "time-limit"
