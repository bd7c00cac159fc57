"""Draws the whole table from its view: the seats, the buttons, and the text around them."""

from functools import partial

from pyscript.ffi import create_proxy

import war.web.felt.motion as motion
from war.web.browser.dom import CachedElement, as_element, escape, find, find_all, untyped_window
from war.web.browser.timers import AfterPaint, BackgroundTasks, now
from war.web.felt.card_cache import CardCache
from war.web.felt.choreography import Choreography
from war.web.felt.controls import Controls
from war.web.felt.seat import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import GameSetup, TableView
    from war.web.browser.timers import Task
    from war.web.felt.lesson import LessonControls

_CARDS_PER_TASK = 4
# This is what `_seating_of` gives for Classic War, whose seats are already in index.html.
_INITIAL_SEATING: dict[str, object] = {
    "seats": 2,
    "people": 1,
    "opening": 1,
    "notes": "none",
    "is_lesson": False,
    "is_speed": False,
}


class Table:
    def __init__(self) -> None:
        self._card_cache = CardCache()
        self._root = CachedElement("#war")
        self._felt = CachedElement("#felt")
        self._foot = CachedElement(".foot")
        self._seat_template = find('[data-seat="1"]').cloneNode(True)
        self._seats = [Seat(number, self._card_cache) for number in range(2)]
        self._seating = _INITIAL_SEATING
        self._controls = Controls()
        self._round = CachedElement("#round")
        self._clock = CachedElement("#clock")
        self._pot = CachedElement("#pot")
        self._caption = CachedElement("#caption")
        self._banner = CachedElement("#banner")
        self._status = CachedElement("#status")
        self._rules_in_force = CachedElement("#in-force")
        self._lesson_controls: LessonControls | None = None
        self._after_paint = AfterPaint()
        self._tasks = BackgroundTasks()
        self._last_view: TableView | None = None
        self._status_has_padding = False
        observer = untyped_window.ResizeObserver.new(create_proxy(self._on_resize))
        observer.observe(self._felt.element)

    def draw(self, view: TableView) -> None:
        before = self._last_view
        self._last_view = view
        self._after_paint.clear()
        if not before or before.setup is not view.setup:
            self._set_up_game(view.setup, is_first_game=before is None)
            before = None  # Nothing moves from one game into the next.
        self._draw_state(view)
        if view.state == "over":
            # The ending is painted first, and the seats under it follow a frame later.
            self._draw_text_and_controls(view)
            self._after_paint.schedule(lambda: self._draw_seats(view))
        elif before and view.step_ms and motion.is_allowed():
            self._draw_with_animation(before, view)
        else:
            self._draw_seats(view)
            self._draw_text_and_controls(view)

    def _draw_with_animation(self, before: TableView, view: TableView) -> None:
        choreography = Choreography(self._seats, before, view, now())

        def draw_and_animate() -> None:
            self._draw_seats(view)
            self._draw_text_and_controls(view)
            choreography.animate_after_drawing()
            if view.sweep:
                # The sweep may have to measure the seats, which would delay this paint.
                self._after_paint.schedule(choreography.sweep_pot)

        if choreography.has_cards_to_turn():
            # The card backs answer a press in the very next frame. Everything else is drawn a
            # frame later, which is long before a flying card has turned its face into view.
            choreography.animate_before_drawing()
            self._after_paint.schedule(draw_and_animate)
        else:
            draw_and_animate()

    def _set_up_game(self, setup: GameSetup, is_first_game: bool) -> None:
        """Draw the things that stay the same all through a game."""
        if not is_first_game:
            motion.stop_all(self._felt.element)
        seating = _seating_of(setup)
        if seating != self._seating:
            self._seating = seating
            self._replace_seats(setup.seats)
        self._felt.set("data-seats", setup.seats)
        self._felt.set("data-opening", setup.opening)
        self._felt.set("data-notes", setup.notes)
        self._felt.set("data-two-slap", setup.is_speed and setup.people == 2)
        self._felt.set("data-opposite", setup.sit_opposite)
        self._root.set("data-learn", setup.is_lesson)
        self._root.set("data-speed", setup.is_speed)
        self._root.set("data-deal", setup.deal)
        CachedElement("#aside").set_text_or_hide(setup.aside)
        if self._rules_in_force.store_if_changed(
            "rules", (setup.in_force, setup.is_locked, setup.is_embedded)
        ):
            self._draw_rules(setup)
            self._prepare_in_background(setup)
        if not is_first_game and motion.is_allowed():
            for spot in find_all(".spot"):
                motion.pop(spot, 320, from_scale=0.7)

    def _replace_seats(self, count: int) -> None:
        """Make new elements for the seats, since the old ones would jump to their new places."""
        for seat in self._seats:
            seat.root.element.remove()
        for number in range(count):
            element = as_element(self._seat_template.cloneNode(True))
            element.setAttribute("data-seat", str(number))
            find("#lane").before(element)
        self._seats = [Seat(number, self._card_cache) for number in range(count)]

    def _draw_rules(self, setup: GameSetup) -> None:
        """Draw the game's title, and list the rules that differ from Classic War."""
        CachedElement("html").set("data-embed", setup.is_embedded)
        for title in find_all(".title"):
            title.textContent = setup.title
        for tags in find_all(".tags"):
            tags.textContent = " · ".join(setup.tags)
        CachedElement("#choose").set_visible(not setup.is_locked)
        CachedElement("#locked").set_visible(setup.is_locked)
        self._rules_in_force.set_visible(setup.in_force is not None)
        if setup.in_force:
            name, sentences = setup.in_force
            items = "".join([f"<li>{escape(sentence)}</li>" for sentence in sentences])
            self._rules_in_force.set_html(f"<h2>{escape(name)}</h2><ul>{items}</ul>")

    def _prepare_in_background(self, setup: GameSetup) -> None:
        """Measure the seats and make the cards' elements, so that no press has to."""

        def make_cards(cards: list[int]) -> None:
            for card in cards:
                self._card_cache.element_for(setup.faces[card])

        tasks: list[Task] = [partial(seat.measure_ahead, setup.opening) for seat in self._seats]
        # The highest cards come first, so that court pictures are fetched while there is a network.
        for end in range(len(setup.deck), 0, -_CARDS_PER_TASK):
            start = max(0, end - _CARDS_PER_TASK)
            tasks.append(partial(make_cards, setup.deck[start:end]))
        self._tasks.schedule(tasks, 120)

    def _on_resize(self, *_entries: object) -> None:
        # Measuring costs nothing here, because the browser has just laid the page out.
        for seat in self._seats:
            seat.measure_again()

    def _draw_state(self, view: TableView) -> None:
        """Set the public attributes that say how the game stands. They never wait for a paint."""
        root = self._root
        root.set("data-state", view.state)
        # The ending lies over the felt and the foot, so neither takes input while it is on show.
        self._felt.set("inert", view.state == "over")
        self._foot.set("inert", view.state == "over")
        root.set("data-round", view.round)
        root.set("data-auto", "true" if view.is_auto else "false")
        root.set("data-winner", view.winner)
        root.set("data-asked", view.lesson.asked if view.lesson else None)
        root.set("data-right", view.lesson.right if view.lesson else None)
        for seat, seat_view in zip(self._seats, view.seats):
            seat.root.set("data-count", seat_view.count)

    def _draw_seats(self, view: TableView) -> None:
        self._felt.set("data-fresh", view.is_before_first_flip)
        for seat, seat_view in zip(self._seats, view.seats):
            seat.draw(seat_view)

    def _draw_text_and_controls(self, view: TableView) -> None:
        self._root.set("data-at-war", view.is_at_war)
        self._controls.draw(view.buttons, view.has_sound)
        self._round.set_text(view.counter)
        self._caption.set_text(view.caption)
        self._clock.set_text_or_hide(view.clock)
        self._pot.set_text_or_hide(view.pot)
        self._draw_banner(view)
        if self._status.store_if_changed("spoken", view.spoken):
            self._announce(view.spoken[0])
        if view.lesson and not self._lesson_controls:
            from war.web.felt.lesson import LessonControls

            self._lesson_controls = LessonControls()
        if self._lesson_controls:
            self._lesson_controls.draw(view.lesson)

    def _draw_banner(self, view: TableView) -> None:
        banner = view.banner
        self._root.set("data-banner", banner.kind if banner else None)
        if self._banner.store_if_changed("banner", banner):
            self._banner.set_text_or_hide(banner.text if banner else "")
            if banner and view.step_ms and motion.is_allowed():
                duration = 120 if banner.kind == "slap" else 360
                motion.pop(self._banner.element, duration, from_scale=0.4)

    def _announce(self, text: str) -> None:
        """Have a screen reader say some text."""
        # A screen reader ignores text that is the same as before, so every other announcement
        # ends with a no-break space.
        self._status_has_padding = not self._status_has_padding
        if self._status_has_padding:
            text += "\xa0"
        self._status.set_text(text)


def _seating_of(setup: GameSetup) -> dict[str, object]:
    """Return the facts about a game that decide where its seats and their parts lie."""
    return {
        "seats": setup.seats,
        "people": setup.people,
        "opening": setup.opening,
        "notes": setup.notes,
        "is_lesson": setup.is_lesson,
        "is_speed": setup.is_speed,
    }
