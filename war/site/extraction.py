"""Finds every message that can be translated: in the page's Python, its HTML and its manifest."""

import io
import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from babel.messages.extract import extract

from war.site.page import Page
from war.site.page_text import labels, sentences
from war.site.parts import divide, source_of
from war.site.sources import read_text

# This maps a message's ID to its new text, or to its plural forms.
Words = Mapping[str, str | list[str]]

# These functions mark messages. Each value tells Babel which arguments hold text or a context.
MARKERS: Any = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
MANIFEST_FIELDS = ("name", "short_name", "description")
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Message(NamedTuple):
    forms: tuple[str, ...]  # the English: one text, or the singular and the plural
    context: str | None = None

    @property
    def id(self) -> str:
        return message_id(self.forms[0], self.context)


def message_id(english: str, context: str | None) -> str:
    """Joins a message's context to its English text, as gettext does."""
    return f"{context}\x04{english}" if context else english


def all_messages() -> list[Message]:
    """Lists each message once, in the order in which it is first found."""
    page = Page()
    manifest = english_manifest()
    texts = [sentence.text for sentence in sentences(page)]
    texts += [element.attrs[attribute] or "" for element, attribute in labels(page)]
    texts += [manifest[field] for field in MANIFEST_FIELDS]
    messages = python_messages() + [Message((text,)) for text in texts]
    return list(dict.fromkeys(messages))


def python_messages() -> list[Message]:
    # They are listed by module name, so that moving an import does not reorder the catalogues.
    modules = sorted(module for part in divide().values() for module in part)
    messages = []
    for module in modules:
        messages += _messages_in(source_of(module))
    return messages


def english_manifest() -> dict[str, Any]:
    return dict(json.loads(read_text("static/manifest.webmanifest")))


@lru_cache(maxsize=512)
def _messages_in(source: bytes) -> list[Message]:
    messages = []
    for _line, text, _comments, context in extract("python", io.BytesIO(source), MARKERS):
        forms = (text,) if isinstance(text, str) else tuple(text)
        messages.append(Message(forms, context))
    return messages
