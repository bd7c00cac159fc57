"""Opens and closes the page's one dialog and its ending. Each shows a panel from the view."""

from war.play.commands import Command
from war.web.browser.dom import (
    CachedElement,
    document,
    find,
    focus,
    focused_element,
    is_in_view,
    listen,
)
from war.web.browser.timers import Timer
from war.web.panels.back import BackButton
from war.web.panels.qr import draw_qr_codes
from war.web.panels.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.play.views.blocks import Panel
    from war.web.browser.commands import Do


class DialogBox:
    def __init__(self, do: Do) -> None:
        self._do = do
        self._root = CachedElement("#dialog")
        self._dialog: Any = self._root.element
        self._title = CachedElement("#dialog-title")
        self._back = BackButton(self._title.element)
        self._sheet = Sheet(find("#dialog-body"), do)
        listen(self._dialog, "close", self._on_close)

    def draw(self, panel: Panel | None) -> None:
        """Show a panel in the dialog, or close the dialog if there is none."""
        is_different_panel = self._root.store_if_changed("key", panel.key if panel else None)
        if is_different_panel:
            self._sheet.clear()
        if not panel:
            if is_different_panel:
                self._dialog.close()
            return
        if not self._dialog.open:
            self._open()  # It opens before it is filled, so that its content is styled only once.
        self._root.set("data-panel", panel.key)
        self._title.set_text(panel.title)
        self._back.draw(panel.back)
        self._sheet.draw(panel)
        draw_qr_codes()
        if is_different_panel:
            self._sheet.take_focus(panel)

    def _open(self) -> None:
        # An inert dialog does not take the focus as it opens, which would scroll a host's page.
        self._dialog.inert = True
        self._dialog.showModal()
        self._dialog.inert = False

    def _on_close(self, _event: object) -> None:
        """Tell the controller when the browser has closed the dialog, as it does for Escape."""
        if not self._dialog.open:
            self._do(Command("close"))


class Ending:
    """The panel that lies over the table when a game is over."""

    def __init__(self, do: Do) -> None:
        self._root = CachedElement("#ending")
        self._sheet = Sheet(find("#ending .sheet"), do)
        self._focus_timer = Timer()

    def draw(self, panel: Panel | None) -> None:
        if self._root.store_if_changed("key", panel.key if panel else None):
            self._focus_timer.clear()
            self._sheet.clear()
            self._root.set_visible(panel is not None)
            if panel:
                # Focusing lays the panel out, which is better done in a frame of its own.
                self._focus_timer.set(40, self._take_focus)
        if panel:
            self._sheet.draw(panel)

    def _take_focus(self) -> None:
        """Focus the ending, unless the player has turned to something other than the table."""
        is_on_table = focused_element().matches("body, #war :not(dialog *, #ending *)")
        if is_on_table and document.hasFocus() and is_in_view(find("#war")):
            focus(self._root.element)
