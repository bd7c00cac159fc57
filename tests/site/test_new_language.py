"""A language is one catalogue: nothing else needs changing for the tools to take it up."""

import sys

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.new_languages import (
    build,
    checkout_with_new_languages,
    checkout_with_two_catalogues,
    make_catalogues,
    run_in,
)
from war import installed, messages
from war.site.catalogues import check_catalogue_names, language_tag
from war.site.extraction import all_messages
from war.site.owner_phrases import match_phrases
from war.site.sources import SiteError


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return checkout_with_new_languages(tmp_path_factory.mktemp("checkout"))


def catalogue_names(checkout):
    return sorted(path.stem for path in (checkout / "locales").iterdir())


def page_at(folder):
    return LexborHTMLParser((folder / "index.html").read_text("utf-8"))


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        *[(typed, "pt-BR") for typed in ("pt_BR", "pt-BR", "pt-br", "PT_br")],
        ("SV", "sv"),
        ("fil", "fil"),
        ("es_419", "es-419"),
        ("zh_tw", "zh-TW"),
        ("sr_latn_rs", "sr-Latn-RS"),
    ],
)
def test_a_code_has_one_tag_however_it_is_typed(typed, tag):
    assert language_tag(typed) == tag


@pytest.mark.parametrize("typed", ["xx", "pt_XX", "swedish", "sv.po", "../sv", "root", "und", ""])
def test_a_code_that_is_no_language_is_refused(typed):
    with pytest.raises(SiteError, match="is not the code of a language"):
        language_tag(typed)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("pt-br.po", "must be named pt_BR.po"),
        ("swe.po", "swe.po is misnamed.*Did you mean sv"),
        ("en.po", "Remove locales/en.po"),
    ],
)
def test_a_misnamed_catalogue_is_reported(monkeypatch, tmp_path, name, message):
    monkeypatch.setattr(installed, "LOCALES", tmp_path)
    (tmp_path / "._fr.po").touch()
    check_catalogue_names()
    (tmp_path / name).touch()
    with pytest.raises(SiteError, match=message):
        check_catalogue_names()


def test_a_missing_message_takes_the_english_plural(monkeypatch):
    japanese = messages.Language({}, plurals="0" * 200)
    monkeypatch.setattr(messages, "_language", japanese)
    said = [messages.ngettext("{count} card", "{count} cards", count) for count in (0, 1, 21)]
    assert said == ["0 cards", "1 card", "21 cards"]


def test_an_owner_can_reword_a_count_in_a_language_with_no_plural():
    message = next(message for message in all_messages() if len(message.forms) == 2)
    for english in message.forms:
        words = match_phrases({english: f"{english}!"}, {message.id: ["the only form"]})
        assert words[message.id] == [f"{english}!"]


@pytest.mark.slow
def test_a_catalogue_is_named_as_gettext_spells_its_language(checkout):
    assert catalogue_names(checkout) == ["fa", "fr", "fr_CA", "ja", "pt", "pt_BR"]
    assert make_catalogues(checkout, "pt-BR").returncode == 0
    assert "Vira aí" in (checkout / "locales/pt_BR.po").read_text("utf-8")


@pytest.mark.slow
def test_one_bad_code_writes_nothing(tmp_path):
    checkout = checkout_with_two_catalogues(tmp_path)
    for code, message in [("xx", '"xx" is not the code'), ("en", "English needs no catalogue")]:
        refused = make_catalogues(checkout, "sv", code)
        assert refused.returncode == 1
        assert refused.stderr.startswith(message)
        assert catalogue_names(checkout) == ["fr", "pt"]


@pytest.mark.slow
def test_the_package_accepts_it(checkout):
    script = "import war; print(*[war.Options(lang=c).lang for c in ('pt_br', 'pt-PT', 'ja')])"
    assert run_in(checkout, sys.executable, "-c", script).stdout == "pt-BR pt ja\n"


@pytest.mark.slow
def test_its_page_has_a_tag_a_direction_and_a_name(checkout, tmp_path):
    assert build(checkout, tmp_path).returncode == 0
    for tag, direction in [("pt-BR", "ltr"), ("fa", "rtl")]:
        root = page_at(tmp_path / tag).css_first("html")
        assert (root.attrs["lang"], root.attrs["dir"]) == (tag, direction)
    links = page_at(tmp_path).css("link[data-language]")
    names = {link.attrs["hreflang"]: link.attrs["title"] for link in links}
    assert (names["pt"], names["pt-BR"]) == ("Português", "Português (Brasil)")


@pytest.mark.slow
@pytest.mark.parametrize(("listed", "reworded"), [("pt_BR", "pt-br"), ("pt-BR", "pt_BR")])
def test_site_toml_takes_either_spelling(checkout, tmp_path, listed, reworded):
    settings = f'languages = ["{listed}"]\n[words.{reworded}]\n"Flip Card" = "Desvira"\n'
    assert build(checkout, tmp_path, settings).returncode == 0
    page = page_at(tmp_path)
    assert page.css_first("html").attrs["lang"] == "pt-BR"
    assert "Desvira" in page.css_first("#catalogue").text()


@pytest.mark.slow
def test_two_spellings_cannot_both_have_words(checkout, tmp_path):
    refused = build(checkout, tmp_path, "[words.pt_BR]\n[words.pt-BR]\n")
    assert "repeats pt-BR" in refused.stderr
