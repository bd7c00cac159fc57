"""Brings each catalogue in locales/ up to date with what the game says: `make catalogues`.

A language that is named on the command line and has no catalogue yet is given an empty one.
Its code may be typed in any spelling, such as pt_BR or pt-br.
"""

import sys
from datetime import UTC, datetime
from importlib.metadata import version

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from war.installed import catalogue_path, languages
from war.site.catalogues import (
    check_catalogue_names,
    language_tag,
    locale_of,
    read_catalogue,
    translation,
)
from war.site.extraction import PLACEHOLDER, all_messages
from war.site.sources import SiteError

# Translators see these notes, by a message's context, where the English alone leaves a doubt.
NOTES = {
    "index": "The letter in a card's corner, as your country's cards have it.",
    "beaten": "The card that loses, as it stands in {others} of 'King beats {others}.'",
}


def make_template() -> Catalog:
    """Returns a catalogue of every message, with no translations."""
    catalogue = Catalog(fuzzy=False)
    for message in all_messages():
        english = message.forms if len(message.forms) > 1 else message.forms[0]
        catalogue.add(
            english,
            context=message.context,
            flags=["python-brace-format"] if PLACEHOLDER.search(message.forms[-1]) else [],
            auto_comments=[NOTES[message.context]] if message.context in NOTES else [],
        )
    return catalogue


def update(language: str, template: Catalog) -> None:
    """Rewrites a language's catalogue to hold the template's messages, keeping its translations."""
    path = catalogue_path(language)
    english_name = locale_of(language).english_name
    if path.exists():
        catalogue = read_catalogue(language)
    else:
        catalogue = Catalog(
            path.stem,
            header_comment=f"# War, the card game, in {english_name}.",
            project="War",
            version=version("war"),
            msgid_bugs_address=" ",
            last_translator=" ",
            language_team=" ",
            revision_date=datetime.now(UTC),
            fuzzy=False,
        )
    catalogue.update(template, update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)
    left = len(template) - len(translation(language).words)
    print(f"locales/{path.name}: {english_name}, {left} left to translate")


def languages_to_update(codes: list[str]) -> list[str]:
    """Returns the languages that `codes` name, or with no codes all that have a catalogue."""
    if not codes:
        return [language for language in languages() if language != "en"]
    tags = [language_tag(code) for code in codes]
    if "en" in tags:
        raise SiteError("English needs no catalogue, because the source is written in it.")
    return tags


def main() -> None:
    try:
        check_catalogue_names()
        wanted = languages_to_update(sys.argv[1:])
        template = make_template()
        for language in wanted:
            update(language, template)
    except SiteError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
