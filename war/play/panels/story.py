"""The Story of the Game dialog: a chart of the piles, the last rounds, and a lesson's score."""

from war.messages import _, ngettext
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.panels.dialog import Dialog
from war.play.panels.report import Report
from war.play.table.sitting import Sitting
from war.play.views.blocks import Block, Chart, Pairs, Panel, Paragraph, Subheading
from war.text.narrator import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def chart_of(sitting: Sitting) -> Chart:
    narrator = sitting.narrator
    points = sitting.story.points()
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

    def do(self, command: Command) -> None:
        report = self._report()
        if report:
            report.do(command)

    def view(self) -> Panel:
        sitting = self._visit.sitting
        report = self._report()
        blocks: list[Block] = []
        if report and report.lesson.asked:
            so_far = _("Right first time so far: {score}", score=sentences(*report.scores()))
            blocks.append(Subheading(text=so_far))
            blocks += report.blocks()
        if sitting.story.recent:
            recent = [
                (_("Round {round}", round=played.number), sitting.narrator.result(played))
                for played in reversed(sitting.story.recent)
            ]
            blocks.append(chart_of(sitting))
            blocks.append(Subheading(text=_("Recent rounds")))
            blocks.append(Pairs(style="recent", pairs=recent))
        if not blocks:
            blocks.append(Paragraph(text=_("Nothing yet. Flip a card to begin.")))
        values = report.values if report else {}
        key = f"story {self._visit.games_dealt}"
        return Panel(key=key, title=_("Story of the Game"), blocks=blocks, values=values)
