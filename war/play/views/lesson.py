"""A lesson's part of the table as plain data: its progress, its keypad and its picture."""

from war.play.views.dataclass import Dataclass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.diagrams import Diagram
    from war.play.views.button import Button

    Progress = Literal["right", "missed", "to-come"]


class Row(Dataclass):
    """One seat's cards in a picture."""

    seat: int
    portrait: str
    label: str
    diagram: Diagram


class Explanation(Dataclass):
    picture: str  # the kind of diagram, which is the same in every row
    rows: list[Row]


class LessonView(Dataclass):
    asked: int
    right: int
    steps: list[Progress]  # one for each question
    has_keypad: bool  # whether this lesson ever asks for a number
    sum: str  # what the pupil is to work out, or "" unless a number is awaited
    entry: str  # what they have typed
    told: str  # the answer, once they have missed it so often that it is shown
    pupil: int
    keys: list[Button]
    explanation: Explanation | None
    praise: int  # This differs for each right answer that is praised, and is otherwise 0.
    misses: int  # the wrong answers to what is being asked
