"""Every catalogue says all that the game says, and the game says nothing past the catalogues."""

import ast
import re

import pytest

from war.installed import languages
from war.site.catalogues import check_catalogue_names, read_catalogue, translation
from war.site.extraction import MARKERS, all_messages
from war.site.owner_phrases import check_placeholders
from war.site.parts import divide, source_of

TRANSLATED = languages()[1:]


@pytest.fixture(scope="module")
def messages():
    return {message.id: message for message in all_messages()}


def test_no_released_language_is_lost():
    """Links to these have been shared. A new language need not be added here."""
    assert languages()[0] == "en"
    assert set(languages()) >= {"de", "es", "fr", "he", "it", "pl", "pt", "ru", "uk"}


def test_every_catalogue_is_named_after_a_language():
    check_catalogue_names()


@pytest.mark.parametrize("language", TRANSLATED)
def test_nothing_is_missing_stale_or_misfilled(language, messages):
    """After a change of words, run `make catalogues` and fill in what it marks."""
    catalogue, (words, plurals) = read_catalogue(language), translation(language)
    missing = sorted(set(messages) - set(words))
    assert not missing, f"Run `make catalogues`, and translate what it marks in {language}."
    assert sorted(words) == sorted(messages)
    assert len(catalogue) + len(catalogue.obsolete) == len(messages)
    assert {entry.id for entry in catalogue if entry.pluralizable} == {
        message.forms for message in messages.values() if len(message.forms) > 1
    }
    for name, said in words.items():
        forms = [said] if isinstance(said, str) else said
        assert isinstance(said, str) or len(forms) > int(max(plurals)), name
        for form in forms:
            check_placeholders(messages[name], form)


@pytest.mark.parametrize(
    ("language", "forms"),
    [("fr", "0022222"), ("he", "2012222"), ("pl", "2012221"), ("ru", "2012201")],
)
def test_plural_forms(language, forms):
    plurals = translation(language).plurals
    assert "".join(plurals[count] for count in (0, 1, 2, 5, 12, 21, 122)) == forms


def bypassing(source):
    """Strings that read as English and are neither marked for translation nor for programmers."""
    tree = ast.parse(source)
    excused = set()
    for node in ast.walk(tree):
        is_marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS
        if is_marked:
            excused.update(node.args)
        elif isinstance(node, ast.Raise):
            excused.update(ast.walk(node))
        elif isinstance(node, ast.Expr):
            excused.add(node.value)
        for field in ("annotation", "returns"):
            excused.update(ast.walk(getattr(node, field, None) or ast.Pass()))
    strings = [node for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    texts = [node.value for node in strings if isinstance(node.value, str) and node not in excused]
    prose = r"^[A-Z][a-z]+([ .!?:…]|$)|>[^<]*[a-z]{3}[^<]*<|\b[a-z]{2,} [a-z]{2,} [a-z]{2,}[.!?]"
    return [text for text in texts if re.search(prose, text) and not re.search(NOT_WORDS, text)]


KEY_NAMES = "Enter|Backspace|Delete|Dead|Arrow|Home|End|Page|Key|Dig|Digit|Tab|Escape"
NOT_WORDS = rf"^({KEY_NAMES})$|^[A-Z][a-z]+\.[a-z]"


def test_no_words_bypass_the_catalogue():
    modules = [module for part in divide().values() for module in part]
    found = {module: bypassing(source_of(module)) for module in modules}
    assert {module: texts for module, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    "line", ['label = "Flip Card"', 'f"{name} takes the cards."', 'node.html("<b>tie</b>")']
)
def test_words_that_bypass_it_are_found(line):
    assert bypassing(f"x = [{line.removeprefix('label = ')}]")
    assert not bypassing('x = _("Flip Card")')
