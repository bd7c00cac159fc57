"""The story of the game so far."""

from war.messages import _, ngettext
from war.play.page.visit import Visit
from war.play.panels.report import Report
from war.play.table.sitting import Sitting
from war.play.views.blocks import Block, Chart, Dialog, Pairs, Paragraph, Subheading
from war.play.views.table import Panel
from war.text.narrator import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def chart_of(sitting: Sitting) -> Chart:
    points, narrator = sitting.story.points(), sitting.narrator
    rounds, counts, _wars = points[-1]
    title = ngettext("Cards held over {count} round.", "Cards held over {count} rounds.", rounds)
    return Chart(
        title=_("Cards held"),
        ends=(_("Start"), _("Round {round}", round=rounds)),
        label=sentences(title, narrator.counts(counts)),
        names=narrator.names,
        wars_label=_("A war"),
        points=points,
    )


class StorySoFar(Dialog):
    def __init__(self, visit: Visit, report: Callable[[], Report | None]) -> None:
        self._visit = visit
        self._report = report

    def do(self, name: str, value: str) -> None:
        report = self._report()
        if report:
            report.do(name, value)

    def view(self) -> Panel:
        sitting, report = self._visit.sitting, self._report()
        recent = [
            (_("Round {round}", round=played.number), sitting.narrator.result(played))
            for played in reversed(sitting.story.recent)
        ]
        blocks: list[Block] = [Paragraph(text=_("Nothing yet. Flip a card to begin."))]
        if recent:
            blocks = [
                chart_of(sitting),
                Subheading(text=_("Recent rounds")),
                Pairs(style="recent", pairs=recent),
            ]
        if report and report.lesson.asked:
            so_far = _("Right first time so far: {score}", score=sentences(*report.scores()))
            blocks = [Subheading(text=so_far)] + report.blocks() + (blocks if recent else [])
        values = report.values if report else {}
        key = f"story {self._visit.games_dealt}"
        return Panel(key=key, title=_("Story of the Game"), blocks=blocks, values=values)
