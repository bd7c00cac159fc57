"""Many games on many cores, summed up in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from itertools import accumulate

from war import Options
from war.engine.game import Game

LARGEST_BATCH = 250


@dataclass
class Tally:
    lengths: Counter[int] = field(default_factory=Counter)  # no game passes 100,000 rounds
    winners: Counter[int | None] = field(default_factory=Counter)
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
        """The length of the game at `position` (from 1), shortest first."""
        lengths = sorted(self.lengths)
        running = accumulate(self.lengths[length] for length in lengths)
        return next(n for n, total in zip(lengths, running, strict=True) if total >= position)

    def percentile(self, percent: int) -> int:
        return self.length_at(-(-self.games * percent // 100))

    def median(self) -> float:
        return (self.length_at((self.games + 1) // 2) + self.length_at(self.games // 2 + 1)) / 2


def play_batch(options: Options, seed: str, numbers: range) -> Tally:
    """Each game's code comes from its number, so it doesn't matter which worker plays it."""
    prefix = sha256(seed.encode()).hexdigest()[:16]
    tally = Tally()
    for number in numbers:
        game = Game(options, f"{prefix}-{number}")
        outcome = game.finish()
        tally.lengths[outcome.rounds] += 1
        tally.winners[outcome.winner] += 1
        tally.endless += outcome.reason == "endless"
        tally.wars += game.wars
    return tally


def play_batches(options: Options, seed: str, games: int, workers: int) -> Generator[Tally]:
    size = max(1, min(LARGEST_BATCH, games // (workers * 20)))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    play = partial(play_batch, options, seed)
    if workers == 1:
        yield from map(play, batches)
        return
    from war.cli.workers import map_unordered

    yield from map_unordered(play, batches, min(workers, games))
