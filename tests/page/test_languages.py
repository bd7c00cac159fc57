import re

import pytest
from playwright.sync_api import expect

from tests.page.fit import faults_at
from tests.page.screens import screens
from tests.page.table import Table
from tests.positions import WAR
from war.site.catalogues import languages, locale_of, translation
from war.site.extraction import PLACEHOLDER, all_messages

ALL_TEXT = """() => [
  document.title, document.body.innerText, document.querySelector("[role=status]").textContent,
  ...["aria-label", "title", "placeholder"].flatMap((name) =>
    [...document.body.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name))),
].join("\\n")"""


def english_in(text, language):
    """Pieces of the English messages that this language does not itself use."""
    own = str(translation(language).words.values())
    forms = [form for message in all_messages() for form in message.forms]
    pieces = {piece.strip(" .:") for form in forms for piece in PLACEHOLDER.split(form)[::2]}
    return sorted(
        piece
        for piece in pieces
        if len(piece) > 3 and piece not in own and re.search(rf"\b{re.escape(piece)}\b", text)
    )


@pytest.mark.matrix
@pytest.mark.parametrize("language", languages())
def test_every_screen_is_in_the_language_and_fits_in_whole_words(new_page, address, language):
    page = new_page(reduced_motion="reduce")
    if language != "en":
        address += f"{language}/"
    seen = ""
    for name in screens(page, address, translation(language).words):
        for size in ((320, 568), (360, 640), (640, 360), (1024, 768)):
            assert faults_at(page, size, whole_words=True) == [], (name, size)
        seen += page.evaluate(ALL_TEXT)
    assert language == "en" or english_in(seen, language) == []
    expect(page.locator("html")).to_have_attribute("dir", locale_of(language).text_direction)


def test_english_would_be_noticed(play):
    assert "Flip Card" in english_in(play().page.evaluate(ALL_TEXT), "fr")


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("browsers", "path", "spoken"),
    [
        ("fr-CA", "", "fr"),
        ("tlh", "", "en"),
        ("fr", "?lang=pt_CV", "pt"),
        ("fr", "?LANG=En", "en"),
        ("fr", "?embed=on", "en"),
        ("fr", "?embed=on&lang=auto", "fr"),
        ("fr", "de/", "de"),
        ("fr", "de/?lang=en", "en"),
    ],
)
def test_which_language_is_spoken(new_page, address, browsers, path, spoken):
    page = new_page(locale=browsers)
    page.goto(address + path, wait_until="commit")
    page.wait_for_function("window.war?.dataset.state === 'ready'")
    assert page.evaluate("document.documentElement.lang") == spoken
    expect(page.locator("#primary")).to_have_text(
        translation(spoken).words.get("Flip Card", "Flip Card")
    )


def test_a_visitor_sees_and_fetches_their_own_language_alone(new_page, address, host):
    page, asked = new_page(locale="pl"), []
    page.on("request", lambda request: asked.append(request.url.removeprefix(address)))
    page.add_init_script("""new PerformanceObserver(() => {
      sessionStorage.painted = (sessionStorage.painted ?? "") + document.documentElement.lang;
    }).observe({type: "paint"})""")
    page.goto(f"{address}?deal=hello#top", wait_until="commit")
    page.wait_for_url(f"{address}pl/?deal=hello#top")
    Table(page).reach("ready")
    page.wait_for_function("sessionStorage.painted")
    assert "en" not in page.evaluate("sessionStorage.painted")
    assert {path[:2] for path in asked if re.match(r"\w\w/", path)} == {"pl"}
    assert page.locator("link[hreflang]").count() == len(languages()) + 1


@pytest.mark.both_runtimes
def test_changing_language_keeps_the_game_and_is_remembered(play, address):
    table = play(pace="turbo", rounds=2000).flip().flip().flip()
    before = table["deal"], table["round"], table.counts, table.cards
    table.press("Settings").page.get_by_label("Language").select_option(label="Русский")
    table.page.wait_for_url(f"{address}ru/**")
    table.reach(3, "round").reach("ready")
    assert (table["deal"], table["round"], table.counts, table.cards) == before
    expect(table.find("#round")).to_contain_text("2\xa0000")
    table.page.goto(address, wait_until="commit")
    table.page.wait_for_url(f"{address}ru/")


@pytest.mark.matrix
@pytest.mark.parametrize(("language", "indexes"), [("fr", "RD"), ("de", "KD"), ("ru", "КД")])
def test_card_indexes_are_local_and_left_alone_by_translators(new_page, address, language, indexes):
    table = Table(new_page())
    table.page.goto(f"{address}{language}/?cards={WAR}&pace=turbo")
    table.reach("ready").find("#primary").click()
    for card, index in zip(("KS", "QH"), indexes, strict=True):
        expect(table.find(f'[data-card="{card}"][translate="no"] .corner b').first).to_have_text(
            index
        )


