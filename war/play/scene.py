"""What lies on the table right now. It trails the engine, which plays each round at once."""

from war.engine.game import Game
from war.engine.record import Lay, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FACE_DOWN = -1


class Place:
    """One seat's part of the table."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.up: list[int] = []  # its latest reveal
        self.stake: list[int] = []  # its other cards in the pot, some of them FACE_DOWN
        self.mark = ""  # won, lost or tied
        self.shows_total = False


class Scene:
    def __init__(self, game: Game) -> None:
        self.places = [Place(count) for count in game.counts()]
        self.round: Round | None = None
        self.reveal: list[Lay] = []
        self.leaders: list[int] = []
        self.laying: list[int] = []  # the seats that have just laid a card face down
        self.wars = 0  # begun so far in this round
        self.settled = True
        self._hides_totals = game.options.learn

    @property
    def pot(self) -> int:
        return sum([len(place.up) + len(place.stake) for place in self.places])

    def is_out(self, seat: int) -> bool:
        place = self.places[seat]
        return not place.count and (self.settled or not (place.up or place.stake))

    def stage(self, played: Round) -> "Iterator[str]":
        """Lay a round out step by step, naming each: reveal, judge, tie or down."""
        self.places = [Place(place.count) for place in self.places]
        self.round = played
        self.wars = 0
        self.settled = False
        return self._steps(played)

    def _steps(self, played: Round) -> "Iterator[str]":
        for index, lays in enumerate(played.reveals()):
            if index:
                yield from self._lay_down(lays)
            self.reveal = lays
            self.leaders = played.ties[index].tied if index < played.wars else played.takers
            for lay in lays:
                place = self.places[lay.seat]
                place.up = lay.up
                place.count -= len(lay.up)
                place.shows_total = not self._hides_totals
            yield "reveal"
            yield "judge"
            self.show_totals()
            if index < played.wars:
                self.wars += 1
                self._mark(self.leaders, "tied")
                yield "tie"

    def settle(self, played: Round) -> None:
        """Show the result. A captured pot is turned face up; a split one keeps its secrets."""
        self.round = played
        self.settled = True
        self._mark(played.takers, "tied" if played.winner is None else "won")
        self.set_counts(played.counts)
        for seat, place in enumerate(self.places if played.wars else ()):
            laid = [card for card in played.laid_by(seat, played.pot) if card not in place.up]
            unseen = [FACE_DOWN] * (len(laid) - len(place.stake))
            place.stake = place.stake + unseen if played.winner is None else laid

    def show_totals(self) -> None:
        for place in self.places:
            place.shows_total = True

    def set_counts(self, counts: list[int]) -> None:
        for place, count in zip(self.places, counts):
            place.count = count

    def _lay_down(self, lays: list[Lay]) -> "Iterator[str]":
        for lay in lays:
            place = self.places[lay.seat]
            place.stake, place.up, place.mark = place.stake + place.up, [], ""
        for index in range(max([len(lay.down) for lay in lays])):
            self.laying = [lay.seat for lay in lays if index < len(lay.down)]
            for seat in self.laying:
                place = self.places[seat]
                place.stake = place.stake + [FACE_DOWN]
                place.count -= 1
            yield "down"

    def _mark(self, seats: list[int], mark: str) -> None:
        for seat, place in enumerate(self.places):
            if place.up:
                place.mark = mark if seat in seats else "lost"
