"""Draws the diagrams of war/diagrams.py as SVG, in the picture that explains a wrong answer.

The rows of a picture share one scale, so that they can be compared. Each drawing function is
therefore given its own diagram and the diagrams of all the rows.
"""

from war.diagrams import Array, Bar, Blocks, Counters, Diagram, NumberLine, RankScale
from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from war.play.views.lesson import Explanation


class Drawing:
    """The SVG shapes of one row, and the size that every row of its picture needs."""

    def __init__(self, shapes: list[str], width: int, height: int) -> None:
        self.shapes = shapes
        self.width = width
        self.height = height


def picture(explanation: Explanation) -> str:
    """Return the HTML of a whole picture."""
    diagrams = [row.diagram for row in explanation.rows]
    rows = ""
    for row in explanation.rows:
        draw = DRAWING_FUNCTIONS[type(row.diagram)]
        drawing = draw(row.diagram, diagrams)
        view_box = f"-2 -2 {drawing.width + 4} {drawing.height + 4}"
        shapes = "".join(drawing.shapes)
        rows += (
            f'<div class="row of-{row.seat}"><i class="portrait" data-art="{row.portrait}"></i>'
            f'<svg viewBox="{view_box}" aria-hidden="true">{shapes}</svg>'
            f"<b>{escape(row.label)}</b></div>"
        )
    return f'<div dir="ltr" data-picture="{explanation.picture}">{rows}</div>'


def _box(x: float, y: float, width: float, height: float, style: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" class="{style}"/>'


def _dot(x: float, y: float, radius: float, style: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" class="{style}"/>'


def _label(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" class="{style}">{escape(text)}</text>'


def _draw_rank_scale(scale: RankScale, all_rows: list[RankScale]) -> Drawing:
    shapes = []
    for index, label in enumerate(scale.labels):
        x = index * 20
        is_filled = index < scale.filled
        shapes.append(_box(x, 0, 19, 26, "full" if is_filled else "empty"))
        shapes.append(_label(x + 9.5, 17.5, label, "on-full" if is_filled else ""))
    return Drawing(shapes, width=len(scale.labels) * 20, height=26)


def _draw_counters(counters: Counters, all_rows: list[Counters]) -> Drawing:
    """Draw ten-frames side by side, each with two rows of five cells."""
    most = max([row.full + row.added + row.taken for row in all_rows])
    frames = _round_up(most, 10) // 10
    styles = ["full"] * counters.full + ["added"] * counters.added + ["taken"] * counters.taken
    shapes = []
    for index in range(frames * 10):
        frame, cell = divmod(index, 10)
        row, column = divmod(cell, 5)
        x = frame * 108 + column * 20
        y = row * 20
        shapes.append(_box(x, y, 20, 20, "empty"))
        if index < len(styles):
            shapes.append(_dot(x + 10, y + 10, 7.5, styles[index]))
            if styles[index] == "taken":
                shapes.append(f'<path d="M{x + 3} {y + 3}l14 14m0-14l-14 14"/>')
    return Drawing(shapes, width=frames * 108 - 8, height=40)


def _draw_number_line(line: NumberLine, all_rows: list[NumberLine]) -> Drawing:
    """Draw a line with zero in the middle, an arc for each hop, and a dot where they end."""
    reach = 5  # how far the line goes on each side of zero
    for row in all_rows:
        for value in row.hops + [row.end]:
            reach = max(reach, abs(value))
    tick_step, label_step = _steps_for(reach)
    reach = _round_up(reach, label_step)

    def x_of(value: int) -> float:
        return round(150 + value * 134 / reach, 1)

    shapes = ['<path d="M0 24H300"/>']
    for value in range(-reach, reach + 1, tick_step):
        x = x_of(value)
        if value % label_step == 0:
            shapes.append(f'<path d="M{x} 18V27"/>')
            shapes.append(_label(x, 40, str(value).replace("-", "−")))
        else:
            shapes.append(f'<path d="M{x} 21V27"/>')
    position = 0
    for hop in line.hops:
        start = x_of(position)
        position += hop
        end = x_of(position)
        shapes.append(f'<path class="hop" d="M{start} 22Q{start / 2 + end / 2} -8 {end} 22"/>')
    shapes.append(_dot(x_of(line.end), 24, 5.5, "full"))
    return Drawing(shapes, width=300, height=42)


def _steps_for(reach: int) -> tuple[int, int]:
    """Return how far apart a number line's ticks are, and how far apart its labels."""
    if reach <= 5:
        return 1, 1
    if reach <= 20:
        return 1, 5
    if reach <= 40:
        return 5, 10
    return 10, 50


def _round_up(value: int, step: int) -> int:
    return (value + step - 1) // step * step


def _draw_array(array: Array, all_rows: list[Array]) -> Drawing:
    """Draw rows of dots. Squares of five by five alternate in colour, to help with counting."""
    shapes = []
    for y in range(array.rows):
        for x in range(array.columns):
            style = "full" if (x // 5 + y // 5) % 2 == 0 else "added"
            shapes.append(_dot(x * 10 + 5, y * 10 + 5, 4.2, style))
    most_columns = max([other.columns for other in all_rows])
    most_rows = max([other.rows for other in all_rows])
    return Drawing(shapes, width=most_columns * 10, height=most_rows * 10)


def _draw_blocks(blocks: Blocks, all_rows: list[Blocks]) -> Drawing:
    """Draw upright rods of ten, and to their right the single cubes in stacks of five."""
    shapes = []
    for rod in range(blocks.tens):
        for cube in range(10):
            shapes.append(_box(rod * 9, cube * 6, 6, 6, "full"))
    for cube in range(blocks.ones):
        stack, level = divmod(cube, 5)
        shapes.append(_box(90 + stack * 9, 54 - level * 9, 6, 6, "added"))
    return Drawing(shapes, width=106, height=60)


def _draw_bar(bar: Bar, all_rows: list[Bar]) -> Drawing:
    part_width = 240 / bar.parts
    shapes = []
    for part in range(bar.parts):
        style = "full" if part < bar.filled else "empty"
        shapes.append(_box(part * part_width, 0, part_width, 30, style))
    return Drawing(shapes, width=240, height=30)


DRAWING_FUNCTIONS: dict[type[Diagram], Callable[[Any, list[Any]], Drawing]] = {
    RankScale: _draw_rank_scale,
    Counters: _draw_counters,
    NumberLine: _draw_number_line,
    Array: _draw_array,
    Blocks: _draw_blocks,
    Bar: _draw_bar,
}
