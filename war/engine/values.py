"""The kinds of option, and how each reads what people type."""

import re

from war import words
from war.engine.cards import NAMES, RANKS

TYPE_CHECKING = False  # MicroPython has no `typing`
if TYPE_CHECKING:
    from typing import Any

LONGEST_VALUE = 2000
LONGEST_DEAL = 64
_SPACES = " \t\r\n"


class OptionError(ValueError):
    """A value or a combination that is refused. The message names the option."""


def fold(text: str) -> str:
    """Lower A-Z and drop outer ASCII spaces: all that MicroPython can fold."""
    return "".join([c.lower() if "A" <= c <= "Z" else c for c in text.strip(_SPACES)])


def read_number(text: str, whole: bool) -> float | None:
    """`1,000` and `1 000` if whole, else `0.5` and `0,5`; None for anything less clear."""
    if len(text) > 24:
        return None
    if whole:
        grouped = re.match("^[0-9]+([, _\u00a0\u202f]+[0-9][0-9][0-9])*$", text)
        return int("".join([char for char in text if char.isdigit()])) if grouped else None
    # A comma before three digits may mark thousands, so it is no decimal comma.
    decimal = re.match(r"^([0-9]+|[0-9]*\.[0-9]+|[0-9]+,[0-9][0-9]?)$", text)
    return float(text.replace(",", ".")) if decimal else None


def _is_text(text: str) -> bool:
    # A lone surrogate is how CPython passes on a byte that is not UTF-8.
    return not any(ord(char) < 32 or 0xD800 <= ord(char) <= 0xDFFF for char in text)


class Option:
    """One option. Its label and one-line help are in `words.OPTIONS`, under its name."""

    default: "Any" = None
    accepts = ""
    choices: tuple[str, ...] = ()

    def __init__(self, name: str, page_only: bool = False) -> None:
        self.name = name
        self.page_only = page_only
        self.label, self.help = words.OPTIONS[name]

    def read(self, given: object) -> "Any":
        """The value that `given` stands for, be it typed text or a Python value."""
        if given is None:
            return self.default
        text = given if isinstance(given, str) else self.write(given)
        if len(text) > LONGEST_VALUE:
            raise self.refusal(words.TOO_LONG.format(most=LONGEST_VALUE))
        for space in _SPACES:
            text = text.replace(space, " ")
        if not _is_text(text):
            raise self.refusal(words.NOT_TEXT)
        return self._parse(fold(text))

    def can_read(self, text: str) -> bool:
        try:
            self.read(text)
        except OptionError:
            return False
        return True

    def write(self, value: "Any") -> str:
        return str(value)

    def refusal(self, cause: str) -> OptionError:
        message = words.BAD_OPTION.format(name=self.name, cause=cause, accepts=self.accepts)
        return OptionError(message)

    def _parse(self, text: str) -> "Any":
        raise NotImplementedError

    def _unknown(self, text: str, cause: str = words.UNKNOWN_VALUE) -> OptionError:
        return self.refusal(cause.format(value=text if len(text) <= 24 else text[:24] + "…"))


class Choice(Option):
    """One of a few words or small numbers. The first is the default."""

    def __init__(self, name: str, values: "tuple[Any, ...]", page_only: bool = False) -> None:
        super().__init__(name, page_only)
        self.default = values[0]
        self._values = values
        self.choices = tuple([self.write(value) for value in values])
        self.accepts = words.either(self.choices)

    def _parse(self, text: str) -> "Any":
        if text not in self.choices:
            raise self._unknown(text)
        return self._values[self.choices.index(text)]

    def write(self, value: "Any") -> str:
        if value is True or value is False:
            return "on" if value else "off"
        return str(value)


class Switch(Choice):
    def __init__(self, name: str, default: bool = False, page_only: bool = False) -> None:
        super().__init__(name, (default, not default), page_only)

    def _parse(self, text: str) -> "Any":
        if text in ("true", "yes", "1", "false", "no", "0"):
            return text in ("true", "yes", "1")
        return super()._parse(text)


class Limit(Option):
    """A number in a range, or none. It is whole if the bottom of its range is."""

    def __init__(self, name: str, least: float, most: int, page_only: bool = False) -> None:
        super().__init__(name, page_only)
        self.least, self.most = least, most
        self.whole = isinstance(least, int)
        phrase = words.WHOLE_RANGE if self.whole else words.DECIMAL_RANGE
        self.accepts = phrase.format(least=least, most=most)

    def _parse(self, text: str) -> "Any":
        if text in ("", "none"):
            return None
        number = read_number(text, self.whole)
        if number is None or not self.least <= number <= self.most:
            raise self._unknown(text)
        return number

    def write(self, value: "Any") -> str:
        if value is None:
            return "none"
        return f"{value:g}" if isinstance(value, float) else str(value)


class Code(Option):
    accepts = words.SHORT_TEXT.format(most=LONGEST_DEAL)

    def _parse(self, text: str) -> "Any":
        if len(text) > LONGEST_DEAL:
            raise self.refusal(words.TOO_LONG.format(most=LONGEST_DEAL))
        return text or None


# Suit symbols, black and white; then other separators; then what phones add to a symbol.
_RESPELLINGS = "♠s ♤s ♥h ♡h ♦d ♢d ♣c ♧c ;, \u00a0, \ufe0e \ufe0f"


class Position(Option):
    """Piles of cards, top card first: `AS KH / 2C TD`."""

    accepts = words.POSITION

    def _parse(self, text: str) -> "Any":
        for respelling in _RESPELLINGS.split(" "):
            text = text.replace(respelling[0], respelling[1:])
        piles = [self._pile(part) for part in text.replace(",", " ").split("/")]
        if not 2 <= len(piles) <= 4:
            raise self.refusal(words.WRONG_PILES.format(count=len(piles)))
        if not all(piles):
            raise self.refusal(words.EMPTY_PILE)
        cards = [card for pile in piles for card in pile]
        for index, card in enumerate(cards):
            if cards.index(card) != index:
                raise self.refusal(words.CARD_TWICE.format(card=NAMES[card]))
        return piles

    def _pile(self, text: str) -> list[int]:
        pile = []
        for typed in text.split():
            name = typed.encode().upper().decode().replace("10", RANKS[8])
            if name not in NAMES:
                raise self._unknown(typed, words.NOT_A_CARD)
            pile.append(NAMES.index(name))
        return pile

    def write(self, value: "Any") -> str:
        return " / ".join([" ".join([NAMES[card] for card in pile]) for pile in value])
