"""Draws the chart of a game: each seat's cards over the rounds, with a tick under each war."""

from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.blocks import Chart


def chart(block: Chart) -> str:
    """Return the chart's markup.

    The SVG's units are rounds across and cards upwards, and it stretches to fit. The labels are
    HTML, so that they do not stretch with it.
    """
    last_round, last_counts, _wars = block.points[-1]
    width = max(last_round, 1)
    total = sum(last_counts)
    tick_room = total / 7
    left = -width * 0.01
    top = -total * 1.06
    view_box = f"{left:.2f} {top:.2f} {width * 1.02:.2f} {tick_room - top:.2f}"
    first_label, last_label = block.ends
    return (
        f'<figure class="chart"><figcaption>{escape(block.title)}</figcaption>'
        f'<div class="plot" dir="ltr"><span class="most">{total}</span><span class="least">0</span>'
        f'<svg role="img" aria-label="{escape(block.label)}" viewBox="{view_box}" '
        f'preserveAspectRatio="none"><g transform="scale(1 -1)">'
        f'<path class="even" d="M0 0H{width}M0 {total}H{width}"/>'
        f'<path class="wars" d="{_war_ticks(block, tick_room)}"/>{_seat_lines(block)}</g></svg>'
        f'<span class="ends"><bdi>{escape(first_label)}</bdi><bdi>{escape(last_label)}</bdi></span>'
        f'</div><div class="legend">{_legend(block)}</div></figure>'
    )


def _war_ticks(block: Chart, room: float) -> str:
    """Return the path of the ticks under the axis. A tick for more wars is taller."""
    most_wars = max([wars for _round, _counts, wars in block.points])
    height_per_war = room * 0.8 / max(most_wars, 1)
    ticks = []
    for round_number, _counts, wars in block.points:
        if wars:
            ticks.append(f"M{round_number} {-room:.1f}v{wars * height_per_war:.1f}")
    return "".join(ticks)


def _seat_lines(block: Chart) -> str:
    """Return a line for each seat. The first seat's comes last, so that it lies on top."""
    lines = ""
    for seat in range(len(block.names)):
        coordinates = []
        for round_number, counts, _wars in block.points:
            coordinates.append(round_number)
            coordinates.append(counts[seat])
        # A printed list, less its brackets, has the form that SVG wants, and takes only one call.
        points = str(coordinates)[1:-1]
        lines = f'<polyline class="seat-{seat}" points="{points}"/>' + lines
    return lines


def _legend(block: Chart) -> str:
    entries = [
        _legend_entry(f"seat-{seat}", "M0 4h20", name) for seat, name in enumerate(block.names)
    ]
    entries.append(_legend_entry("wars", "M10 0v9", block.wars_label))
    return "".join(entries)


def _legend_entry(css_class: str, path: str, label: str) -> str:
    swatch = f'<svg aria-hidden="true"><path class="{css_class}" d="{path}"/></svg>'
    return f"<span>{swatch}{escape(label)}</span>"
