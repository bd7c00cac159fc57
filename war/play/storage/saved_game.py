"""One game as it is stored: its rules, its deal, and how far it has been played."""

import json
from hashlib import sha256

from war.options.checked import Rules
from war.options.errors import OptionError
from war.play.views.dataclass import Dataclass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Pairs = Sequence[Sequence[str]]  # the name and the value of each option

_CHECKSUM_LENGTH = 8
_REQUIRED_FIELDS = (
    ("rules", list),
    ("deal", str),
    ("rounds", int),
    ("log", str),
    ("ms_left", int),
    ("is_bound", bool),
)


class SavedGame(Dataclass):
    """The names of these fields are part of the stored format, and so cannot change."""

    rules: Pairs  # as a link gives them, with any deal or cards that it named
    deal: str
    rounds: int
    log: str  # the slaps or answers so far, with spaces between them
    ms_left: int
    is_bound: bool  # whether it was played under a locked link or in an embed
    is_decided: bool = False
    has_ended_before: bool = False  # whether the player skipped to its end, and then went back
    opened_with: Pairs | None = None  # the rules in the address that its page was opened at
    date: str = ""  # the day on which it was last played, or was finished

    def is_same_game(self, other: SavedGame) -> bool:
        """Return whether both are positions of one game, though one may be further on."""
        if self.deal != other.deal or self.is_bound != other.is_bound:
            return False
        # Two pupils who answer one deal differently are playing two games.
        for ours, theirs in zip(self.log.split(), other.log.split()):
            if ours != theirs:
                return False
        return same_rules(self.rules, other.rules)

    def is_ahead_of(self, other: SavedGame) -> bool:
        """Return whether more has been played here than in another position of the same game."""
        return self._progress() > other._progress()

    def playable_rules(self) -> Rules | None:
        """Return the game's rules, or None if it has one that only a later release knows."""
        try:
            return Rules(None, **_by_name(self.rules))
        except OptionError:
            return None

    def _progress(self) -> tuple[int, int, int]:
        return self.rounds, len(self.log.split()), -self.ms_left


def same_rules(first: Pairs, second: Pairs) -> bool:
    return _by_name(first) == _by_name(second)


def to_text(game: SavedGame) -> str:
    """Return the game as JSON, with a checksum in front of it so that any damage shows."""
    text = json.dumps(game.__dict__)
    return _checksum(text) + text


def from_text(text: str) -> SavedGame | None:
    """Return the game in a text, or None if the text is damaged or holds something else."""
    body = text[_CHECKSUM_LENGTH:]
    if text[:_CHECKSUM_LENGTH] != _checksum(body):
        return None
    fields = json.loads(body)
    for name, kind in _REQUIRED_FIELDS:
        if type(fields.get(name)) is not kind:
            return None
    return SavedGame(**fields)


def _by_name(rules: Pairs) -> dict[str, str]:
    return {pair[0]: pair[1] for pair in rules}


def _checksum(text: str) -> str:
    return sha256(text.encode()).digest().hex()[:_CHECKSUM_LENGTH]
