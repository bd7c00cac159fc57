"""Starting positions, as people type and publish them."""

from war.engine.cards import ACE, JOKER, NAMES, RANK_OF, RANKS
from war.engine.values import OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.engine.values import Problem

# Each character, then what it is read as.
_RESPELLINGS = "♠s ♤s ♥h ♡h ♦d ♢d ♣c ♧c |/ ([ {[ <[ )] }] >] \"' “' ”' „' «' »' \u2018' \u2019' `'"
_BETWEEN_CARDS = ",;[]\n'"
_RANKS = {name: rank for rank, name in enumerate(RANKS.lower(), 2)}
_RANKS.update({str(rank): rank for rank in range(10, ACE + 1)})
_SUITS = "shdc"
_HANDED_OUT = (0, 3, 1, 2)  # black first, since red cards may be negative


def read_piles(text: str, counts_from_one: bool | None) -> tuple[tuple[int, ...], ...]:
    """`counts_from_one` says whether this is Maths War. None is for when that is not known yet."""
    for respelling in _RESPELLINGS.split(" "):
        text = text.replace(respelling[0], respelling[1])
    parts = _divide(_piles_of_json(text))
    piles = [[_card(word, counts_from_one) for word in _words(part)] for part in parts]
    if not 2 <= len(piles) <= 4:
        raise _refusal("pile-count", count=len(piles))
    if not all(piles):
        raise _refusal("empty-pile")
    taken = [card for pile in piles for _, card in pile if card is not None]
    for index, card in enumerate(taken):
        if taken.index(card) != index:
            raise _refusal("card-twice", card=NAMES[card])
    return tuple(
        [
            tuple([_hand_out(rank, taken) if card is None else card for rank, card in pile])
            for pile in piles
        ]
    )


def write_piles(piles: Any) -> str:
    """Piles of card numbers or names as text. Bad names are left for reading to refuse."""

    def word(card: object) -> str:
        if isinstance(card, str):
            return card
        if type(card) is int and 0 <= card < len(NAMES):
            return NAMES[card]
        raise _refusal("not-a-card", value=repr(card))

    def words(pile: Any) -> str:
        return pile if isinstance(pile, str) else " ".join([word(card) for card in pile])

    try:
        return " / ".join([words(pile) for pile in piles])
    except TypeError:
        raise _refusal("unknown-value", value=repr(piles)) from None


def _piles_of_json(text: str) -> str:
    """Only the `piles`, if this is a whole object from `war replay --json`."""
    for rest in text.split("'piles'")[1:]:
        if rest.lstrip().startswith(":"):
            depth = 0
            for index, char in enumerate(rest):
                depth += (char == "[") - (char == "]")
                if char == "]" and not depth:
                    return rest[rest.find("[") : index + 1]
    return text


def _divide(text: str) -> list[str]:
    """By the first kind of divider that is there: slashes, brackets, quotes or line ends."""
    if "/" in text:
        return text.split("/")
    bracketed = [part.partition("]")[0] for part in text.split("[")[1:] if "]" in part]
    lines = [line for line in text.split("\n") if _words(line)]
    # Marks round single cards divide nothing, unless they can only be piles.
    are_piles = len(lines) == 1 or text.count("[") > len(bracketed)
    for groups, least in ((bracketed, 1 if are_piles else 2), (text.split("'")[1::2], 2)):
        sizes = [len(_words(group)) for group in groups]
        if len(groups) > 1 and sum(sizes) == len(_words(text)) and max(sizes) >= least:
            return groups
    return lines


def _words(text: str) -> list[str]:
    for mark in _BETWEEN_CARDS:
        text = text.replace(mark, " ")
    return [word for word in text.split(" ") if word]


def _card(word: str, counts_from_one: bool | None) -> tuple[int, int | None]:
    """Its rank, and the card itself if the word gives a suit."""
    if word in ("x", "joker"):
        return JOKER, None
    if word in ("x1", "x2"):
        return JOKER, NAMES.index(word.upper())
    name, suit = word, ""
    if word[-1] in _SUITS:
        name, suit = word[:-1], word[-1]
    elif word[0] in _SUITS:
        name, suit = word[1:], word[0]
    if name == "1" and counts_from_one is False:
        raise _refusal("ambiguous-one", value=word)
    rank = ACE if name == "1" else _RANKS.get(name)
    if not rank or (name == "14" and counts_from_one):
        raise _refusal("not-a-card", value=word)
    return rank, RANK_OF.index(rank) + _SUITS.index(suit) if suit else None


def _hand_out(rank: int, taken: list[int]) -> int:
    first = RANK_OF.index(rank)
    for card in [first + suit for suit in _HANDED_OUT]:
        if card < len(NAMES) and card not in taken:
            taken.append(card)
            return card
    raise _refusal("rank-used-up", card=NAMES[first][0])


def _refusal(problem: Problem, **details: object) -> OptionError:
    return OptionError(problem, ("cards",), details)
