"""Which things move, from the difference between two views of the table."""

import war.web.felt.motion as motion
from war.web.browser.dom import element
from war.web.felt.seat import GHOSTS, Seat, shape_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.view import SeatView, TableView


class Choreography:
    def __init__(
        self, seats: list[Seat], before: TableView, after: TableView, since: float
    ) -> None:
        self._seats = seats
        self._before = before
        self._after = after
        self._since = since
        self._changes = list(zip(seats, before.seats, after.seats))
        is_new_round = before.round != after.round
        self._turning = [
            (seat, new)
            for seat, old, new in self._changes
            if new.up and (is_new_round or new.up != old.up)
        ]

    def can_lead(self) -> bool:
        """Whether there are card backs, which can set off before the new view is drawn."""
        return bool(self._turning)

    def lead(self) -> None:
        for seat, view in self._turning:
            self._turn(seat, view, is_back=True)

    def follow(self) -> None:
        """The movements of what has just been drawn."""
        for seat, view in self._turning:
            self._turn(seat, view, is_back=False)
        for seat, old, new in self._changes:
            if new.is_barred and not old.is_barred:
                motion.shake(seat.badge.element)
            elif new.mark == "won" and old.mark != "won":
                motion.pop(seat.badge.element, 260)
            if new.mood and new.mood != old.mood:
                motion.pop(seat.portrait.element, 420, 0.8)
            if len(new.stake) > len(old.stake) and not new.stake[-1]:
                card = element(element(seat.stake.element.lastElementChild).firstChild)
                start = motion.offset(seat.places(shape_of(new))[0], motion.box(card), seat.facing)
                motion.arrive(card, start, min(self._after.beat, 400) * 0.9)

    def _turn(self, seat: Seat, view: SeatView, is_back: bool) -> None:
        pile, places = (seat.likely_places if is_back else seat.places)(shape_of(view))
        for side, place in zip(seat.flyers if is_back else seat.cards, places):
            # The first cards of a game lie ready in their places.
            start = place if self._before.is_fresh else pile
            rest = pile if is_back else place
            path = motion.offset(start, rest, seat.facing), motion.offset(place, rest, seat.facing)
            motion.turn(side, path, self._after.beat, self._since, is_back)

    def sweep(self) -> None:
        """Send a pot that has just been won to its pile."""
        sweep, views = self._after.sweep, self._after.seats
        if not sweep or self._before.sweep:
            return
        length = min(self._after.beat, 900) * 0.7
        sources = [self._seats[n].places(shape_of(views[n]))[1][0] for n in sweep.sources]
        for number in sweep.takers:
            taker = self._seats[number]
            pile = taker.places(shape_of(views[number]))[0]
            for index in range(min(sweep.size // len(sweep.takers), GHOSTS)):
                x, y, width = sources[index % len(sources)]
                start = motion.offset((x, y, width * 0.8), pile, taker.facing)
                motion.sweep(taker.ghosts[index], start, length, index * length / 9)
