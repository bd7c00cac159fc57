"""Addition War: each seat turns up two cards, and the bigger sum wins."""

from war.diagrams import Counters, Diagram, NumberLine
from war.messages import N_
from war.scoring.topic import ReadyLesson, Topic


class Add(Topic):
    name = "add"
    order = 20
    label = N_("Add")

    title = N_("Addition War")
    blurb = N_("Two cards each. The bigger sum wins.")
    art = "plus"

    rule = N_("Everyone flips two cards and adds them. The bigger sum takes the cards.")
    invitation_text = blurb
    question_text = N_("Which sum is bigger? Tap it, or tap Tie.")

    lesson_title = N_("Learn Adding")
    lessons = (
        ReadyLesson(
            key="learn-add",
            art=art,
            age=6,
            title=lesson_title,
            blurb=N_("Add two cards, and compare."),
            rules={"ask": "answer"},
        ),
    )

    extra_options = ("numbers", "negatives")
    opening = 2
    sign = "+"

    def value(self, terms: list[int]) -> int:
        return sum(terms)

    def diagram(self, terms: list[int]) -> Diagram:
        if self.has_negatives:
            return NumberLine(hops=terms)
        return Counters(full=terms[0], added=sum(terms[1:]))
