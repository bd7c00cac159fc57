"""Draws the whole table from its view: the felt, the buttons, and the text around them."""

import war.web.felt.motion as motion
from war.web.browser.dom import CachedElement, escape, find_all
from war.web.browser.timers import AfterPaint
from war.web.felt.controls import Controls
from war.web.felt.felt import Felt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import GameSetup, TableView
    from war.web.felt.lesson import LessonControls


class Table:
    def __init__(self) -> None:
        self._root = CachedElement("#war")
        self._felt = Felt()
        self._parts_under_ending = [CachedElement("#felt"), CachedElement(".foot")]
        self._controls = Controls()
        self._round = CachedElement("#round")
        self._clock = CachedElement("#clock")
        self._news = CachedElement("#news")
        self._lead = [CachedElement(f"#lead .of-{seat}") for seat in range(1, 4)]
        self._caption = CachedElement("#caption")
        self._far_caption = CachedElement("#far-caption")
        self._status = CachedElement("#status")
        self._rules_in_force = CachedElement("#in-force")
        self._lesson_controls: LessonControls | None = None
        self._after_paint = AfterPaint()
        self._last_view: TableView | None = None
        self._status_has_padding = False

    def draw(self, view: TableView) -> None:
        before = self._last_view
        self._last_view = view
        self._after_paint.clear()
        if not before or before.setup is not view.setup:
            self._set_up_game(view.setup, is_first_game=before is None)
            before = None  # Nothing moves from one game into the next.
        is_animated = before is not None and view.step_ms > 0 and motion.is_allowed()
        self._draw_state(view)

        # What answers a press is painted in the very next frame, and the rest a frame later.
        if view.state == "over":
            self._draw_the_rest(view, is_animated)
            self._after_paint.schedule(lambda: self._felt.draw_cards(view, is_animated=False))
            return
        self._felt.draw_cards(view, is_animated)
        if self._felt.has_work_for_next_frame:
            self._after_paint.schedule(lambda: self._draw_the_rest(view, is_animated))
        else:
            self._draw_the_rest(view, is_animated)

    def _set_up_game(self, setup: GameSetup, is_first_game: bool) -> None:
        """Draw the things that stay the same all through a game."""
        self._root.set("data-learn", setup.is_lesson)
        self._root.set("data-speed", setup.is_speed)
        self._root.set("data-deal", setup.deal)
        self._felt.set_up(setup, is_first_game)
        remarks = setup.tags + [setup.aside]
        CachedElement("#tags").set_text(" · ".join([text for text in remarks if text]))
        if self._rules_in_force.store_if_changed(
            "rules", (setup.in_force, setup.is_locked, setup.is_embedded)
        ):
            self._draw_rules(setup)

    def _draw_rules(self, setup: GameSetup) -> None:
        """Draw the game's title, and list the rules that differ from Classic War."""
        CachedElement("html").set("data-embed", setup.is_embedded)
        for title in find_all(".bar .title"):
            title.textContent = setup.title
        CachedElement("#choose").set_visible(not setup.is_locked)
        CachedElement("#locked").set_visible(setup.is_locked)
        self._rules_in_force.set_visible(setup.in_force is not None)
        if setup.in_force:
            name, sentences = setup.in_force
            items = "".join([f"<li>{escape(sentence)}</li>" for sentence in sentences])
            self._rules_in_force.set_html(f"<h2>{escape(name)}</h2><ul>{items}</ul>")

    def _draw_state(self, view: TableView) -> None:
        """Set the public attributes that say how the game stands. They never wait for a paint."""
        self._felt.draw_state(view)
        root = self._root
        root.set("data-state", view.state)
        for part in self._parts_under_ending:
            part.set("inert", view.state == "over")
        root.set("data-round", view.round)
        root.set("data-auto", "true" if view.is_auto else "false")
        root.set("data-winner", view.winner)
        root.set("data-asked", view.lesson.asked if view.lesson else None)
        root.set("data-right", view.lesson.right if view.lesson else None)

    def _draw_the_rest(self, view: TableView, is_animated: bool) -> None:
        self._root.set("data-at-war", view.is_at_war)
        self._controls.draw(view.buttons, view.has_sound)
        self._round.set_text(view.counter)
        self._clock.set_text_or_hide(view.clock)
        self._news.set_text_or_hide(view.news.text if view.news else "")
        self._news.set("data-kind", view.news.kind if view.news else None)
        self._draw_lead(view)
        self._draw_captions(view)
        if self._status.store_if_changed("spoken", view.spoken):
            self._announce(view.spoken[0])
        if view.lesson and not self._lesson_controls:
            from war.web.felt.lesson import LessonControls

            self._lesson_controls = LessonControls()
        if self._lesson_controls:
            self._lesson_controls.draw(view.lesson)
        self._felt.draw_the_rest(view, is_animated)

    def _draw_lead(self, view: TableView) -> None:
        """Slide each seat's colour along the bar, to where the shares of those before it end."""
        shares = [seat.share for seat in view.seats]
        for seat, colour in enumerate(self._lead, 1):
            colour.set("style", f"translate:{sum(shares[:seat]) * 100:.1f}%")

    def _draw_captions(self, view: TableView) -> None:
        self._caption.set_text(view.caption)
        self._caption.set("data-for", view.caption_for)
        if view.setup.sit_opposite:
            self._far_caption.set_text("" if view.caption_for == 0 else view.caption)

    def _announce(self, text: str) -> None:
        """Have a screen reader say some text."""
        # A screen reader ignores text that is the same as before, so every other announcement
        # ends with a no-break space.
        self._status_has_padding = not self._status_has_padding
        if self._status_has_padding:
            text += "\xa0"
        self._status.set_text(text)
