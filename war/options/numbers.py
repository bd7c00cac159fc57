"""Reads and writes the numbers of a maths deck and its times tables."""

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BIGGEST = 12
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212…"


def read_range(text: str) -> tuple[int, ...] | None:
    """Return the two ends of a range of three numbers or more, or None if `text` is not one.

    It may be written `1-10` or `1 to 10`, or list the two ends, or list every number in order.
    """
    for dash in list(_DASHES) + ["...", "..", "to"]:
        text = text.replace(dash, "-")
    if re.match("^[0-9]+ *-+ *[0-9]+$", text):
        text = text.replace("-", " ")
    numbers = _read_list(text)
    if len(numbers) < 2:
        return None
    least = numbers[0]
    most = numbers[-1]
    if least < 1 or most > BIGGEST or most - least < 2:
        return None
    if len(numbers) > 2 and numbers != list(range(least, most + 1)):
        return None
    return least, most


def read_tables(text: str) -> tuple[int, ...] | None:
    """Read `2,5,10`, `2 5 10` or `2, 5 and 10`. Return None unless it is one to four tables."""
    tables = _read_list(text.replace("and", " ").replace("&", " "))
    if not 1 <= len(tables) <= 4:
        return None
    if min(tables) < 2 or max(tables) > BIGGEST:
        return None
    return tuple(tables)


def write_numbers(value: Any, is_range: bool) -> str:
    """Write a Python value as text. A bad value is written too, and refused when it is read."""
    if isinstance(value, range):
        # A huge range is cut short, at a length that is still too long to be accepted.
        value = list(value[: BIGGEST + 1])
    if isinstance(value, set):
        # This puts numbers in order, and does not fail on items of mixed types.
        value = sorted(value, key=lambda item: (len(str(item)), str(item)))
    if not isinstance(value, (list, tuple)):
        return str(value)
    separator = "-" if is_range and len(value) == 2 else ","
    return separator.join([str(item) for item in value])


def _read_list(text: str) -> list[int]:
    """Read a list of one- or two-digit numbers. Return no numbers if it holds anything else."""
    for mark in ",;+()[]\n":
        text = text.replace(mark, " ")
    words = [word for word in text.split(" ") if word]
    if not all([re.match("^[0-9][0-9]?$", word) for word in words]):
        return []
    return [int(word) for word in words]
