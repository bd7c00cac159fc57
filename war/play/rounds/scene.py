"""The cards that lie on the table right now.

The engine plays a whole round at once. The scene trails it, and shows that round a step at a time.
"""

from war.engine.round import Lay, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from war.play.terms import LayingStep, Mark, Step

    BeforeReveal = Callable[[list[Lay]], Iterable[LayingStep]]


class Place:
    """One seat's part of the table."""

    def __init__(self, count: int) -> None:
        self.count = count  # the cards in its pile
        self.up: list[int] = []  # the cards that it turned up last
        self.stake: list[int] = []  # its other cards in the pot, in the order laid
        self.face_down: list[int] = []  # the cards of that stake that nobody has seen yet
        self.stacked = 0  # how many of that stake lie beneath the rest, from earlier wars
        self.fan_size = 0  # how many of that stake will be fanned out in the present war
        self.mark: Mark = ""

    @property
    def laid_count(self) -> int:
        return len(self.up) + len(self.stake)

    def lay_face_down(self, card: int) -> None:
        self.stake.append(card)
        self.face_down.append(card)
        self.count -= 1


class Scene:
    def __init__(self, counts: list[int]) -> None:
        self.places = [Place(count) for count in counts]
        self.round: Round | None = None
        self.step: Step = "rest"
        self.reveal: list[Lay] = []  # the cards that were turned up last
        self.leaders: list[int] = []  # the seats that are highest in that reveal
        self.wars = 0  # the wars that have begun so far in this round

    @property
    def is_settled(self) -> bool:
        """Whether the round's result is known. Its cards may still be on their way."""
        return self.step in ("win", "take", "rest")

    @property
    def is_at_war(self) -> bool:
        return self.wars > 0 and not self.is_settled

    @property
    def is_pot_in_middle(self) -> bool:
        return self.step != "take" and self.step != "rest"

    @property
    def is_at_rest(self) -> bool:
        return self.step == "rest"

    @property
    def pot_size(self) -> int:
        return sum([place.laid_count for place in self.places])

    def cards_held(self, seat: int) -> int:
        """Return the cards in a seat's pile, and those that it has laid but not yet lost."""
        place = self.places[seat]
        return place.count if self.is_at_rest else place.count + place.laid_count

    def is_out(self, seat: int) -> bool:
        return self.cards_held(seat) == 0

    def set_counts(self, counts: list[int]) -> None:
        for place, count in zip(self.places, counts):
            place.count = count

    def lay_out(
        self, played: Round, before_reveal: BeforeReveal | None = None
    ) -> Iterator[LayingStep]:
        """Lay a round on the table up to its result, and yield after each step.

        `before_reveal` may add steps of its own, just before any cards are turned up.
        """
        self.places = [Place(place.count) for place in self.places]
        self.round = played
        self.wars = 0
        for step in self._steps(played, before_reveal):
            self.step = step
            yield step

    def turn_up(self, lay: Lay) -> None:
        """Turn one seat's cards up, unless they are up already."""
        place = self.places[lay.seat]
        place.count -= len(lay.up) - len(place.up)
        place.up = lay.up

    def settle(self, played: Round) -> None:
        """Show who has won a round. A pot that is won is turned face up, but a split one is not."""
        self.round = played
        self.step = "win"
        if played.winner is None:
            self._mark_leaders(played.takers, "tied")
        else:
            self._mark_leaders(played.takers, "won")
            for place in self.places:
                place.face_down = []

    def send_pot(self) -> None:
        self.step = "take"

    def land_pot(self) -> None:
        """Count the pot into the piles of those who take it."""
        assert self.round
        self.step = "rest"
        self.set_counts(self.round.counts)

    def _steps(self, played: Round, before_reveal: BeforeReveal | None) -> Iterator[LayingStep]:
        for index, lays in enumerate(played.reveals()):
            if index > 0:
                yield from self._lay_face_down(lays)
                yield "breath"
            if before_reveal:
                yield from before_reveal(lays)

            tie = played.ties[index] if index < played.wars else None
            for lay in lays:
                self.turn_up(lay)
            self.reveal = lays
            self.leaders = tie.seats if tie else played.takers
            yield "reveal"
            yield "compare"

            if tie:
                self.wars += 1
                self._mark_leaders(tie.seats, "tied")
                for card in tie.given_up:
                    self.places[played.owner(card)].lay_face_down(card)
                for place in self.places:
                    place.stacked = len(place.stake)
                    place.fan_size = 0
                yield "tie"

    def _lay_face_down(self, lays: list[Lay]) -> Iterator[LayingStep]:
        for lay in lays:
            place = self.places[lay.seat]
            place.fan_size = len(place.up) + len(lay.down)
            place.stake += place.up
            place.up = []
            place.mark = ""
        for index in range(max([len(lay.down) for lay in lays])):
            for lay in lays:
                if index < len(lay.down):
                    self.places[lay.seat].lay_face_down(lay.down[index])
            yield "down"

    def _mark_leaders(self, leaders: list[int], mark: Mark) -> None:
        for seat, place in enumerate(self.places):
            if place.up:
                place.mark = mark if seat in leaders else "lost"
