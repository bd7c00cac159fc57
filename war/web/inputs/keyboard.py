"""Decides whether a key press is for the game, for a control or for scrolling.

The controller says which command a key stands for.
"""

from war.play.commands import Command
from war.web.browser.commands import is_slap, read_command
from war.web.browser.dom import (
    CachedElement,
    as_element,
    document,
    find,
    is_in_view,
    listen,
    target_of,
)
from war.web.inputs.focus import focus_play_control

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from js import HTMLElement, KeyboardEvent

    from war.web.browser.commands import Do

# These keys scroll a page. Each scrolls a panel down by this many pixels.
_SCROLL_KEYS = {
    "ArrowLeft": 0,
    "ArrowRight": 0,
    "ArrowUp": -60,
    "ArrowDown": 60,
    "PageUp": -240,
    "PageDown": 240,
    " ": 240,
    "Home": -9999,
    "End": 9999,
}
_BUTTON_KEYS = (" ", "Enter")
_FIELDS = "input, select, textarea"


class Keyboard:
    def __init__(self, do: Do, command_for_key: Callable[[str, str, bool], Command | None]) -> None:
        self._do = do
        self._command_for_key = command_for_key
        self._felt = find("#felt")
        self._root = CachedElement("#war")
        # The app sets this once arrows.py has arrived with the background download.
        self.move_focus: Callable[[HTMLElement, str], bool] | None = None
        listen(document, "keydown", self._on_key)

    def _on_key(self, event: KeyboardEvent) -> None:
        key = getattr(event, "key", "")  # The event that autofill sends has no key.
        target = target_of(event)
        if event.ctrlKey or event.metaKey or event.altKey or not isinstance(key, str):
            return
        self._root.set("data-keyboard", True)
        if key.startswith("Arrow") and self._handle_arrow(target, key):
            event.preventDefault()
            return
        if key in _SCROLL_KEYS and target.closest("dialog, [data-embed]"):
            _scroll_panel_only(event, target, key)
        if target.matches(_FIELDS):
            if key == "Enter":
                self._on_enter_in_field(event, target)
        elif key in _BUTTON_KEYS and event.repeat and target.matches("button"):
            self._on_table_key(event, target, key)
            event.preventDefault()  # A key that is held down must not keep pressing the button.
        elif target.matches("body, #war :not(dialog, dialog *)"):
            self._on_table_key(event, target, key)

    def _handle_arrow(self, target: HTMLElement, arrow: str) -> bool:
        """Move the focus for an arrow key, and say whether that has used the key up."""
        if target.matches("body") and arrow in ("ArrowLeft", "ArrowRight"):
            # Up and Down must still scroll the page, so Left and Right lead on to the table.
            if is_in_view(self._felt):
                focus_play_control()
            return False
        if not self.move_focus or not target.closest("#war"):
            return False
        if target.matches(_FIELDS):
            return False
        if target.closest("dialog") or is_in_view(self._felt):
            return self.move_focus(target, arrow)
        return False

    def _on_enter_in_field(self, event: KeyboardEvent, field: HTMLElement) -> None:
        if field.hasAttribute("data-enter") and not event.repeat:
            event.preventDefault()
            self._do(read_command(field, "data-enter"))

    def _on_table_key(self, event: KeyboardEvent, target: HTMLElement, key: str) -> None:
        """Send the command that a key stands for, unless the focused control needs the key."""
        command = self._command_for_key(key, event.code, event.repeat)
        if key in _BUTTON_KEYS:
            if target.matches(".spot[data-do]"):
                # In a lesson a seat's cards act as a button, though they are not a real one.
                command = None if event.repeat else read_command(target)
            elif target.matches("a, button:not(#primary, .seat *)"):
                return  # The browser presses the link or the button.
            elif event.shiftKey and not is_slap(command):
                return
        elif not command:
            return
        if target.matches("#primary, #entry, .spot") or is_in_view(self._felt):
            # The command is sent now, whereas a button would wait for the key to come up.
            event.preventDefault()
            if command:
                self._do(command)


def _scroll_panel_only(event: KeyboardEvent, target: HTMLElement, key: str) -> None:
    """Scroll the focused panel in place of the browser, unless the focused control needs the key.

    With nothing left to scroll, the browser would scroll the page behind, or the host's page.
    """
    needs_key = f"button, {_FIELDS}" if key == " " else _FIELDS
    if key.startswith("Page") or not target.matches(needs_key):
        event.preventDefault()
        panel = as_element(target.closest("dialog, #ending"))
        if panel:
            find(".sheet", panel).scrollBy(0, _SCROLL_KEYS[key])
