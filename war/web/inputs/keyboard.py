"""Keys. Which command each stands for is up to war/play/keys.py."""

from war.web.browser.dom import Node, document, element, find, is_in_view, listen, target_of
from war.web.inputs.focus import focus_on_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from js import HTMLElement, KeyboardEvent

_SCROLLS = {  # pixels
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
_FIELDS = "input, select, textarea"
_KEEP_ARROWS = 'select, textarea, input:not([type="checkbox"])'


class Keyboard:
    def __init__(
        self, do: Callable[[str], None], command_for: Callable[[str, str, bool], str]
    ) -> None:
        self._do = do
        self._command_for = command_for
        self._felt = find("#felt")
        self._table = Node("#war")
        self.move_focus: Callable[[HTMLElement, str], bool] | None = None  # It comes later.
        listen(document, "keydown", self._on_key)

    def _on_key(self, event: KeyboardEvent) -> None:
        key, target = getattr(event, "key", ""), target_of(event)  # autofill sends no key
        if event.ctrlKey or event.metaKey or event.altKey or not isinstance(key, str):
            return
        self._table.set("data-keyboard", True)
        if key.startswith("Arrow") and self._moves_focus(target, key):
            event.preventDefault()
            return
        if key in _SCROLLS and target.closest("dialog, [data-embed]"):
            _scroll_within(event, target, key)
        if target.matches(_FIELDS):
            if key == "Enter" and target.hasAttribute("data-enter") and not event.repeat:
                event.preventDefault()
                self._do(target.getAttribute("data-enter") or "")
            elif key == "Enter" and target.matches('[type="checkbox"]') and not event.repeat:
                target.click()  # A television's remote has no space bar.
        elif key in (" ", "Enter") and event.repeat and target.matches("button"):
            self._on_table_key(event, target, key)
            event.preventDefault()
        elif target.matches("body, #war :not(dialog, dialog *)"):
            self._on_table_key(event, target, key)

    def _moves_focus(self, target: HTMLElement, arrow: str) -> bool:
        if target.matches("body") and arrow in ("ArrowLeft", "ArrowRight"):
            # Up and Down are left to scroll the page, so these two are the way on to the table.
            if is_in_view(self._felt):
                focus_on_play()
            return False
        if not (self.move_focus and target.closest("#war")) or target.matches(_KEEP_ARROWS):
            return False
        is_on_screen = target.closest("dialog") or is_in_view(self._felt)
        return bool(is_on_screen) and self.move_focus(target, arrow)

    def _on_table_key(self, event: KeyboardEvent, target: HTMLElement, key: str) -> None:
        command = self._command_for(key, event.code, event.repeat)
        if key in (" ", "Enter"):
            if target.matches(".spot[data-do]"):
                command = "" if event.repeat else target.getAttribute("data-do") or ""
            elif target.matches("a, button:not(#primary, .seat *)"):
                return  # which keeps these keys for itself
            elif event.shiftKey and not command.startswith("slap"):
                return
        elif not command:
            return
        if target.matches("#primary, #entry, .spot") or is_in_view(self._felt):
            event.preventDefault()  # and so now, where a button would wait for the key to come up
            self._do(command)


def _scroll_within(event: KeyboardEvent, target: HTMLElement, key: str) -> None:
    """A key that runs out of things to scroll would scroll the page behind, or the host's."""
    keeps = f"button, {_FIELDS}" if key == " " else _KEEP_ARROWS
    if key.startswith("Page") or not target.matches(keeps):
        event.preventDefault()
        panel = element(target.closest("dialog, #ending"))
        if panel:
            find(".sheet", panel).scrollBy(0, _SCROLLS[key])
