"""Subtraction War: each seat turns up two cards, and the bigger difference wins."""

from war.diagrams import Counters, Diagram
from war.messages import N_
from war.scoring.topic import ReadyLesson, Topic


class Subtract(Topic):
    name = "subtract"
    order = 30
    label = N_("Subtract")

    title = N_("Subtraction War")
    blurb = N_("Two cards each. The bigger difference wins.")
    art = "minus"

    rule = N_(
        "Everyone flips two cards and takes the smaller from the bigger. "
        "The bigger difference takes the cards."
    )
    invitation_text = blurb
    question_text = N_("Which difference is bigger? Tap it, or tap Tie.")

    lesson_title = N_("Learn Subtracting")
    lessons = (
        ReadyLesson(
            key="learn-subtract",
            art=art,
            age=6,
            title=lesson_title,
            blurb=N_("Take away, and compare."),
            rules={"ask": "answer"},
        ),
    )

    opening = 2
    sign = "−"

    def terms(self, up: list[int]) -> list[int]:
        """Put the bigger number first, so that no difference is negative."""
        return sorted(super().terms(up), reverse=True)

    def value(self, terms: list[int]) -> int:
        return terms[0] - sum(terms[1:])

    def diagram(self, terms: list[int]) -> Diagram:
        return Counters(full=self.value(terms), taken=sum(terms[1:]))
