"""Turns clicks, touches and keys into commands. Bound once, on the document."""

import js

from war.web.controls import SLAP_KEYS
from war.web.dom import Node, document, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.web.app import App

_LETTERS = {"a": "auto", "p": "pause", "m": "mute", "h": "help", "t": "tie"}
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
_CONTROLS = "button, a, input, select, summary"


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._felt = Node("#felt").element
        listen(document, "click", self._on_click)
        listen(document, "pointerdown", self._on_pointer)
        listen(document, "keydown", self._on_key)

    def _on_click(self, event: "Any") -> None:
        app, target = self._app, event.target
        button = target.closest("[data-do]")
        if button:
            action = button.getAttribute("data-do")
            # A real finger or mouse slapped on the way down.
            if not (event.detail and action in ("primary", "second") and app.sitting.slapping):
                app.do(action, button, by_pointer=event.detail > 0)
        elif target.id == "dialog":  # its backdrop
            app.do("close")
        elif target.closest(".seat"):
            if app.sitting.lesson and target.closest(".spot") and app.sitting.scene.round:
                app.sitting.answer(_seat_of(target))
            elif target.closest("[data-person]"):
                app.sitting.flip()

    def _on_pointer(self, event: "Any") -> None:
        sitting, target = self._app.sitting, event.target
        if not sitting.slapping or event.button:
            return
        if target.closest("#primary, #second"):
            sitting.slap(1 if target.closest("#second") else 0)
        elif target.closest("#felt") and sitting.options.humans == 1:
            sitting.slap(0)
        elif target.closest(".seat"):
            sitting.slap(_seat_of(target))

    def _on_key(self, event: "Any") -> None:
        key, target = getattr(event, "key", ""), event.target  # autofill sends no key
        if event.ctrlKey or event.metaKey or event.altKey or not isinstance(key, str):
            return
        in_dialog = bool(target.closest("dialog"))
        if self._app.visit.options.embed and key in _SCROLLS:
            _keep_from_host(event, key)
        if in_dialog:
            if key == "Enter" and target.matches('input[type="text"]'):
                event.preventDefault()
                target.closest(".game, details").querySelector("button").click()
        elif not (event.shiftKey or target.matches("input")) and target.matches("body, #war *"):
            if key in (" ", "Enter"):
                self._on_press(event, target)
            elif len(key) == 1 and self._app.visit.options.keys and self._table_in_view():
                self._on_letter(key.lower(), event.repeat)

    def _on_press(self, event: "Any", target: "Any") -> None:
        sitting = self._app.sitting
        if target.matches(".spot"):
            event.preventDefault()
            if not event.repeat:
                sitting.answer(_seat_of(target))
        elif target.matches("#primary, #second") or (
            not target.closest(_CONTROLS) and self._table_in_view()
        ):
            # Now, where a button would wait for the key to come up.
            event.preventDefault()
            if sitting.slapping:
                sitting.slap(1 if target.id == "second" else 0, event.repeat)
            elif not event.repeat:
                sitting.flip()
        elif event.repeat and target.matches("button"):
            event.preventDefault()

    def _on_letter(self, key: str, held: bool) -> None:
        sitting = self._app.sitting
        if sitting.slapping and key.upper() in SLAP_KEYS:
            sitting.slap(SLAP_KEYS.index(key.upper()) % sitting.options.humans, held)
        elif key in "1234":
            sitting.answer(int(key) - 1)
        elif key in _LETTERS and not held:
            self._app.do(_LETTERS[key])

    def _table_in_view(self) -> bool:
        rect, window = self._felt.getBoundingClientRect(), js.innerHeight
        return bool(min(rect.bottom, window) - max(rect.top, 0) >= min(rect.height, window) / 2)


def _keep_from_host(event: "Any", key: str) -> None:
    """A key that runs out of things to scroll in the frame would scroll the page around it."""
    target = event.target
    if not target.matches("button, input, select, summary" if key == " " else "input, select"):
        event.preventDefault()
        panel = target.closest("dialog, #ending")
        if panel:
            (panel.querySelector("#dialog-body") or panel).scrollBy(0, _SCROLLS[key])


def _seat_of(target: "Any") -> int:
    return int(target.closest(".seat").getAttribute("data-seat"))
