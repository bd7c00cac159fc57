"""Scoring by rank, as in Classic War. The maths games in arithmetic.py build on it."""

from war.engine.cards import ACE, JOKER, RANK_OF
from war.messages import N_, _, listing, number, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, Protocol

    Picture = Literal["ranks", "counters", "line", "array", "blocks", "bars"]

    class Choices(Protocol):
        """The options that a scoring rule may look at."""

        jokers: bool
        double: bool
        deck: int
        numbers: tuple[int, int] | None
        table: tuple[int, ...] | None
        negatives: bool


# Whole sentences, since the verb may agree with the card.
_BEATS = {
    11: N_("Jack beats {others}."),
    12: N_("Queen beats {others}."),
    13: N_("King beats {others}."),
    14: N_("Ace beats {others}."),
    15: N_("Joker beats {others}."),
}


def rank_name(rank: int) -> str:
    if rank <= 10:
        return number(rank)
    return (_("jack"), _("queen"), _("king"), _("ace"), _("joker"))[rank - 11]


def _beaten(rank: int) -> str:
    """A rank as the object of "beats"."""
    if rank <= 10:
        return number(rank)
    return (
        pgettext("beaten", "jack"),
        pgettext("beaten", "queen"),
        pgettext("beaten", "king"),
        pgettext("beaten", "ace"),
        pgettext("beaten", "joker"),
    )[rank - 11]


class Ranks:
    has_pictures = True  # whether jacks to aces are themselves, and worth capturing
    opening = 1
    sign = ""  # between the terms of a sum
    drawn_as: Picture = "ranks"
    beatable = 0
    takes: tuple[str, ...] = ()  # which of the options for maths alone

    def __init__(self, choices: Choices) -> None:
        self.least = ACE + 1 - choices.deck // 4
        self.most = JOKER if choices.jokers else ACE
        self.deck = [card for card, rank in enumerate(RANK_OF) if self.least <= rank <= self.most]
        self.in_war, self.sign = (2, "+") if choices.double else (1, "")
        self.numbers = RANK_OF  # what each card shows
        self.alone = RANK_OF

    def pair(self, first: int, second: int) -> int:
        return self.numbers[first] + self.numbers[second]

    def score(self, up: list[int]) -> int:
        """What one seat's face-up cards are worth together."""
        return self.pair(up[0], up[1]) if len(up) > 1 else self.alone[up[0]]

    def upsetting(self, cards: list[int]) -> list[int]:
        return []

    def is_upset(self, best: list[int], others: list[list[int]]) -> bool:
        return best[0] in self.upsetting([up[0] for up in [best] + others])

    def terms(self, up: list[int]) -> list[int]:
        """The numbers of the sum, in the order written."""
        return [self.numbers[card] for card in up]

    def answer(self, up: list[int]) -> int | None:
        """None where there is nothing to work out."""
        return self.score(up) if self.sign and len(self.terms(up)) > 1 else None

    def written(self, up: list[int]) -> str:
        """The cards as the player meets them: `king`, or `14 + 6`."""
        terms = self.terms(up)
        if self._by_rank([up]):
            return rank_name(terms[0])
        later = [f"({number(term)})" if term < 0 else number(term) for term in terms[1:]]
        return f" {self.sign} ".join([number(terms[0])] + later)

    def worked_out(self, up: list[int]) -> str:
        """`14 + 6 = 20`, or nothing where there is nothing to work out."""
        return "" if self.answer(up) is None else f"{self.written(up)} = {self.result(up)}"

    def result(self, up: list[int]) -> str:
        return number(self.score(up))

    def tied_on(self, ups: list[list[int]]) -> str:
        """What the tied seats of a reveal both have."""
        return self.written(ups[0]) if self._by_rank(ups) else self.result(ups[0])

    def why_it_wins(self, best: list[int], others: list[list[int]]) -> str:
        others = sorted(others, key=self.score, reverse=True)
        if self._by_rank([best] + others):
            beaten = [_beaten(self.score(up)) for up in others]
            if self.score(best) in _BEATS:
                return _(_BEATS[self.score(best)], others=listing(beaten))
        else:
            beaten = [self.result(up) for up in others]
        return _("{best} beats {others}.", best=self.result(best), others=listing(beaten))

    def invitation(self) -> str:
        return _("Flip a card. The higher card wins.")

    def question(self, ups: list[list[int]]) -> str:
        if self._by_rank(ups):
            return _("Which card is higher? Tap it, or tap Tie.")
        return _("Which total is bigger? Tap it, or tap Tie.")

    def _by_rank(self, ups: list[list[int]]) -> bool:
        return self.has_pictures and all([len(up) == 1 for up in ups])
