"""A whole game: the deal, one round after another, and the ending."""

import os

from war.engine.cards import deck
from war.engine.options import MOST_ROUNDS, Options
from war.engine.record import Round
from war.engine.stream import CODE_LENGTH, Stream, deal_code
from war.engine.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Outcome:
    """Who won (None for a draw) and why: all-cards, round-limit, time-limit or endless."""

    def __init__(self, winner: int | None, reason: str, rounds: int, loop: int | None) -> None:
        self.winner = winner
        self.reason = reason
        self.rounds = rounds
        self.loop = loop  # how many rounds repeat, if a repeat was found

    def __repr__(self) -> str:
        return f"Outcome(winner={self.winner}, reason={self.reason!r}, rounds={self.rounds})"


class Game:
    """`Game(players=3, deal="hello")` takes any option by name, on top of `options` if given."""

    def __init__(self, options: Options | None = None, **given: object) -> None:
        self.options = options = Options(options, **given)
        self.deal = options.deal or deal_code(os.urandom(CODE_LENGTH))
        self._stream = Stream(self.deal)
        self.aside: list[int] = []
        self.piles = [list(pile) for pile in options.cards] if options.cards else self._deal()
        self.table = Table(self.piles, options, self._stream)
        self.rounds = 0
        self.wars = 0
        self.outcome: Outcome | None = None
        self._seats = list(range(options.players))  # those still in
        self._takers = self._seats
        self._last_round = options.rounds or MOST_ROUNDS
        self._may_loop = options.pickup != "shuffle" and not (options.rounds or options.minutes)
        self._remember_position(1)

    def __iter__(self) -> "Iterator[Round]":
        while not self.outcome:
            yield self.play_round()

    def counts(self) -> list[int]:
        return [len(pile) for pile in self.piles]

    def play_round(self, wait_for_slap: bool = False) -> Round:
        """Play one round with all its wars.

        In Speed War a random tied seat slaps first. With `wait_for_slap` the round instead comes
        back with no takers, and `slap` finishes it.
        """
        self._play_to(self.rounds + 1, wait_for_slap)
        return self._record()

    def slap(self, seat: int) -> Round:
        """Give the open pot to `seat`, who slapped first."""
        if self._takers or seat not in (self.table.slappers or ()):
            raise ValueError(f"no pot is open to seat {seat}")
        self._takers = [seat]
        self.table.award(self._takers)
        self._look_for_ending()
        return self._record()

    def finish(self) -> Outcome:
        """Play to the end without making a record of each round."""
        while not self.outcome:
            self._play_to(self._last_round, False)
        return self.outcome

    def call_time(self) -> None:
        """End a game that is still going in favour of the seat with most cards."""
        self._require_closed_pot()
        if not self.outcome or self.outcome.reason == "endless":
            self._end(self._leader(), "time-limit")

    def _deal(self) -> list[list[int]]:
        cards = self._stream.shuffled(deck(self.options.jokers, self.options.maths))
        players = self.options.players
        each = len(cards) // players
        self.aside = cards[each * players :]
        return [cards[seat * each : (seat + 1) * each] for seat in range(players)]

    def _play_to(self, last: int, wait_for_slap: bool) -> None:
        if self.outcome:
            raise ValueError("the game is over")
        self._require_closed_pot()
        table, piles = self.table, self.piles
        for number in range(self.rounds + 1, last + 1):
            self.rounds = number
            takers = self._takers = table.contest(self._seats)
            if table.wars:
                self.wars += len(table.wars)
                if table.slappers:
                    if wait_for_slap:
                        return
                    takers.append(self._stream.shuffled(table.slappers)[0])
            table.award(takers)
            # Most rounds cannot end the game, and this is far cheaper than looking.
            if number == last or self._may_loop or not all(piles):
                self._look_for_ending()
                if self.outcome:
                    return

    def _look_for_ending(self) -> None:
        if not all(self.piles):
            self._seats = [seat for seat in self._seats if self.piles[seat]]
        if len(self._seats) == 1:
            self._end(self._seats[0], "all-cards")
        elif self.rounds == self.options.rounds:
            self._end(self._leader(), "round-limit")
        elif self._may_loop and self._has_looped():
            self._end(None, "endless", self.rounds - self._remembered_at)
        elif self.rounds == MOST_ROUNDS:
            self._end(None, "endless")

    def _has_looped(self) -> bool:
        """Brent's cycle finding: keep one position, and replace it after ever longer spans."""
        if len(self._takers) > 1 or self.table.slappers:
            self._remember_position(1)  # chance came back in, so no earlier position counts
        elif self.piles == self._remembered:
            return True
        elif self.rounds - self._remembered_at == self._span:
            self._remember_position(2 * self._span)
        return False

    def _remember_position(self, span: int) -> None:
        self._remembered = [list(pile) for pile in self.piles]
        self._remembered_at = self.rounds
        self._span = span

    def _leader(self) -> int | None:
        counts = self.counts()
        most = max(counts)
        return counts.index(most) if counts.count(most) == 1 else None

    def _end(self, winner: int | None, reason: str, loop: int | None = None) -> None:
        self.outcome = Outcome(winner, reason, self.rounds, loop)

    def _require_closed_pot(self) -> None:
        if not self._takers:
            raise ValueError("the pot is open: a seat must slap first")

    def _record(self) -> Round:
        table = self.table
        counts = self.counts()
        laid_by = table.laid_by
        owners = [laid_by[card] for card in table.pot]
        return Round(
            self.rounds, self._takers, table.pot, owners, table.wars, counts, table.slappers
        )
