"""Plays many games on many cores, and sums them up in memory that does not grow with them."""

import math
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256

from war import Options
from war.engine.game import Game

LARGEST_BATCH = 250
BATCHES_PER_WORKER = 20


@dataclass
class Tally:
    """The totals of a number of games."""

    # This counts the games of each length. It stays small, since no game passes 100,000 rounds.
    lengths: Counter[int] = field(default_factory=Counter)
    winners: Counter[int | None] = field(default_factory=Counter)  # None stands for a draw.
    endless: int = 0
    wars: int = 0

    @property
    def games(self) -> int:
        return self.winners.total()

    @property
    def rounds(self) -> int:
        return sum(length * count for length, count in self.lengths.items())

    def add(self, other: Tally) -> None:
        self.lengths.update(other.lengths)
        self.winners.update(other.winners)
        self.endless += other.endless
        self.wars += other.wars

    def length_at(self, position: int) -> int:
        """Returns the length of the game at `position`, counting from 1 with the shortest first."""
        games_so_far = 0
        for length in sorted(self.lengths):
            games_so_far += self.lengths[length]
            if games_so_far >= position:
                return length
        raise IndexError(f"There is no game at position {position}.")

    def percentile(self, percent: int) -> int:
        return self.length_at(math.ceil(self.games * percent / 100))

    def median(self) -> float:
        # These are the same game when the number of games is odd.
        lower_middle = self.length_at((self.games + 1) // 2)
        upper_middle = self.length_at(self.games // 2 + 1)
        return (lower_middle + upper_middle) / 2


def play_batch(options: Options, seed: str, numbers: range) -> Tally:
    """Plays the games with these numbers.

    Each deal comes from the seed and the number, so it doesn't matter which worker plays it.
    """
    prefix = sha256(seed.encode()).hexdigest()[:16]
    tally = Tally()
    for number in numbers:
        game = Game(options, f"{prefix}-{number}")
        outcome = game.finish()
        tally.lengths[outcome.rounds] += 1
        tally.winners[outcome.winner] += 1
        if outcome.reason == "endless":
            tally.endless += 1
        tally.wars += game.wars
    return tally


def play_batches(options: Options, seed: str, games: int, workers: int) -> Generator[Tally]:
    """Plays the games in batches, and yields each batch's tally as it finishes."""
    size = max(1, min(LARGEST_BATCH, games // (workers * BATCHES_PER_WORKER)))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    play = partial(play_batch, options, seed)
    if workers == 1:
        yield from map(play, batches)
        return
    # One worker needs no multiprocessing, which is slow to import.
    from war.cli.workers import map_unordered

    yield from map_unordered(play, batches, min(workers, games))
