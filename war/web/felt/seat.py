"""Draws one seat: who sits there, their pile, and the spot in the middle where their cards land."""

import war.web.felt.art as art
from war.web.browser.commands import set_command
from war.web.browser.dom import CachedElement, find
from war.web.felt.controls import draw_button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import SeatView
    from war.web.felt.geometry import Box


class Seat:
    def __init__(self, number: int) -> None:
        self.root = CachedElement(f'[data-seat="{number}"]')
        within = self.root.element
        self.pile = CachedElement(".pile", within)
        self.tray = find(".tray", within)  # the room beside the pile for a pot that is won
        self.cards = CachedElement(".cards", within)  # the parent of the cards that this seat laid
        self._spot = CachedElement(".spot", within)
        self._spot_name = CachedElement(".spot .unseen", within)
        self._note = CachedElement(".note", within)
        self._count = CachedElement(".count", within)
        self._edge = CachedElement(".edge", within)  # the side of the pile
        self._portrait = CachedElement(".who .portrait", within)
        self._owner = CachedElement(".spot .portrait", within)
        self._name = CachedElement(".name", within)
        self._tally = CachedElement(".tally", within)
        self._remark = CachedElement(".remark", within)
        self._wins = CachedElement(".wins", within)
        self._answer_key = CachedElement(".answer-key", within)
        self._button = CachedElement("button", within)
        self.pile.set("role", "img")

    def draw_pile(self, view: SeatView) -> None:
        if self.pile.store_if_changed("count", view.count):
            self._count.set_text(str(view.count))
            self._edge.set("style", f"--cards:{view.count}")
            self.pile.set("aria-label", view.count_label)
            self.pile.set("data-empty", view.count == 0)
        self.pile.set("data-awaited", view.is_awaited)

    def draw_player(self, view: SeatView) -> None:
        self._name.set_text(view.name)
        self._portrait.set("data-art", view.portrait)
        self._portrait.set("data-mood", view.mood)
        self._tally.set_text_or_hide(view.tally)
        self._tally.set("title", view.tally_label or None)
        self._remark.set_text_or_hide(view.remark)
        self._remark.set("data-barred", view.is_barred)
        self._wins.set_text_or_hide("" if view.games_won is None else str(view.games_won))
        self._answer_key.set_text_or_hide(view.answer_key)
        self.root.set("data-person", view.is_person)
        self.root.set("data-out", view.is_out)
        set_command(self.root, view.command)
        draw_button(self._button, view.button)

    def draw_spot(self, view: SeatView, box: Box, is_in_use: bool) -> None:
        """Draw the note by the cards in the middle, and in a lesson the way to pick them."""
        spot = self._spot
        left = int(box.x - box.width / 2)
        top = int(box.y - box.height / 2)
        spot.set("style", f"left:{left}px;top:{top}px;width:{int(box.width)}px")
        spot.set("data-in-use", is_in_use)
        spot.set("data-mark", view.mark)
        self._note.set_html(art.note(view.note) if is_in_use else "")
        if view.are_cards_a_button:
            self._draw_spot_as_button(view)

    def _draw_spot_as_button(self, view: SeatView) -> None:
        """Let the cards be pressed while a lesson asks whose cards win."""
        spot = self._spot
        set_command(spot, view.cards_command)
        set_command(self.cards, view.cards_command)
        spot.set("tabindex", "0" if view.cards_command else None)
        # The role stays all through a lesson, since the Orca screen reader misses a change of role.
        spot.set("role", "button")
        spot.set("title", view.name)
        self._spot_name.set_text(" ".join([face.label for face in view.up]))
        spot.set("aria-keyshortcuts", view.answer_key or None)
        spot.set("data-highlighted", view.is_highlighted)
        self._owner.set("data-art", view.portrait)
