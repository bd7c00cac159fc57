"""What lies on the table right now. It trails the engine, which plays each round at once."""

from war.engine.round import Lay, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.play.terms import Mark, Step

FACE_DOWN = -1


class Place:
    """One seat's part of the table."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.up: list[int] = []  # its latest reveal
        self.stake: list[int] = []  # its other cards in the pot, some of them FACE_DOWN
        self.mark: Mark = ""

    def lay_face_down(self, count: int) -> None:
        self.stake = self.stake + [FACE_DOWN] * count
        self.count -= count


class Scene:
    def __init__(self, counts: list[int]) -> None:
        self.places = [Place(count) for count in counts]
        self.round: Round | None = None
        self.step: Step = "result"
        self.reveal: list[Lay] = []
        self.leaders: list[int] = []  # the seats that are highest in that reveal
        self.wars = 0  # begun so far in this round

    @property
    def settled(self) -> bool:
        return self.step == "result"

    @property
    def pot(self) -> int:
        return sum([len(place.up) + len(place.stake) for place in self.places])

    def is_out(self, seat: int) -> bool:
        place = self.places[seat]
        return not place.count and (self.settled or not (place.up or place.stake))

    def stage(self, played: Round, first: int | None = None) -> Iterator[Step]:
        """Lay a round out, a step at a time. The seat `first` turns its card before the others."""
        self.places = [Place(place.count) for place in self.places]
        self.round = played
        self.wars = 0
        for step in self._steps(played, first):
            self.step = step
            yield step

    def settle(self, played: Round) -> None:
        """Show the result. A captured pot is turned face up; a split one keeps its secrets."""
        self.round = played
        self.step = "result"
        self._mark(played.takers, "tied" if played.winner is None else "won")
        self.set_counts(played.counts)
        if played.wars and played.winner is not None:
            for seat, place in enumerate(self.places):
                laid = played.laid_by(seat, played.pot)
                place.stake = [card for card in laid if card not in place.up]

    def set_counts(self, counts: list[int]) -> None:
        for place, count in zip(self.places, counts):
            place.count = count

    def _steps(self, played: Round, first: int | None) -> Iterator[Step]:
        for index, lays in enumerate(played.reveals()):
            if index:
                yield from self._lay_down(lays)
            elif first is not None:
                self._turn_up([lay for lay in lays if lay.seat == first])
                yield "turn"
            self._turn_up(lays)
            self.leaders = played.ties[index].seats if index < played.wars else played.takers
            yield "reveal"
            yield "judge"
            if index < played.wars:
                self.wars += 1
                self._mark(self.leaders, "tied")
                for card in played.ties[index].given_up:
                    self.places[played.owner(card)].lay_face_down(1)
                yield "tie"

    def _turn_up(self, lays: list[Lay]) -> None:
        self.reveal = lays
        for lay in lays:
            place = self.places[lay.seat]
            place.count -= len(lay.up) - len(place.up)
            place.up = lay.up

    def _lay_down(self, lays: list[Lay]) -> Iterator[Step]:
        for lay in lays:
            place = self.places[lay.seat]
            place.stake, place.up, place.mark = place.stake + place.up, [], ""
        for index in range(max([len(lay.down) for lay in lays])):
            for lay in lays:
                self.places[lay.seat].lay_face_down(index < len(lay.down))
            yield "down"

    def _mark(self, seats: list[int], mark: Mark) -> None:
        for seat, place in enumerate(self.places):
            if place.up:
                place.mark = mark if seat in seats else "lost"
