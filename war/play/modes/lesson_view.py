"""The view of a lesson: its progress, the sum to work out, and the picture after a wrong answer."""

from war.messages import _
from war.play.modes.lesson import Lesson, Part, is_flawless
from war.play.table.sitting import Sitting
from war.play.views.dataclass import Dataclass
from war.play.views.table import Button
from war.text.cards import index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.scoring.ranks import Picture

_MOST_STEPS = 20  # of a lesson with no last question, only the latest are shown


class Row(Dataclass):
    """One seat's cards in a picture."""

    seat: int
    portrait: str
    label: str
    terms: list[int]
    score: int


class Explanation(Dataclass):
    picture: Picture
    sign: str
    rows: list[Row]
    scale: list[str]  # the ranks from the lowest up, for a picture of those


class LessonView(Dataclass):
    asked: int
    right: int
    steps: list[Literal["right", "missed", "to-come"]]
    has_keypad: bool  # at any point of this lesson
    sum: str  # empty unless a number is awaited
    entry: str
    told: str
    pupil: int
    keys: list[Button]
    explanation: Explanation | None
    praise: int  # which right answer is being praised, if one is
    misses: int


def lesson_view(sitting: Sitting, lesson: Lesson, portraits: list[str]) -> LessonView:
    rules, part = sitting.rules, lesson.part
    steps: list[Literal["right", "missed", "to-come"]] = [
        "right" if is_flawless(parts) else "missed"
        for parts in lesson.questions
        if parts[-1].is_done
    ]
    for _step in range((rules.questions or 0) - len(steps)):
        steps.append("to-come")
    lay = part.lay if part else None
    is_praised = part and not part.wrong and part is not lesson.questions[-1][0]
    return LessonView(
        asked=lesson.asked,
        right=lesson.right,
        steps=steps if rules.questions else steps[-_MOST_STEPS:],
        has_keypad=rules.asks_for_answers,
        sum=rules.scoring.written(lay.up) if lay else "",
        entry=lesson.entry.replace("-", "−"),
        told=rules.scoring.result(lay.up) if lay and lesson.is_telling else "",
        pupil=part.pupil if part else 0,
        keys=_keys(rules.negatives) if lay else [],
        explanation=_explain(sitting, part, portraits) if part and part.wrong else None,
        praise=len(lesson.log) if is_praised or sitting.scene.step in ("tie", "result") else 0,
        misses=len(part.wrong) if part else 0,
    )


def _keys(has_minus: bool) -> list[Button]:
    keys = [Button(label=digit, command=f"type {digit}") for digit in "1234567890"]
    keys += [Button(label=_("Minus"), command="type -")] * has_minus
    keys.append(Button(label=_("Delete"), command="type erase"))
    return keys + [Button(label=_("Check"), command="type enter")]


def _explain(sitting: Sitting, part: Part, portraits: list[str]) -> Explanation:
    scoring = sitting.rules.scoring
    lays = [part.lay] if part.lay else part.reveal
    rows = [
        Row(
            seat=lay.seat,
            portrait=portraits[lay.seat],
            label="" if part.lay else scoring.result(lay.up),
            terms=scoring.terms(lay.up),
            score=scoring.score(lay.up),
        )
        for lay in reversed(lays)  # seat 0 comes last, as it is nearest on the table
    ]
    picture, scale = scoring.drawn_as, []
    if picture == "ranks" and any([len(lay.up) > 1 for lay in lays]):
        picture = "counters"
    elif picture == "ranks":
        ranks = list(range(scoring.least, scoring.most + 1))
        if scoring.upsetting([lay.up[0] for lay in lays]):
            ranks = ranks[1:] + ranks[:1]  # just now the lowest card is the highest
        scale = [index(rank) for rank in ranks]
        for row in rows:
            row.label = index(row.score)
            row.score = ranks.index(row.score) + 1
    return Explanation(picture=picture, sign=scoring.sign, rows=rows, scale=scale)
