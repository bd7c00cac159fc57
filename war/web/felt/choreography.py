"""Decides which things move, from the difference between two views of the table."""

import war.web.felt.motion as motion
from war.web.browser.dom import as_element
from war.web.felt.motion import Box
from war.web.felt.seat import SWEEP_BACKS, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import SeatView, TableView


class Choreography:
    """The animations that lead from one view to the next.

    A card that turns over is two elements that fly along one path: a back and a face. The back
    can set off before the new view is drawn. The face joins it later, timed from `start_time`.
    """

    def __init__(
        self, seats: list[Seat], before: TableView, after: TableView, start_time: float
    ) -> None:
        self._seats = seats
        self._before = before
        self._after = after
        self._start_time = start_time
        self._turning_seats: list[tuple[Seat, SeatView]] = []
        is_new_round = before.round != after.round
        for seat, old, new in zip(seats, before.seats, after.seats):
            if new.up and (is_new_round or new.up != old.up):
                self._turning_seats.append((seat, new))

    def has_cards_to_turn(self) -> bool:
        return bool(self._turning_seats)

    def animate_before_drawing(self) -> None:
        """Send the back of each card that turns from its pile to its place."""
        for seat, view in self._turning_seats:
            layout = seat.estimated_layout(view)
            for back, place in zip(seat.flip_backs, layout.cards):
                path = self._flight_path(seat, layout.pile, place, rests_at=layout.pile)
                motion.turn_back(back, path, self._after.step_ms, self._start_time)

    def animate_after_drawing(self) -> None:
        """Animate what has just been drawn: faces, badges, portraits and cards laid face down."""
        for seat, view in self._turning_seats:
            layout = seat.layout(view)
            for card, place in zip(seat.cards, layout.cards):
                path = self._flight_path(seat, layout.pile, place, rests_at=place)
                motion.turn_face(card, path, self._after.step_ms, self._start_time)
        for seat, old, new in zip(self._seats, self._before.seats, self._after.seats):
            if new.is_barred and not old.is_barred:
                motion.shake(seat.badge.element)
            elif new.mark == "won" and old.mark != "won":
                motion.pop(seat.badge.element, 260)
            if new.mood and new.mood != old.mood:
                motion.pop(seat.portrait.element, 420, from_scale=0.8)
            if len(new.stake) > len(old.stake) and new.stake[-1] is None:
                self._lay_face_down(seat, new)

    def sweep_pot(self) -> None:
        """Send a pot that has just been won to its winner's pile, as a stream of card backs."""
        sweep = self._after.sweep
        if not sweep or self._before.sweep:
            return
        views = self._after.seats
        duration = min(self._after.step_ms, 900) * 0.7
        sources = [self._seats[number].layout(views[number]).cards[0] for number in sweep.sources]
        for number in sweep.takers:
            taker = self._seats[number]
            pile = taker.layout(views[number]).pile
            back_count = min(sweep.size // len(sweep.takers), SWEEP_BACKS)
            for index in range(back_count):
                source = sources[index % len(sources)]
                under_source = Box(source.x, source.y, source.width * 0.8)
                start = motion.transform_to(under_source, pile, taker.direction)
                motion.sweep(taker.sweep_backs[index], start, duration, delay=index * duration / 9)

    def _flight_path(self, seat: Seat, pile: Box, place: Box, rests_at: Box) -> tuple[str, str]:
        """Return the first and last transforms that fly an element from `pile` to `place`."""
        # The first cards of a game already lie in their places, so they turn without flying.
        start = place if self._before.is_before_first_flip else pile
        return (
            motion.transform_to(start, rests_at, seat.direction),
            motion.transform_to(place, rests_at, seat.direction),
        )

    def _lay_face_down(self, seat: Seat, view: SeatView) -> None:
        """Slide the newest card of a war's stake out from the pile."""
        slot = as_element(seat.stake.element.lastElementChild)
        card = as_element(slot.firstChild)
        start = motion.transform_to(seat.layout(view).pile, motion.measure(card), seat.direction)
        motion.slide_in(card, start, min(self._after.step_ms, 400) * 0.9)
