import json

import pytest

from war.site import extraction
from war.site.extraction import all_messages
from war.site.owner_phrases import match_phrases
from war.site.page import Page
from war.site.rewording import reword_page
from war.site.sources import SiteError

SOURCE = b"""
TABLE = {"a": N_("Deferred")}
_("{name} wins!", name=names["first"])
ngettext("One card", "{count} " "cards", count)
pgettext("verb", "Deal"), _("Deal"), _(TABLE["a"])
"""


@pytest.fixture(autouse=True)
def small_game(monkeypatch):
    monkeypatch.setattr(extraction, "source_of", lambda _: SOURCE)


def catalogue_of(page):
    return json.loads(page.one("#catalogue").text())


def test_python_gets_its_own_messages_under_their_ids():
    page = Page()
    phrases = {
        "Deal": "Give",
        "{count} cards": "{count} tiles",
        "Deferred": "Late",
        "Licences": "x",
    }
    reword_page(page, match_phrases(phrases, {}), plurals="10")
    assert catalogue_of(page) == {
        "messages": {
            "Deal": "Give",
            "verb\x04Deal": "Give",
            "One card": ["One card", "{count} tiles"],
            "Deferred": "Late",
        },
        "plurals": "10",
    }


def test_both_plural_forms_at_once():
    forms = ["{count} tile", "Many tiles"]
    assert match_phrases({"One card": forms}, {}) == {"One card": forms}
    with pytest.raises(SiteError, match="2 form"):
        match_phrases({"One card": forms[:1]}, {})


@pytest.mark.parametrize("new", ["Wins!", "{nome} wins", "{name} {", "{name.x}", "{name} {0}"])
def test_wrong_placeholders(new):
    with pytest.raises(SiteError, match=r"It must have \{name\}"):
        match_phrases({"{name} wins!": new}, {})


def test_every_word_of_the_page_can_be_changed_and_its_elements_stay():
    def shape(page):
        return [(node.tag, node.attributes) for node in page.all("main *:not([aria-label], img)")]

    page = Page()
    words = {each.id: " ".join(["…", *placeholders(each)]) for each in all_messages()}
    reword_page(page, words)
    assert shape(page) == shape(Page())
    for code in page.all("main :is(code, kbd, [translate=no])"):
        code.decompose(recursive=False)
    left = page.one("title").text() + page.one("main").text()
    left += page.one('[name="description"]').attrs["content"]
    assert not any(map(str.isalpha, left)), left


def placeholders(message):
    return [found[0] for found in extraction.PLACEHOLDER.finditer(message.forms[0])]


def test_an_owners_plural_stands_for_every_other_form_of_a_language():
    usual = {"One card": ["{count} karta", "{count} karty", "{count} kart"]}
    words = match_phrases({"{count} cards": "{count} szt."}, usual)
    assert words == {"One card": ["{count} karta", "{count} szt.", "{count} szt."]}
