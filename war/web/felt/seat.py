"""One seat on the page: who sits there, their pile, their cards and what is said about them."""

import war.web.felt.art as art
import war.web.felt.motion as motion
from war.web.browser.dom import Node, each, find, window
from war.web.felt.controls import draw_button
from war.web.felt.deck import Deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import HTMLElement

    from war.play.faces import Face
    from war.play.view import SeatView
    from war.web.felt.motion import Box

    Shape = tuple[bool, int]  # what moves a seat's cards: having a stake, and how many are up

GHOSTS = 6


def shape_of(view: SeatView) -> Shape:
    return bool(view.stake), len(view.up)


class Seat:
    def __init__(self, number: int, deck: Deck) -> None:
        self.root = Node(f'[data-seat="{number}"]')
        within = self.root.element
        self.spot = Node(".spot", within)
        self.stake = Node(".stake", within)
        self.badge = Node(".badge", within)
        self.portrait = Node(".portrait", within)
        self.cards: list[HTMLElement] = []
        self.facing = 1
        self._deck = deck
        self._places: dict[Shape, tuple[Box, list[Box]]] = {}
        self._shape: Shape = False, 0
        self._spread = Node(".spread", within)
        self._pile = Node(".pile", within)
        self._count = Node(".count", within)
        self._edge = Node(".edge", within)
        self._name = Node(".name", within)
        self._tally = Node(".tally", within)
        self._answer_key = Node(".answer-key", within)
        self._button = Node("button", within)
        backs = '<i class="ghost"></i>' * GHOSTS + '<i class="flyer"></i>' * 2
        self._pile.element.insertAdjacentHTML("beforeend", backs)
        self.flyers = each(".flyer", within)
        self.ghosts = each(".ghost", within)
        self._pile.set("role", "img")

    def draw(self, view: SeatView) -> None:
        root = self.root
        self._shape = shape_of(view)
        self._name.text(view.name)
        self.portrait.set("data-art", view.portrait)
        self.portrait.set("data-mood", view.mood)
        root.set("data-person", view.is_person)
        root.set("data-mark", view.mark)
        root.set("data-out", view.is_out)
        root.set("data-barred", view.is_barred)
        root.set("data-do", view.command or None)
        if root.changed("count", view.count):
            self._count.text(str(view.count))
            self._pile.set("data-empty", not view.count)
            self._pile.set("aria-label", view.count_label)
            self._edge.set("style", f"translate:0 {view.count * 0.16:.1f}%")
        note = "" if view.is_out else view.note  # with no cards to stand over, it goes by the name
        self._tally.say(view.note if view.is_out else view.tally)
        self._tally.set("title", view.tally_label or None)

        if self.spot.changed("cards", view.up):
            self.cards = [self._deck.card(face) for face in view.up]
            self.spot.element.replaceChildren(*self.cards)
            self._spread.set("data-pair", len(view.up) > 1)
        if self.stake.changed("cards", (view.stake, view.prizes)):
            self.stake.html("".join([_staked(face, view.prizes) for face in view.stake]))
            self._spread.set("data-staked", bool(view.stake))
        if self.spot.changed("command", view.cards_command):
            self.spot.set("data-do", view.cards_command or None)
            self.spot.set("tabindex", "0" if view.cards_command else None)
        # The role stays all through a lesson, since Orca does not notice one that changes.
        self.spot.set("role", "button" if view.are_cards_a_button else None)
        self.spot.set("title", view.name if view.are_cards_a_button else None)
        self._answer_key.say(view.answer_key)
        self.spot.set("aria-keyshortcuts", view.answer_key or None)
        self.spot.set("data-shown", view.is_pointed_at)
        self.badge.show(note or view.mark == "won")
        self.badge.html(art.note(note))
        draw_button(self._button, view.button)

    def places(self, shape: Shape) -> tuple[Box, list[Box]]:
        """Where the pile and the cards lie. Remembered, since measuring lays the table out."""
        if shape not in self._places:
            x, y, width = motion.box(self.spot.element)
            turned = window.getComputedStyle(self._spread.element).getPropertyValue("rotate")
            self.facing = -1 if turned == "180deg" else 1
            count = shape[1] or 1
            step = width / count * self.facing
            cards = [(x + (n + 0.5 - count / 2) * step, y, width / count) for n in range(count)]
            self._places[shape] = motion.box(self._pile.element), cards
        return self._places[shape]

    def likely_places(self, shape: Shape) -> tuple[Box, list[Box]]:
        """With no layout: for a shape that has yet to be drawn, those of the one on show."""
        return self._places.get(shape) or self.places(self._shape)

    def measure_ahead(self, count: int) -> None:
        """Lay out stand-ins unseen, so that their type and places are ready for the first press."""
        if not self.cards and not find("span", self.stake.element):
            self.spot.element.innerHTML = '<div class="card"><b class="index">2</b></div>' * count
            self.places((False, count))
            self.spot.element.innerHTML = ""

    def measure_afresh(self) -> None:
        self._places.clear()
        self.places(self._shape)


def _staked(face: Face | None, prizes: list[Face]) -> str:
    if not face:
        return '<span><span class="mini down"></span></span>'
    return f'<span class="{"prize" * (face in prizes)}">{art.mini(face)}</span>'
