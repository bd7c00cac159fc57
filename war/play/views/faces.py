"""What each card shows under the rules in force."""

from war.engine.cards import ACE, JOKER, NAMES, TEN, is_red
from war.messages import number as spell
from war.options.checked import Rules
from war.text.cards import full_name, index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal


class Face:
    def __init__(self, card: int, number: int, has_pictures: bool) -> None:
        self.code = NAMES[card]
        self.suit = card % 4
        self.is_red = is_red(card)
        self.number = number
        self.index = index(number)
        self.label = full_name(card)
        self.drawing: Literal["number", "pips", "court", "ace", "joker"] = "number"
        if not has_pictures:
            self.index = spell(number)
            self.label = full_name(card, self.index)
        elif number >= ACE:
            self.drawing = "joker" if number == JOKER else "ace"
        else:
            self.drawing = "court" if number > TEN else "pips"
        self.key = f"{self.code} {self.drawing} {number}"  # equal for faces that look alike


class Faces:
    def __init__(self, rules: Rules) -> None:
        self._scoring = rules.scoring
        self._made: dict[int, Face] = {}

    def __getitem__(self, card: int) -> Face:
        if card not in self._made:
            scoring = self._scoring
            self._made[card] = Face(card, scoring.numbers[card], scoring.has_pictures)
        return self._made[card]
