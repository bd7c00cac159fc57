"""The one dialog and the ending, each of which shows whichever panel the view has for it."""

from war.web.browser.dom import Node, document, find, focus, focused, is_in_view, listen
from war.web.browser.timers import Timer
from war.web.panels.qr import draw_qr_codes
from war.web.panels.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from war.play.view import Panel


class DialogBox:
    def __init__(self, do: Callable[[str], None]) -> None:
        self._do = do
        self._node = Node("#dialog")
        self._dialog: Any = self._node.element
        self._title = Node("#dialog-title")
        self._sheet = Sheet(find("#dialog-body"), do)
        listen(self._dialog, "close", self._on_close)

    def draw(self, panel: Panel | None) -> None:
        is_new = self._node.changed("key", panel and panel.key)
        if is_new:
            self._sheet.clear()
        if panel and not self._dialog.open:
            # Inert, it does not take the focus by itself, which would scroll a host's page.
            # It opens empty, so that what it holds is styled only once.
            self._dialog.inert = True
            self._dialog.showModal()
            self._dialog.inert = False
        if panel:
            self._node.set("data-panel", panel.key)
            self._title.text(panel.title)
            self._sheet.draw(panel)
            draw_qr_codes()
        if is_new and panel:
            self._sheet.holder.scrollTop = 0
            focus(self._sheet.holder)
        elif is_new:
            self._dialog.close()

    def _on_close(self, _event: object) -> None:
        if not self._dialog.open:  # by Escape
            self._do("close")


class Ending:
    def __init__(self, do: Callable[[str], None]) -> None:
        self._node = Node("#ending")
        self._sheet = Sheet(find("#ending .sheet"), do)
        self._timer = Timer()

    def draw(self, panel: Panel | None) -> None:
        node = self._node
        if node.changed("key", panel and panel.key):
            self._timer.clear()
            self._sheet.clear()
            node.show(panel)
            if panel:
                # Focusing lays the panel out, which is better done in a frame of its own.
                self._timer.set(40, self._take_focus)
        if panel:
            self._sheet.draw(panel)

    def _take_focus(self) -> None:
        is_on_table = focused().matches("body, #war :not(dialog *, #ending *)")
        if is_on_table and document.hasFocus() and is_in_view(find("#war")):
            focus(self._node.element)
