import re

import pytest

from tests.page.fit import faults_at
from tests.page.screens import FOUR_AT_WAR, screens
from tests.positions import SEVEN_WARS, SIX_WARS
from tools.hosting import Host
from war.site.extraction import all_messages
from war.site.files import site_files
from war.site.settings import Settings

SCREENS = [(320, 480), (390, 844), (640, 360), (820, 1180), (1180, 820), (1920, 1080)]
FRAMES = [(320, 480), (640, 360), (640, 400), (1280, 800)]  # 640x400 is 200% zoom


def lengthened(text):
    """Makes each word half as long again, and leaves placeholders alone."""

    def lengthen(match):
        word = match[0]
        if word.startswith("{"):
            return word
        return word + word[: len(word) // 2].lower()

    return re.sub(r"\{\w+\}|[A-Za-z]{2,}", lengthen, text)


def long_words():
    """Gives a catalogue in which every message is lengthened."""
    words = {}
    for message in all_messages():
        forms = [lengthened(form) for form in message.forms]
        words[message.id] = forms if len(forms) > 1 else forms[0]
    return words


def faults_on_every_screen(page, address, words):
    found = {}
    for name in screens(page, address, words):
        for text_size in ("100%", "200%"):
            page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text_size)
            for size in SCREENS:
                if faults := faults_at(page, size):
                    found[name, text_size, size] = faults
    return found


@pytest.fixture
def wordy_site(tmp_path):
    settings = Settings(languages=("en",), words={"en": long_words()})
    for name, data in site_files("micropython", release=False, settings=settings).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    with Host(tmp_path) as host:
        yield host.url


@pytest.mark.slow
def test_text_fits_on_every_screen_at_every_size(new_page, address):
    assert faults_on_every_screen(new_page(reduced_motion="reduce"), address, {}) == {}


@pytest.mark.slow
def test_text_half_as_long_again_fits_too(wordy_site, new_page):
    page = new_page(reduced_motion="reduce")
    assert faults_on_every_screen(page, wordy_site, long_words()) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "style",
    [
        "#caption { white-space: nowrap; font-size: 40px }",
        ".name { translate: 70px }",
        "#primary { max-width: 0; white-space: nowrap }",
        ".name { width: 3em }",
    ],
)
def test_text_that_does_not_fit_is_found(play, style):
    page = play().page
    page.add_style_tag(content=style)
    assert faults_at(page, (360, 640), whole_words=True)


@pytest.mark.matrix
@pytest.mark.parametrize(
    "query",
    [
        {"cards": SEVEN_WARS},
        {"cards": FOUR_AT_WAR, "double": "on", "rounds": 9},
        {"players": 3, "math": "multiply", "minutes": 5},
    ],
)
def test_a_frame_is_filled_and_the_controls_never_move(play, new_page, query):
    page = new_page(reduced_motion="reduce")
    for width, height in FRAMES:
        page.set_viewport_size({"width": width, "height": height})
        table = play(page, embed="on", pace="turbo", deal="x", **query)
        page.wait_for_function("document.fonts.check('1em Rubik') && document.fonts.size")
        before = table.button("Flip Card").bounding_box()
        table.press("Flip Card").page.wait_for_function("/ready|over/.test(war.dataset.state)")
        assert (
            page.evaluate("[document.documentElement.scrollHeight, war.scrollHeight]")
            == [height] * 2
        )
        assert table.button("Flip Card").bounding_box() == before


def test_the_article_is_below_the_table(play, new_page):
    assert play(new_page((320, 568))).page.locator("article").bounding_box()["y"] == 568


def test_a_pile_thickens_with_its_cards(play):
    table = play(cards=SIX_WARS, pace="turbo").flip()
    depths = [
        seat.locator(".edge").bounding_box()["y"] - seat.locator(".top").bounding_box()["y"]
        for seat in table.find("[data-seat]").all()
    ]
    assert depths[0] > 8 > 1 > depths[1]


def test_a_whiteboard_can_be_read_from_the_back(play, new_page):
    table = play(new_page((1920, 1080)), learn="on", math="add", deal="x").flip("ask")
    table.page.keyboard.press("t")
    assert table.find("#hint circle").first.bounding_box()["height"] > 40
    assert table.find("#caption").evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)") > 48
