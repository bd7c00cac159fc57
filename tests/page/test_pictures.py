"""What there is to count, on a card or in the picture after a wrong answer, is the right number."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

SMALLEST = [(320, 480), (640, 360)]
# For each row of the picture: its scale on the screen, where it begins, and what sticks out of it.
MEASURE_ROWS = """(rows) => rows.map((row) => {
  const drawing = row.querySelector("svg"), {a, d, e} = drawing.getScreenCTM();
  const frame = hint.getBoundingClientRect(), own = drawing.getBoundingClientRect();
  const sticksOut = (part, outer) => {
    const {left, right, top, bottom} = part.getBoundingClientRect();
    return left < outer.left - 1 || right > outer.right + 1
      || top < outer.top - 1 || bottom > outer.bottom + 1;
  };
  const outside = [...drawing.children].filter((part) => sticksOut(part, own))
    .concat([...row.children].filter((part) => sticksOut(part, frame)));
  return {scale: [a, d], start: e - own.left, left: own.left, top: own.top,
    outside: outside.map((part) => part.outerHTML.slice(0, 60))};
})"""
# Each face-up card's numeral, if it stands on one line inside the card, and else a complaint.
READ_CARDS = """(cards) => cards.map((card) => {
  const numeral = new Range(), box = card.getBoundingClientRect();
  numeral.selectNodeContents([...card.querySelectorAll("b")].find((b) => b.checkVisibility()));
  const [line, ...more] = numeral.getClientRects();
  const isWhole = !more.length && line.left > box.left - 0.5 && line.right < box.right + 0.5;
  return isWhole ? `${numeral}` : `${numeral} does not fit`;
})"""


@pytest.fixture
def miss(play):
    """Answers a first question wrongly, and gives the rows of its picture, the player's first."""

    def explain(cards, **rules):
        table = play(learn="on", cards=cards, pace="turbo", **rules).flip("ask").keys("t")
        expect(table.find("#hint")).to_be_visible()
        return [table.find(f"#hint .of-{seat}") for seat in range(2)]

    return explain


def numbers(shapes, name):
    return shapes.evaluate_all("(all, name) => all.map((s) => +s.getAttribute(name))", name)


@pytest.mark.parametrize(
    ("rules", "cards", "expected"),
    [
        ({}, "7S / AH", {"rect.full": [6, 13], "rect": [13, 13]}),
        ({"math": "compare"}, "7S / AH", {"circle": [7, 1], "rect": [10, 10]}),
        (
            {"math": "add"},
            "3S 4S / 9H 8H",
            {"circle.full": [3, 9], "circle.added": [4, 8], "rect": [20, 20]},
        ),
        ({"math": "subtract"}, "3S 8S / 9H 2H", {"circle.full": [5, 7], ".taken": [3, 2]}),
        ({"math": "place"}, "3S 8S / 9H 2H", {".full": [30, 90], ".added": [8, 2]}),
    ],
    ids=["ranks", "compare", "add", "subtract", "place"],
)
def test_counters_and_blocks(miss, rules, cards, expected):
    rows = miss(cards, **rules)
    assert {shape: [row.locator(shape).count() for row in rows] for shape in expected} == expected


def test_a_product_is_an_array_of_full_rows(miss):
    for row, sides in zip(miss("5S 6S / 9H 3H", math="multiply"), [(5, 6), (3, 9)], strict=True):
        dots = row.locator("circle")
        places = set(zip(numbers(dots, "cy"), numbers(dots, "cx"), strict=True))
        assert tuple(len(set(axis)) for axis in zip(*places, strict=True)) == sides
        assert len(places) == sides[0] * sides[1]


