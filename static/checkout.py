"""Starts the game from a checkout, which has no build, by fetching each module that it imports."""

import asyncio
import re

import js
from _pyscript import interpreter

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


await install("war.web.app")  # type: ignore[top-level-await]  # noqa: F704
from war.web.app import App  # noqa: E402

# Every module is already installed, so there is never a download to unpack.
app = App(unpack=lambda _path: iter(()))
