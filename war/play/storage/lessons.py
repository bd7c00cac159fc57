"""The last lessons on this device: what, when and how well, and never who."""

import re

from war.options.checked import Rules
from war.options.declared import RULES
from war.play.storage.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    class Kept(TypedDict):
        rules: dict[str, str]
        date: str
        asked: int
        right: int
        pupil: NotRequired[int]  # 1 or 2, where two shared the lesson


_KEY = "war.lessons"
MOST_KEPT = 20


def kept_lessons(memory: Memory) -> list[Kept]:
    """The latest first."""
    return [kept for kept in memory.listed(_KEY, "lessons") if _is_whole(kept)]


def add_lesson(memory: Memory, rules: Rules, date: str, scores: list[tuple[int, int]]) -> None:
    """Keep a result for each pupil. A score is how many were right, and how many were asked."""
    results: list[Kept] = []
    for pupil, (right, asked) in enumerate(scores):
        kept: Kept = {
            "rules": dict(rules.query(RULES)),
            "date": date,
            "asked": asked,
            "right": right,
        }
        if len(scores) > 1:
            kept["pupil"] = pupil + 1
        if asked:
            results.append(kept)
    keep_lessons(memory, results + kept_lessons(memory))


def keep_lessons(memory: Memory, lessons: list[Kept]) -> None:
    memory.update(_KEY, {"lessons": lessons[:MOST_KEPT]})


def clear_lessons(memory: Memory) -> None:
    keep_lessons(memory, [])


def _is_whole(kept: object) -> bool:
    if not isinstance(kept, dict):
        return False
    kinds = [type(kept.get(name)) for name in ("rules", "date", "asked", "right")]
    return kinds == [dict, str, int, int] and bool(re.match(r"\d\d\d\d-\d\d-\d\d$", kept["date"]))
