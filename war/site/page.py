"""Parses index.html, and lets a build change it through CSS selectors."""

import json

from selectolax.lexbor import LexborHTMLParser, LexborNode

from war.site.sources import SiteError, read_text


class Page:
    """A fresh copy of index.html, without its comments.

    Every method but `has` raises SiteError if its selector matches nothing.
    """

    def __init__(self) -> None:
        self._tree = LexborHTMLParser(read_text("index.html"))
        for node in list(self.one("html").traverse()):
            if node.is_comment_node:
                node.decompose()

    def all(self, selector: str) -> list[LexborNode]:
        found = self._tree.css(selector)
        if not found:
            raise SiteError(f"index.html has no {selector}")
        return found

    def has(self, selector: str) -> bool:
        return bool(self._tree.css(selector))

    def one(self, selector: str) -> LexborNode:
        return self.all(selector)[0]

    def replace(self, selector: str, markup: str) -> None:
        """Puts `markup` where the first match stood, and removes every match."""
        matches = self.all(selector)
        self.insert_before(selector, markup)
        for node in matches:
            node.decompose()

    def insert_before(self, selector: str, markup: str) -> None:
        first = self.one(selector)
        for node in fragment(markup).iter(include_text=True):
            first.insert_before(node)

    def append(self, selector: str, markup: str) -> None:
        parent = self.one(selector)
        for node in fragment(markup).iter(include_text=True):
            parent.insert_child(node)

    def html(self) -> str:
        return self._tree.html or ""


def fragment(markup: str) -> LexborNode:
    """Parses `markup`, and returns an element whose children are its nodes."""
    return LexborHTMLParser(f"<body>{markup}").css("body")[0]


def json_script(data: object, attributes: str) -> str:
    """Returns a <script> that holds `data` as JSON. No text in the data can close the tag."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"<script {attributes}>{text}</script>"
