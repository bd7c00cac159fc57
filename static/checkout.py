"""Starts the game from a checkout, which has no build, by fetching each module that it imports."""

import asyncio
import re

import js
from _pyscript import interpreter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

requested = {"war.web.app"}


def imported_modules(source: str) -> set[str]:
    """Return the game's modules that a source file imports, even inside a function."""
    modules = set()
    for line in source.split("\n"):
        found = re.match(r" *(from|import) (war\.\S+)", line)
        if found:
            modules.add(found.group(2))
    return modules


async def install(module: str) -> None:
    """Copy a module, and all that it imports, from the server to the interpreter's file system."""
    path = module.replace(".", "/") + ".py"
    response = await js.window.fetch(path)
    source = await response.text()
    interpreter.FS.mkdirTree(path.rpartition("/")[0])
    interpreter.FS.writeFile(path, source)
    missing = imported_modules(source) - requested
    requested.update(missing)
    await asyncio.gather(*[install(name) for name in missing])


async def find_named_language() -> None:
    """Let the address name a language that has a catalogue, though a checkout speaks only English.

    A build lists the languages in the page. A checkout has no list, so it asks the server.
    """
    for name, text in js.warQuery():  # type: ignore[attr-defined]
        found = re.match(r"([a-z]+)[-_]?([a-z0-9]*)", text.strip().lower())
        if name.strip().lower() != "lang" or not found or found.group(1) in ("auto", "en"):
            continue
        language = found.group(1)
        subtag = found.group(2).upper()
        if len(subtag) == 4:  # A script is written as in zh_Hant, and a region as in zh_TW.
            subtag = subtag[0] + subtag[1:].lower()
        for stem in (language, f"{language}_{subtag}"):
            response = await js.window.fetch(f"locales/{stem}.po")
            if response.ok:
                page: Any = js.document.documentElement
                page.setAttribute("data-known", language)
                return


await find_named_language()  # type: ignore[top-level-await]  # noqa: F704
await install("war.web.app")  # type: ignore[top-level-await]  # noqa: F704
from war.web.app import App  # noqa: E402

# Every module is already installed, so there is never a download to unpack.
app = App(unpack=lambda _path: iter(()))
