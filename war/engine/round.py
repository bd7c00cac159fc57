"""What happened in a round. The engine keeps the bare facts; the rest is worked out on request."""


class Tie:
    """One tie for highest, and the cards that went face down into the pot because of it."""

    def __init__(self, seats: list[int], pot_size: int) -> None:
        self.seats = seats
        self.start = pot_size  # the place in the pot of the first card laid after the tie
        self.given_up: list[int] = []  # the piles of seats that were too short to fight
        self.down: list[int] = []


class Lay:
    """What one seat put down for one reveal."""

    def __init__(self, seat: int, down: list[int], up: list[int]) -> None:
        self.seat = seat
        self.down = down
        self.up = up


class Round:
    """What happened in one round."""

    def __init__(
        self,
        number: int,
        takers: list[int],
        pot: list[int],
        owners: list[int],
        ties: list[Tie],
        counts: list[int],
        slappers: list[int] | None,
    ) -> None:
        self.number = number
        self.takers = takers  # one seat, or several for a split pot, or none before a slap
        self.winner = takers[0] if len(takers) == 1 else None
        self.pot = pot  # in the order laid
        self.owners = owners  # who laid each card of the pot
        self.ties = ties
        self.wars = len(ties)
        self.counts = counts  # the size of each pile afterwards
        self.slappers = slappers  # in Speed War, the seats that race for this pot

    def reveals(self) -> list[list[Lay]]:
        """Return the opening reveal, and then one for each war that was fought."""
        # A reveal's cards end where the next tie starts, and the last one's where the pot ends.
        ends = [tie.start for tie in self.ties] + [len(self.pot)]
        reveals = [self._lays([], self.pot[: ends[0]])]
        for index, tie in enumerate(self.ties):
            first_up = tie.start + len(tie.given_up) + len(tie.down)
            up = self.pot[first_up : ends[index + 1]]
            if up:
                reveals.append(self._lays(tie.down, up))
        return reveals

    def owner(self, card: int) -> int:
        """Return the seat that laid a card of the pot."""
        return self.owners[self.pot.index(card)]

    def laid_by(self, seat: int, cards: list[int]) -> list[int]:
        return [card for card in cards if self.owner(card) == seat]

    def _lays(self, down: list[int], up: list[int]) -> list[Lay]:
        seats = sorted({self.owner(card) for card in up})
        return [Lay(seat, self.laid_by(seat, down), self.laid_by(seat, up)) for seat in seats]

    def __repr__(self) -> str:
        return f"Round({self.number}, winner={self.winner}, wars={self.wars}, counts={self.counts})"
