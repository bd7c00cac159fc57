"""One seat on the page: its pile, its cards and what is said about them."""

from html import escape

from war import words
from war.play.narrator import full_name
from war.play.scene import FACE_DOWN, Place
from war.play.sitting import Sitting
from war.web import art, motion
from war.web.deck import Deck
from war.web.dom import Node, each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GHOSTS = 6
_BACK = '<span><span class="mini down"></span></span>'


class SeatView:
    def __init__(self, seat: int, deck: Deck) -> None:
        self.seat = seat
        self.root = Node(f'[data-seat="{seat}"]')
        within = self.root.element
        self.pile = Node(".pile", within)
        self.top = within.querySelector(".top")
        self.spot = Node(".spot", within)
        self.stake = Node(".stake", within)
        self.badge = Node(".badge", within)
        self._aces = Node(".aces", within)
        self.faces: list[Any] = []
        self._deck = deck
        self._boxes: dict[object, motion.Box] = {}
        self._staked = False
        self._spread = Node(".spread", within)
        self._count = Node(".count", within)
        self._edge = Node(".edge", within)
        self._name = Node(".name", within)
        backs = '<i class="ghost"></i>' * GHOSTS + '<i class="flyer"></i>' * 2
        self.pile.element.insertAdjacentHTML("beforeend", backs)
        self.flyers = each(within, ".flyer")
        self.ghosts = each(within, ".ghost")
        self.pile.set("role", "img")

    def draw(self, sitting: Sitting, prizes: list[int]) -> None:
        seat, place, values = self.seat, sitting.scene.places[self.seat], sitting.game.table.values
        root = self.root
        self._name.text(sitting.narrator.names[seat])
        root.set("data-person", sitting.options.is_person(seat))
        root.set("data-mark", place.mark)
        root.set("data-out", sitting.scene.is_out(seat))
        if root.changed("count", place.count):
            root.set("data-count", place.count)
            self._count.text(str(place.count))
            self.pile.set("data-empty", not place.count)
            self._edge.set("style", f"translate:0 {place.count * 0.4:.1f}%")
            self.pile.set("aria-label", words.counted(words.CARDS, place.count))

        if self.spot.changed("cards", (place.up, values)):
            self.faces = [self._deck.face(card, values[card]) for card in place.up]
            self.spot.element.replaceChildren(*self.faces)
            self._spread.set("data-pair", len(place.up) > 1)
        if self.stake.changed("cards", (place.stake, values, prizes)):
            self.stake.html("".join([_staked(card, values, prizes) for card in place.stake]))
            self._staked = bool(place.stake)
            self._spread.set("data-staked", self._staked)
        aces = sitting.story.aces_seen_with(seat)
        if self._aces.changed("cards", aces):
            self._aces.html("".join([_held(ace, values[ace]) for ace in aces]))

        self._draw_badge(sitting)
        asked = (
            sitting.state == "ask" and sitting.lesson is not None and sitting.lesson.offers(seat)
        )
        if self.spot.changed("asked", asked):
            self.spot.set("role", "button" if asked else None)
            self.spot.set("tabindex", "0" if asked else None)

    def pile_box(self) -> "motion.Box":
        return self._box("pile", self.pile)

    def spot_box(self) -> "motion.Box":
        return self._box((self._staked, len(self.faces) > 1), self.spot)

    def knows_spot(self, place: Place) -> bool:
        """Whether the spot has been measured as it will be once `place` is drawn."""
        return _shape(place) in self._boxes

    def card_boxes(self, place: Place) -> "list[motion.Box]":
        x, y, width = self._box(_shape(place), self.spot)
        each = width / len(place.up)
        return [(x - width / 2 + (index + 0.5) * each, y, each) for index in range(len(place.up))]

    def rehearse(self, staked: bool) -> None:
        """Lay out a card unseen, so that its fonts and its place are ready for the first press."""
        if self.faces or self._staked:
            return
        stand_in = '<div class="card"><b class="index">2</b></div>'
        pair = self._spread.element.closest("[data-adds-up]")
        self.spot.element.innerHTML = stand_in * (2 if pair else 1)
        self.stake.element.innerHTML = art.mini(0, 2)
        self._spread.set("data-staked", staked)
        self.pile_box()
        self._box((staked, bool(pair)), self.spot)
        self._spread.set("data-staked", False)
        self.spot.element.innerHTML = self.stake.element.innerHTML = ""

    def forget_places(self) -> None:
        self._boxes.clear()

    def _box(self, key: object, node: Node) -> "motion.Box":
        """Remembered, since measuring makes the browser lay the table out in mid-press."""
        if key not in self._boxes:
            self._boxes[key] = motion.box(node.element)
        return self._boxes[key]

    def _draw_badge(self, sitting: Sitting) -> None:
        place, race = sitting.scene.places[self.seat], sitting.race
        barred = race is not None and self.seat in race.barred
        if barred:
            note = words.NOTE_EARLY
        elif sitting.scene.is_out(self.seat) and sitting.options.players > 2:
            note = words.NOTE_OUT
        elif race and race.winner is not None and self.seat in race.times:
            note = words.NOTE_REACTION.format(ms=race.times[self.seat])
        elif place.shows_total and len(place.up) > 1:
            note = sitting.narrator.total(place.up)
        else:
            note = ""
        markup = (art.CROWN if place.mark == "won" else "") + (escape(note) if note else "")
        self.root.set("data-barred", barred)
        self.badge.show(markup)
        if markup:
            self.badge.html(markup)


def _shape(place: Place) -> tuple[bool, bool]:
    """What moves a seat's spot: having a stake, and showing a pair."""
    return bool(place.stake), len(place.up) > 1


def _staked(card: int, values: list[int], prizes: list[int]) -> str:
    if card == FACE_DOWN:
        return _BACK
    prize = ' class="prize"' if card in prizes else ""
    return f"<span{prize}>{art.mini(card, values[card], on_table=True)}</span>"


def _held(ace: int, value: int) -> str:
    return art.mini(ace, value, label=words.HOLDS_ACE.format(card=full_name(ace)))
