"""The report on a lesson for the adult: scores and misses, on the screen, on paper or as text."""

import war.text.rules as wording
from war.engine.round import Lay
from war.messages import _, isolate_direction, listing, number
from war.options.checked import Rules
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.panels.dialog import copying_refused
from war.play.table.lesson import Lesson, Part
from war.play.views.blocks import (
    Block,
    Buttons,
    Field,
    Fields,
    Pairs,
    Paragraph,
    Refusal,
    Subheading,
    TextToCopy,
)
from war.play.views.button import Button
from war.text.narrator import score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.play.terms import Action

    # This says what came of the last press on Print or Copy.
    Export = Literal["", "copied", "not-copied", "not-printed"]

_MOST_WRONG_ANSWERS = 3  # No more than this many are listed for one miss.


def comparison(rules: Rules, lays: list[Lay]) -> str:
    """Return the choice that a reveal puts to a pupil, such as `3 + 4 or 2 + 9`."""
    return listing([rules.scoring.written(lay.up) for lay in lays], joined_by_or=True)


class Report:
    """The pupil's name is typed only for printing or copying, and is never stored."""

    def __init__(self, visit: Visit, lesson: Lesson, redraw: Action) -> None:
        self.lesson = lesson
        self.values = {"name": ""}
        self._visit = visit
        self._sitting = visit.sitting
        self._redraw = redraw
        self._export: Export = ""

    def do(self, command: Command) -> None:
        self._export = ""
        if command.name == "set-field":
            self.values[command.field] = command.value
        elif command.name == "print":
            self._visit.device.print(self._on_printed)
        elif command.name == "copy":
            self._visit.device.copy(self.text(), self._on_copied)

    def scores(self) -> list[str]:
        """Return each pupil's score in words. A question that is still open is not counted."""
        scores = [score_text(right, asked) for right, asked in self.lesson.scores()]
        if len(scores) == 1:
            return scores
        names = self._sitting.narrator.names
        return [_("{name}: {what}.", name=name, what=score) for name, score in zip(names, scores)]

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [Paragraph(text=self._description(), style="small")]
        misses = self._misses()
        if misses:
            blocks += [Subheading(text=_("Missed")), Pairs(style="missed", pairs=misses)]
        name = Field(name="name", label=_("Name, for printing or copying"), keypad="text")
        copy = _("Copied") if self._export == "copied" else _("Copy as Text")
        buttons = [
            Button(label=_("Print"), command=Command("print")),
            Button(label=copy, command=Command("copy")),
        ]
        blocks += [Fields(fields=[name]), Buttons(buttons=buttons)]
        if self._export == "not-printed":
            refusal = _("Printing is not allowed here. Copy the result instead.")
            blocks.append(Refusal(text=refusal, attempt=0))
        elif self._export == "not-copied":
            blocks.append(TextToCopy(text=self.text(), about=copying_refused()))
        return blocks

    def text(self) -> str:
        lines = [self.values["name"].strip(), self._description()] + self.scores()
        lines += [f"{what}: {how}" for what, how in self._misses()]
        return "\n".join([line for line in lines if line])

    def _description(self) -> str:
        rules, device = self._sitting.rules, self._visit.device
        date = device.date_text(self._sitting.finished_on or device.today())
        return " · ".join([wording.title(rules)] + wording.tags(rules) + [date])

    def _misses(self) -> list[tuple[str, str]]:
        misses = []
        for question in self.lesson.questions:
            misses += [self._miss(part) for part in question if part.wrong_answers]
        return misses

    def _miss(self, part: Part) -> tuple[str, str]:
        """Return what was asked, and how it was answered."""
        rules = self._sitting.rules
        if part.lay:
            asked = isolate_direction(rules.scoring.written(part.lay.up))
        else:
            asked = comparison(rules, part.reveal)
        if rules.humans == 2:
            name = self._sitting.narrator.names[part.pupil]
            asked = _("{name}: {question}", name=name, question=asked)
        wrong = part.wrong_answers[:_MOST_WRONG_ANSWERS]
        given = ", ".join([isolate_direction(self._answer(part, answer)) for answer in wrong])
        right = self._answer(part, part.correct_answer)
        return asked, _("Answered {given}. Right: {right}.", given=given, right=right)

    def _answer(self, part: Part, answer: int | None) -> str:
        if answer is None:
            return _("Tie")
        if part.lay:
            return number(answer)
        chosen = [lay.up for lay in part.reveal if lay.seat == answer]
        return self._sitting.rules.scoring.written(chosen[0])

    def _on_printed(self, worked: bool) -> None:
        self._export = "" if worked else "not-printed"
        self._redraw()

    def _on_copied(self, worked: bool) -> None:
        self._export = "copied" if worked else "not-copied"
        self._redraw()
