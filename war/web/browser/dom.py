"""Small helpers over the DOM."""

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
untyped: Any = window  # for static/boot.js, and for what the stubs leave out
_JSON = untyped.JSON


def to_js(value: object) -> Any:
    """By way of JSON, which both interpreters map alike (None is null) and which is quick."""
    return _JSON.parse(json.dumps(value))


def escape(text: str) -> str:
    """MicroPython's `html.escape` loops in Python, which made it half the cost of a dialog."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def attempt(path: str, *args: object) -> Any:
    """Call something that the browser may refuse; falsy if it does. See static/boot.js."""
    return untyped.warAttempt(path, *args)


def listen(
    target: EventTarget, kind: str, handler: Callable[[Any], None], early: bool = False
) -> None:
    """For the life of the page: proxies are never freed, so nothing listens once per game."""
    target.addEventListener(kind, create_proxy(handler), early)


def element(found: Any) -> HTMLElement:
    """What the stubs take for any node, or for nothing. The latter is falsy."""
    return found  # type: ignore[no-any-return]


def find(selector: str, within: HTMLElement | Document = document) -> HTMLElement:
    return element(within.querySelector(selector))


def each(selector: str, within: HTMLElement | Document = document) -> list[HTMLElement]:
    return items(within.querySelectorAll(selector))


def items(found: Any) -> list[Any]:
    """Of a NodeList, a TouchList or the like."""
    return [found.item(index) for index in range(found.length)]


def target_of(event: Event) -> HTMLElement:
    return element(event.target)


def focused() -> HTMLElement:
    return element(document.activeElement)


def focus(target: HTMLElement) -> None:
    """Without scrolling, which in a frame would scroll the host's page too."""
    target.focus(to_js({"preventScroll": True}))


def create(markup: str) -> HTMLElement:
    holder = document.createElement("div")
    holder.innerHTML = markup
    return element(holder.removeChild(element(holder.firstChild)))


def is_in_view(target: HTMLElement) -> bool:
    rect, height = target.getBoundingClientRect(), window.innerHeight
    return min(rect.bottom, height) - max(rect.top, 0) >= min(rect.height, height) / 2


class Node:
    """An element that remembers what it was given, so that drawing touches only what changed."""

    def __init__(self, selector: str, within: HTMLElement | Document = document) -> None:
        self.element = find(selector, within)
        self._given: dict[str, object] = {}

    def changed(self, key: str, value: object) -> bool:
        if key in self._given and self._given[key] == value:
            return False
        self._given[key] = value
        return True

    def set(self, name: str, value: str | int | None) -> None:
        """Set an attribute. True sets it empty; False and None remove it."""
        text = None if value is None or value is False else "" if value is True else str(value)
        if self.changed(name, text):
            if text is None:
                self.element.removeAttribute(name)
            else:
                self.element.setAttribute(name, text)

    def text(self, text: str) -> None:
        if self.changed("content", text):
            self.element.textContent = text

    def html(self, markup: str) -> None:
        if self.changed("content", markup):
            self.element.innerHTML = markup

    def show(self, visible: object) -> None:
        self.set("hidden", not visible)

    def say(self, text: str) -> None:
        """Show `text`, or hide for want of any."""
        self.show(text)
        if text:
            self.text(text)
