"""The stored list of unfinished games, and which of them is dropped when the list is full.

A game is "bound" if it was played under a locked link or in an embed. Bound games are kept apart
for each set of rules, so that one lesson's attempts never push out another's.
"""

from war.play.storage.memory import LONGEST, Memory
from war.play.storage.saved_game import SavedGame, from_text, same_rules, to_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    Entry = tuple[str, SavedGame]  # a game, after the text that it is stored as

_KEY = "war.unfinished"
# A game of no more rounds than this may have been begun by a slip of the finger.
FEW_ROUNDS = 5
# This many ordinary games are kept, and this many bound ones for each set of rules.
MOST_PER_GROUP = 5
MOST_BOUND = 100
# Bound games may take this many characters, so that the whole list can always be read back.
_ROOM_FOR_BOUND = LONGEST * 3 // 4
# The deals of this many finished games are kept too, so that two tabs count a game only once.
MOST_COUNTED = 20


class Unfinished:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        # A game is saved after every round, and parsing all the others each time would be slow.
        self._parsed: dict[str, SavedGame | None] = {}

    def games(self) -> list[SavedGame]:
        """Return the games, beginning with the one that was played last."""
        return [game for _text, game in self._entries()]

    def keep(self, game: SavedGame) -> None:
        """Store a position, unless another tab has played further or has finished the game."""
        counted = self._counted_deals()
        # A link that names a finished game's deal starts a new game, which is worth keeping.
        is_replayed_from_link = ["deal", game.deal] in game.rules
        if game.deal in counted and not (is_replayed_from_link or game.has_ended_before):
            return

        entries = [(to_text(game), game)]
        for text, stored in self._entries():
            if not stored.is_same_game(game):
                entries.append((text, stored))
            elif stored.is_ahead_of(game):
                return

        group = [stored for _text, stored in entries if _are_in_one_group(stored, game)]
        bound = [stored for _text, stored in entries if stored.is_bound]
        dropped = None
        if len(group) > MOST_PER_GROUP:
            dropped = _game_to_drop(group)
        elif len(bound) > MOST_BOUND:
            dropped = _game_to_drop(bound)
        self._write([(text, stored) for text, stored in entries if stored is not dropped], counted)

    def forget(self, game: SavedGame) -> None:
        others = [(text, each) for text, each in self._entries() if not each.is_same_game(game)]
        self._write(others, self._counted_deals())

    def mark_as_counted(self, deal: str) -> bool:
        """Add a deal to those that are in the record. Return False if it is there already."""
        counted = self._counted_deals()
        if deal in counted:
            return False
        self._write(self._entries(), [deal] + counted)
        return True

    def _entries(self) -> list[Entry]:
        """Return the stored games, without any that are damaged."""
        parsed_before = self._parsed
        self._parsed = {}
        entries = []
        for text in self._memory.read_list(_KEY, "games"):
            if isinstance(text, str):
                game = parsed_before.get(text) or from_text(text)
                self._parsed[text] = game
                if game:
                    entries.append((text, game))
        return entries

    def _counted_deals(self) -> list[str]:
        return self._memory.read_list(_KEY, "counted")

    def _write(self, entries: list[Entry], counted: list[str]) -> None:
        texts = []
        bound_length = 0
        for text, game in entries:
            if game.is_bound:
                bound_length += len(text)
                if bound_length > _ROOM_FOR_BOUND:
                    continue
            texts.append(text)
        self._memory.update(_KEY, {"games": texts, "counted": counted[:MOST_COUNTED]})


def _are_in_one_group(first: SavedGame, second: SavedGame) -> bool:
    if first.is_bound and second.is_bound:
        return same_rules(first.rules, second.rules)
    return first.is_bound == second.is_bound


def _game_to_drop(games: list[SavedGame]) -> SavedGame:
    """Return the shortest of the games that are barely begun or, if none is, the oldest game."""
    oldest_first = list(reversed(games))
    barely_begun = [game for game in oldest_first if game.rounds <= FEW_ROUNDS]
    if barely_begun:
        return min(barely_begun, key=lambda game: game.rounds)
    return oldest_first[0]
