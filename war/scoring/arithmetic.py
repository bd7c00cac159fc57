"""Maths War. A game is one class here: its option value, named games and help follow from it."""

from war.engine.cards import ACE, RANK_OF, is_red
from war.engine.values import OptionError
from war.messages import N_, _, number
from war.scoring.ranks import Ranks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.scoring.ranks import Choices, Picture

_WHOLE = 27_720  # each of 1 to 12 divides it, so fractions compare exactly


class Compare(Ranks):
    """One card each. The others change what they must."""

    name = "compare"
    label = N_("Compare")
    title, blurb = N_("Number War"), N_("Just 1 to 10, for the youngest.")
    lesson_title, lesson_blurb = N_("Learn Numbers"), N_("Which number is bigger?")
    rule = N_("Everyone flips a card, and the bigger number takes the cards.")
    invites = N_("Flip a card. The bigger number wins.")
    asks = N_("Which number is bigger? Tap it, or tap Tie.")
    takes: tuple[str, ...] = ("numbers", "negatives")
    has_pictures = False
    drawn_as: Picture = "counters"
    usual_numbers = (1, 10)

    def __init__(self, choices: Choices) -> None:
        self.least, self.most = choices.numbers or self.usual_numbers
        sizes = [1 if rank == ACE else rank for rank in RANK_OF]
        self.deck = [card for card, size in enumerate(sizes) if self.least <= size <= self.most]
        self.in_war = self.opening
        self.numbers = sizes
        if choices.negatives:
            self.numbers = [-size if is_red(card) else size for card, size in enumerate(sizes)]
            self.drawn_as = "line"
        self.alone = [self.value(self.terms([card])) for card in range(len(sizes))]

    def value(self, terms: list[int]) -> int:
        """The score of a sum's numbers, or of a single one."""
        return sum(terms)

    def pair(self, first: int, second: int) -> int:
        return self.value(self.terms([first, second]))

    def invitation(self) -> str:
        return _(self.invites)

    def question(self, ups: list[list[int]]) -> str:
        return _(self.asks)

    def remarks(self) -> list[str]:
        """What the help says after `rule`."""
        return []


class Add(Compare):
    name = "add"
    label = N_("Add")
    title, blurb = N_("Addition War"), N_("Two cards each. The bigger sum wins.")
    lesson_title, lesson_blurb = N_("Learn Adding"), N_("Add two cards, and compare.")
    rule = N_("Everyone flips two cards and adds them. The bigger sum takes the cards.")
    invites = blurb
    asks = N_("Which sum is bigger? Tap it, or tap Tie.")
    opening = 2
    sign = "+"


class Subtract(Compare):
    name = "subtract"
    label = N_("Subtract")
    title, blurb = N_("Subtraction War"), N_("Two cards each. The bigger difference wins.")
    lesson_title, lesson_blurb = N_("Learn Subtracting"), N_("Take away, and compare.")
    rule = N_(
        "Everyone flips two cards and takes the smaller from the bigger. "
        "The bigger difference takes the cards."
    )
    invites = blurb
    asks = N_("Which difference is bigger? Tap it, or tap Tie.")
    takes = ("numbers",)
    opening = 2
    sign = "−"

    def terms(self, up: list[int]) -> list[int]:
        return sorted(super().terms(up), reverse=True)

    def value(self, terms: list[int]) -> int:
        return terms[0] - sum(terms[1:])


class Multiply(Compare):
    name = "multiply"
    label = N_("Multiply")
    title, blurb = N_("Multiplication War"), N_("Two cards each. The bigger product wins.")
    lesson_title, lesson_blurb = N_("Learn Times Tables"), N_("Multiply, and compare.")
    rule = N_("Everyone flips two cards and multiplies them. The bigger product takes the cards.")
    invites = blurb
    asks = N_("Which product is bigger? Tap it, or tap Tie.")
    takes = ("numbers", "negatives", "table")
    drawn_as = "array"
    opening = 2
    sign = "×"

    def __init__(self, choices: Choices) -> None:
        self._table_of_suit = ((choices.table or ()) * 4)[:4]
        if choices.table:
            self.opening = 1
            self.rule = N_(
                "Everyone flips a card and multiplies it. The bigger product takes the cards."
            )
            self.invites = N_("Flip a card. The bigger product wins.")
        super().__init__(choices)

    def terms(self, up: list[int]) -> list[int]:
        shown = super().terms(up)
        return shown + [self._table_of_suit[up[0] % 4]] if self._table_of_suit else shown

    def value(self, terms: list[int]) -> int:
        return terms[0] * terms[1] if len(terms) > 1 else terms[0]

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


class Place(Compare):
    name = "place"
    label = N_("Tens and ones")
    title, blurb = N_("Place Value War"), N_("Two cards make a number. The bigger one wins.")
    lesson_title, lesson_blurb = N_("Learn Tens and Ones"), N_("Compare numbers up to 99.")
    rule = N_(
        "Everyone flips two cards: the first is the tens and the second the ones. "
        "The bigger number takes the cards."
    )
    invites = blurb
    takes = ("numbers",)
    drawn_as = "blocks"
    usual_numbers = (1, 9)
    opening = 2

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        if self.most > 9:
            raise OptionError("not-a-digit", ("numbers",))

    def value(self, terms: list[int]) -> int:
        return terms[-1] + 10 * sum(terms[:-1])

    def written(self, up: list[int]) -> str:
        return self.result(up)


class Fraction(Compare):
    name = "fraction"
    label = N_("Fractions")
    title, blurb = N_("Fraction War"), N_("Two cards make a fraction. The bigger one wins.")
    lesson_title, lesson_blurb = N_("Learn Fractions"), N_("Which fraction is bigger?")
    rule = N_(
        "Everyone flips two cards and puts the smaller over the bigger. "
        "The bigger fraction takes the cards."
    )
    invites = blurb
    asks = N_("Which fraction is bigger? Tap it, or tap Tie.")
    takes = ("numbers",)
    drawn_as = "bars"
    opening = 2

    def terms(self, up: list[int]) -> list[int]:
        return ([1] + sorted(super().terms(up)))[-2:]

    def value(self, terms: list[int]) -> int:
        return _WHOLE * terms[0] // terms[1]

    def written(self, up: list[int]) -> str:
        return "/".join([number(term) for term in self.terms(up)])

    def result(self, up: list[int]) -> str:
        return self.written(up)

    def tied_on(self, ups: list[list[int]]) -> str:
        forms = [self.written(up) for up in ups]
        return " = ".join([form for index, form in enumerate(forms) if form not in forms[:index]])

    def remarks(self) -> list[str]:
        return [_("Equal fractions tie, as 1/2 and 2/4 do. A card alone goes under 1: 3 is 1/3.")]


TOPICS = (Compare, Add, Subtract, Multiply, Place, Fraction)
TOPIC_NAMED = {topic.name: topic for topic in TOPICS}
