"""The card game War: `Game(deal="hello").finish()`."""

from war.engine.cards import card_name
from war.engine.game import Outcome
from war.engine.round import Lay, Round
from war.options.errors import OptionError
from war.package import Game, Options

__all__ = ["Game", "Lay", "OptionError", "Options", "Outcome", "Round", "card_name"]
