"""Scoring by rank, as in Classic War. Every other way of scoring is a subclass of this one.

Throughout, `up` is the cards that one seat has turned up, and `ups` holds those of several seats.
"""

from war.engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_OF
from war.messages import N_, _, listing, number, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class ScoringOptions(Protocol):
        """The options that a scoring rule may look at."""

        jokers: bool
        double: bool
        deck: int
        numbers: tuple[int, int] | None
        table: tuple[int, ...] | None
        negatives: bool


# These are whole sentences, because in some languages the verb agrees with the card.
_BEATS = {
    JACK: N_("Jack beats {others}."),
    QUEEN: N_("Queen beats {others}."),
    KING: N_("King beats {others}."),
    ACE: N_("Ace beats {others}."),
    JOKER: N_("Joker beats {others}."),
}


def rank_name(rank: int) -> str:
    if rank < JACK:
        return number(rank)
    names = (_("jack"), _("queen"), _("king"), _("ace"), _("joker"))
    return names[rank - JACK]


def _beaten_rank_name(rank: int) -> str:
    """Name a rank as the object of "beats", which some languages inflect."""
    if rank < JACK:
        return number(rank)
    names = (
        pgettext("beaten", "jack"),
        pgettext("beaten", "queen"),
        pgettext("beaten", "king"),
        pgettext("beaten", "ace"),
        pgettext("beaten", "joker"),
    )
    return names[rank - JACK]


class Ranks:
    """The deck, what its cards score, and how a score is put into words."""

    has_court_cards = True  # whether jacks to aces are shown as themselves, and not as numbers
    opening = 1  # how many cards a seat turns up at the start of a round
    sign = ""  # what stands between the terms of a sum, if there are sums to work out
    writes_fractions = False  # A fraction is stacked, so the table leaves more room for it.
    upsettable_score = 0  # a best score that lower cards may beat, or 0
    extra_options: tuple[str, ...] = ()  # those of the maths-only options that it accepts

    def __init__(self, options: ScoringOptions) -> None:
        self.least = ACE + 1 - options.deck // 4
        self.most = JOKER if options.jokers else ACE
        self.deck = [card for card, rank in enumerate(RANK_OF) if self.least <= rank <= self.most]
        self.numbers = RANK_OF  # the number that each card stands for
        self.single_scores = RANK_OF  # each card's score when it is turned up alone
        self.up_in_war = 1  # how many cards a seat turns up in a war
        if options.double:
            self.up_in_war = 2
            self.sign = "+"

    def objection(self) -> tuple[str, str] | None:
        """Return the name of an option whose value it cannot play with, and a message on why."""
        return None

    def score_pair(self, first: int, second: int) -> int:
        return self.numbers[first] + self.numbers[second]

    def score(self, up: list[int]) -> int:
        """Return what one seat's face-up cards are worth together."""
        if len(up) == 1:
            return self.single_scores[up[0]]
        return self.score_pair(up[0], up[1])

    def upsetting_cards(self, cards: list[int]) -> list[int]:
        """Return those of a reveal's `cards` that beat its highest card by a special rule."""
        return []

    def is_upset(self, best: list[int], others: list[list[int]]) -> bool:
        """Say whether the winning cards, `best`, won by such a special rule."""
        cards = [up[0] for up in [best] + others]
        return best[0] in self.upsetting_cards(cards)

    def terms(self, up: list[int]) -> list[int]:
        """Return the numbers of a seat's sum, in the order in which they are written."""
        return [self.numbers[card] for card in up]

    def answer(self, up: list[int]) -> int | None:
        """Return the answer to a seat's sum, or None if there is nothing to work out."""
        if self.sign and len(self.terms(up)) > 1:
            return self.score(up)
        return None

    def written(self, up: list[int]) -> str:
        """Write the cards as the player meets them: `king`, or `14 + 6`."""
        terms = self.terms(up)
        if self.compares_ranks([up]):
            return rank_name(terms[0])
        parts = [number(terms[0])]
        for term in terms[1:]:
            parts.append(f"({number(term)})" if term < 0 else number(term))
        return f" {self.sign} ".join(parts)

    def worked_out(self, up: list[int]) -> str:
        """Write `14 + 6 = 20`, or an empty text if there is nothing to work out."""
        if self.answer(up) is None:
            return ""
        return f"{self.written(up)} = {self.result(up)}"

    def result(self, up: list[int]) -> str:
        """Write what the cards come to."""
        return number(self.score(up))

    def tied_on(self, ups: list[list[int]]) -> str:
        """Write the rank or the score that the tied seats share."""
        if self.compares_ranks(ups):
            return self.written(ups[0])
        return self.result(ups[0])

    def why_it_wins(self, best: list[int], others: list[list[int]]) -> str:
        """Say in a sentence that the cards `best` beat the `others`."""
        others = sorted(others, key=self.score, reverse=True)
        if self.compares_ranks([best] + others):
            beaten = [_beaten_rank_name(self.score(up)) for up in others]
            if self.score(best) in _BEATS:
                return _(_BEATS[self.score(best)], others=listing(beaten))
        else:
            beaten = [self.result(up) for up in others]
        return _("{best} beats {others}.", best=self.result(best), others=listing(beaten))

    def invitation(self) -> str:
        """Return what the table says before the first flip."""
        return _("Flip a card. The higher card wins.")

    def question(self, ups: list[list[int]]) -> str:
        """Return the words in which a lesson asks who wins."""
        if self.compares_ranks(ups):
            return _("Which card is higher? Tap it, or tap Tie.")
        return _("Which total is bigger? Tap it, or tap Tie.")

    def compares_ranks(self, ups: list[list[int]]) -> bool:
        """Say whether these cards are compared as ranks, and not as numbers or totals."""
        return self.has_court_cards and all([len(up) == 1 for up in ups])
