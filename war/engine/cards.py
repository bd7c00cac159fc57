"""The cards. Each is a small integer: 0 to 3 are the twos, 4 to 7 the threes, and so on.

The two jokers come last, after the aces.
"""

RANKS = "23456789TJQKA"
SUITS = "SHDC"
NAMES = [rank + suit for rank in RANKS for suit in SUITS] + ["X1", "X2"]

TEN, JACK, QUEEN, KING, ACE, JOKER = range(10, 16)
RANK_OF = [card // 4 + 2 for card in range(len(NAMES))]
ACES = [card for card in range(len(NAMES)) if RANK_OF[card] == ACE]


def card_name(card: int) -> str:
    """Return a card's short name, such as `AS`, `TD` or `X1`."""
    if not 0 <= card < len(NAMES):
        raise ValueError(f"cards are numbered from 0 to {len(NAMES) - 1}, not {card}")
    return NAMES[card]


def suit_of(card: int) -> int:
    """Return the place of a card's suit in SUITS."""
    return card % 4


def is_red(card: int) -> bool:
    return SUITS[suit_of(card)] in "HD"
