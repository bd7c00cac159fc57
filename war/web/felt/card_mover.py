"""Keeps the cards on the felt as a view has them, and moves each from where it was."""

from functools import partial

from war.web.felt.card import Card
from war.web.felt.motion import Timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Action
    from war.play.views.faces import Face
    from war.play.views.table import TableView
    from war.web.felt.card import Placing
    from war.web.felt.layout import Layout
    from war.web.felt.seat import Seat

# These are in milliseconds. A move is shorter if the step that it belongs to is.
_LONGEST_MOVE = 480
_TUCK = 240
_LONGEST_STAGGER = 70
# A card that is turned up lands after this part of its step, and is then seen lying still.
_FLIGHT_IN_REVEAL = 0.78


class CardMover:
    def __init__(self) -> None:
        self._made: dict[str, Card] = {}  # Each face is made once, and used in every round.
        self._on_table: dict[Face, Card] = {}
        self._under_piles: list[Card] = []
        self._unfinished: list[Action] = []
        self._round = 0
        self._takers: list[int] = []

    def get_or_make(self, face: Face) -> Card:
        if face.key not in self._made:
            self._made[face.key] = Card(face)
        return self._made[face.key]

    def clear(self) -> None:
        self.finish_drawing()
        self._remove_cards_under_piles()
        for card in self._on_table.values():
            card.leave_play()
            card.remove()
        self._on_table = {}

    def draw(self, view: TableView, layout: Layout, seats: list[Seat], step_ms: float) -> None:
        """Put every card in its place. Nothing is seen to move if `step_ms` is 0.

        If this leaves the drawing unfinished, `finish_drawing` must follow within a frame or two.
        """
        self.finish_drawing()
        placings = layout.placings(view)
        if self._on_table and (view.round_on_show != self._round or not placings):
            self._put_under_piles(layout, is_seen=step_ms > 0)
        elif view.step == "win":
            self._remove_cards_under_piles()  # Otherwise the next press would have to.
        self._round = view.round_on_show
        self._takers = view.takers

        for index, placing in enumerate(placings):
            timing = _timing(view, step_ms, index, len(placings)) if step_ms else None
            if placing.is_buried and view.step == "win":
                timing = None  # Nobody would see it turn over, and there may be dozens.
            place = partial(self._place, placing, layout, seats[placing.seat], timing)
            # A press that hurries a war lays all its cards at once. Those on top answer it.
            if step_ms and view.step == "win" and "covered" in placing.looks:
                self._unfinished.append(place)
            else:
                place()

    @property
    def is_unfinished(self) -> bool:
        return bool(self._unfinished)

    def finish_drawing(self) -> None:
        """Draw the new cards' faces and the covered cards, and set the last round's cards moving.

        All this can wait a frame without being missed, and it would delay the answer to a press.
        """
        while self._unfinished:
            action = self._unfinished.pop(0)
            action()

    def stop_moving(self) -> None:
        self.finish_drawing()
        self._remove_cards_under_piles()
        for card in self._on_table.values():
            card.stop_moving()

    def _place(self, placing: Placing, layout: Layout, seat: Seat, timing: Timing | None) -> None:
        card = self._on_table.get(placing.face)
        if card is None or card.is_face_up != placing.is_face_up:
            start = layout.top_of_pile(placing.seat)
            if card:
                start = card.pose  # The real card takes over from the back that stood in.
                card.remove()
            card = self._on_table[placing.face] = self._take_card(placing)
            card.enter(start, seat.cards.element)
            if timing and card.is_face_up:
                card.show_face(False)
                self._unfinished.append(partial(card.show_face, True))
        card.place(placing, layout.middle.card_width, timing)

    def _take_card(self, placing: Placing) -> Card:
        if not placing.is_face_up:
            return Card(None)
        card = self.get_or_make(placing.face)
        if card in self._under_piles:  # A small pile gives the same card back at once.
            self.finish_drawing()
            self._under_piles.remove(card)
        return card

    def _remove_cards_under_piles(self) -> None:
        for card in self._under_piles:
            card.remove()
        self._under_piles = []

    def _put_under_piles(self, layout: Layout, is_seen: bool) -> None:
        """Send the last round's cards under the piles of those who took them."""
        if not is_seen or not self._takers:
            self.clear()
            return
        self._remove_cards_under_piles()
        self._under_piles = list(self._on_table.values())
        self._on_table = {}
        for index, card in enumerate(self._under_piles):
            taker = self._takers[index % len(self._takers)]
            card.leave_play()
            self._unfinished.append(partial(card.go_under, layout.top_of_pile(taker), _TUCK))


def _timing(view: TableView, step_ms: float, index: int, count: int) -> Timing:
    """Return when one of `count` cards moves. All of them have landed when the step ends."""
    if view.step == "reveal" or view.step == "compare" or view.step == "turn":
        return Timing(step_ms * _FLIGHT_IN_REVEAL)
    if view.step != "win" and view.step != "take":
        return Timing(min(step_ms * 0.9, _LONGEST_MOVE))
    # A war's cards turn over, and then travel, one after another.
    stagger = min(_LONGEST_STAGGER, step_ms * 0.3 / count) if count > len(view.seats) else 0
    return Timing(min(step_ms - stagger * count, _LONGEST_MOVE), delay=stagger * index)
