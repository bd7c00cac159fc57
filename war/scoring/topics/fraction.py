"""Fraction War: a seat's smaller card goes over its bigger, and the bigger fraction wins."""

from war.diagrams import Bar, Diagram
from war.messages import N_, _, number
from war.scoring.topic import ReadyLesson, Topic

# Each of 1 to 12 divides this, so every score is a whole number and fractions compare exactly.
_COMMON_DENOMINATOR = 27_720


class Fraction(Topic):
    name = "fraction"
    order = 60
    label = N_("Fractions")

    title = N_("Fraction War")
    blurb = N_("Two cards make a fraction. The bigger one wins.")
    art = "pizza"

    rule = N_(
        "Everyone flips two cards and puts the smaller over the bigger. "
        "The bigger fraction takes the cards."
    )
    invitation_text = blurb
    question_text = N_("Which fraction is bigger? Tap it, or tap Tie.")

    lesson_title = N_("Learn Fractions")
    lessons = (
        ReadyLesson(
            key="learn-fraction",
            art=art,
            age=10,
            title=lesson_title,
            blurb=N_("Which fraction is bigger?"),
        ),
    )

    opening = 2
    writes_fractions = True

    def terms(self, up: list[int]) -> list[int]:
        """Return the numerator and the denominator. A single card goes under 1."""
        numbers = super().terms(up)
        if len(numbers) == 1:
            return [1, numbers[0]]
        return sorted(numbers)

    def value(self, terms: list[int]) -> int:
        numerator, denominator = terms
        return _COMMON_DENOMINATOR * numerator // denominator

    def diagram(self, terms: list[int]) -> Diagram:
        numerator, denominator = terms
        return Bar(filled=numerator, parts=denominator)

    def written(self, up: list[int]) -> str:
        return "/".join([number(term) for term in self.terms(up)])

    def result(self, up: list[int]) -> str:
        return self.written(up)

    def tied_on(self, ups: list[list[int]]) -> str:
        """Give each different form of the tied fraction once, as in `2/4 = 3/6`."""
        forms = []
        for up in ups:
            form = self.written(up)
            if form not in forms:
                forms.append(form)
        return " = ".join(forms)

    def remarks(self) -> list[str]:
        return [_("Equal fractions tie, as 1/2 and 2/4 do. A card alone goes under 1: 3 is 1/3.")]
