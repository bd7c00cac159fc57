"""Reads the translations in locales/."""

import gettext
import io
import re
from functools import lru_cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from war.installed import catalogue_files, catalogue_path, languages
from war.site.extraction import message_id
from war.site.sources import SiteError

# The page is told the plural form of each count below this. war/messages.py derives the others.
PLURALS_LISTED = 200
# A tag is a language, then perhaps a script, and then perhaps a region: sv, sr-Latn, es-419.
TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?")


class Translation(NamedTuple):
    words: dict[str, str | list[str]]  # by message ID. A missing message stays in English.
    plurals: str  # a digit for each count from 0: the plural form that it takes


def language_tag(code: str) -> str:
    """Returns the BCP 47 tag for a code in any spelling: pt_BR and pt-br are both pt-BR.

    It raises SiteError if the code stands for no language.
    """
    refusal = f'"{code}" is not the code of a language.'
    advice = "Codes look like sv, pt_BR and zh_Hant."
    match = TAG.fullmatch(code.lower().replace("_", "-"))
    if not match:
        raise SiteError(f"{refusal} {advice}")
    language, script, region = match.groups(default="")
    parts = [language, script.title(), region.upper()]
    tag = "-".join(part for part in parts if part)
    try:
        locale = locale_of(tag)
    except UnknownLocaleError as error:
        raise SiteError(f"{refusal} {advice}") from error
    # Babel also accepts old and three-letter codes, such as iw and swe. No browser asks for those.
    if locale.language != language:
        raise SiteError(f"{refusal} Did you mean {locale.language}?")
    return tag


def find_language(code: str) -> str:
    """Returns the tag of the game's language that a code in any spelling names."""
    wanted = code.lower().replace("_", "-")
    for language in languages():
        if language.lower() == wanted:
            return language
    raise SiteError(f'The game has no language "{code}". It has: {", ".join(languages())}.')


def locale_of(language: str) -> Locale:
    """Returns Babel's facts about a language, such as its name and its direction."""
    return Locale.parse(language, sep="-")


def check_catalogue_names() -> None:
    """Raises SiteError unless each catalogue has the one name by which its language finds it."""
    for path in catalogue_files():
        try:
            language = language_tag(path.stem)
        except SiteError as error:
            raise SiteError(f"locales/{path.name} is misnamed: {error}") from error
        if language == "en":
            raise SiteError(f"Remove locales/{path.name}. The English is in the source.")
        proper_name = catalogue_path(language).name
        if path.name != proper_name:
            raise SiteError(f"locales/{path.name} must be named {proper_name}.")


def read_catalogue(language: str) -> Catalog:
    path = catalogue_path(language)
    return _parse_catalogue(path.stem, path.read_bytes())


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
def _parse_catalogue(name: str, text: bytes) -> Catalog:
    try:
        return read_po(io.BytesIO(text), locale=name, abort_invalid=True)
    except PoFileError as error:
        raise SiteError(f"locales/{name}.po cannot be read: {error}") from error
