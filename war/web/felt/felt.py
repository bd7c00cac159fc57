"""Draws the felt: the seats round it, the cards on it, and the banner over them."""

from functools import partial

from pyscript.ffi import create_proxy

import war.web.felt.motion as motion
from war.web.browser.dom import CachedElement, as_element, find, untyped_window
from war.web.browser.timers import BackgroundTasks
from war.web.felt.card_mover import CardMover
from war.web.felt.layout import Layout
from war.web.felt.seat import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import GameSetup, TableView
    from war.web.browser.timers import Task

_CARDS_PER_TASK = 4


class Felt:
    def __init__(self) -> None:
        self._root = CachedElement("#war")
        self._felt = CachedElement("#felt")
        self._seat_grid = CachedElement("#seats")
        self._arena = find("#arena")
        self._banner = CachedElement("#banner")
        self._seat_template = find('[data-seat="1"]').cloneNode(True)
        self._seats = [Seat(number) for number in range(2)]
        self._cards = CardMover()
        self._tasks = BackgroundTasks()
        self._layout: Layout | None = None
        self._view: TableView | None = None
        self._observer = untyped_window.ResizeObserver.new(create_proxy(self._on_resize))

    def set_up(self, setup: GameSetup, is_first_game: bool) -> None:
        """Clear the felt, and seat the players of a new game."""
        self._cards.clear()
        # The seats of a plain game are in index.html, and their deal has been on show since the
        # first paint. Any others are made afresh, since the old ones would jump to their places.
        is_plain = setup.seats == 2 and setup.people == 1 and not setup.is_lesson
        if not is_first_game or not is_plain:
            self._replace_seats(setup.seats)
        self._felt.set("data-seats", setup.seats)
        self._felt.set("data-many-seats", setup.seats > 2)
        self._felt.set("data-notes", setup.notes)
        self._felt.set("data-two-slap", setup.is_speed and setup.people == 2)
        self._felt.set("data-opposite", setup.sit_opposite)
        self._layout = None
        # Observing anew has the browser report the size once it has laid the new seats out.
        self._observer.disconnect()
        self._observer.observe(self._arena)
        if self._felt.store_if_changed("deck", (setup.deck, setup.in_force)):
            self._make_cards_in_background(setup)

    def draw_state(self, view: TableView) -> None:
        self._view = view
        self._felt.set("data-fresh", view.is_before_first_flip)
        for seat, seat_view in zip(self._seats, view.seats):
            seat.root.set("data-count", seat_view.count)

    def draw_cards(self, view: TableView, is_animated: bool) -> None:
        if not view.is_before_first_flip:
            step_ms = view.step_ms if is_animated else 0
            self._cards.draw(view, self._get_layout(view), self._seats, step_ms)

    @property
    def has_work_for_next_frame(self) -> bool:
        return self._cards.is_unfinished

    def draw_the_rest(self, view: TableView, is_animated: bool) -> None:
        self._cards.finish_drawing()
        for seat, seat_view in zip(self._seats, view.seats):
            seat.draw_player(seat_view)
            seat.draw_pile(seat_view)
        if not view.is_before_first_flip:
            self._draw_spots(view)
        self._felt.set("data-holding-breath", view.step == "breath")
        banner = view.banner
        self._root.set("data-banner", banner.kind if banner else None)
        if self._banner.store_if_changed("banner", banner):
            self._banner.set_text_or_hide(banner.text if banner else "")
            if banner and is_animated:
                duration = 120 if banner.kind == "slap" else 360
                motion.pop(self._banner.element, duration, from_scale=0.4)

    def _draw_spots(self, view: TableView) -> None:
        middle = self._get_layout(view).middle
        for number, seat in enumerate(self._seats):
            seat_view = view.seats[number]
            is_in_use = view.is_pot_in_middle and bool(seat_view.up or seat_view.stake)
            seat.draw_spot(seat_view, middle.spot_of(number, seat_view), is_in_use)

    def _get_layout(self, view: TableView) -> Layout:
        if not self._layout:
            layout = self._layout = Layout(self._seats, view.setup)
            middle = layout.middle
            self._seat_grid.set(
                "style",
                f"--card:{middle.card_width:.1f}px;--note:{middle.note_height:.1f}px;"
                f"--banner:{middle.banner_height:.1f}px",
            )
            self._root.set("data-facing", layout.is_facing)
            for seat, pile in zip(self._seats, layout.piles):
                # The deal starts from the middle, and the stylesheet knows only roughly where.
                to_middle = f"{int(layout.arena.x - pile.x)}px,{int(layout.arena.y - pile.y)}px"
                seat.pile.set("style", f"--to-middle:{to_middle}")
        return self._layout

    def _on_resize(self, *_entries: object) -> None:
        # Measuring costs nothing here, because the browser has just laid the page out.
        view = self._view
        assert view
        old_layout = self._layout
        self._layout = None
        new_layout = self._get_layout(view)
        # A move may go on if only the caption has grown, but not if the phone has been turned.
        if old_layout and old_layout.arena.width != new_layout.arena.width:
            self._cards.stop_moving()
        self.draw_cards(view, is_animated=False)
        self._draw_spots(view)

    def _replace_seats(self, count: int) -> None:
        for seat in self._seats:
            seat.root.element.remove()
        for number in range(count):
            element = as_element(self._seat_template.cloneNode(True))
            element.setAttribute("data-seat", str(number))
            find("#middle").before(element)
        self._seats = [Seat(number) for number in range(count)]

    def _make_cards_in_background(self, setup: GameSetup) -> None:
        """Make the cards' elements now, so that no press has to."""

        def make(cards: list[int]) -> None:
            for card in cards:
                self._cards.get_or_make(setup.faces[card])

        # The highest cards come first, so that court pictures are fetched while there is a network.
        tasks: list[Task] = []
        for end in range(len(setup.deck), 0, -_CARDS_PER_TASK):
            start = max(0, end - _CARDS_PER_TASK)
            tasks.append(partial(make, setup.deck[start:end]))
        self._tasks.schedule(tasks, 120)
