"""Chromium with a feature taken away, standing in for browsers that never had it."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.page.table import Table
from tests.site.released import THEME

# As pixels, since one colour has many spellings.
COLOURS = """() => [["#war", "backgroundColor"], ["body", "backgroundColor"], ["body", "color"],
    ["#licences", "color"]].map(([selector, property]) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.fillStyle = getComputedStyle(document.querySelector(selector))[property];
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data];
})"""


def take_away(site, feature):
    """Under a name that no browser knows."""
    for path in (
        *site.folder.glob("*.css"),
        *site.folder.glob("*.html"),
        *site.folder.rglob("boot.js"),
    ):
        path.write_bytes(path.read_bytes().replace(feature.encode(), b"x" + feature.encode()))


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("system", "theme", "paper"),
    [
        ("light", "auto", [251, 248, 241, 255]),
        ("dark", "auto", [23, 28, 26, 255]),
        ("dark", "light", [251, 248, 241, 255]),
        ("light", "dark", [23, 28, 26, 255]),
    ],
)
def test_without_light_dark_a_released_theme_looks_the_same(site, new_page, system, theme, paper):
    (site.folder / "theme.css").write_bytes(THEME)

    def open_page():
        page = new_page(color_scheme=system)
        page.goto(f"{site.url}?theme={theme}")
        return Table(page).reach("ready").page

    colours = open_page().evaluate(COLOURS)
    assert colours[1] == paper
    take_away(site, "light-dark")
    page = open_page()
    page.wait_for_function("document.querySelector('link[href=\"theme.css\"] + style')")
    assert page.evaluate(COLOURS) == colours


@pytest.mark.matrix
@pytest.mark.parametrize("lacks", [["color-mix"], ["toSorted"], ["color-mix", "@layer", "??="]])
def test_anything_older_gets_a_plain_message(site, new_page, errors, lacks):
    for feature in lacks:
        take_away(site, feature)
    if "??=" in lacks:
        next(site.folder.rglob("boot.js")).write_text("syntax that it does not know")
        next(site.folder.rglob("core.js")).write_text("syntax that it does not know")
    page = new_page()
    page.goto(site.url, wait_until="networkidle")
    expect(page.locator("#trouble h2:visible")).to_have_text(["The game needs a newer browser"])
    expect(page.locator("#trouble")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("#trouble")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("button", name="Flip Card")).to_be_hidden()
    errors.clear()


@pytest.mark.slow
def test_automatic_dark_mode_leaves_the_light_theme_alone(new_page, address):
    page = new_page(color_scheme="dark")
    page.goto(f"{address}?theme=light")
    pile = Table(page).reach("ready").find(".pile").first
    page.wait_for_function("[...document.fonts].some((font) => font.status === 'loaded')")
    page.wait_for_load_state("networkidle")

    def picture():
        return Image.open(io.BytesIO(pile.screenshot(animations="disabled"))).convert("L")

    before = picture()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    _, greatest_change = ImageChops.difference(picture(), before).getextrema()
    assert greatest_change < 32  # a repaint may smooth edges a few levels differently
