"""The contest for a pot: how rounds are played, under any rules."""

from war.engine.cards import NAMES
from war.engine.round import Tie
from war.engine.stream import Stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.engine.loops import LoopWatch
    from war.engine.values import Rules


class Contest:
    def __init__(self, piles: list[list[int]], rules: Rules, stream: Stream) -> None:
        self.pot: list[int] = []
        self.owner_of = [0] * len(NAMES)  # for each card of the pot, the seat that laid it
        self.ties: list[Tie] = []
        self.slappers: list[int] | None = None
        self.takers: list[int] = []  # none while the pot is open to a slap
        self.rounds = self.wars = 0
        self.loop = 0  # how many rounds repeat, once the `watch` has seen it
        self.watch: LoopWatch | None = None
        self._piles = piles  # top card first
        self._stream = stream
        self._scoring = scoring = rules.scoring
        self._alone = scoring.single_scores
        self._beatable = scoring.upsettable_score
        self._opens_with_two = scoring.opening == 2
        self._in_war = scoring.in_war
        self._down = rules.down
        self._speed = rules.speed
        self._pickup = rules.pickup
        self._short_loses = rules.short == "lose" and not rules.speed

    def play_to(self, last: int, seats: list[int], wait_for_slap: bool) -> None:
        """Play up to round `last`, but stop at a seat that is out, a loop or an awaited slap."""
        piles = self._piles
        while True:
            self.rounds += 1
            takers = self._lay_pot(seats)
            if self.slappers:
                if wait_for_slap:
                    self.takers = takers
                    return
                takers = self._stream.shuffled(self.slappers)[:1]
            self.award(takers)
            if self.rounds >= last or self.loop:
                return
            for seat in seats:
                if not piles[seat]:
                    return

    def _lay_pot(self, seats: list[int]) -> list[int]:
        """Lay a new pot and return the seats that take it; none if it goes to the first slap."""
        piles, alone, owner_of = self._piles, self._alone, self.owner_of
        pot = self.pot = []
        if self.ties:
            self.ties, self.slappers = [], None
        two_up = self._opens_with_two
        tied: list[int] | None
        while True:
            best = leader = -1
            for seat in seats:
                card = piles[seat].pop(0)
                pot.append(card)
                owner_of[card] = seat
                if two_up and piles[seat]:
                    score = self._scoring.score_pair(card, self._lay(seat, 1)[0])
                else:
                    score = alone[card]
                if score > best or leader < 0:
                    best, leader, tied = score, seat, None
                elif score == best:
                    tied = (tied or [leader]) + [seat]
            if self.slappers:
                return []
            if self._beatable and best == self._beatable:
                upsetting = self._scoring.upsetting_cards(pot[-len(seats) :])
                if upsetting:
                    leader = owner_of[upsetting[0]]
                    tied = [owner_of[card] for card in upsetting] if upsetting[1:] else None
            if not tied:
                return [leader]
            seats, decided = self._go_to_war(tied)
            if decided:
                return seats
            two_up = self._in_war == 2

    def award(self, takers: list[int]) -> None:
        """Put the pot under the winner's pile, or deal it back to several seats."""
        self.takers = takers
        if len(takers) > 1:
            for index, card in enumerate(self._stream.shuffled(self.pot)):
                self._piles[takers[index % len(takers)]].append(card)
        elif self._pickup == "shuffle":
            self._stream.shuffle_under(self._piles[takers[0]], self.pot)
        else:
            self._stack_under(takers[0])
        if self.watch:
            self.loop = self.watch.loop_after_round(len(takers) > 1 or bool(self.slappers))

    def _stack_under(self, winner: int) -> None:
        by_seat: list[list[int]] = [[] for _ in self._piles]
        for card in self.pot:
            by_seat[self.owner_of[card]].append(card)
        pile = self._piles[winner]
        if self._pickup == "winner":
            pile += by_seat.pop(winner)
        for cards in by_seat:
            pile += cards

    def _go_to_war(self, tied: list[int]) -> tuple[list[int], bool]:
        """Lay the face-down cards. Returns the seats still in it, and whether that decides it."""
        self.wars += 1
        tie = Tie(tied, len(self.pot))
        self.ties = self.ties + [tie]  # a new list, as earlier rounds hold the old
        piles, up = self._piles, self._in_war
        needed = self._down + up if self._short_loses else 1
        able = [seat for seat in tied if len(piles[seat]) >= needed]
        decided = len(able) < 2
        if not able:
            most = max([len(piles[seat]) for seat in tied])
            able = [seat for seat in tied if len(piles[seat]) == most]
        sharing = decided and len(able) > 1
        for seat in tied:
            if sharing or seat not in able:
                tie.given_up += self._lay(seat, len(piles[seat]))
        if not decided:
            for seat in able:
                tie.down += self._lay(seat, max(0, min(self._down, len(piles[seat]) - up)))
            if self._speed:
                self.slappers = able
        return able, decided

    def _lay(self, seat: int, count: int) -> list[int]:
        pile = self._piles[seat]
        cards = pile[:count]
        del pile[:count]
        self.pot += cards
        for card in cards:
            self.owner_of[card] = seat
        return cards
