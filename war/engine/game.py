"""A whole game: the deal, one round after another, and the ending."""

from war.engine.contest import Contest
from war.engine.round import Round
from war.engine.stream import Stream
from war.engine.values import MOST_ROUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.engine.values import Reason, Rules

_POT_IS_OPEN = "the pot is open: a seat must slap first"


class Outcome:
    """Who won (None for a draw) and why."""

    def __init__(self, winner: int | None, reason: "Reason", rounds: int, loop: int | None) -> None:
        self.winner = winner
        self.reason = reason
        self.rounds = rounds
        self.loop = loop  # how many rounds repeat, if a repeat was found

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash((self.winner, self.reason, self.rounds))

    def __repr__(self) -> str:
        return f"Outcome(winner={self.winner}, reason={self.reason!r}, rounds={self.rounds})"


class Game:
    """One deal, played under one set of rules."""

    def __init__(self, rules: "Rules", deal: str) -> None:
        self.deal = deal
        self._rules = rules
        self._stream = Stream(deal)
        self.piles: list[list[int]] = [[] for _ in range(rules.players)]
        self.aside: list[int] = []
        self.rounds = 0
        self.wars = 0
        self._contest = Contest(self.piles, rules, self._stream)
        self._deal()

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
        return self._latest_round()

    def slap(self, seat: int) -> Round:
        """Give the open pot to `seat`, who slapped first."""
        contest = self._contest
        if not contest.is_waiting_for_slap or seat not in (contest.slappers or ()):
            raise ValueError(f"no pot is open to seat {seat}")
        contest.award([int(seat)])
        self._look_for_ending()
        return self._latest_round()

    def finish(self) -> Outcome:
        """Play to the end without making a `Round` of each."""
        while not self.outcome:
            self._play_to(self._last_round, wait_for_slap=False)
        return self.outcome

    def call_time(self) -> None:
        """End a game that is still going in favour of the seat with most cards."""
        if self._contest.is_waiting_for_slap:
            raise ValueError(_POT_IS_OPEN)
        if not self.outcome or self.outcome.reason == "endless":
            self.call_off("time-limit")

    def call_off(self, reason: "Reason", counts: list[int] | None = None) -> None:
        """End the game in favour of the seat with most cards, replacing any earlier outcome.

        In the middle of a round, pass the `counts` of cards that are to decide it.
        """
        counts = counts or self.counts()
        most = max(counts)
        winner = counts.index(most) if counts.count(most) == 1 else None
        self._end(winner, reason)

    def deal_again(self) -> None:
        """Go on from an ending with a new deal. The counts of rounds and wars run on."""
        if not self.outcome:
            raise ValueError("the game is not over")
        self._deal()

    def _deal(self) -> None:
        rules = self._rules
        seats = range(rules.players)
        # The lists are filled in place, because the contest holds the same piles.
        if rules.cards:
            self.piles[:] = [list(pile) for pile in rules.cards]
        else:
            cards = self._stream.shuffled(rules.scoring.deck)
            share = len(cards) // rules.players
            self.piles[:] = [cards[seat * share : (seat + 1) * share] for seat in seats]
            self.aside[:] = cards[share * rules.players :]
        self.outcome: Outcome | None = None
        self._seats = list(seats)  # the seats that are still in
        self._last_round = self.rounds + (rules.rounds or MOST_ROUNDS)
        contest = self._contest
        contest.is_waiting_for_slap = False
        contest.loop = 0
        # Only a fixed pick-up order can loop, and a game with a limit ends anyway.
        if rules.pickup != "shuffle" and not (rules.rounds or rules.minutes):
            from war.engine.loops import LoopWatch

            contest.watch = LoopWatch(self.piles)

    def _play_to(self, last_round: int, wait_for_slap: bool) -> None:
        if self.outcome:
            raise ValueError("the game is over")
        contest = self._contest
        if contest.is_waiting_for_slap:
            raise ValueError(_POT_IS_OPEN)
        contest.play_to(last_round, self._seats, wait_for_slap)
        self.rounds = contest.rounds
        self.wars = contest.wars
        if not contest.is_waiting_for_slap:
            self._look_for_ending()

    def _look_for_ending(self) -> None:
        if not all(self.piles):
            self._seats = [seat for seat in self._seats if self.piles[seat]]
        is_last_round = self.rounds >= self._last_round
        if len(self._seats) == 1:
            self._end(self._seats[0], "all-cards")
        elif is_last_round and self._rules.rounds:
            self.call_off("round-limit")
        elif is_last_round or self._contest.loop:
            self._end(None, "endless", self._contest.loop or None)

    def _end(self, winner: int | None, reason: "Reason", loop: int | None = None) -> None:
        self.outcome = Outcome(winner, reason, self.rounds, loop)

    def _latest_round(self) -> Round:
        contest = self._contest
        owner_of = contest.owner_of
        owners = [owner_of[card] for card in contest.pot]
        counts = self.counts()
        return Round(
            self.rounds, contest.takers, contest.pot, owners, contest.ties, counts, contest.slappers
        )
