"""Draws one seat: who sits there, their pile, their cards and the note over those cards."""

import war.web.felt.art as art
import war.web.felt.motion as motion
from war.web.browser.commands import set_command
from war.web.browser.dom import CachedElement, find, find_all, window
from war.web.felt.card_cache import CardCache
from war.web.felt.controls import draw_button
from war.web.felt.motion import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import HTMLElement

    from war.play.views.faces import Face
    from war.play.views.table import SeatView

    # A seat's layout depends on whether it has cards at stake, and on how many are face up.
    LayoutKey = tuple[bool, int]

# Each pile holds spare card backs, which are invisible except while they are animated.
SWEEP_BACKS = 6  # These carry a won pot into the pile. Their CSS class is `ghost`.
_FLIP_BACKS = 2  # These fly out of the pile as cards turn over. Their CSS class is `flyer`.


class Layout:
    """Where a seat's pile and its face-up cards lie."""

    def __init__(self, pile: Box, cards: list[Box]) -> None:
        self.pile = pile
        self.cards = cards


class Seat:
    def __init__(self, number: int, card_cache: CardCache) -> None:
        self.root = CachedElement(f'[data-seat="{number}"]')
        within = self.root.element
        self._spot = CachedElement(".spot", within)  # the place of the face-up cards
        self.stake = CachedElement(".stake", within)  # the row of small cards in a war
        self.badge = CachedElement(".badge", within)  # the note or winner's mark over the cards
        self.portrait = CachedElement(".portrait", within)
        self._spread = CachedElement(".spread", within)  # the grid that holds all the parts
        self._pile = CachedElement(".pile", within)
        self._count = CachedElement(".count", within)
        self._edge = CachedElement(".edge", within)  # the side of the pile
        self._name = CachedElement(".name", within)
        self._tally = CachedElement(".tally", within)
        self._answer_key = CachedElement(".answer-key", within)
        self._button = CachedElement("button", within)

        backs = '<i class="ghost"></i>' * SWEEP_BACKS + '<i class="flyer"></i>' * _FLIP_BACKS
        self._pile.element.insertAdjacentHTML("beforeend", backs)
        self.flip_backs = find_all(".flyer", within)
        self.sweep_backs = find_all(".ghost", within)
        self._pile.set("role", "img")

        self.cards: list[HTMLElement] = []
        self.direction = 1  # This is -1 while the seat is upside down, for a player opposite.
        self._card_cache = card_cache
        self._layouts: dict[LayoutKey, Layout] = {}
        self._drawn_key: LayoutKey = (False, 0)

    def draw(self, view: SeatView) -> None:
        self._drawn_key = _layout_key(view)
        self._draw_player(view)
        if self.root.store_if_changed("count", view.count):
            self._draw_pile(view)
        # A player who is out has no cards for the note to stand over, so it goes by their name.
        self._tally.set_text_or_hide(view.note if view.is_out else view.tally)
        self._tally.set("title", view.tally_label or None)
        self._draw_cards(view)
        self._draw_cards_as_button(view)
        note = "" if view.is_out else view.note
        self.badge.set_visible(note != "" or view.mark == "won")
        self.badge.set_html(art.note(note))
        draw_button(self._button, view.button)

    def _draw_player(self, view: SeatView) -> None:
        self._name.set_text(view.name)
        self.portrait.set("data-art", view.portrait)
        self.portrait.set("data-mood", view.mood)
        root = self.root
        root.set("data-person", view.is_person)
        root.set("data-mark", view.mark)
        root.set("data-out", view.is_out)
        root.set("data-barred", view.is_barred)
        set_command(root, view.command)

    def _draw_pile(self, view: SeatView) -> None:
        self._count.set_text(str(view.count))
        self._pile.set("data-empty", view.count == 0)
        self._pile.set("aria-label", view.count_label)
        self._edge.set("style", f"translate:0 {view.count * 0.16:.1f}%")

    def _draw_cards(self, view: SeatView) -> None:
        if self._spot.store_if_changed("cards", view.up):
            self.cards = [self._card_cache.element_for(face) for face in view.up]
            self._spot.element.replaceChildren(*self.cards)
            self._spread.set("data-pair", len(view.up) > 1)
        if self.stake.store_if_changed("cards", (view.stake, view.prizes)):
            self.stake.set_html("".join([_staked_card(face, view.prizes) for face in view.stake]))
            self._spread.set("data-staked", bool(view.stake))

    def _draw_cards_as_button(self, view: SeatView) -> None:
        """Let the cards be pressed while a lesson asks whose cards win."""
        spot = self._spot
        if spot.store_if_changed("command", view.cards_command):
            set_command(spot, view.cards_command)
            spot.set("tabindex", "0" if view.cards_command else None)
        # The role stays all through a lesson, since the Orca screen reader misses a change of role.
        spot.set("role", "button" if view.are_cards_a_button else None)
        spot.set("title", view.name if view.are_cards_a_button else None)
        self._answer_key.set_text_or_hide(view.answer_key)
        spot.set("aria-keyshortcuts", view.answer_key or None)
        spot.set("data-highlighted", view.is_highlighted)

    def layout(self, view: SeatView) -> Layout:
        """Return the layout of a view that has been drawn."""
        return self._measure_once(_layout_key(view))

    def estimated_layout(self, view: SeatView) -> Layout:
        """Return the layout of a view that is not yet drawn, if known, or else the present one."""
        return self._layouts.get(_layout_key(view)) or self._measure_once(self._drawn_key)

    def measure_ahead(self, card_count: int) -> None:
        """Lay out dummy cards unseen, so that the font and layout are ready for the first press."""
        if not self.cards and not find("span", self.stake.element):
            dummy = '<div class="card"><b class="index">2</b></div>'
            self._spot.element.innerHTML = dummy * card_count
            self._measure_once((False, card_count))
            self._spot.element.innerHTML = ""

    def measure_again(self) -> None:
        """Forget every layout, and measure the present one."""
        self._layouts.clear()
        self._measure_once(self._drawn_key)

    def _measure_once(self, key: LayoutKey) -> Layout:
        """Return the layout for a key. It is cached, since measuring forces a browser layout."""
        if key not in self._layouts:
            _has_stake, card_count = key
            self._layouts[key] = self._measure(max(card_count, 1))
        return self._layouts[key]

    def _measure(self, card_count: int) -> Layout:
        spot = motion.measure(self._spot.element)
        rotation = window.getComputedStyle(self._spread.element).getPropertyValue("rotate")
        self.direction = -1 if rotation == "180deg" else 1
        card_width = spot.width / card_count
        cards = []
        for index in range(card_count):
            from_centre = (index + 0.5 - card_count / 2) * card_width
            cards.append(Box(spot.x + from_centre * self.direction, spot.y, card_width))
        return Layout(motion.measure(self._pile.element), cards)


def _layout_key(view: SeatView) -> LayoutKey:
    return bool(view.stake), len(view.up)


def _staked_card(face: Face | None, prizes: list[Face]) -> str:
    """Return the markup of one card at stake in a war. A card with no face lies face down."""
    if not face:
        return '<span><span class="mini down"></span></span>'
    css_class = "prize" if face in prizes else ""
    return f'<span class="{css_class}">{art.mini_card(face)}</span>'
