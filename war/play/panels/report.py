"""How a lesson is going or went, for the adult: on the screen, on paper or as text."""

import war.text.rules as wording
from war.engine.round import Lay
from war.messages import _, listing, number, set_apart
from war.options.checked import Rules
from war.play.modes.lesson import Lesson, Part
from war.play.page.visit import Visit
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
    copying_refused,
)
from war.play.views.table import Button
from war.text.narrator import score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.play.terms import Action

    Outcome = Literal["", "copied", "not-copied", "not-printed"]


def comparison(rules: Rules, lays: list[Lay]) -> str:
    return listing([rules.scoring.written(lay.up) for lay in lays], any_one=True)


class Report:
    """For one game. The name is typed for printing or copying, and is never stored."""

    def __init__(self, visit: Visit, lesson: Lesson, redraw: Action) -> None:
        self.lesson = lesson
        self.values = {"name": ""}
        self._visit = visit
        self._sitting = visit.sitting
        self._redraw = redraw
        self._outcome: Outcome = ""  # of the last press on Print or Copy

    def do(self, name: str, value: str) -> None:
        device = self._visit.device
        self._outcome = ""
        if name == "set":
            self.values["name"] = value.partition(" ")[2]
        elif name == "print":
            device.print(lambda worked: self._note("" if worked else "not-printed"))
        elif name == "copy":
            device.copy(
                self.text(), lambda worked: self._note("copied" if worked else "not-copied")
            )

    def scores(self) -> list[str]:
        """One for each pupil. A question that is still open is not counted."""
        scores = [score_text(right, asked) for right, asked in self.lesson.scores()]
        if len(scores) == 1:
            return scores
        names = self._sitting.narrator.names
        return [_("{name}: {what}.", name=name, what=score) for name, score in zip(names, scores)]

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [Paragraph(text=self._topic(), style="small")]
        misses = self._misses()
        if misses:
            blocks += [Subheading(text=_("Missed")), Pairs(style="missed", pairs=misses)]
        name = Field(name="name", label=_("Name, for printing or copying"), keypad="text")
        copy = _("Copied") if self._outcome == "copied" else _("Copy as Text")
        buttons = [
            Button(label=_("Print"), command="report print"),
            Button(label=copy, command="report copy"),
        ]
        blocks += [Fields(fields=[name]), Buttons(buttons=buttons)]
        if self._outcome == "not-printed":
            refusal = _("Printing is not allowed here. Copy the result instead.")
            blocks.append(Refusal(text=refusal, attempt=0))
        elif self._outcome == "not-copied":
            blocks.append(TextToCopy(text=self.text(), about=copying_refused()))
        return blocks

    def text(self) -> str:
        lines = [self.values["name"].strip(), self._topic()] + self.scores()
        lines += [f"{what}: {how}" for what, how in self._misses()]
        return "\n".join([line for line in lines if line])

    def _topic(self) -> str:
        rules, device = self._sitting.rules, self._visit.device
        date = device.date_text(self._sitting.finished_on or device.today())
        return " · ".join([wording.title(rules)] + wording.tags(rules) + [date])

    def _misses(self) -> list[tuple[str, str]]:
        return [self._miss(p) for parts in self.lesson.questions for p in parts if p.wrong]

    def _miss(self, part: Part) -> tuple[str, str]:
        rules = self._sitting.rules
        if part.lay:
            asked = set_apart(rules.scoring.written(part.lay.up))
        else:
            asked = comparison(rules, part.reveal)
        if rules.humans == 2:
            name = self._sitting.narrator.names[part.pupil]
            asked = _("{name}: {question}", name=name, question=asked)
        given = ", ".join([set_apart(self._answer(part, each)) for each in part.wrong[:3]])
        right = self._answer(part, part.right)
        return asked, _("Answered {given}. Right: {right}.", given=given, right=right)

    def _answer(self, part: Part, answer: int | None) -> str:
        if answer is None:
            return _("Tie")
        if part.lay:
            return number(answer)
        chosen = [lay.up for lay in part.reveal if lay.seat == answer]
        return self._sitting.rules.scoring.written(chosen[0])

    def _note(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._redraw()