def test_a_fraction_is_so_many_parts_of_a_bar(miss):
    rows = miss("3S 4S / 7H 2H", math="fraction")
    parts = [(row.locator(".full").count(), row.locator("rect").count()) for row in rows]
    assert parts == [(3, 4), (2, 7)]
    assert [sum(numbers(row.locator("rect"), "width")) for row in rows] == pytest.approx([240, 240])


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        ({}, "TS / AH"),
        ({"math": "compare"}, "TS / AH"),
        ({"math": "compare", "negatives": "on"}, "TH / 5S"),
        ({"math": "add"}, "AS 2S / TH 9H"),
        ({"math": "add", "negatives": "on"}, "AS 2S / TH TD"),
        ({"math": "subtract", "numbers": "1-12"}, "QS AS / 3H 2H"),
        ({"math": "multiply", "numbers": "1-12"}, "2S 3S / QH QD"),
        ({"math": "multiply", "negatives": "on"}, "2S 3S / TH TC"),
        ({"math": "place"}, "AS 2S / 9H"),
        ({"math": "fraction"}, "9S TS / 8H 9H"),
        ({"math": "fraction", "numbers": "1-12"}, "JS QS / AH 2H / 3D TD / 2C 9C"),
    ],
    ids=str,
)
@pytest.mark.matrix
def test_the_rows_of_a_picture_are_drawn_to_one_scale_from_one_line(miss, rules, cards):
    """Their labels differ in width, which must not change the drawings."""
    page = miss(cards, **rules)[0].page
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
    for width, height in [*SMALLEST, (390, 844), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        first, *others = page.locator("#hint .row").evaluate_all(MEASURE_ROWS)
        assert (first["outside"], first["scale"][0] > 0.2) == ([], True), width
        for row in others:
            assert row["scale"] == pytest.approx(first["scale"], rel=0.002), width
            assert row["start"] == pytest.approx(first["start"], abs=0.3), width
            is_in_line = row["left"] == first["left"] or row["top"] == first["top"]
            assert (is_in_line, row["outside"]) == (True, []), width


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.matrix
def test_forced_colours_keep_a_fractions_bar_and_its_picture(play, new_page, scheme):
    def contrast(part):
        picture = Image.open(io.BytesIO(part.screenshot())).convert("L")
        return max(abs(level - paper) for level in picture.getextrema())

    page = new_page(forced_colors="active", color_scheme=scheme, reduced_motion="reduce")
    paper = 255 if scheme == "light" else 0
    table = play(page, learn="on", math="fraction", cards="9S TS / 8H 9H").flip("ask").keys("t")
    expect(table.find(".stacked i")).to_have_count(2)
    for part in table.find(".stacked i, #hint .full:first-child").all():
        assert contrast(part) > 100


@pytest.mark.parametrize(
    ("rules", "numerals"),
    [
        ({"jokers": "on"}, [*map(str, range(2, 11)), *"JQKA★"]),
        ({"math": "compare"}, [*map(str, range(1, 13)), *(f"−{n}" for n in range(1, 13))]),
        ({"math": "add"}, [*map(str, range(1, 13)), *(f"−{n}" for n in range(1, 13))]),
    ],
    ids=["ranks", "one card", "two cards"],
)
@pytest.mark.parametrize("size", SMALLEST)
@pytest.mark.matrix
def test_every_card_reads_whole_at_the_smallest_size(play, new_page, size, rules, numerals):
    if "math" in rules:
        rules = rules | {"numbers": "1-12", "negatives": "on"}
    page, read = new_page(size, reduced_motion="reduce"), set()
    for deal in range(9):
        table = play(page, players=4, down=0, deal=deal, pace="turbo", **rules)
        page.wait_for_function("[...document.fonts].some((font) => font.status === 'loaded')")
        while table["state"] == "ready" and int(table["round"]) < 13:
            read.update(table.keys("Space").find(".card").evaluate_all(READ_CARDS))
        if len(read) >= len(numerals):
            break
    assert read == set(numerals)


@pytest.mark.parametrize(
    ("math", "cards", "stops"),
    [
        ("compare", "3S / 7H", [[3], [-7]]),
        ("add", "3S 8H / 7H 2D", [[3, -5], [-7, -9]]),
        ("multiply", "3S 2H / 4H 3D", [[-3, -6], [4, 8, 12]]),
    ],
)
def test_hops_on_a_number_line_end_at_the_answer(miss, math, cards, stops):
    for row, expected in zip(miss(cards, math=math, negatives="on"), stops, strict=True):
        labels = row.locator("text")
        places, last = numbers(labels, "x"), int(labels.last.text_content())
        zero = places[labels.all_text_contents().index("0")]
        paths = row.locator(".hop").evaluate_all("(all) => all.map((p) => p.getAttribute('d'))")
        ends = [float(path.split()[-2]) for path in paths] + numbers(row.locator("circle"), "cx")
        values = [round((end - zero) / (places[-1] - zero) * last) for end in ends]
        assert values == [*expected, expected[-1]]


def test_a_number_card_has_one_numeral_and_that_many_pips(play):
    cards = "AS 3H 5D 7C 9S JH / 2H 4D 6C 8S TH QD"
    table = play(math="compare", numbers="1-12", cards=cards, pace="turbo")
    for number in range(1, 13):
        if number % 2:
            table.press("Flip Card")
        card = table.find(f'[data-seat="{1 - number % 2}"] [data-card]')
        expect(card.locator(".numeral")).to_have_text(str(number))
        pips = re.findall(r"M(-?\d+ -?\d+)", card.inner_html())
        assert len(set(pips)) == len(pips) == number
