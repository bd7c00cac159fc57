"""A site with its owner's settings, as a player meets it."""

import pytest
from playwright.sync_api import expect

from tests.page.table import Table
from war.site.build import build_site

MARKUP = "<i id=mine>&amp;"
SETTINGS = f"""name = "Card Battle"
logo = "logo.svg"
home = "/"
article = "about.html"
[words.en]
"Flip Card" = "Draw {MARKUP}"
"You win!" = "Hooray {MARKUP}"
"""


@pytest.fixture
def table(site, new_page):
    wide = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"/>'
    files = {"site.toml": SETTINGS, "logo.svg": wide, "about.html": "<h2>About us</h2>"}
    for name, text in files.items():
        (site.folder / name).write_text(text)
    build_site(site.folder, "micropython", with_zip=False)
    page = new_page((320, 480))
    page.goto(f"{site.url}?cards=KS/QH")
    return Table(page).reach("ready")


def test_the_owners_words_outlast_start_up_and_stay_text(table):
    expect(table.page).to_have_title("Card Battle")
    expect(table.page.get_by_role("heading", name="About us")).to_be_visible()
    table.press(f"Draw {MARKUP}").reach("over")
    expect(table.page.get_by_role("heading", name=f"Hooray {MARKUP}")).to_be_visible()
    expect(table.find("#mine")).to_have_count(0)


@pytest.mark.slow
def test_a_wide_logo_leaves_the_bar_usable_at_320_pixels(table):
    logo = table.page.get_by_role("link", name="Card Battle")
    expect(logo).to_have_attribute("target", "_blank")
    boxes = [each.bounding_box() for each in (logo, *table.find(".bar button:visible").all())]
    assert all(box["width"] >= 44 and box["x"] + box["width"] <= 320 for box in boxes), boxes
