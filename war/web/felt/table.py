"""The table on the page."""

from functools import partial

from pyscript.ffi import create_proxy

import war.web.felt.motion as motion
from war.web.browser.dom import Node, each, element, escape, find, untyped
from war.web.browser.timers import AfterPaint, Chores, now
from war.web.felt.choreography import Choreography
from war.web.felt.controls import Controls
from war.web.felt.deck import Deck
from war.web.felt.seat import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.view import Heading, TableView
    from war.web.felt.desk import Desk


class Table:
    def __init__(self) -> None:
        self._deck = Deck()
        self._root = Node("#war")
        self._felt = Node("#felt")
        self._foot = Node(".foot")
        self._blank_seat = find('[data-seat="1"]').cloneNode(True)
        self._seats = [Seat(number, self._deck) for number in range(2)]
        self._felt.changed("shape", (2, 1, 1, "none", False, False))  # as index.html has it
        self._controls = Controls()
        self._texts = {name: Node(f"#{name}") for name in ("round", "clock", "pot", "caption")}
        self._banner = Node("#banner")
        self._status = Node("#status")
        self._in_force = Node("#in-force")
        self._desk: Desk | None = None
        self._after_paint = AfterPaint()
        self._chores = Chores()
        self._shown: TableView | None = None
        self._is_echo = False
        untyped.ResizeObserver.new(create_proxy(self._on_resize)).observe(self._felt.element)

    def draw(self, view: TableView) -> None:
        before, self._shown = self._shown, view
        self._after_paint.clear()
        if not before or before.heading is not view.heading:
            self._lay_out(view.heading, is_first=not before)
            before = None
        self._draw_state(view)
        if view.state == "over":  # the ending comes first, and the seats under it a frame later
            self._draw_words(view)
            self._after_paint.then(lambda: self._draw_seats(view))
            return
        if not (before and view.beat and motion.is_wanted()):
            self._draw_felt(view)
            return
        moves = Choreography(self._seats, before, view, now())

        def draw_and_follow() -> None:
            self._draw_felt(view)
            moves.follow()
            if view.sweep:
                self._after_paint.then(moves.sweep)  # which may have to measure

        # Card backs answer a press in the very next frame. The rest comes a frame later, long
        # before a flying card has turned into view.
        if moves.can_lead():
            moves.lead()
            self._after_paint.then(draw_and_follow)
        else:
            draw_and_follow()

    def _lay_out(self, heading: Heading, is_first: bool) -> None:
        felt, root = self._felt, self._root
        if not is_first:
            motion.stop_all(felt.element)
        shape = (heading.seats, heading.people, heading.opening, heading.notes)
        if felt.changed("shape", shape + (heading.is_lesson, heading.is_speed)):
            self._seat_afresh(heading.seats)
        felt.set("data-seats", heading.seats)
        felt.set("data-opening", heading.opening)
        felt.set("data-notes", heading.notes)
        felt.set("data-two-slap", heading.is_speed and heading.people == 2)
        felt.set("data-opposite", heading.sit_opposite)
        root.set("data-learn", heading.is_lesson)
        root.set("data-speed", heading.is_speed)
        root.set("data-deal", heading.deal)
        Node("#aside").say(heading.aside)
        if self._in_force.changed(
            "rules", (heading.in_force, heading.is_locked, heading.is_embedded)
        ):
            self._show_rules(heading)
            self._get_ready(heading)
        if not is_first and motion.is_wanted():
            for spot in each(".spot"):
                motion.pop(spot, 320, 0.7)

    def _seat_afresh(self, count: int) -> None:
        """In new elements, where the old ones would jump about."""
        for seat in self._seats:
            seat.root.element.remove()
        for number in range(count):
            blank = element(self._blank_seat.cloneNode(True))
            blank.setAttribute("data-seat", str(number))
            find("#lane").before(blank)
        self._seats = [Seat(number, self._deck) for number in range(count)]

    def _show_rules(self, heading: Heading) -> None:
        Node("html").set("data-embed", heading.is_embedded)
        for title in each(".title"):
            title.textContent = heading.title
        for tags in each(".tags"):
            tags.textContent = " · ".join(heading.tags)
        Node("#choose").show(not heading.is_locked)
        Node("#locked").show(heading.is_locked)
        self._in_force.show(heading.in_force)
        if heading.in_force:
            name, sentences = heading.in_force
            items = "".join([f"<li>{escape(sentence)}</li>" for sentence in sentences])
            self._in_force.html(f"<h2>{escape(name)}</h2><ul>{items}</ul>")

    def _get_ready(self, heading: Heading) -> None:
        def make_cards(cards: list[int]) -> None:
            for card in cards:
                self._deck.card(heading.faces[card])

        chores: list[Callable[[], object]] = [
            partial(seat.measure_ahead, heading.opening) for seat in self._seats
        ]
        # Highest first, since the courts have pictures to fetch while there is a network.
        ends = range(len(heading.deck), 0, -4)
        chores += [partial(make_cards, heading.deck[max(0, end - 4) : end]) for end in ends]
        self._chores.plan(chores, 120)

    def _on_resize(self, *_entries: object) -> None:
        for seat in self._seats:
            seat.measure_afresh()  # which costs nothing here, just after a layout

    def _draw_state(self, view: TableView) -> None:
        root = self._root
        root.set("data-state", view.state)
        for covered in (self._felt, self._foot):  # The ending lies over both.
            covered.set("inert", view.state == "over")
        root.set("data-round", view.round)
        root.set("data-auto", "true" if view.is_auto else "false")
        root.set("data-winner", view.winner)
        root.set("data-asked", view.desk.asked if view.desk else None)
        root.set("data-right", view.desk.right if view.desk else None)
        for seat, seat_view in zip(self._seats, view.seats):
            seat.root.set("data-count", seat_view.count)

    def _draw_felt(self, view: TableView) -> None:
        self._draw_seats(view)
        self._draw_words(view)

    def _draw_seats(self, view: TableView) -> None:
        self._felt.set("data-fresh", view.is_fresh)
        for seat, seat_view in zip(self._seats, view.seats):
            seat.draw(seat_view)

    def _draw_words(self, view: TableView) -> None:
        self._root.set("data-at-war", view.is_at_war)
        self._controls.draw(view.buttons, view.has_sound)
        texts = self._texts
        texts["round"].text(view.counter)
        texts["caption"].text(view.caption)
        texts["clock"].say(view.clock)
        texts["pot"].say(view.pot)
        self._draw_banner(view)
        if self._status.changed("said", view.spoken):
            # A screen reader says nothing of the same words twice, so every other time they differ.
            self._is_echo = not self._is_echo
            self._status.text(view.spoken[0] + "\xa0" * self._is_echo)
        if view.desk and not self._desk:
            from war.web.felt.desk import Desk

            self._desk = Desk()
        if self._desk:
            self._desk.draw(view.desk)

    def _draw_banner(self, view: TableView) -> None:
        banner = view.banner
        self._root.set("data-banner", banner.kind if banner else None)
        if self._banner.changed("banner", banner):
            self._banner.say(banner.text if banner else "")
            if banner and view.beat and motion.is_wanted():
                motion.pop(self._banner.element, 120 if banner.kind == "slap" else 360, 0.4)
