"""Finds the text in index.html that people read: its sentences, and its labels in attributes."""

import html
import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from war.site.page import Page

LABEL_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")
NOT_PROSE = 'script, style, code, kbd, svg *, #python *, [translate="no"], [translate="no"] *'


class Sentence:
    """An element's own text. An element in the middle of it becomes a placeholder, like {code1}.

    Elements that stand before or after all the text, such as icons, are no part of the sentence.
    """

    def __init__(self, element: LexborNode) -> None:
        self._element = element
        children = _children(element)
        text_indexes = [index for index, child in enumerate(children) if _is_visible_text(child)]
        start = text_indexes[0]
        end = text_indexes[-1] + 1
        self._nodes_before = children[:start]
        self._nodes_after = children[end:]

        self._elements_by_placeholder: dict[str, LexborNode] = {}
        self._raw_text = ""
        for child in children[start:end]:
            if child.is_text_node:
                self._raw_text += child.text_content or ""
            else:
                number = len(self._elements_by_placeholder) + 1
                placeholder = f"{{{child.tag}{number}}}"
                self._elements_by_placeholder[placeholder] = child
                self._raw_text += placeholder
        self.text = re.sub(r"[ \t\n]+", " ", self._raw_text.strip())

    def replace_text(self, text: str) -> None:
        """Puts `text` into the page, and keeps the white space around the old text."""

        def element_markup(placeholder: re.Match[str]) -> str:
            return self._elements_by_placeholder[placeholder[0]].html or ""

        markup = self._raw_text.replace(self._raw_text.strip(), html.escape(text, quote=False))
        markup = re.sub(r"\{\w+\}", element_markup, markup)
        self._element.inner_html = _html(self._nodes_before) + markup + _html(self._nodes_after)


def sentences(page: Page) -> Iterator[Sentence]:
    for element in page.all(f"title, body :not({NOT_PROSE})"):
        if any(_has_letters(child.text_content) for child in _children(element)):
            yield Sentence(element)


def labels(page: Page) -> Iterator[tuple[LexborNode, str]]:
    """Yields an element and an attribute's name for each attribute that people read."""
    yield page.one('meta[name="description"]'), "content"
    for element in page.all("body *"):
        for attribute in LABEL_ATTRIBUTES:
            if _has_letters(element.attributes.get(attribute)):
                yield element, attribute


def _children(element: LexborNode) -> list[LexborNode]:
    return list(element.iter(include_text=True))


def _is_visible_text(node: LexborNode) -> bool:
    return (node.text_content or "").strip() != ""


def _has_letters(text: str | None) -> bool:
    return text is not None and any(character.isalpha() for character in text)


def _html(nodes: list[LexborNode]) -> str:
    return "".join(node.html or "" for node in nodes)
