"""Small helpers over the DOM."""

import json

import js
from pyscript.ffi import create_proxy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

document = js.document


def to_js(value: object) -> "Any":
    """By way of JSON, which both interpreters map alike (None is null) and which is quick."""
    return js.JSON.parse(json.dumps(value))


def attempt(path: str, *args: object) -> "Any":
    """Call something that the browser may refuse; falsy if it does. See static/boot.js."""
    return js.warAttempt(path, *args)


def listen(target: "Any", kind: str, handler: "Callable[[Any], None]", early: bool = False) -> None:
    """For the life of the page: proxies are never freed, so nothing listens once per game."""
    target.addEventListener(kind, create_proxy(handler), early)


def each(parent: "Any", selector: str) -> "list[Any]":
    found = parent.querySelectorAll(selector)
    return [found.item(index) for index in range(found.length)]


def focus(element: "Any") -> None:
    element.focus(to_js({"preventScroll": True}))


def create(markup: str) -> "Any":
    holder = document.createElement("div")
    holder.innerHTML = markup
    return holder.removeChild(holder.firstChild)


class Node:
    """An element that remembers what it was given, so that drawing touches only what changed."""

    def __init__(self, selector: str, within: "Any" = document) -> None:
        self.element = within.querySelector(selector)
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

    def enable(self, enabled: bool) -> None:
        """Unlike `disabled`, this lets the button keep the focus."""
        self.set("aria-disabled", None if enabled else "true")
