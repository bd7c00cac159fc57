"""The kinds of option, and how each reads what people type.

Some imports stand inside functions, so that Classic War's first flip need not download them.
"""

from war.messages import _, listing
from war.options.errors import OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from war.options.refusals import Problem

    Scope = Literal["rule", "deal", "preference", "frame"]

LONGEST_VALUE = 2000
LONGEST_DEAL = 64
_LONGEST_NUMBER = 24
_ASCII_SPACES = " \t\r\n"
# Word processors and phones put these in. They are listed, because the interpreters disagree on
# which characters are spaces.
_SPACES = "\t\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"


def _fold_case(text: str) -> str:
    """Lower A-Z and strip ASCII spaces. MicroPython can do no more, so no interpreter does."""
    stripped = text.strip(_ASCII_SPACES)
    return "".join([char.lower() if "A" <= char <= "Z" else char for char in stripped])


def tidy(text: str) -> str:
    """Return `text` in lower case, with plain spaces and line ends and no invisible characters."""
    kept = []
    for char in text:
        if char in _SPACES:
            kept.append(" ")
        elif char in _LINE_ENDS:
            kept.append("\n")
        elif char not in _INVISIBLE:
            kept.append(char)
    return _fold_case("".join(kept))


def read_number(text: str, whole: bool) -> float | None:
    """Read `1,000` or `1 000` if `whole`, and else `0.5` or `0,5`. Return None if it is unclear."""
    import re

    if len(text) > _LONGEST_NUMBER:
        return None
    if whole:
        if re.match("^[0-9]+([, _]+[0-9][0-9][0-9])*$", text):
            return int("".join([char for char in text if char.isdigit()]))
        return None
    # A comma before three digits may mark thousands, so it is not read as a decimal comma.
    if re.match(r"^([0-9]+|[0-9]*\.[0-9]+|[0-9]+,[0-9][0-9]?)$", text):
        return float(text.replace(",", "."))
    return None


def _is_text(text: str) -> bool:
    for char in text:
        is_control = char < " " and char != "\n"
        # A lone surrogate is how CPython passes on a byte that is not UTF-8.
        if is_control or 0xD800 <= ord(char) <= 0xDFFF:
            return False
    return True


class Option:
    """One option. If a form shows it, its label and help are in war/text/options.py."""

    default: Any = None

    def __init__(self, name: str, scope: Scope, page_only: bool = False) -> None:
        self.name = name
        self.scope = scope
        self.page_only = page_only or scope in ("preference", "frame")

    def choices(self) -> list[str]:
        """Return its values as typed, in the order of a form, or no values if there are many."""
        return []

    def read(self, given: object, others: Any = None) -> Any:
        """Return the value that typed text or a Python value stands for, or raise OptionError.

        `others` holds the options that are declared before this one, if they are known.
        """
        if given is None:
            return self.default
        text = given if isinstance(given, str) else self.write(given)
        if len(text) > LONGEST_VALUE:
            raise self.refusal("too-long", most=LONGEST_VALUE)
        text = self._clean(text)
        if not _is_text(text):
            raise self.refusal("not-text")
        return self._parse(text, others)

    def can_read(self, text: str) -> bool:
        try:
            self.read(text)
        except OptionError:
            return False
        return True

    def write(self, value: Any) -> str:
        """Return a value as a link gives it."""
        if isinstance(value, bool):
            return "on" if value else "off"
        return str(value)

    def refusal(self, problem: Problem, **details: object) -> OptionError:
        """Make the error for a problem with this option's value."""
        return OptionError(problem, (self.name,), details, self._advice())

    def _advice(self) -> str:
        """Say in a sentence what may be typed."""
        raise NotImplementedError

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

    def _advice(self) -> str:
        return _("It accepts {values}.", values=listing(self.choices(), joined_by_or=True))

    def _parse(self, text: str, others: Any) -> Any:
        for value in self.values():
            if self.write(value) == text:
                return value
        raise self.refusal("unknown-value", value=text)


class Switch(Choice):
    """On or off."""

    def __init__(
        self, name: str, scope: Scope, default: bool = False, page_only: bool = False
    ) -> None:
        super().__init__(name, scope, (False, True), default, page_only)

    def _parse(self, text: str, others: Any) -> Any:
        if text in ("true", "yes", "1"):
            return True
        if text in ("false", "no", "0"):
            return False
        return super()._parse(text, others)


