"""What cards are called."""

from war.engine.cards import JACK, JOKER, RANK_OF, suit_of
from war.messages import N_, _, number, pgettext
from war.scoring.ranks import rank_name

_OF_SUIT = (
    N_("{rank} of spades"),
    N_("{rank} of hearts"),
    N_("{rank} of diamonds"),
    N_("{rank} of clubs"),
)


def full_name(card: int, rank: str = "") -> str:
    """Name a card, as in `king of hearts`. A maths game passes its number as the `rank`."""
    rank = rank or rank_name(RANK_OF[card])
    if RANK_OF[card] == JOKER:
        return rank
    return _(_OF_SUIT[suit_of(card)], rank=rank)


def index(rank: int) -> str:
    """Return the number or letter that stands in a card's corner."""
    if rank < JACK:
        return number(rank)
    letters = (
        pgettext("index", "J"),
        pgettext("index", "Q"),
        pgettext("index", "K"),
        pgettext("index", "A"),
        "★",
    )
    return letters[rank - JACK]
