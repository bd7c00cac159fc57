"""Declares which of the page's modules travel in which download, and checks that each is whole.

A part lists modules and packages. A module belongs to the part that lists the longest piece of its
name, so one part can take a module out of a package that another part lists.
"""

import ast
from functools import lru_cache
from graphlib import TopologicalSorter
from typing import NamedTuple

from war.options.declared import RULES
from war.site.sources import PACKAGE, SiteError

ENTRY = "war.web.app"


class Part(NamedTuple):
    name: str
    contents: tuple[str, ...]
    # A page whose address has any of these options fetches the part before it starts.
    options: tuple[str, ...] = ()


# Every page fetches this part before it starts. It holds only what Classic War's first flip needs.
FIRST = Part(
    "first",
    (
        "war.engine",
        "war.messages",
        "war.options",
        "war.play",
        "war.play.modes.choice",
        "war.scoring.ranks",
        "war.text.cards",
        "war.text.narrator",
        "war.web",
    ),
)

ON_DEMAND = (
    Part(
        "variants",
        (
            "war.diagrams",
            "war.engine.loops",
            "war.options.applies",
            "war.options.games",
            "war.options.numbers",
            "war.play.modes",
            "war.play.storage.pair",
            "war.scoring",
            "war.text",
        ),
        options=(*RULES, "cards"),
    ),
    Part("position", ("war.options.position",), options=("cards",)),
    # A lesson needs this part because a reload restores it at once, before any press.
    Part("flippers", ("war.play.flippers",), options=("speed", "learn")),
    Part("clock", ("war.play.rounds.clock",), options=("minutes",)),
    Part(
        "speed",
        ("war.play.flippers.auto_play", "war.play.modes.race", "war.play.modes.speed_war"),
        options=("speed",),
    ),
    Part(
        "lesson",
        (
            "war.play.modes.explanation",
            "war.play.modes.learn",
            "war.play.modes.learn_view",
            "war.play.storage.lessons",
            "war.play.table.lesson",
            "war.play.views.lesson",
            "war.web.felt.lesson",
            "war.web.felt.pictures",
        ),
        options=("learn",),
    ),
)

# Once a flip can be played, the page fetches this part and any other that it does not have yet.
BACKGROUND = Part(
    "background",
    (
        "war.options.refusals",
        "war.play.flippers.skip",
        "war.play.panels",
        "war.play.presenters.pictures",
        "war.play.presenters.sounds",
        "war.play.views.blocks",
        "war.text.ending",
        "war.text.refusals",
        "war.web.browser.clipboard",
        "war.web.browser.printing",
        "war.web.browser.screen",
        "war.web.browser.sound",
        "war.web.browser.voice",
        "war.web.deferred",
        "war.web.felt.backs",
        "war.web.felt.celebration",
        "war.web.inputs.arrows",
        "war.web.panels",
    ),
)

# These never run in the page. The last two hold only types.
NOT_SENT = Part(
    "", ("war.cli", "war.installed", "war.package", "war.site", "war.play.device", "war.play.terms")
)

PARTS = (FIRST, *ON_DEMAND, BACKGROUND)


def divide() -> dict[Part, list[str]]:
    """Return each part's modules, every one after those that it imports."""
    owners = _owners()
    imports = {module: _top_level_imports(source_of(module)) for module in owners}
    _check_imports_arrive_in_time(owners, imports)
    _check_first_part_is_all_needed(owners, imports)
    in_order = list(TopologicalSorter(imports).static_order())
    return {part: [module for module in in_order if owners[module] is part] for part in PARTS}


def source_of(module: str) -> bytes:
    return (PACKAGE.parent / path_of(module)).read_bytes()


def path_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


def _owners() -> dict[str, Part]:
    """Return the part of each module that is sent to the page."""
    listed = {name: part for part in (*PARTS, NOT_SENT) for name in part.contents}
    unused = set(listed)
    owners = {}
    for module in _all_modules():
        matches = [name for name in listed if f"{module}.".startswith(f"{name}.")]
        if not matches:
            raise SiteError(f"{module} is in no download. Add it to war/site/parts.py.")
        longest = max(matches, key=len)
        unused.discard(longest)
        if listed[longest] is not NOT_SENT:
            owners[module] = listed[longest]
    if unused:
        raise SiteError(f"war/site/parts.py lists {min(unused)}, which matches no module.")
    return owners


def _all_modules() -> list[str]:
    paths = [path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("[a-z]*.py")]
    # A wheel keeps the page's own files in war/page, and they are not modules.
    return sorted(".".join(path.with_suffix("").parts) for path in paths if path.parts[1] != "page")


def _check_imports_arrive_in_time(owners: dict[str, Part], imports: dict[str, list[str]]) -> None:
    for module, part in owners.items():
        for imported in imports[module]:
            if imported not in owners or not _always_comes_with(owners[imported], part):
                raise SiteError(
                    f'{module} imports {imported}, which may be missing when the "{part.name}" '
                    "download is used. Import it inside a function, or change war/site/parts.py."
                )


def _always_comes_with(needed: Part, part: Part) -> bool:
    """Return whether every page that has `part` is sure to have `needed` too."""
    if needed is FIRST or part is BACKGROUND:
        return True
    return part is not FIRST and set(part.options) <= set(needed.options)


def _check_first_part_is_all_needed(owners: dict[str, Part], imports: dict[str, list[str]]) -> None:
    """Refuse a module that would slow every first visit although starting does not import it."""
    imported = {ENTRY}
    for module, part in owners.items():
        if part is FIRST:
            imported.update(imports[module])
    for module, part in owners.items():
        if part is FIRST and module not in imported:
            raise SiteError(
                f"{module} is in the first download, which can start without it. "
                "List it under another part in war/site/parts.py."
            )


@lru_cache(maxsize=512)
def _top_level_imports(source: bytes) -> list[str]:
    """Return the game's modules that must be there for this source to be imported."""
    names = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module or "")
    return [name for name in names if name.startswith("war.")]
