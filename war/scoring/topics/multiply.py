"""Multiplication War: the bigger product wins.

Each seat turns up two cards. With the `table` option it turns up one, whose suit chooses the table.
"""

from war.diagrams import Array, Diagram, NumberLine
from war.engine.cards import SUITS, suit_of
from war.messages import N_, _
from war.scoring.topic import ReadyLesson, Topic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.scoring.ranks import ScoringOptions

_LESSON_BLURB = N_("Multiply, and compare.")


class Multiply(Topic):
    name = "multiply"
    order = 40
    label = N_("Multiply")

    title = N_("Multiplication War")
    blurb = N_("Two cards each. The bigger product wins.")
    art = "times"

    rule = N_("Everyone flips two cards and multiplies them. The bigger product takes the cards.")
    invitation_text = blurb
    question_text = N_("Which product is bigger? Tap it, or tap Tie.")

    lesson_title = N_("Learn Times Tables")
    lessons = (
        ReadyLesson(
            key="learn-tables",
            art="cherries",
            age=7,
            title=N_("Learn 2, 5 and 10 Tables"),
            blurb=_LESSON_BLURB,
            rules={"table": "2,5,10", "ask": "answer"},
            named_for=("table",),
        ),
        ReadyLesson(
            key="learn-multiply",
            art=art,
            age=8,
            title=lesson_title,
            blurb=_LESSON_BLURB,
            rules={"numbers": "1-12", "ask": "answer"},
        ),
    )

    extra_options = ("numbers", "negatives", "table")
    opening = 2
    sign = "×"

    def __init__(self, options: ScoringOptions) -> None:
        self._table_of_suit: list[int] = []
        tables = options.table
        if tables:
            # The suits take the tables in turn, starting again if there are fewer than four.
            self._table_of_suit = [tables[suit % len(tables)] for suit in range(len(SUITS))]
            self.opening = 1
            self.rule = N_(
                "Everyone flips a card and multiplies it. The bigger product takes the cards."
            )
            self.invitation_text = N_("Flip a card. The bigger product wins.")
        super().__init__(options)

    def terms(self, up: list[int]) -> list[int]:
        terms = super().terms(up)
        if self._table_of_suit:
            terms.append(self._table_of_suit[suit_of(up[0])])
        return terms

    def value(self, terms: list[int]) -> int:
        if len(terms) == 1:
            return terms[0]
        return terms[0] * terms[1]

    def diagram(self, terms: list[int]) -> Diagram:
        if len(terms) == 1:
            terms = [terms[0], 1]
        if self.has_negatives:
            # The second term says how many hops there are. If it is negative, they turn round.
            hop = terms[0] if terms[1] > 0 else -terms[0]
            return NumberLine(hops=[hop] * abs(terms[1]))
        # The longer side goes across, because the room for a picture is wide and low.
        return Array(rows=min(terms), columns=max(terms))

    def remarks(self) -> list[str]:
        if not self._table_of_suit:
            return []
        spades, hearts, diamonds, clubs = self._table_of_suit
        if spades == hearts == diamonds == clubs:
            return [_("Every card is multiplied by {table}.", table=spades)]
        by_suit = _(
            "Spades are multiplied by {spades}, hearts by {hearts}, diamonds by {diamonds} and "
            "clubs by {clubs}.",
            spades=spades,
            hearts=hearts,
            diamonds=diamonds,
            clubs=clubs,
        )
        return [by_suit]