class TopicChoice(Choice):
    """Off, or one of the maths topics."""

    def __init__(self, name: str) -> None:
        super().__init__(name, "rule", ("off",), default="off")

    def values(self) -> tuple[Any, ...]:
        from war.scoring.registry import TOPICS

        return self._values + tuple([topic.name for topic in TOPICS])


class LanguageChoice(Choice):
    """Auto, or one of a list of language codes. The list may grow after the option is made."""

    def __init__(self, name: str, codes: list[str]) -> None:
        super().__init__(name, "preference", ("auto",), default="auto")
        self._codes = codes

    def values(self) -> tuple[Any, ...]:
        return self._values + tuple(self._codes)

    def _parse(self, text: str, others: Any) -> Any:
        tag = text.replace("_", "-")
        for code in self._codes:
            if _fold_case(code) == tag:
                return code
        # A tag that is not listed, such as fr-CA, falls back on the first code in its language.
        # The codes are in alphabetical order, so fr comes before fr-BE.
        language = tag.split("-")[0]
        for code in self._codes:
            if code.split("-")[0] == language:
                return code
        return super()._parse(text, others)


class Numbers(Option):
    """A range of numbers or a list of times tables, or none."""

    def __init__(self, name: str, is_range: bool) -> None:
        super().__init__(name, "rule")
        self.is_range = is_range

    def write(self, value: Any) -> str:
        if value is None:
            return "none"
        from war.options.numbers import write_numbers

        return write_numbers(value, self.is_range)

    def _advice(self) -> str:
        if self.is_range:
            return _("It accepts a range of three numbers or more within 1-12, such as 1-10.")
        return _("It accepts none, or one to four numbers from 2 to 12, such as 2, 5, 10.")

    def _parse(self, text: str, others: Any) -> Any:
        if text in ("", "none"):
            return None
        from war.options.numbers import read_range, read_tables

        numbers = read_range(text) if self.is_range else read_tables(text)
        if not numbers:
            raise self.refusal("unknown-value", value=text)
        return numbers


class Limit(Option):
    """A number in a range, or none."""

    def __init__(
        self, name: str, least: float, most: int, whole: bool = True, page_only: bool = False
    ) -> None:
        super().__init__(name, "rule", page_only)
        self.least = least
        self.most = most
        self.whole = whole

    def write(self, value: Any) -> str:
        if value is None:
            return "none"
        return f"{value:g}" if isinstance(value, float) else str(value)

    def _advice(self) -> str:
        if self.whole:
            advice = _("It accepts none, or a whole number from {least} to {most}.")
        else:
            advice = _("It accepts none, or a number from {least} to {most}.")
        # The limits are shown as they are typed, and not in the language's form for numbers.
        return advice.format(least=self.least, most=self.most)

    def _parse(self, text: str, others: Any) -> Any:
        if text in ("", "none"):
            return None
        limit = read_number(text, self.whole)
        if limit is None or not self.least <= limit <= self.most:
            raise self.refusal("unknown-value", value=text)
        return limit


class DealCode(Option):
    """Any short text, which seeds a game."""

    def write(self, value: Any) -> str:
        return str(value)

    def _advice(self) -> str:
        return _("It accepts any text of up to {most} characters.", most=LONGEST_DEAL)

    def _clean(self, text: str) -> str:
        """Fold the case and the ASCII spaces. Cleaning any more would change what links deal."""
        return _fold_case("".join([" " if char in _ASCII_SPACES else char for char in text]))

    def _parse(self, text: str, others: Any) -> Any:
        if len(text) > LONGEST_DEAL:
            raise self.refusal("too-long", most=LONGEST_DEAL)
        return text or None


class Position(Option):
    """Piles of cards, top card first: `AS KH / 2C TD`."""

    def write(self, value: Any) -> str:
        from war.options.position import write_piles

        return write_piles(value)

    def _advice(self) -> str:
        from war.options.position import advice

        return advice()

    def _parse(self, text: str, others: Any) -> Any:
        from war.options.position import read_piles

        is_maths = None if others is None else others.math != "off"
        return read_piles(text, is_maths)
