"""Measures the places that the stylesheet has laid out, and says where each card in play lies."""

from war.web.browser.dom import find
from war.web.felt.card import Placing
from war.web.felt.geometry import Box, Pose
from war.web.felt.middle import Middle
from war.web.felt.winnings import poses_of_pot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import DOMRect, HTMLElement

    from war.play.views.faces import Face
    from war.play.views.table import GameSetup, TableView
    from war.web.felt.seat import Seat

# Every card lies over the piles, whose own layer is set in seats.css.
_LOWEST_LAYER = 10
_UPSIDE_DOWN = 180


class Layout:
    """Measuring makes the browser lay the page out, so this is made again only after a resize."""

    def __init__(self, seats: list[Seat], setup: GameSetup) -> None:
        origin = find("#seats").getBoundingClientRect()
        self.arena = _measure(find("#arena"), origin)  # the part of the middle that cards may use
        self.piles = [_measure(seat.pile.element, origin) for seat in seats]
        self._trays = [_measure(seat.tray, origin) for seat in seats]
        self.middle = Middle(self.arena, self.piles, setup)
        # The stylesheet shows this caption only where two people sit at opposite ends.
        self.is_facing = find("#far-caption").offsetHeight > 0

    def top_of_pile(self, seat: int) -> Pose:
        pile = self.piles[seat]
        return Pose(pile.x, pile.y, pile.width, self._angle_for(seat))

    def placings(self, view: TableView) -> list[Placing]:
        """Return a placing for each card that is on the table in a view."""
        if view.is_pot_in_middle:
            return self._in_middle(view)
        if len(view.takers) == 1:
            return self._by_winner(view, view.takers[0])
        return []  # A pot that is split goes straight back under the piles.

    def _in_middle(self, view: TableView) -> list[Placing]:
        placings = []
        for seat, seat_view in enumerate(view.seats):
            poses = self.middle.poses_of(seat, seat_view)
            for index, face in enumerate(seat_view.stake + seat_view.up):
                placing = Placing(face, seat, poses[index], _LOWEST_LAYER + index)
                placing.pose.angle += self._angle_for(seat)
                placing.is_face_up = face not in seat_view.face_down
                placing.is_buried = index < seat_view.stacked
                if face in seat_view.stake:
                    placing.looks.append("covered")
                    if self.middle.fans_to_the_right(seat):
                        placing.looks.append("mirrored")
                elif seat_view.mark in ("won", "tied"):
                    placing.looks.append(seat_view.mark)
                if face in view.prizes:
                    placing.looks.append("prize")
                placings.append(placing)
        return placings

    def _by_winner(self, view: TableView, winner: int) -> list[Placing]:
        # The captured cards come first, so that the card that won them ends up on top.
        seats = [seat for seat in range(len(view.seats)) if seat != winner]
        seats.append(winner)
        pot: list[tuple[Face, int]] = []
        for seat in seats:
            pot += [(face, seat) for face in view.seats[seat].stake + view.seats[seat].up]
        poses = poses_of_pot(
            len(pot), self.piles[winner], self._trays[winner], self.arena, self.middle.card_width
        )
        placings = []
        for index, (face, seat) in enumerate(pot):
            placing = Placing(face, seat, poses[index], _LOWEST_LAYER + index)
            placing.pose.angle = self._angle_for(winner)
            placing.looks.append("taken")
            is_last = index == len(pot) - 1
            if not is_last and abs(poses[index + 1].x - poses[index].x) < poses[index].width:
                placing.looks.append("covered")
            if face in view.prizes:
                placing.looks.append("prize")
            placings.append(placing)
        return placings

    def _angle_for(self, seat: int) -> int:
        """Return the angle at which a seat's cards are the right way up for it."""
        return _UPSIDE_DOWN if self.is_facing and seat == 1 else 0


def _measure(element: HTMLElement, origin: DOMRect) -> Box:
    rect = element.getBoundingClientRect()
    width = rect.width
    height = rect.height
    return Box(rect.x - origin.x + width / 2, rect.y - origin.y + height / 2, width, height)
