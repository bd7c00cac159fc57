"""Cards are small integers, four to a rank from the twos up, with tables for the rest."""

RANKS = "23456789TJQKA"
SUITS = "SHDC"
NAMES = [rank + suit for rank in RANKS for suit in SUITS] + ["X1", "X2"]

TEN, JACK, QUEEN, KING, ACE, JOKER = range(10, 16)
RANK_OF = [card // 4 + 2 for card in range(len(NAMES))]
ACES = [card for card in range(len(NAMES)) if RANK_OF[card] == ACE]

_MATHS_VALUES = [1 if rank == ACE else rank for rank in RANK_OF]


def card_name(card: int) -> str:
    """`AS`, `TD`, `X1`."""
    return NAMES[card]


def deck(jokers: bool, maths: bool) -> list[int]:
    if maths:
        return list(range(4 * (TEN - 1))) + ACES
    return list(range(54 if jokers else 52))


def card_values(maths: bool) -> list[int]:
    """What each card is worth: its rank, except that an ace is 1 in Maths War."""
    return _MATHS_VALUES if maths else RANK_OF
