"""Wires the page together: inputs go to the controller, and each view that it gives is drawn."""

import gc
import sys

from war.play.controller import Controller
from war.web.browser.device import Browser
from war.web.browser.dom import Node, document, escape, find, listen, untyped, window
from war.web.browser.downloads import Downloads
from war.web.browser.host import obey_host
from war.web.browser.language import use_catalogue
from war.web.felt.table import Table
from war.web.inputs.focus import FocusKeeper
from war.web.inputs.keyboard import Keyboard
from war.web.inputs.pointer import Pointer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Cue
    from war.play.view import Notice
    from war.web.browser.downloads import Unpack
    from war.web.later import Later


class App:
    def __init__(self, unpack: Unpack) -> None:
        if sys.implementation.name == "micropython":
            # By default it collects every 16 kB, which is inside every press.
            gc.threshold(256 * 1024)  # type: ignore[attr-defined]
        use_catalogue()
        downloads = Downloads(unpack)
        self._controller = Controller(Browser(downloads), self._show)
        self._page = Node("html")
        self._notice = Node("#notice")
        self._refusal = Node('#trouble [data-trouble="option"]')
        self._table = Table()
        self._focus = FocusKeeper()
        self._later: Later | None = None
        find("#war").toggleAttribute("data-started", True)
        downloads.fetch(False, self._start)

    def _start(self, has_what_it_needs: bool) -> None:
        if not has_what_it_needs:
            untyped.warStarted(False)
            return
        do, root = self._controller.do, find("#war")
        self._pointer = Pointer(do)
        self._keyboard = Keyboard(do, self._controller.command_for_key)
        listen(document, "visibilitychange", lambda _e: do("hidden" if document.hidden else "seen"))
        listen(window, "pageshow", lambda event: do("return" if event.persisted else ""))
        self._controller.start()
        obey_host(do)
        untyped.warStarted(True)
        self._show("")
        if root.hasAttribute("data-pressed"):
            root.removeAttribute("data-pressed")
            do("flip")

    def _show(self, cue: Cue) -> None:
        view = self._controller.view(cue)
        self._focus.before_drawing(view)
        self._page.set("data-theme", view.theme)
        self._page.set("data-trouble", "option" if view.refusal else "none")
        self._table.draw(view.table)
        _draw_notice(self._refusal, view.refusal)
        _draw_notice(self._notice, view.notice)
        if view.is_complete and not self._later:
            from war.web.inputs.arrows import move_focus
            from war.web.later import Later

            self._later = Later(self._controller.do)
            self._keyboard.move_focus = move_focus
        if self._later:
            self._later.draw(view)
        self._pointer.follow(view)
        self._focus.after_drawing(view)


def _draw_notice(node: Node, notice: Notice | None) -> None:
    if node.changed("notice", notice):
        markup = ""
        if notice:
            markup = f"<h2>{escape(notice.title)}</h2>" * bool(notice.title)
            markup += f"<p>{escape(notice.text)}</p>"
            for button in [notice.button] if notice.button else ():
                label = escape(button.label)
                markup += f'<button class="primary" data-do="{button.command}">{label}</button>'
        node.html(markup)
