"""The pictures that explain a wrong answer. Rows share one scale, so that they can be compared."""

from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.views.lesson import Explanation, Row

    Drawing = tuple[str, int, int]  # shapes, and the width and height that every row needs


def picture(explanation: Explanation) -> str:
    rows = ""
    for row in explanation.rows:
        shapes, width, height = _DRAW[explanation.picture](row, explanation)
        rows += (
            f'<div class="row of-{row.seat}"><i class="portrait" data-art="{row.portrait}"></i>'
            f'<svg viewBox="-2 -2 {width + 4} {height + 4}" aria-hidden="true">{shapes}</svg>'
            f"<b>{escape(row.label)}</b></div>"
        )
    return f'<div dir="ltr" data-picture="{explanation.picture}">{rows}</div>'


def _box(x: float, y: float, width: float, height: float, kind: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" class="{kind}"/>'


def _dot(x: float, y: float, radius: float, kind: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" class="{kind}"/>'


def _label(x: float, y: float, text: str, kind: str = "") -> str:
    return f'<text x="{x}" y="{y}" class="{kind}">{escape(text)}</text>'


def _ranks(row: Row, whole: Explanation) -> Drawing:
    cells = [
        _box(n * 20, 0, 19, 26, "full" if n < row.score else "empty")
        + _label(n * 20 + 9.5, 17.5, rank, "on-full" if n < row.score else "")
        for n, rank in enumerate(whole.scale)
    ]
    return "".join(cells), len(cells) * 20, 26


def _counters(row: Row, whole: Explanation) -> Drawing:
    """In ten-frames. What is added has another colour, and what is taken away is crossed out."""

    def laid(each: Row) -> int:
        return each.terms[0] if whole.sign == "−" else sum(each.terms)

    frames = (max([laid(each) for each in whole.rows]) + 9) // 10
    shapes = ""
    for n in range(frames * 10):
        x, y = n // 10 * 108 + n % 5 * 20, n % 10 // 5 * 20
        shapes += _box(x, y, 20, 20, "empty")
        if n >= laid(row):
            continue
        is_taken = n >= row.score
        kind = "taken" if is_taken else "full" if n < row.terms[0] else "added"
        shapes += _dot(x + 10, y + 10, 7.5, kind)
        shapes += f'<path d="M{x + 3} {y + 3}l14 14m0-14l-14 14"/>' * is_taken
    return shapes, frames * 108 - 8, 40


def _line(row: Row, whole: Explanation) -> Drawing:
    """A number line, with a hop for each term of a sum, or for each time that a number is taken."""
    reach = max([abs(n) for each in whole.rows for n in each.terms + [each.score]] + [5])
    every = 1 if reach <= 5 else 5 if reach <= 20 else 10 if reach <= 40 else 50
    reach = -(-reach // every) * every
    hops = row.terms
    if whole.sign == "×" and len(hops) > 1:
        hops = [row.score // abs(hops[1])] * abs(hops[1])

    def x(value: int) -> float:
        return round(150 + value * 134 / reach, 1)

    shapes, at = '<path d="M0 24H300"/>', 0
    for value in range(-reach, reach + 1, 1 if reach <= 20 else 5 if reach <= 40 else 10):
        shapes += f'<path d="M{x(value)} {21 if value % every else 18}V27"/>'
        if not value % every:
            shapes += _label(x(value), 40, str(value).replace("-", "−"))
    for hop in hops:
        shapes += (
            f'<path class="hop" d="M{x(at)} 22Q{x(at) / 2 + x(at + hop) / 2} -8 {x(at + hop)} 22"/>'
        )
        at += hop
    return shapes + _dot(x(row.score), 24, 5.5, "full"), 300, 42


def _array(row: Row, whole: Explanation) -> Drawing:
    """Rows of dots, in two colours by fives, with the longer side across."""

    def sides(each: Row) -> list[int]:
        return sorted((each.terms + [1])[:2])

    down, across = sides(row)
    dots = [
        _dot(x * 10 + 5, y * 10 + 5, 4.2, "added" if (x // 5 + y // 5) % 2 else "full")
        for y in range(down)
        for x in range(across)
    ]
    height, width = [max([sides(each)[side] for each in whole.rows]) for side in (0, 1)]
    return "".join(dots), width * 10, height * 10


def _blocks(row: Row, whole: Explanation) -> Drawing:
    tens, ones = divmod(row.score, 10)
    shapes = [_box(n * 9, y * 6, 6, 6, "full") for n in range(tens) for y in range(10)]
    shapes += [_box(90 + n // 5 * 9, 54 - n % 5 * 9, 6, 6, "added") for n in range(ones)]
    return "".join(shapes), 106, 60


def _bars(row: Row, whole: Explanation) -> Drawing:
    top, bottom = row.terms
    width = 240 / bottom
    parts = [_box(n * width, 0, width, 30, "full" if n < top else "empty") for n in range(bottom)]
    return "".join(parts), 240, 30


_DRAW: dict[str, Callable[[Row, Explanation], Drawing]] = {
    "ranks": _ranks,
    "counters": _counters,
    "line": _line,
    "array": _array,
    "blocks": _blocks,
    "bars": _bars,
}
