"""The numbers of a maths deck and its times tables, as people type them."""

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BIGGEST = 12
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212…"


def read_range(text: str) -> tuple[int, ...] | None:
    """`1-10`, `1 to 10`, the two ends as a list, or every number in order. Or else None."""
    for dash in list(_DASHES) + ["...", "..", "to"]:
        text = text.replace(dash, "-")
    found = _listed(text.replace("-", " ") if re.match("^[0-9]+ *-+ *[0-9]+$", text) else text)
    if len(found) < 2:
        return None
    least, most = found[0], found[-1]
    if least < 1 or most > BIGGEST or most - least < 2:
        return None
    return (least, most) if len(found) == 2 or found == list(range(least, most + 1)) else None


def read_tables(text: str) -> tuple[int, ...] | None:
    """`2,5,10`, `2 5 10` or `2, 5 and 10`. None if it is not that."""
    found = _listed(text.replace("and", " ").replace("&", " "))
    return (
        tuple(found) if 1 <= len(found) <= 4 and 2 <= min(found) <= max(found) <= BIGGEST else None
    )


def write_numbers(value: Any, between: str) -> str:
    """Whatever is not a few numbers is left for reading to refuse."""
    if isinstance(value, range):
        value = list(value[: BIGGEST + 1])
    if isinstance(value, set):
        value = sorted(value, key=lambda item: (len(str(item)), str(item)))
    if not isinstance(value, (list, tuple)):
        return str(value)
    return (between if len(value) == 2 else ",").join([str(item) for item in value])


def _listed(text: str) -> list[int]:
    """Nothing, unless it is all small numbers."""
    for mark in ",;+()[]\n":
        text = text.replace(mark, " ")
    words = [word for word in text.split(" ") if word]
    return [int(w) for w in words] if all([re.match("^[0-9][0-9]?$", w) for w in words]) else []
