"""Each seat's cards over the rounds, with a tick under each war."""

from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.panels.blocks import Chart


def chart(block: Chart) -> str:
    """The drawing's units are rounds and cards. Its labels are HTML, which does not stretch."""
    points = block.points
    rounds, counts, _wars = points[-1]
    total, width = sum(counts), rounds or 1
    floor = total / 7  # room for the ticks, which grow with the wars that each stands for
    tick = floor * 0.8 / (max([point[2] for point in points]) or 1)
    ticks = "".join([f"M{at} {-floor:.1f}v{wars * tick:.1f}" for at, _n, wars in points if wars])
    lines = legend = ""
    for seat, name in enumerate(block.names):
        course = str([n for at, held, _wars in points for n in (at, held[seat])])[1:-1]
        lines = f'<polyline class="seat-{seat}" points="{course}"/>' + lines
        legend += _key(f"seat-{seat}", "M0 4h20", name)
    legend += _key("wars", "M10 0v9", block.wars_label)
    view = f"{-width * 0.01:.2f} {-total * 1.06:.2f} {width * 1.02:.2f} {total * 1.06 + floor:.2f}"
    first, last = block.ends
    return (
        f'<figure class="chart"><figcaption>{escape(block.title)}</figcaption>'
        f'<div class="plot" dir="ltr"><span class="most">{total}</span><span class="least">0</span>'
        f'<svg role="img" aria-label="{escape(block.label)}" viewBox="{view}" '
        f'preserveAspectRatio="none"><g transform="scale(1 -1)">'
        f'<path class="even" d="M0 0H{width}M0 {total}H{width}"/>'
        f'<path class="wars" d="{ticks}"/>{lines}</g></svg>'
        f'<span class="ends"><bdi>{escape(first)}</bdi><bdi>{escape(last)}</bdi></span></div>'
        f'<div class="legend">{legend}</div></figure>'
    )


def _key(style: str, path: str, label: str) -> str:
    swatch = f'<svg aria-hidden="true"><path class="{style}" d="{path}"/></svg>'
    return f"<span>{swatch}{escape(label)}</span>"
