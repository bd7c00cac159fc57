"""The public `Game` and `Options`, which take any option by name and refuse to be misused."""

import copyreg
import os
from copy import deepcopy
from typing import Any, Literal, Self

from war.engine import contest
from war.engine import game as engine
from war.engine.loops import LoopWatch
from war.engine.round import Round
from war.engine.stream import CODE_LENGTH, Stream, deal_code
from war.installed import languages
from war.options.checked import Frame, Preferences, Rules
from war.options.declared import add_languages

_START_ANOTHER = "Start another: Game(game.options, cards=...)"

add_languages(languages())


class Options(Rules, Preferences, Frame):
    """A checked value for every option: `Options(players=3, jokers=True, cards="AS / X1")`."""

    NAMES = Rules.NAMES + Preferences.NAMES + Frame.NAMES


class Game(engine.Game):
    """`Game(players=3, deal="hello")` takes any option by name, on top of `options` if given."""

    def __init__(self, options: Options | None = None, **given: object) -> None:
        self.options = Options(options, **given)
        super().__init__(self.options, self.options.deal or fresh_code())

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("options", "deal", "piles", "aside") and hasattr(self, name):
            raise AttributeError(f"a game's {name} cannot be replaced. {_START_ANOTHER}")
        super().__setattr__(name, value)

    def __copy__(self) -> Self:
        """Copy deeply, because a copy that shared its piles would spoil both games."""
        return deepcopy(self)

    def slap(self, seat: int) -> Round:
        self._require_untouched()
        played = super().slap(seat)
        self._last_position = self._position()
        return played

    def _deal(self) -> None:
        super()._deal()
        self._last_position = self._position()

    def _play_to(self, last_round: int, wait_for_slap: bool) -> None:
        self._require_untouched()
        super()._play_to(last_round, wait_for_slap)
        self._last_position = self._position()

    def _position(self) -> object:
        """Return a snapshot of what a program must not change between rounds."""
        return self.rounds, self.wars, [list(pile) for pile in self.piles]

    def _require_untouched(self) -> None:
        if self._position() != self._last_position:
            raise ValueError(f"the game's piles or counts were changed by hand. {_START_ANOTHER}")


def fresh_code() -> str:
    return deal_code(os.urandom(CODE_LENGTH))


def engine_kind() -> Literal["compiled", "plain"]:
    """Say whether the install compiled the engine. Both kinds play the same games."""
    return "plain" if contest.__file__.endswith((".py", ".pyc")) else "compiled"


def _allow_copies(compiled_class: type[Any], *blank_arguments: object) -> None:
    """Let instances of a class be copied and pickled even when mypyc has compiled it.

    A compiled class cannot be made without its `__init__`, so a copy is made from
    `blank_arguments` and then given the original's state.
    """

    def reduce(original: Any) -> tuple[Any, ...]:
        return compiled_class, blank_arguments, original.__getstate__()

    copyreg.pickle(compiled_class, reduce)


_allow_copies(Stream, "")
_allow_copies(LoopWatch, [])
_allow_copies(contest.Contest, [], Rules(), Stream(""))
