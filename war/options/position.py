"""Reads and writes starting positions, in the many forms in which people type and publish them."""

from war.engine.cards import ACE, JOKER, NAMES, RANK_OF, RANKS, SUITS
from war.messages import _
from war.options.errors import OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.options.refusals import Problem

# Each character on the right is read as the one on the left.
_OTHER_SPELLINGS = {
    "s": "♠♤",
    "h": "♥♡",
    "d": "♦♢",
    "c": "♣♧",
    "/": "|",
    "[": "({<",
    "]": ")}>",
    "'": '"“”„«»\u2018\u2019`',
}
_BETWEEN_CARDS = ",;[]\n'"
_RANK_NAMED = {name: rank for rank, name in enumerate(RANKS.lower(), 2)}
_RANK_NAMED.update({str(rank): rank for rank in range(10, ACE + 1)})
_SUIT_LETTERS = SUITS.lower()
# A rank without a suit is given a black one first, because red cards may be negative.
_SUIT_PREFERENCE = [SUITS.index(suit) for suit in "SCHD"]


class _TypedCard:
    """A card as it was typed. If it had no suit, only its rank is known and `card` is None."""

    def __init__(self, rank: int, card: int | None = None) -> None:
        self.rank = rank
        self.card = card


def read_piles(text: str, is_maths: bool | None) -> tuple[tuple[int, ...], ...]:
    """Read tidied text as piles of cards, or raise OptionError.

    In Maths War an ace is 1 and not 14. If `is_maths` is None, as it is while the other options
    are not known, both are accepted.
    """
    for plain, spellings in _OTHER_SPELLINGS.items():
        for spelling in spellings:
            text = text.replace(spelling, plain)
    piles = []
    for pile_text in _split_into_piles(_piles_from_json(text)):
        piles.append([_read_card(word, is_maths) for word in _words(pile_text)])
    if not 2 <= len(piles) <= 4:
        raise _refusal("pile-count", count=len(piles))
    if not all(piles):
        raise _refusal("empty-pile")
    return _with_suits(piles)


def write_piles(piles: Any) -> str:
    """Write piles of card numbers or names as text. A bad name is refused when it is read."""
    try:
        return " / ".join([_write_pile(pile) for pile in piles])
    except TypeError:
        raise _refusal("unknown-value", value=repr(piles)) from None


def advice() -> str:
    """Say in a sentence what may be typed."""
    return _("It accepts 2 to 4 piles of distinct cards, top card first, such as AS KH / 2C TD.")


def _write_pile(pile: Any) -> str:
    if isinstance(pile, str):
        return pile
    return " ".join([_write_card(card) for card in pile])


def _write_card(card: object) -> str:
    if isinstance(card, str):
        return card
    # `isinstance` would let True and False pass as cards.
    if type(card) is int and 0 <= card < len(NAMES):
        return NAMES[card]
    raise _refusal("not-a-card", value=repr(card))


def _piles_from_json(text: str) -> str:
    """Cut the `piles` out of a line of `war replay --json`. Return any other text whole."""
    for after_key in text.split("'piles'")[1:]:
        if not after_key.lstrip().startswith(":"):
            continue
        depth = 0
        for index, char in enumerate(after_key):
            if char == "[":
                depth += 1
            elif char == "]":
                depth -= 1
                if depth == 0:
                    return after_key[after_key.find("[") : index + 1]
    return text


def _split_into_piles(text: str) -> list[str]:
    """Split by the first kind of divider that is there: slashes, brackets, quotes or line ends."""
    if "/" in text:
        return text.split("/")
    lines = [line for line in text.split("\n") if _words(line)]

    # Marks around single cards are taken as decoration, unless they can only mean piles. Brackets
    # can only mean piles if they are nested, or if there are no line ends to divide by.
    bracketed = [part.partition("]")[0] for part in text.split("[")[1:] if "]" in part]
    is_nested = text.count("[") > len(bracketed)
    if _are_piles(bracketed, text, allow_all_single=is_nested or len(lines) == 1):
        return bracketed

    quoted = text.split("'")[1::2]
    if _are_piles(quoted, text, allow_all_single=False):
        return quoted
    return lines


def _are_piles(groups: list[str], text: str, allow_all_single: bool) -> bool:
    """Say whether `groups` are several piles that hold every card of `text` between them."""
    sizes = [len(_words(group)) for group in groups]
    if len(groups) < 2 or sum(sizes) != len(_words(text)):
        return False
    if allow_all_single:
        return max(sizes) > 0
    return max(sizes) > 1


def _words(text: str) -> list[str]:
    for mark in _BETWEEN_CARDS:
        text = text.replace(mark, " ")
    return [word for word in text.split(" ") if word]


def _read_card(word: str, is_maths: bool | None) -> _TypedCard:
    if word in ("x", "joker"):
        return _TypedCard(JOKER)
    if word in ("x1", "x2"):
        return _TypedCard(JOKER, NAMES.index(word.upper()))
    rank_name, suit = _split_off_suit(word)
    if rank_name == "1" and is_maths is False:
        raise _refusal("ambiguous-one", value=word)
    rank = ACE if rank_name == "1" else _RANK_NAMED.get(rank_name)
    if rank is None or (rank_name == "14" and is_maths):
        raise _refusal("not-a-card", value=word)
    if not suit:
        return _TypedCard(rank)
    return _TypedCard(rank, RANK_OF.index(rank) + _SUIT_LETTERS.index(suit))


def _split_off_suit(word: str) -> tuple[str, str]:
    """Return the rank and the suit. The suit may stand at either end, or be missing."""
    if word[-1] in _SUIT_LETTERS:
        return word[:-1], word[-1]
    if word[0] in _SUIT_LETTERS:
        return word[1:], word[0]
    return word, ""


def _with_suits(typed_piles: list[list[_TypedCard]]) -> tuple[tuple[int, ...], ...]:
    """Return the piles as cards, giving each bare rank a suit that no other card has taken."""
    taken: list[int] = []
    for typed_pile in typed_piles:
        for typed in typed_pile:
            if typed.card is None:
                continue
            if typed.card in taken:
                raise _refusal("card-twice", card=NAMES[typed.card])
            taken.append(typed.card)
    piles = []
    for typed_pile in typed_piles:
        pile = []
        for typed in typed_pile:
            card = typed.card
            if card is None:
                card = _free_card(typed.rank, taken)
                taken.append(card)
            pile.append(card)
        piles.append(tuple(pile))
    return tuple(piles)


def _free_card(rank: int, taken: list[int]) -> int:
    first = RANK_OF.index(rank)
    for suit in _SUIT_PREFERENCE:
        card = first + suit
        # There are only two jokers, so the deck ends before their other suits.
        if card < len(NAMES) and card not in taken:
            return card
    raise _refusal("rank-used-up", card=NAMES[first][0])


def _refusal(problem: Problem, **details: object) -> OptionError:
    return OptionError(problem, ("cards",), details, advice())
