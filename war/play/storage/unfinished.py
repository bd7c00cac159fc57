"""The unfinished games that this device keeps, and which of them gives way when room runs out."""

from war.play.storage.memory import LONGEST, Memory
from war.play.storage.saved_game import SavedGame, from_text, same_rules, to_text

_KEY = "war.unfinished"
FEW_ROUNDS = 5  # A game of no more rounds than this may have been begun by a slip of the finger.
MOST_PER_PLACE = 5  # The ordinary page is one place. Locked or embedded, each set of rules is one.
MOST_BOUND = 100  # This many are kept for all locked links and embeds together.
MOST_COUNTED = 20
_ROOM_FOR_BOUND = LONGEST * 3 // 4  # in characters, so that the whole can always be read back


class Unfinished:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        # A game is saved after every round, and checking all the others again would be slow.
        self._unsealed: dict[str, SavedGame | None] = {}

    def games(self) -> list[SavedGame]:
        """The one that was played last comes first."""
        return [game for _text, game in self._entries()]

    def keep(self, game: SavedGame) -> None:
        """Store a position, unless another tab has played further or has finished the game."""
        counted = self._counted()
        is_replayed_from_link = ["deal", game.deal] in game.rules
        if game.deal in counted and not is_replayed_from_link:
            return
        entries = [(to_text(game), game)]
        for text, stored in self._entries():
            if not stored.is_same_game(game):
                entries.append((text, stored))
            elif stored.is_ahead_of(game):
                return
        rivals = [stored for _text, stored in entries if _share_a_place(stored, game)]
        bound = [stored for _text, stored in entries if stored.is_bound]
        dropped = None
        if len(rivals) > MOST_PER_PLACE:
            dropped = _game_to_drop(rivals)
        elif len(bound) > MOST_BOUND:
            dropped = _game_to_drop(bound)
        self._write([entry for entry in entries if entry[1] is not dropped], counted)

    def finish(self, game: SavedGame, counts_for_record: bool) -> bool:
        """Forget a game. The result says whether it is still to be added to the record."""
        counted = self._counted()
        is_new = counts_for_record and game.deal not in counted
        if is_new:
            counted = [game.deal] + counted
        self._write([each for each in self._entries() if not each[1].is_same_game(game)], counted)
        return is_new

    def _entries(self) -> list[tuple[str, SavedGame]]:
        """Each game with the text that it is stored as. Damaged ones are left out."""
        texts = [text for text in self._memory.listed(_KEY, "games") if isinstance(text, str)]
        known = self._unsealed
        games = [known.get(text) or from_text(text) for text in texts]
        self._unsealed = dict(zip(texts, games))
        return [(text, game) for text, game in zip(texts, games) if game]

    def _counted(self) -> list[str]:
        return self._memory.listed(_KEY, "counted")

    def _write(self, entries: list[tuple[str, SavedGame]], counted: list[str]) -> None:
        texts = []
        bound_length = 0
        for text, game in entries:
            if game.is_bound:
                bound_length += len(text)
                if bound_length > _ROOM_FOR_BOUND:
                    continue
            texts.append(text)
        self._memory.update(_KEY, {"games": texts, "counted": counted[:MOST_COUNTED]})


def _share_a_place(first: SavedGame, second: SavedGame) -> bool:
    if first.is_bound and second.is_bound:
        return same_rules(first.rules, second.rules)
    return first.is_bound == second.is_bound


def _game_to_drop(games: list[SavedGame]) -> SavedGame:
    """The shortest of the games that are barely begun or, if there is none, the oldest game."""
    oldest_first = list(reversed(games))
    barely_begun = [game for game in oldest_first if game.rounds <= FEW_ROUNDS]
    if barely_begun:
        return min(barely_begun, key=lambda game: game.rounds)
    return oldest_first[0]
