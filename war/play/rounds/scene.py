"""The cards that lie on the table right now.

The engine plays a whole round at once. The scene trails it, and shows that round a step at a time.
"""

from war.engine.round import Lay, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.play.terms import Mark, Step

FACE_DOWN = -1


class Place:
    """One seat's part of the table."""

    def __init__(self, count: int) -> None:
        self.count = count  # the cards in its pile
        self.up: list[int] = []  # the cards that it turned up last
        self.stake: list[int] = []  # its other cards in the pot, some of them FACE_DOWN
        self.mark: Mark = ""

    def lay_face_down(self) -> None:
        self.stake.append(FACE_DOWN)
        self.count -= 1


class Scene:
    def __init__(self, counts: list[int]) -> None:
        self.places = [Place(count) for count in counts]
        self.round: Round | None = None
        self.step: Step = "result"
        self.reveal: list[Lay] = []  # the cards that were turned up last
        self.leaders: list[int] = []  # the seats that are highest in that reveal
        self.wars = 0  # the wars that have begun so far in this round

    @property
    def is_settled(self) -> bool:
        """Whether the table is between rounds."""
        return self.step == "result"

    @property
    def pot_size(self) -> int:
        return sum([len(place.up) + len(place.stake) for place in self.places])

    def is_out(self, seat: int) -> bool:
        place = self.places[seat]
        may_win_pot = not self.is_settled and bool(place.up or place.stake)
        return place.count == 0 and not may_win_pot

    def set_counts(self, counts: list[int]) -> None:
        for place, count in zip(self.places, counts):
            place.count = count

    def lay_out(self, played: Round, first_seat: int | None = None) -> Iterator[Step]:
        """Lay a round on the table up to its result, and yield after each step.

        If there is a `first_seat`, it turns its card before the others, as a step of its own.
        """
        self.places = [Place(place.count) for place in self.places]
        self.round = played
        self.wars = 0
        for step in self._steps(played, first_seat):
            self.step = step
            yield step

    def settle(self, played: Round) -> None:
        """Show a round's result. A pot that is won is turned face up, but a split one is not."""
        self.round = played
        self.step = "result"
        self._mark_leaders(played.takers, "tied" if played.winner is None else "won")
        self.set_counts(played.counts)
        if played.wars and played.winner is not None:
            for seat, place in enumerate(self.places):
                laid = played.laid_by(seat, played.pot)
                place.stake = [card for card in laid if card not in place.up]

    def _steps(self, played: Round, first_seat: int | None) -> Iterator[Step]:
        for index, lays in enumerate(played.reveals()):
            if index > 0:
                yield from self._lay_face_down(lays)
            elif first_seat is not None:
                self._turn_up([lay for lay in lays if lay.seat == first_seat])
                yield "turn"

            tie = played.ties[index] if index < played.wars else None
            self._turn_up(lays)
            self.leaders = tie.seats if tie else played.takers
            yield "reveal"
            yield "compare"

            if tie:
                self.wars += 1
                self._mark_leaders(tie.seats, "tied")
                for card in tie.given_up:
                    self.places[played.owner(card)].lay_face_down()
                yield "tie"

    def _turn_up(self, lays: list[Lay]) -> None:
        self.reveal = lays
        for lay in lays:
            place = self.places[lay.seat]
            # A seat that turned its card first has taken it from its pile already.
            place.count -= len(lay.up) - len(place.up)
            place.up = lay.up

    def _lay_face_down(self, lays: list[Lay]) -> Iterator[Step]:
        for lay in lays:
            place = self.places[lay.seat]
            place.stake += place.up
            place.up = []
            place.mark = ""
        for index in range(max([len(lay.down) for lay in lays])):
            for lay in lays:
                if index < len(lay.down):
                    self.places[lay.seat].lay_face_down()
            yield "down"

    def _mark_leaders(self, leaders: list[int], mark: Mark) -> None:
        for seat, place in enumerate(self.places):
            if place.up:
                place.mark = mark if seat in leaders else "lost"
