import pytest

from tests.pinned import PINNED
from war import Game


@pytest.mark.parametrize(("options", "winner", "rounds", "wars"), PINNED)
def test_a_code_is_the_same_game_in_every_release(options, winner, rounds, wars):
    game = Game(**options)
    assert (game.finish().winner, game.rounds, game.wars) == (winner, rounds, wars)
