"""One game as it is stored: its rules, its deal, and how far it has been played."""

import json
from hashlib import sha256

from war.engine.values import OptionError
from war.options.checked import Rules
from war.play.views.dataclass import Dataclass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Pairs = Sequence[Sequence[str]]

_REQUIRED_FIELDS = (
    ("rules", list),
    ("deal", str),
    ("rounds", int),
    ("log", str),
    ("ms_left", int),
    ("is_bound", bool),
)


class SavedGame(Dataclass):
    rules: Pairs  # as a link gives them, with any deal or cards that it named
    deal: str
    rounds: int
    log: str  # the slaps or answers so far
    ms_left: int
    is_bound: bool  # whether it was played under a locked link or in an embed
    is_decided: bool = False
    opened_with: Pairs | None = None  # the rules in the address that its page was opened at
    date: str = ""  # on which it was last played, or was finished

    def is_same_game(self, other: SavedGame) -> bool:
        """Two pupils who answer one deal differently are playing two games."""
        if self.deal != other.deal or self.is_bound != other.is_bound:
            return False
        decisions = zip(self.log.split(), other.log.split())
        has_same_decisions = all([ours == theirs for ours, theirs in decisions])
        return has_same_decisions and same_rules(self.rules, other.rules)

    def is_ahead_of(self, other: SavedGame) -> bool:
        """Whether more has been played here than in another position of the same game."""
        return self._progress() > other._progress()

    def playable_rules(self) -> Rules | None:
        """None if the game has a rule or a value that only a later release knows."""
        try:
            return Rules(None, **_by_name(self.rules))
        except OptionError:
            return None

    def _progress(self) -> tuple[int, int, int]:
        return self.rounds, len(self.log.split()), -self.ms_left


def same_rules(first: Pairs, second: Pairs) -> bool:
    return _by_name(first) == _by_name(second)


def to_text(game: SavedGame) -> str:
    """The game as text, behind eight digits of that text's hash so that any damage shows."""
    text = json.dumps(game.__dict__)
    return _seal(text) + text


def from_text(text: str) -> SavedGame | None:
    """None if the text is damaged, or holds something other than a game."""
    if text[:8] != _seal(text[8:]):
        return None
    fields = json.loads(text[8:])
    if not all([type(fields.get(name)) is kind for name, kind in _REQUIRED_FIELDS]):
        return None
    return SavedGame(**fields)


def _by_name(rules: Pairs) -> dict[str, str]:
    return {pair[0]: pair[1] for pair in rules}


def _seal(text: str) -> str:
    return sha256(text.encode()).digest()[:4].hex()
