"""Brings each catalogue in locales/ up to date with what the game says: `make catalogues`.

A language that is named on the command line and has no catalogue yet is given an empty one.
"""

import sys
from datetime import UTC, datetime
from importlib.metadata import version

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from war.site.catalogues import LOCALES, languages, read_catalogue
from war.site.wording import PLACEHOLDER, all_messages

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
    if language in languages():
        catalogue = read_catalogue(language)
    else:
        catalogue = Catalog(
            language,
            header_comment=f"# War, the card game, in {Locale(language).english_name}.",
            project="War",
            version=version("war"),
            msgid_bugs_address=" ",
            last_translator=" ",
            language_team=" ",
            revision_date=datetime.now(UTC),
            fuzzy=False,
        )
    catalogue.update(template, update_creation_date=False)
    LOCALES.mkdir(exist_ok=True)
    with (LOCALES / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)


def main() -> None:
    template = make_template()
    translated_languages = [language for language in languages() if language != "en"]
    for language in sys.argv[1:] or translated_languages:
        update(language, template)


if __name__ == "__main__":
    main()
