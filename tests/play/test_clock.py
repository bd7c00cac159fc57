from tests.play.fakes import Player
from tests.positions import PLAIN, SIX_WARS


def test_the_clock_starts_at_the_first_flip_and_waits_ten_seconds_at_most():
    player = Player(cards=PLAIN, minutes=1)
    player.timer.wait(100_000)
    assert player.clock.seconds == 60
    player.round().timer.wait(100_000)
    assert (player.clock.seconds, player.state, player.timer.alarm) == (50, "ready", None)
    player.round().timer.wait(5000)
    assert player.clock.seconds == 45


def test_the_clock_stands_while_hidden_or_paused():
    player = Player(cards=PLAIN, minutes=1).round()
    player.set_hidden(True)
    player.timer.wait(5000)
    player.set_hidden(False)
    player.visit.toggle_pause()
    player.timer.wait(5000)
    assert player.clock.seconds == 60


def test_time_runs_out_between_rounds():
    player = Player(cards=PLAIN, minutes=0.1).round()
    player.timer.wait(6000)
    assert (player.state, player.game.outcome.reason) == ("over", "time-limit")
    assert "time limit" in player.commentary.spoken


def test_at_zero_the_round_in_progress_is_finished():
    player = Player(cards=SIX_WARS, minutes=0.1)
    player.toggle_auto()
    player.timer.wait(7000)
    assert (player.clock.seconds, player.state) == (0, "playing")
    outcome = player.until("over").game.outcome
    assert (outcome.winner, outcome.reason, player.counts) == (0, "time-limit", [51, 1])
