"""Wires the page together: inputs become commands, and each cue is drawn."""

from html import escape

import js

from war import words
from war.engine.options import BY_NAME
from war.play import catalogue
from war.play.memory import Memory
from war.play.sitting import Sitting
from war.play.timeline import Timeline
from war.play.visit import Visit, surroundings
from war.web import browser, forms
from war.web.chores import Chores
from war.web.controls import Controls
from war.web.dialogs import Dialogs, prefer
from war.web.dom import Node, document, listen
from war.web.ending import Ending
from war.web.host import Host
from war.web.inputs import Inputs
from war.web.sound import Speaker
from war.web.table import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class App:
    def __init__(self) -> None:
        timeline = Timeline(browser.Timer())
        self.visit = Visit(timeline, Memory(browser.Storage()), browser.fresh_code, self._show)
        self.dialogs = Dialogs(self.visit)
        self._page = Node("html")
        self._in_force = Node("#in-force")
        self._table = TableView()
        self._controls = Controls()
        self._ending = Ending()
        self._speaker = Speaker()
        self._host = Host(
            {
                "pause": lambda: self.visit.hold("host", True),
                "resume": lambda: self.visit.hold("host", False),
                "new": self._new_game,
                "mute": lambda: self._speaker.mute(True),
                "unmute": lambda: self._speaker.mute(False),
            }
        )
        self._chores = Chores()
        Inputs(self)
        listen(document, "visibilitychange", lambda _: self.sitting.set_hidden(document.hidden))
        listen(js.window, "resize", self._plan_chores)
        listen(js.window, "pageshow", self._on_page_shown)

        root = self._table.root
        root.set("data-started", True)
        self._start_from_address()
        if root.element.hasAttribute("data-pressed"):
            root.set("data-pressed", None)
            self.sitting.flip()

    @property
    def sitting(self) -> Sitting:
        return self.visit.sitting

    def do(self, action: str, button: "Any" = None, by_pointer: bool = False) -> None:
        """Carry out what a button's `data-do` names."""
        visit, sitting = self.visit, self.sitting
        if action == "classic":
            self._leave_error()
        elif "error" in visit.holds:
            return
        elif action in ("primary", "second"):
            if sitting.slapping:
                sitting.slap(1 if action == "second" else 0)
            else:
                sitting.flip()
        elif action == "auto":
            sitting.toggle_auto()
        elif action == "skip":
            sitting.toggle_skip()
        elif action == "tie":
            sitting.answer(None)
        elif action == "pause":
            visit.toggle_pause()
            if by_pointer and sitting.state != "paused":
                self._controls.focus()  # so that Space slaps, and doesn't pause again
        elif action == "new":
            self._new_game()
            self._controls.focus()
        elif action in ("pick", "house"):
            if self.dialogs.choose(button):
                self._write_rules()
                self._controls.focus()
        elif action == "share":
            self._ending.share(sitting, browser.link(visit.link_query()))
        elif action == "mute":
            prefer(visit, "sound", not visit.options.sound)
        elif action == "clear":
            self.dialogs.clear_record()
        elif action == "close":
            self.dialogs.close()
        else:
            self.dialogs.open(action)

    def _start_from_address(self) -> None:
        refusal = self.visit.start(browser.query())
        self._page.set("data-trouble", "option" if refusal else "none")
        if refusal:
            Node('#trouble [data-trouble="option"]').html(
                f"<h2>{words.BAD_ADDRESS}</h2><p>{escape(refusal)}</p>"
                f'<button class="primary" data-do="classic">{words.PLAY_CLASSIC}</button>'
            )
        else:
            self._host.tell("ready")

    def _leave_error(self) -> None:
        browser.rewrite_address(list(BY_NAME), list(surroundings(browser.query()).items()))
        self._start_from_address()
        self._controls.focus()

    def _on_page_shown(self, event: "Any") -> None:
        if event.persisted:  # Back or Forward brought the old game back from the cache
            self.dialogs.close()
            self._start_from_address()

    def _new_game(self) -> None:
        self.visit.new_game()
        self._write_rules()

    def _write_rules(self) -> None:
        names = catalogue.RULES + ["deal", "cards"]
        browser.rewrite_address(names, self.visit.options.written(names))

    def _plan_chores(self, _: object = None) -> None:
        self._chores.plan(self._table.prepare() + [self._ending.rehearse])

    def _follow_rules(self) -> None:
        """Under the same rules a new game finds the page ready, and its first flip is quick."""
        options = self.visit.options
        variant = options.written(catalogue.RULES)
        if self._in_force.changed("rules", variant):
            self._page.set("data-embed", options.embed)
            self._in_force.show(variant)
            self._in_force.html(forms.rules_in_force(options, "h2") if variant else "")
            self._plan_chores()

    def _show(self, cue: str) -> None:
        sitting, options = self.sitting, self.visit.options
        if cue == "deal":
            self._table.deal(sitting)
            self._ending.hide()
            self._follow_rules()
        if cue != "start":  # which changes nothing on the table, and has a reveal right behind it
            self._page.set("data-theme", options.theme)
            self._controls.draw(sitting, cue, self.visit.holds)
            self._table.draw(sitting, cue)
        if cue == "over":
            self._ending.show(sitting)
        self._host.follow(sitting, cue)
        self._speaker.follow(sitting, cue, options.sound)
