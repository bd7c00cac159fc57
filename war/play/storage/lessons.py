"""The stored results of the last lessons: their rules, dates and scores, but never a name."""

import re

from war.options.checked import Rules
from war.options.declared import RULES
from war.play.storage.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    class Result(TypedDict):
        rules: dict[str, str]
        date: str
        asked: int
        right: int
        pupil: NotRequired[int]  # 1 or 2, where two shared the lesson


_KEY = "war.lessons"
MOST_KEPT = 20


def kept_lessons(memory: Memory) -> list[Result]:
    """Return the results that are not damaged, the latest first."""
    return [result for result in memory.read_list(_KEY, "lessons") if _is_whole(result)]


def add_lesson(memory: Memory, rules: Rules, date: str, scores: list[tuple[int, int]]) -> None:
    """Keep a result for each pupil. A score is how many were right, and how many were asked."""
    results: list[Result] = []
    for pupil, (right, asked) in enumerate(scores):
        result: Result = {
            "rules": dict(rules.query(RULES)),
            "date": date,
            "asked": asked,
            "right": right,
        }
        if len(scores) > 1:
            result["pupil"] = pupil + 1
        if asked:
            results.append(result)
    keep_lessons(memory, results + kept_lessons(memory))


def keep_lessons(memory: Memory, lessons: list[Result]) -> None:
    memory.update(_KEY, {"lessons": lessons[:MOST_KEPT]})


def clear_lessons(memory: Memory) -> None:
    keep_lessons(memory, [])


def _is_whole(result: object) -> bool:
    if not isinstance(result, dict):
        return False
    for name, kind in (("rules", dict), ("date", str), ("asked", int), ("right", int)):
        if type(result.get(name)) is not kind:
            return False
    return bool(re.match(r"\d\d\d\d-\d\d-\d\d$", result["date"]))
