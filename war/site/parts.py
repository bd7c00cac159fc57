"""Which of the page's modules go into which download.

A module travels with the first part that imports it at the top of a file. So an import inside a
function is how a module is kept out of the first flip's way.
"""

import ast
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from war.options.declared import RULES
from war.site.sources import PACKAGE


class Part(NamedTuple):
    name: str
    entries: tuple[str, ...]
    options: tuple[str, ...] = ()  # an address that names one of these needs the part to start


FIRST = Part("first", ("war.web.app",))
ON_DEMAND = (
    Part(
        "variants",
        (
            "war.text.rules",
            "war.scoring.upset",
            "war.engine.loops",
            "war.options.numbers",
            "war.play.modes.two_people",
        ),
        (*RULES, "cards"),
    ),
    Part("position", ("war.options.position",), ("cards",)),
    # A lesson is brought back by itself after a reload, before any press can disturb it.
    Part(
        "flippers", ("war.play.flippers.auto_play", "war.play.flippers.replay"), ("speed", "learn")
    ),
    Part("time", ("war.play.modes.speed_war", "war.play.rounds.clock"), ("speed", "minutes")),
    Part(
        "lesson",
        ("war.play.modes.learn", "war.play.storage.lessons", "war.web.felt.lesson"),
        ("learn",),
    ),
)
REST = Part("rest", ())


def divide() -> dict[Part, list[str]]:
    """Each part's modules, every one after those that it imports."""
    sent: list[str] = []
    parts = {}
    for part in (FIRST, *ON_DEMAND, REST):
        entries = _reached(FIRST.entries, in_functions=True) if part is REST else part.entries
        parts[part] = [name for name in _reached(entries, in_functions=False) if name not in sent]
        sent += parts[part]
    return parts


def source_of(module: str) -> bytes:
    return (PACKAGE.parent / path_of(module)).read_bytes()


def path_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


def _reached(entries: Iterable[str], in_functions: bool) -> list[str]:
    seen: set[str] = set()
    order = []

    def visit(module: str) -> None:
        if module not in seen:
            seen.add(module)
            for imported in _imports(source_of(module), in_functions):
                visit(imported)
            order.append(module)

    for entry in entries:
        visit(entry)
    return order


@lru_cache(maxsize=512)
def _imports(source: bytes, in_functions: bool) -> list[str]:
    tree = ast.parse(source)
    names = []
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    within = [node for function in functions for node in ast.walk(function)]
    for node in tree.body + within if in_functions else tree.body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module or "")
    return [name for name in names if name.startswith("war.")]
