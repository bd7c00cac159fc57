"""The kinds of option, and how each reads what people type."""

from war.engine.values import OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from war.engine.values import Problem

    Scope = Literal["rule", "deal", "preference", "frame"]

LONGEST_VALUE = 2000
LONGEST_DEAL = 64
_ASCII_SPACES = " \t\r\n"
# What word processors and phones put in. The interpreters disagree on which of them are spaces.
_SPACES = "\t\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"
_UNSEEN = "\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"


def fold(text: str) -> str:
    """Lower A-Z and drop outer ASCII spaces: all that MicroPython can fold."""
    return "".join([c.lower() if "A" <= c <= "Z" else c for c in text.strip(_ASCII_SPACES)])


def tidy(text: str) -> str:
    """Folded, with one kind of space and one kind of line end."""
    kept = [" " if c in _SPACES else "\n" if c in _LINE_ENDS else c for c in text]
    return fold("".join([char for char in kept if char not in _UNSEEN]))


def read_number(text: str, whole: bool) -> float | None:
    """`1,000` and `1 000` if whole, else `0.5` and `0,5`; None for anything less clear."""
    import re

    if len(text) > 24:
        return None
    if whole:
        grouped = re.match("^[0-9]+([, _]+[0-9][0-9][0-9])*$", text)
        return int("".join([char for char in text if char.isdigit()])) if grouped else None
    # A comma before three digits may mark thousands, so it is no decimal comma.
    decimal = re.match(r"^([0-9]+|[0-9]*\.[0-9]+|[0-9]+,[0-9][0-9]?)$", text)
    return float(text.replace(",", ".")) if decimal else None


class Option:
    """One option. Its label and its line of help are in war/text/options.py."""

    default: Any = None

    def __init__(self, name: str, scope: Scope, page_only: bool = False) -> None:
        self.name = name
        self.scope = scope
        self.page_only = page_only or scope in ("preference", "frame")

    def choices(self) -> list[str]:
        """Its values as they are typed, in the order that a form lists them, if they are few."""
        return []

    def read(self, given: object, others: Any = None) -> Any:
        """The value that typed text or a Python value stands for, beside the `others` so far."""
        if given is None:
            return self.default
        text = given if isinstance(given, str) else self.write(given)
        if len(text) > LONGEST_VALUE:
            raise self.refusal("too-long", most=LONGEST_VALUE)
        text = self._clean(text)
        # A lone surrogate is how CPython passes on a byte that is not UTF-8.
        if any([(char < " " and char != "\n") or 0xD800 <= ord(char) <= 0xDFFF for char in text]):
            raise self.refusal("not-text")
        return self._parse(text, others)

    def can_read(self, text: str) -> bool:
        try:
            self.read(text)
        except OptionError:
            return False
        return True

    def write(self, value: Any) -> str:
        if value is True or value is False:
            return "on" if value else "off"
        return str(value)

    def refusal(self, problem: Problem, **details: object) -> OptionError:
        return OptionError(problem, (self.name,), details)

    def _clean(self, text: str) -> str:
        return tidy(text)

    def _parse(self, text: str, others: Any) -> Any:
        raise NotImplementedError


class Choice(Option):
    """One of a few words or small numbers."""

    def __init__(
        self,
        name: str,
        scope: Scope,
        values: tuple[Any, ...],
        default: object,
        page_only: bool = False,
    ) -> None:
        super().__init__(name, scope, page_only)
        self.default = default
        self._values = values

    def values(self) -> tuple[Any, ...]:
        return self._values

    def choices(self) -> list[str]:
        return [self.write(value) for value in self.values()]

    def _parse(self, text: str, others: Any) -> Any:
        if text not in self.choices():
            raise self.refusal("unknown-value", value=text)
        return self.values()[self.choices().index(text)]


class Switch(Choice):
    def __init__(
        self, name: str, scope: Scope, default: bool = False, page_only: bool = False
    ) -> None:
        super().__init__(name, scope, (False, True), default, page_only)

    def _parse(self, text: str, others: Any) -> Any:
        if text in ("true", "yes", "1", "false", "no", "0"):
            return text in ("true", "yes", "1")
        return super()._parse(text, others)


class Topic(Choice):
    """Off, or one of the maths games."""

    def __init__(self, name: str) -> None:
        super().__init__(name, "rule", ("off",), "off")

    def values(self) -> tuple[Any, ...]:
        from war.scoring.registry import TOPICS

        return self._values + tuple([topic.name for topic in TOPICS])


class Tongue(Choice):
    """Auto, or one of a list of language codes that may change."""

    def __init__(self, name: str, codes: list[str]) -> None:
        super().__init__(name, "preference", ("auto",), "auto")
        self._codes = codes

    def values(self) -> tuple[Any, ...]:
        return self._values + tuple(self._codes)

    def _parse(self, text: str, others: Any) -> Any:
        tag = text.replace("_", "-")
        for code in self._codes:
            if fold(code) == tag:
                return code
        language = tag.split("-")[0]
        return super()._parse(language if language in self._codes else text, others)


class Numbers(Option):
    """A range of numbers or a list of tables, or none."""

    def __init__(self, name: str, is_range: bool) -> None:
        super().__init__(name, "rule")
        self.is_range = is_range

    def _parse(self, text: str, others: Any) -> Any:
        if text in ("", "none"):
            return None
        from war.options.numbers import read_range, read_tables

        found = read_range(text) if self.is_range else read_tables(text)
        if not found:
            raise self.refusal("unknown-value", value=text)
        return found

    def write(self, value: Any) -> str:
        if value is None:
            return "none"
        from war.options.numbers import write_numbers

        return write_numbers(value, "-" if self.is_range else ",")


class Limit(Option):
    """A number in a range, or none. It is whole if the bottom of its range is."""

    def __init__(self, name: str, least: float, most: int, page_only: bool = False) -> None:
        super().__init__(name, "rule", page_only)
        self.least, self.most = least, most
        self.whole = isinstance(least, int)

    def _parse(self, text: str, others: Any) -> Any:
        if text in ("", "none"):
            return None
        found = read_number(text, self.whole)
        if found is None or not self.least <= found <= self.most:
            raise self.refusal("unknown-value", value=text)
        return found

    def write(self, value: Any) -> str:
        if value is None:
            return "none"
        return f"{value:g}" if isinstance(value, float) else str(value)


class Code(Option):
    def write(self, value: Any) -> str:
        return str(value)

    def _clean(self, text: str) -> str:
        """No more than this, ever: each other character is part of which game it is."""
        return fold("".join([" " if char in _ASCII_SPACES else char for char in text]))

    def _parse(self, text: str, others: Any) -> Any:
        if len(text) > LONGEST_DEAL:
            raise self.refusal("too-long", most=LONGEST_DEAL)
        return text or None


class Position(Option):
    """Piles of cards, top card first: `AS KH / 2C TD`."""

    def _parse(self, text: str, others: Any) -> Any:
        from war.options.position import read_piles

        return read_piles(text, others and others.math != "off")

    def write(self, value: Any) -> str:
        from war.options.position import write_piles

        return write_piles(value)
