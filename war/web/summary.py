"""The story of a game as markup: the chart, the figures and the recent rounds."""

from html import escape

from war import words
from war.play.sitting import Sitting


def facts(entries: list[tuple[str, str]]) -> str:
    cells = [f"<div><dt>{label}</dt><dd>{value}</dd></div>" for label, value in entries]
    return f'<dl class="facts">{"".join(cells)}</dl>'


def chart(sitting: Sitting) -> str:
    """Each seat's cards over the rounds, with a tick under each war. Units are rounds and cards."""
    points, names = sitting.story.points(), sitting.narrator.names
    rounds, counts, _ = points[-1]
    total = sum(counts)
    floor = total / 6  # room for the ticks, which grow with the wars that each stands for
    tick = floor * 0.8 / (max([wars for _, _, wars in points]) or 1)
    ticks = "".join([f"M{at} {-floor:.1f}v{wars * tick:.1f}" for at, _, wars in points if wars])
    lines = legend = ""
    for seat, name in enumerate(names):
        course = " ".join([str(point[0]) + "," + str(point[1][seat]) for point in points])
        lines = f'<polyline class="seat-{seat}" points="{course}"/>' + lines
        legend += _key(f"seat-{seat}", "M0 4h20", name)
    legend += _key("wars", "M9 0v8M16 0v8", words.CHART_WARS)
    label = words.CHART.format(
        rounds=words.counted(words.ROUNDS, rounds), counts=sitting.narrator.counts(counts)
    )
    width = rounds or 1
    view = f"{-width * 0.01:.2f} {-total * 1.04:.2f} {width * 1.02:.2f} {total * 1.04 + floor:.2f}"
    return (
        f'<figure class="chart"><svg role="img" aria-label="{escape(label)}" viewBox="{view}" '
        f'preserveAspectRatio="none"><g transform="scale(1 -1)">'
        f'<path class="even" d="M0 0H{width}M0 {total / len(names):.1f}H{width}"/>'
        f'<path class="wars" d="{ticks}"/>{lines}</g></svg>'
        f"<figcaption>{legend}</figcaption></figure>"
    )


def story(sitting: Sitting) -> str:
    narrator = sitting.narrator
    if not sitting.story.recent:
        return f"<p>{words.NO_ROUNDS}</p>"
    rows = [
        f"<li><b>{words.ROUND.format(round=played.number)}</b> {narrator.result(played)}</li>"
        for played in reversed(sitting.story.recent)
    ]
    return f'{chart(sitting)}<h3>{words.RECENT_HEADING}</h3><ol class="recent">{"".join(rows)}</ol>'


def _key(style: str, path: str, label: str) -> str:
    return f'<span><svg aria-hidden="true"><path class="{style}" d="{path}"/></svg>{label}</span>'
