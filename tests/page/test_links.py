"""Links that have been through chat or mail, and the links that the game hands out."""

import pytest
from playwright.sync_api import expect

from tests.checkout import edit
from tests.links import MANGLED
from tests.page.table import Table
from tools.hosting import Host
from war.site.build import build_site
from war.site.catalogues import translation

LESSON = "learn=on&math=add&questions=10&deal=monday&lock=on"


def open_link(page, link):
    page.goto("about:blank")
    page.goto(link, wait_until="commit")
    return Table(page).reach("ready")


def language_of(table):
    return table.find("html").get_attribute("lang")


@pytest.fixture(params=["without url", "with url"])
def root(request, address, tmp_path):
    """The address of a site in English and French."""
    if request.param == "without url":
        yield address
        return
    with Host(tmp_path) as host:
        (tmp_path / "site.toml").write_text('languages = ["en", "fr"]')
        build_site(tmp_path, "micropython", with_zip=False, url=host.url)
        yield host.url


@pytest.mark.slow
def test_a_mangled_link_plays_the_game_that_was_meant(new_page, address):
    page = new_page()
    for query in MANGLED:
        table = open_link(page, f"{address}?{query}")
        assert (table["deal"], table.counts) == ("monday", [17, 17, 17]), query
    assert open_link(page, f"{address}?deal=why?")["deal"] == "why?"


def test_the_first_paint_reads_a_mangled_link_as_the_game_does(new_page, address):
    table = open_link(new_page(), f"{address}?\u200bmath=add&amp;embed=on&amp;lang=fr).")
    assert (language_of(table), table.counts) == ("fr", [20, 20])
    expect(table.find("article")).to_be_hidden()


@pytest.mark.matrix
def test_a_shared_game_survives_a_full_stop_and_opens_in_the_friends_language(new_page, root):
    table = open_link(new_page(locale="fr"), f"{root}fr/?rounds=1")
    table.find("#skip").click()
    table.press(translation("fr").words["Share"])
    link = table.find("#ending .link input").input_value()
    friend = open_link(new_page(locale="en"), f"{link}.")
    assert (friend["deal"], language_of(friend)) == (table["deal"], "en")
    for each in (table, friend):
        each.page.close()


@pytest.mark.matrix
@pytest.mark.parametrize(("teacher", "pupil"), [("fr", "en"), ("en", "fr")])
def test_a_lessons_link_keeps_the_teachers_language(new_page, root, teacher, pupil):
    table = open_link(new_page(locale=teacher), root)
    table.find("#choose").click()
    table.press(translation(teacher).words.get("Make a Lesson", "Make a Lesson"))
    link = table.find("input[data-lesson-link]").input_value()
    lesson = open_link(new_page(locale=pupil), f"{link}.")
    assert language_of(lesson) == teacher
    expect(lesson.find("#locked")).to_be_visible()
    for each in (table, lesson):
        each.page.close()


@pytest.mark.slow
def test_the_browsers_own_share_has_the_lesson_and_the_bare_page_keeps_its_link(new_page, address):
    def canonical(table):
        return table.find('link[rel="canonical"]').evaluate("(link) => link.href")

    page = new_page()
    assert canonical(open_link(page, f"{address}fr/?utm_source=x")) == f"{address}fr/"
    shared = canonical(open_link(page, f"{address}fr/?{LESSON}"))
    table = open_link(new_page(), shared)
    assert table.query == Table(page).query | {"lang": "fr"}
    table = open_link(page, f"{address}?jokers=on")
    assert canonical(table.choose("Classic War")) == address


@pytest.mark.slow
def test_a_link_within_the_article_stays_in_the_lesson(new_page, tmp_path):
    (tmp_path / "about.html").write_text('<a href="#more">More</a><h2 id="more">More</h2>')
    (tmp_path / "site.toml").write_text('article = "about.html"\nlanguages = ["en", "fr"]')
    build_site(tmp_path, "micropython", with_zip=False)
    with Host(tmp_path) as host:
        table = open_link(new_page(), f"{host.url}fr/?{LESSON}")
        table.find("#primary").click()
        table.reach("ask").page.evaluate("window.isSamePage = true")
        table.page.get_by_role("link", name="More").click()
        expect(table.find("#more")).to_be_in_viewport()
        assert table.page.url == f"{host.url}fr/?{LESSON}#more"
        assert table.page.evaluate("window.isSamePage")
        table.page.close()


@pytest.mark.slow
def test_links_to_a_language_outlast_its_becoming_the_sites_own_or_being_dropped(
    new_page, tmp_path
):
    (tmp_path / "site.toml").write_text('languages = ["en", "fr", "de"]')
    build_site(tmp_path, "micropython", with_zip=False)
    edit(tmp_path / "site.toml", '"en", "fr", "de"', '"fr", "en"')
    build_site(tmp_path, "micropython", with_zip=False)
    page = new_page(locale="en")
    with Host(tmp_path) as host:
        for folder in ("fr", "de"):
            table = open_link(page, f"{host.url}{folder}/?{LESSON}")
            assert (language_of(table), table["deal"]) == ("fr", "monday")
        page.close()
