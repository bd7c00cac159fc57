"""Wires the page together: inputs go to the controller, and each view that it gives is drawn."""

import gc
import sys

from war.play.commands import Command
from war.play.controller import Controller
from war.web.browser.commands import command_attributes
from war.web.browser.device import Browser
from war.web.browser.dom import (
    CachedElement,
    document,
    escape,
    find,
    listen,
    untyped_window,
    window,
)
from war.web.browser.downloads import Downloads
from war.web.browser.host import listen_to_host
from war.web.browser.language import use_catalogue
from war.web.felt.table import Table
from war.web.inputs.focus import FocusKeeper
from war.web.inputs.keyboard import Keyboard
from war.web.inputs.pointer import Pointer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.play.terms import Cue
    from war.play.views.table import Notice
    from war.web.browser.downloads import Unpack
    from war.web.deferred import DeferredFeatures


class App:
    """The running page. Making one starts the game."""

    def __init__(self, unpack: Unpack) -> None:
        if sys.implementation.name == "micropython":
            # By default MicroPython collects garbage every 16 kB, which would slow every press.
            gc.threshold(256 * 1024)  # type: ignore[attr-defined]
        use_catalogue()
        downloads = Downloads(unpack)
        self._controller = Controller(Browser(downloads), self._draw)
        self._page = CachedElement("html")
        self._notice = CachedElement("#notice")
        self._refusal = CachedElement('#trouble [data-trouble="option"]')
        self._table = Table()
        self._focus = FocusKeeper()
        self._deferred: DeferredFeatures | None = None
        # Without this attribute, boot.js would report that Python failed to start.
        find("#war").toggleAttribute("data-started", True)
        downloads.fetch_for_start(self._start)

    def _start(self, downloads_arrived: bool) -> None:
        """Begin to take input and draw the first view, or report that a download failed."""
        if not downloads_arrived:
            untyped_window.warStarted(False)
            return
        do = self._controller.do
        root = find("#war")
        self._pointer = Pointer(do)
        self._keyboard = Keyboard(do, self._controller.command_for_key)
        listen(document, "visibilitychange", self._on_visibility_change)
        listen(window, "pageshow", self._on_page_show)
        self._controller.start()
        listen_to_host(do)
        untyped_window.warStarted(True)
        self._draw("")
        # boot.js sets this attribute if the player tried to flip while Python was loading.
        if root.hasAttribute("data-pressed"):
            root.removeAttribute("data-pressed")
            do(Command("flip"))

    def _on_visibility_change(self, _event: object) -> None:
        self._controller.do(Command("hidden" if document.hidden else "seen"))

    def _on_page_show(self, event: Any) -> None:
        if event.persisted:  # The browser has restored the page from its back-forward cache.
            self._controller.do(Command("return"))

    def _draw(self, cue: Cue) -> None:
        """Draw the present view. The controller calls this after every change."""
        view = self._controller.view(cue)
        self._focus.before_drawing(view)
        self._page.set("data-theme", view.theme)
        self._page.set("data-trouble", "option" if view.refusal else "none")
        self._table.draw(view.table)
        _draw_notice(self._refusal, view.refusal)
        _draw_notice(self._notice, view.notice)
        if view.is_downloaded and not self._deferred:
            self._start_deferred_features()
        if self._deferred:
            self._deferred.draw(view)
        self._pointer.update(view)
        self._focus.after_drawing(view)

    def _start_deferred_features(self) -> None:
        """Start the features whose code has just arrived with the background download."""
        from war.web.deferred import DeferredFeatures
        from war.web.inputs.arrows import move_focus

        self._deferred = DeferredFeatures(self._controller.do)
        self._keyboard.move_focus = move_focus


def _draw_notice(holder: CachedElement, notice: Notice | None) -> None:
    if holder.store_if_changed("notice", notice):
        holder.set_html(_notice_markup(notice) if notice else "")


def _notice_markup(notice: Notice) -> str:
    markup = ""
    if notice.title:
        markup += f"<h2>{escape(notice.title)}</h2>"
    markup += f"<p>{escape(notice.text)}</p>"
    if notice.button:
        label = escape(notice.button.label)
        markup += (
            f'<button class="primary" {command_attributes(notice.button.command)}>{label}</button>'
        )
    return markup
