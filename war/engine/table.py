"""The piles and the pot: how one round is played, under any options."""

from war.engine.cards import NAMES, card_values
from war.engine.options import Options
from war.engine.record import War
from war.engine.stream import Stream


class Table:
    def __init__(self, piles: list[list[int]], options: Options, stream: Stream) -> None:
        self.piles = piles  # top card first
        self.pot: list[int] = []
        self.laid_by = [0] * len(NAMES)  # for each card of the pot, its seat
        self.wars: list[War] = []
        self.slappers: list[int] | None = None
        self.values = card_values(options.maths)
        self._stream = stream
        self._down = options.down
        self._speed = options.speed
        self._pickup = options.pickup
        self._short_loses = options.short == "lose" and not options.speed
        self._multiply = options.math == "multiply"
        self._opens_with_two = options.adds_up
        self._wars_with_two = self._opens_with_two or options.double

    def score(self, up: list[int]) -> int:
        """What one seat's face-up cards are worth together."""
        first = self.values[up[0]]
        if len(up) == 1:
            return first
        return first * self.values[up[1]] if self._multiply else first + self.values[up[1]]

    def contest(self, seats: list[int]) -> list[int]:
        """Lay a new pot and return the seats that take it; none if it goes to the first slap."""
        piles, values, laid_by = self.piles, self.values, self.laid_by
        pot = self.pot = []
        if self.wars:
            self.wars, self.slappers = [], None
        two_up = self._opens_with_two
        tied: list[int] | None
        while True:
            best = 0
            for seat in seats:
                card = piles[seat].pop(0)
                pot.append(card)
                laid_by[card] = seat
                if two_up and piles[seat]:
                    score = self.score([card] + self._lay(seat, 1))
                else:
                    score = values[card]
                if score > best:
                    best, leader, tied = score, seat, None
                elif score == best:
                    tied = (tied or [leader]) + [seat]
            if self.slappers:
                return []
            if not tied:
                return [leader]
            seats, decided = self._go_to_war(tied)
            if decided:
                return seats
            two_up = self._wars_with_two

    def award(self, takers: list[int]) -> None:
        """Put the pot under the winner's pile, or deal it back to several seats."""
        if len(takers) > 1:
            for index, card in enumerate(self._stream.shuffled(self.pot)):
                self.piles[takers[index % len(takers)]].append(card)
        elif self._pickup == "shuffle":
            self._stream.shuffle_under(self.piles[takers[0]], self.pot)
        else:
            self._stack_under(takers[0])

    def _stack_under(self, winner: int) -> None:
        by_seat: list[list[int]] = [[] for _ in self.piles]
        for card in self.pot:
            by_seat[self.laid_by[card]].append(card)
        pile = self.piles[winner]
        if self._pickup == "winner":
            pile += by_seat.pop(winner)
        for cards in by_seat:
            pile += cards

    def _go_to_war(self, tied: list[int]) -> tuple[list[int], bool]:
        """Lay the face-down cards. Returns the seats still in it, and whether that decides it."""
        war = War(tied, len(self.pot))
        self.wars = self.wars + [war]  # a new list, as records of earlier rounds hold the old
        piles = self.piles
        up = 2 if self._wars_with_two else 1
        needed = self._down + up if self._short_loses else 1
        able = [seat for seat in tied if len(piles[seat]) >= needed]
        decided = len(able) < 2
        if len(able) < len(tied):
            if not able:
                most = max([len(piles[seat]) for seat in tied])
                able = [seat for seat in tied if len(piles[seat]) == most]
            sharing = decided and len(able) > 1
            for seat in tied:
                if sharing or seat not in able:
                    war.given_up += self._lay(seat, len(piles[seat]))
        if not decided:
            for seat in able:
                war.down += self._lay(seat, max(0, min(self._down, len(piles[seat]) - up)))
            if self._speed:
                self.slappers = able
        return able, decided

    def _lay(self, seat: int, count: int) -> list[int]:
        pile = self.piles[seat]
        cards = pile[:count]
        del pile[:count]
        self.pot += cards
        for card in cards:
            self.laid_by[card] = seat
        return cards
