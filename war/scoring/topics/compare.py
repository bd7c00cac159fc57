"""Number War: each seat turns up one card, and the bigger number wins."""

from war.diagrams import Counters, Diagram, NumberLine
from war.messages import N_
from war.scoring.topic import ReadyLesson, Topic

_LESSON_BLURB = N_("Which number is bigger?")


class Compare(Topic):
    name = "compare"
    order = 10
    label = N_("Compare")

    title = N_("Number War")
    blurb = N_("Just 1 to 10, for the youngest.")
    art = "ladybird"

    rule = N_("Everyone flips a card, and the bigger number takes the cards.")
    invitation_text = N_("Flip a card. The bigger number wins.")
    question_text = N_("Which number is bigger? Tap it, or tap Tie.")

    lesson_title = N_("Learn Numbers")
    lessons = (
        ReadyLesson(
            key="learn-five",
            art="chick",
            age=4,
            title=N_("Learn 1 to 5"),
            blurb=_LESSON_BLURB,
            rules={"numbers": "1-5"},
            named_for=("numbers",),
        ),
        ReadyLesson(key="learn-compare", art=art, age=5, title=lesson_title, blurb=_LESSON_BLURB),
        ReadyLesson(
            key="learn-negatives",
            art="thermometer",
            age=9,
            title=N_("Learn Negative Numbers"),
            blurb=_LESSON_BLURB,
            rules={"negatives": "on"},
            named_for=("negatives",),
        ),
    )

    extra_options = ("numbers", "negatives")

    def value(self, terms: list[int]) -> int:
        return terms[0]

    def diagram(self, terms: list[int]) -> Diagram:
        if self.has_negatives:
            return NumberLine(hops=terms)
        return Counters(full=terms[0])
