"""Reads the translations in locales/."""

import gettext
import io
from functools import lru_cache
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from war.site.sources import ROOT, SiteError
from war.site.wording import message_id

LOCALES = ROOT / "locales"
# The page is told the plural form of each count below this. war/messages.py derives the others.
PLURALS_LISTED = 200


class Translation(NamedTuple):
    words: dict[str, str | list[str]]  # by message ID. A missing message stays in English.
    plurals: str  # a digit for each count from 0: the plural form that it takes


def languages() -> list[str]:
    """Lists the code of every language that the game has, with English first."""
    return ["en", *sorted(path.stem for path in LOCALES.glob("*.po"))]


def read_catalogue(language: str) -> Catalog:
    return _parse_catalogue(language, (LOCALES / f"{language}.po").read_bytes())


def translation(language: str) -> Translation:
    """Returns a language's finished translations, without those that are empty or fuzzy."""
    if language == "en":
        return Translation({}, "")
    catalogue = read_catalogue(language)
    words: dict[str, str | list[str]] = {}
    for entry in catalogue:
        english = entry.id if isinstance(entry.id, str) else entry.id[0]
        is_header = english == ""
        if is_header or entry.fuzzy or not entry.string:
            continue
        key = message_id(english, entry.context)
        if isinstance(entry.string, str):
            words[key] = entry.string
        elif all(entry.string):
            words[key] = list(entry.string)
    plural_form_of = gettext.c2py(catalogue.plural_expr)
    plurals = "".join(str(plural_form_of(count)) for count in range(PLURALS_LISTED))
    return Translation(words, plurals)


@lru_cache(maxsize=32)
def _parse_catalogue(language: str, text: bytes) -> Catalog:
    try:
        return read_po(io.BytesIO(text), locale=language, abort_invalid=True)
    except PoFileError as error:
        raise SiteError(f"locales/{language}.po cannot be read: {error}") from error
