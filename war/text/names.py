"""Makes the names that two people type fit to stand in any sentence."""

from war.messages import isolate_direction
from war.options.kinds import tidy

LONGEST_NAME = 12

# Each of these is the first and the last character of a range.
_UNWANTED = (
    ("\x00", "\x1f"),  # control characters
    ("\x7f", "\x9f"),
    ("\xad", "\xad"),  # a soft hyphen
    ("\u061c", "\u061c"),  # From here on they are invisible, and some turn the text around.
    ("\u200b", "\u200b"),
    ("\u200e", "\u200f"),
    ("\u202a", "\u202e"),
    ("\u2060", "\u206f"),
    ("\ufeff", "\ufeff"),
)
_RIGHT_TO_LEFT = (("\u0590", "\u08ff"), ("\ufb1d", "\ufdff"), ("\ufe70", "\ufefc"))
# These join letters or emoji inside a name, and mean nothing at its ends.
_JOINERS = "\u200c\u200d"


def is_too_long(typed: str) -> bool:
    return len(_characters(typed)) > LONGEST_NAME


def clean_name(typed: str) -> str:
    """Return a name with single spaces and nothing invisible, cut to the longest allowed."""
    return "".join(_trimmed(_characters(typed)[:LONGEST_NAME]))


def seat_names(usual: list[str], given: list[str]) -> list[str]:
    """Return each seat's name, with those that people have given in place of the usual ones."""
    names = list(usual)
    for seat, name in enumerate(given):
        if name:
            names[seat] = name
    are_all_different = len({tidy(name) for name in names}) == len(names)
    for seat, name in enumerate(given):
        if name:
            names[seat] = _isolated(name if are_all_different else f"{name} ({seat + 1})")
    return names


def _isolated(name: str) -> str:
    """Keep a name's direction of writing apart from that of the words around it."""
    if any([_is_in(char, _RIGHT_TO_LEFT) for char in name]):
        # Even on a left-to-right page, such a name would pull the next number to its left.
        return f"\u2068{name}\u2069"
    return isolate_direction(name)


def _characters(typed: str) -> list[str]:
    kept: list[str] = []
    for char in typed:
        if _is_space(char):
            if kept and kept[-1] != " ":
                kept.append(" ")
        elif not _is_in(char, _UNWANTED):
            kept.append(char)
    return _trimmed(kept)


def _trimmed(characters: list[str]) -> list[str]:
    """Drop the spaces and joiners at both ends. MicroPython's `strip` knows only ASCII."""
    while characters and characters[0] in " " + _JOINERS:
        characters = characters[1:]
    while characters and characters[-1] in " " + _JOINERS:
        characters = characters[:-1]
    return characters


def _is_space(char: str) -> bool:
    # Between two letters, `tidy` makes every kind of space or line end a plain one.
    return tidy(f"a{char}a") in ("a a", "a\na")


def _is_in(char: str, ranges: tuple[tuple[str, str], ...]) -> bool:
    return any([first <= char <= last for first, last in ranges])
