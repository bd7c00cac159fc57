"""Speed War and Timed War cannot be skipped, so they are played here from start to end."""

import pytest

from tests.play.fakes import Player
from war.options.games import GAMES

RULES = {game.title: game.rules for game in GAMES}


@pytest.mark.parametrize(
    ("name", "start"), [("Speed War", "Flip Card"), ("Timed War", "Auto Play")]
)
def test_the_games_that_run_on_time_play_to_their_end(name, start):
    player = Player(deal="hello", **RULES[name]).press(start).until("over")
    assert sum(player.counts) == 52
    assert player.winner == "draw" or player.counts[int(player.winner)] > 26
