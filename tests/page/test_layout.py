import pytest

from tests.positions import SEVEN_WARS, SIX_WARS

SIZES = [(320, 480), (320, 568), (640, 360), (640, 400), (1280, 800)]  # 640x400 is 200% zoom
FOUR_AT_WAR = "9S 2S 3S 4S AS / 9H 2H 3H 4H KH / 9D 2D 3D 4D QD / 9C 2C 3C 4C JC 5C"

FAULTS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility()).map((each) => [each, each.getBoundingClientRect()]);
  for (const [each, box] of shown("#war button, [data-card], .pile, .name, #caption, #clock")) {
    const name = each.dataset.card ?? (each.id || each.className);
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name} is out of view`);
    if (each.localName === "button" && Math.min(box.width, box.height) < 43.5)
      faults.push(`${name} is small`);
  }
  const large = shown(".card, .pile, #caption, .controls");
  for (const [first, a] of large) for (const [second, b] of large)
    if (first !== second && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
      faults.push(`${first.className} overlaps ${second.className}`);
  return faults;
}"""


@pytest.mark.parametrize(
    "query",
    [
        {"cards": SEVEN_WARS},
        {"cards": FOUR_AT_WAR + " 6C", "double": "on", "rounds": 9},
        {"players": 3, "math": "multiply", "minutes": 5},
    ],
)
def test_everything_fits_and_the_controls_never_move(play, new_page, query):
    page = new_page(reduced_motion="reduce")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        table = play(page, embed="on", pace="turbo", deal="x", **query)
        before = table.button("Flip Card").bounding_box()
        assert page.evaluate(FAULTS) == [], (width, height)
        table.flip("over" if query.get("cards") == SEVEN_WARS else "ready")
        assert page.evaluate(FAULTS) == [], (width, height)
        assert table.button("Flip Card").bounding_box() == before


def test_the_article_is_below_the_table_and_nothing_scrolls_sideways(play, new_page):
    page = play(new_page((320, 568))).page
    assert page.evaluate(FAULTS) == ["scrolls"]
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator("article").bounding_box()["y"] == 568


def test_a_pile_thickens_with_its_cards(play):
    table = play(cards=SIX_WARS, pace="turbo").flip()
    depths = [
        seat.locator(".edge").bounding_box()["y"] - seat.locator(".top").bounding_box()["y"]
        for seat in table.find("[data-seat]").all()
    ]
    assert depths[0] > 10 > 1 > depths[1]
