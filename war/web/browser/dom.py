"""Small helpers for finding, making and updating elements, and for calling JavaScript."""

import json

import js
from pyscript.ffi import create_proxy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from js import Document, Event, EventTarget, HTMLElement

document = js.document
window = js.window
# The type stubs lack some web APIs and all that boot.js defines, so those are reached this way.
untyped_window: Any = window
_JSON = untyped_window.JSON


def to_js(value: object) -> Any:
    """Convert plain Python data to JavaScript data.

    It goes by way of JSON, which is quick and which both interpreters map alike: None is null.
    """
    return _JSON.parse(json.dumps(value))


def escape(text: str) -> str:
    """Escape text for use in HTML, either as content or in a double-quoted attribute.

    MicroPython's own `html.escape` loops in Python, and took half the time of drawing a dialog.
    """
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def try_call(path: str, *args: object) -> Any:
    """Call the JavaScript function at a dotted path, and return something falsy if it throws.

    MicroPython cannot catch a JavaScript exception, so `warAttempt` in boot.js makes the call.
    """
    return untyped_window.warAttempt(path, *args)


def listen(
    target: EventTarget, kind: str, handler: Callable[[Any], None], capture: bool = False
) -> None:
    """Add an event listener for the life of the page.

    A callback given to JavaScript is never freed, so do not call this again for each game.
    """
    target.addEventListener(kind, create_proxy(handler), capture)


def as_element(found: Any) -> HTMLElement:
    """Tell the type checker that a value is an element. A null stays null, and is falsy."""
    return found  # type: ignore[no-any-return]


def find(selector: str, within: HTMLElement | Document = document) -> HTMLElement:
    """Return the first element that matches, or something falsy if none does."""
    return as_element(within.querySelector(selector))


def find_all(selector: str, within: HTMLElement | Document = document) -> list[HTMLElement]:
    return to_list(within.querySelectorAll(selector))


def to_list(collection: Any) -> list[Any]:
    """Copy a NodeList, a TouchList or the like into a Python list."""
    return [collection.item(index) for index in range(collection.length)]


def target_of(event: Event) -> HTMLElement:
    return as_element(event.target)


def focused_element() -> HTMLElement:
    return as_element(document.activeElement)


def focus(target: HTMLElement) -> None:
    """Focus an element without scrolling, which in a frame would scroll the host's page too."""
    target.focus(to_js({"preventScroll": True}))


def create_element(markup: str) -> HTMLElement:
    holder = document.createElement("div")
    holder.innerHTML = markup
    return as_element(holder.removeChild(as_element(holder.firstChild)))


def is_in_view(target: HTMLElement) -> bool:
    """Say whether half of an element is on screen, or it fills half of the window's height."""
    rect = target.getBoundingClientRect()
    window_height = window.innerHeight
    visible_height = min(rect.bottom, window_height) - max(rect.top, 0)
    return visible_height >= min(rect.height, window_height) / 2


class CachedElement:
    """An element that remembers what it was given, so that drawing touches only what changed."""

    def __init__(self, selector: str, within: HTMLElement | Document = document) -> None:
        self.element = find(selector, within)
        self._last_values: dict[str, object] = {}

    def store_if_changed(self, key: str, value: object) -> bool:
        """Remember a value under a key, and say whether it differs from the last one there."""
        if key in self._last_values and self._last_values[key] == value:
            return False
        self._last_values[key] = value
        return True

    def set(self, name: str, value: str | int | None) -> None:
        """Set an attribute. True sets it empty; False and None remove it."""
        if value is None or value is False:
            if self.store_if_changed(name, None):
                self.element.removeAttribute(name)
        else:
            text = "" if value is True else str(value)
            if self.store_if_changed(name, text):
                self.element.setAttribute(name, text)

    def set_text(self, text: str) -> None:
        if self.store_if_changed("content", text):
            self.element.textContent = text

    def set_html(self, markup: str) -> None:
        if self.store_if_changed("content", markup):
            self.element.innerHTML = markup

    def set_visible(self, is_visible: bool) -> None:
        self.set("hidden", not is_visible)

    def set_text_or_hide(self, text: str) -> None:
        """Show the element with this text, or hide it if the text is empty."""
        self.set_visible(text != "")
        if text:
            self.set_text(text)
