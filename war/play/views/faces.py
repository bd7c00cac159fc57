"""What is printed on each card under the rules in force."""

from war.engine.cards import ACE, JOKER, NAMES, TEN, is_red
from war.messages import number as number_text
from war.options.checked import Rules
from war.text.cards import full_name, index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Drawing = Literal["number", "pips", "court", "ace", "joker"]


class Face:
    """`number` is the card's rank or, in a maths game, the number that it stands for."""

    def __init__(self, card: int, number: int, has_court_cards: bool) -> None:
        self.code = NAMES[card]
        self.suit = card % 4
        self.is_red = is_red(card)
        self.number = number
        if has_court_cards:
            self.drawing: Drawing = _drawing_of(number)
            self.index = index(number)  # what stands in the corner
            self.label = full_name(card)
        else:
            self.drawing = "number"
            self.index = number_text(number)
            self.label = full_name(card, self.index)
        self.key = f"{self.code} {self.drawing} {number}"  # Faces that look alike have one key.


class Faces:
    """The face of every card in a game. Each is made when it is first asked for."""

    def __init__(self, rules: Rules) -> None:
        self._scoring = rules.scoring
        self._made: dict[int, Face] = {}

    def __getitem__(self, card: int) -> Face:
        if card not in self._made:
            scoring = self._scoring
            self._made[card] = Face(card, scoring.numbers[card], scoring.has_court_cards)
        return self._made[card]


def _drawing_of(rank: int) -> Drawing:
    if rank == JOKER:
        return "joker"
    if rank == ACE:
        return "ace"
    return "court" if rank > TEN else "pips"