def test_in_hebrew_a_sum_still_runs_left_to_right(new_page, address):
    table = Table(new_page())
    table.page.goto(f"{address}he/?learn=on&math=subtract&ask=answer&cards=9S 4S/5H 2H")
    table.reach("ready").find("#primary").click()
    table.reach("answer")
    places = """(holder) => ["9", "4"].map((digit) => {
      const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT), range = new Range();
      const isShown = () => walker.currentNode.parentElement.checkVisibility();
      while (!walker.nextNode().data.includes(digit) || !isShown());
      const at = walker.currentNode.data.indexOf(digit);
      range.setStart(walker.currentNode, at), range.setEnd(walker.currentNode, at + 1);
      return range.getBoundingClientRect().x;
    })"""
    for holder in ("#caption", ".sum", '[data-seat="0"] .note', '[data-seat="0"] .cards'):
        nine, four = table.find(holder).evaluate(places)
        assert nine < four, holder
    assert table.find("#choose").bounding_box()["x"] > table.find("#new").bounding_box()["x"]


@pytest.mark.slow
@pytest.mark.parametrize("pupils", [1, 2])
def test_a_hebrew_result_has_each_sum_the_right_way_round_shown_and_copied(
    new_page, address, pupils
):
    table = Table(new_page((900, 900), permissions=["clipboard-read", "clipboard-write"]))
    lesson = f"learn=on&math=subtract&ask=answer&questions=1&humans={pupils}&pace=turbo"
    table.page.goto(f"{address}he/?{lesson}&cards=9S 4S/8H 2H")
    table.reach("ready").keys("Space", "3", "Enter", "5", "Enter")
    if pupils == 2:
        table.keys("6", "Enter")
    hebrew = translation("he").words
    table.keys("t", "1", "2").reach("over").press(hebrew["Copy as Text"])
    table.button(hebrew["Copied"]).wait_for()
    table.page.evaluate("""async () => {
      const pasted = Object.assign(document.createElement("pre"), {id: "pasted", dir: "rtl"});
      pasted.textContent = await navigator.clipboard.readText();
      document.body.append(pasted);
    }""")
    run_left_to_right = """(holder) => {
      const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT), sums = [];
      const place = (text, at) => {
        const range = new Range();
        range.setStart(text, at), range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      };
      for (let text; (text = walker.nextNode()); )
        for (const {index} of text.data.matchAll(/9 − 4/g))
          sums.push(place(text, index) < place(text, index + 4));
      return sums;
    }"""
    for holder in ("dl.missed", "#pasted"):
        assert table.find(holder).evaluate(run_left_to_right) == [True] * 3, holder


@pytest.mark.slow
def test_a_language_plays_offline_and_is_the_only_one_stored(new_page, address, host):
    page = new_page(locale="uk", service_workers="allow")
    page.goto(address, wait_until="commit")
    page.wait_for_url(f"{address}uk/")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    stored = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map((request) => request.url);
    }""")
    assert {url.removeprefix(address)[:2] for url in stored if re.search(r"/\w\w/", url)} == {"uk"}
    host.stop()
    page.goto(f"{address}?cards=KS/QH", wait_until="commit")
    page.wait_for_url(f"{address}uk/**")
    Table(page).reach("ready").find("#primary").click()
    expect(page.locator("#verdict")).to_have_text(translation("uk").words["You win!"])


@pytest.mark.slow
def test_offline_a_language_that_is_not_stored_says_so(play, new_page, host, address, errors):
    table = play(new_page(service_workers="allow"), pace="turbo").flip().flip()
    table.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    before = table["deal"], table.counts
    host.stop()
    table.press("Settings").page.get_by_label("Language").select_option(label="Deutsch")
    expect(table.dialog.get_by_role("alert")).to_contain_text("could not be downloaded")
    expect(table.page.get_by_label("Language")).to_have_value("en")
    assert (table["deal"], table.counts) == before
    assert "lang" not in table.page.evaluate("localStorage['war.preferences'] ?? ''")
    table.page.goto(f"{address}de/")
    table.page.wait_for_url(re.compile("lang=en"))
    table.reach("ready")
    errors[:] = [error for error in errors if "ERR_" not in error]


def test_each_language_that_is_fetched_gets_its_own_answer(play, host, errors):
    host.gated, host.broken = ("/de/",), ("/fr/",)
    table = play().press("Settings")
    host.gate.clear()
    for language in ("Deutsch", "Français"):
        table.page.get_by_label("Language").select_option(label=language)
    expect(table.dialog.get_by_role("alert")).to_contain_text("could not be downloaded")
    errors[:] = [error for error in errors if "503" not in error]
