"""The card game War: `Game(deal="hello").finish()`."""

from war.engine.cards import card_name
from war.engine.game import Game, Outcome
from war.engine.options import Options
from war.engine.record import Lay, Round
from war.engine.values import OptionError

__all__ = ["Game", "Lay", "OptionError", "Options", "Outcome", "Round", "card_name"]
