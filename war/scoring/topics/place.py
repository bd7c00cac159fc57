"""Place Value War: a seat's first card is the tens and its second the ones."""

from war.diagrams import Blocks, Diagram
from war.messages import N_
from war.scoring.topic import ReadyLesson, Topic


class Place(Topic):
    name = "place"
    order = 50
    label = N_("Tens and ones")

    title = N_("Place Value War")
    blurb = N_("Two cards make a number. The bigger one wins.")
    art = "abacus"

    rule = N_(
        "Everyone flips two cards: the first is the tens and the second the ones. "
        "The bigger number takes the cards."
    )
    invitation_text = blurb
    question_text = N_("Which number is bigger? Tap it, or tap Tie.")

    lesson_title = N_("Learn Tens and Ones")
    lessons = (
        ReadyLesson(
            key="learn-place",
            art=art,
            age=6,
            title=lesson_title,
            blurb=N_("Compare numbers up to 99."),
        ),
    )

    default_numbers = (1, 9)
    opening = 2

    def objection(self) -> tuple[str, str] | None:
        if self.most > 9:
            return "numbers", N_("Option “{name}”: tens and ones are digits, so 9 is the most.")
        return None

    def value(self, terms: list[int]) -> int:
        if len(terms) == 1:
            return terms[0]
        return 10 * terms[0] + terms[1]

    def diagram(self, terms: list[int]) -> Diagram:
        tens, ones = divmod(self.value(terms), 10)
        return Blocks(tens=tens, ones=ones)

    def written(self, up: list[int]) -> str:
        return self.result(up)
