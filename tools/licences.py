"""Writes the licences of other people's work in a built site, and says how that work was changed.

The build joins these files into LICENSES.txt. Every licence's text comes from an npm package.
"""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
CARDS = "@heruka_urgyen/react-playing-cards"
QR_CODES = "uqr"
CONFETTI = "canvas-confetti"
ICONS = "lucide-static"
EMOJI = "@iconify-json/fluent-emoji-flat"
FONT = "@fontsource-variable/rubik"

# These three texts describe what tools/pyscript.py does.
PYSCRIPT_CHANGES = """
core.js is a MODIFIED copy of PyScript (@pyscript/core) and polyscript. It was
bundled and minified from their published source, with these changes.

In @pyscript/core/src:
- plugins.js, plugins/codemirror.js and plugins/donkey.js are replaced by
  stubs, which removes every plugin.
- 3rd-party/toml.js is replaced by a stub, which removes the TOML parser.
- stdlib/pyscript.js keeps only ffi.py of the `pyscript` Python package, and
  an empty __init__.py.

In polyscript/esm:
- index.js only exports custom.js, errors.js and xworker.js, and listeners.js
  is replaced by a stub. That removes the watch for new scripts, and for
  attributes such as py-click.
- worker/class.js is replaced by a stub, which removes workers.
- 3rd-party.js, python/mip.js and interpreter/pyodide_graph.js are replaced by
  stubs, which removes the TOML and zip readers, the mip installer and the
  list of Pyodide's packages.

In both, @webreflection/idb-map is replaced by a map that stores nothing.
"""
MICROPYTHON_CHANGES = f"""
micropython.js and micropython.wasm are MODIFIED copies of files in the npm
package {MICROPYTHON}.

- micropython.js is micropython.mjs, renamed and minified, and without the
  debugging check "table mirror is out of date".
- micropython.wasm is made smaller with wasm-opt, and has a notice appended.
"""
PYODIDE_CHANGES = """
pyodide.js and pyodide.asm.js are MODIFIED copies of pyodide.mjs and
pyodide.asm.mjs. Their names, and the references to them, end in .js.
Pyodide's source: https://github.com/pyodide/pyodide
"""


class Work(NamedTuple):
    """A work whose npm package does not carry its notice."""

    title: str
    spdx_id: str
    holder: str
    years: str = ""


# These are compiled into the WebAssembly. `help("modules")` lists the modules that it holds.
IN_MICROPYTHON = [
    Work("MicroPython", "MIT", "Damien P. George", "2013-2026"),
    Work("re1.5", "BSD-3-Clause", "Russ Cox, 2014 Paul Sokolovsky", "2007-2009"),
    Work("uzlib", "Zlib", "Joergen Ibsen, 2014-2018 Paul Sokolovsky", "2003"),
    Work("micropython-lib", "MIT", "micropython-lib contributors", "2013, 2014"),
    Work("The zlib module of micropython-lib", "MIT", "Jim Mussared", "2023"),
    Work("The uu module of micropython-lib", "HPND", "Lance Ellinghouse", "1994"),
]
IN_BOTH_RUNTIMES = [
    Work("Emscripten's runtime", "MIT", "Emscripten authors", "2010-2014"),
    Work("Node.js, in Emscripten's runtime", "MIT", "Joyent, Inc. and other Node contributors"),
    Work("musl, in Emscripten's runtime", "MIT", "Rich Felker, et al.", "2005-2020"),
]
CPYTHON_IN_MICROPYTHON = """
micropython.wasm holds modules of micropython-lib as bytecode. Some of them,
such as base64, copy, fnmatch, hmac, html, stat, types and uu, derive from
Python's standard library. micropython-lib has shortened them and adapted them
to MicroPython. This site makes no further change to them.
"""


def write_licences(modules: Path, target: Path) -> None:
    """Writes one file for each part that a site may hold. `modules` is node_modules."""
    packages = _Packages(modules)
    python_licence = packages.standard_text("Python-2.0.1")
    sections_by_file = {
        "pyscript": [
            _section("Changes to PyScript and polyscript", PYSCRIPT_CHANGES),
            *map(packages.own_licence, packages.with_dependencies(PYSCRIPT)),
        ],
        "micropython": [
            _section("Changes to MicroPython", MICROPYTHON_CHANGES),
            *map(packages.notice, IN_MICROPYTHON),
            _section(
                "Python's standard library, within micropython-lib (Python-2.0.1)",
                f"{CPYTHON_IN_MICROPYTHON}\n{python_licence}",
            ),
            *map(packages.notice, IN_BOTH_RUNTIMES),
        ],
        "pyodide": [
            _section("Changes to Pyodide", PYODIDE_CHANGES),
            packages.own_licence("pyodide"),
            _section("CPython, within Pyodide (Python-2.0.1)", python_licence),
            *map(packages.notice, IN_BOTH_RUNTIMES),
        ],
        "cards": [
            _section(
                "Court pictures by Adrian Kennard (CC0-1.0)", packages.standard_text("CC0-1.0")
            ),
            packages.own_licence(CARDS),
        ],
        "art": [
            *map(packages.own_licence, (ICONS, FONT, QR_CODES, CONFETTI)),
            packages.notice(Work(f"Fluent Emoji, from {EMOJI}", "MIT", "Microsoft Corporation")),
        ],
    }
    target.mkdir()
    for name, sections in sections_by_file.items():
        (target / f"{name}.txt").write_text("".join(sections), "utf-8", newline="\n")


class _Packages:
    """Reads licences from the installed npm packages."""

    def __init__(self, modules: Path) -> None:
        self._modules = modules

    def with_dependencies(self, package: str) -> list[str]:
        """Lists a package and all that it depends on, any of which may be bundled with it."""
        found = [package]
        unvisited = [package]
        while unvisited:
            for dependency in self._manifest(unvisited.pop(0)).get("dependencies", {}):
                if dependency not in found:
                    found.append(dependency)
                    unvisited.append(dependency)
        return found

    def own_licence(self, package: str) -> str:
        """Returns a section with a package's licence file, or else its licence's standard text."""
        manifest = self._manifest(package)
        paths = sorted((self._modules / package).glob("licen*", case_sensitive=False), key=str)
        text = paths[0].read_text("utf-8") if paths else self.standard_text(manifest["license"])
        return _section(f"{package} {manifest['version']} ({manifest['license']})", text)

    def notice(self, work: Work) -> str:
        """Returns a section with a work's copyright line and its licence's standard text."""
        terms = self.standard_text(work.spdx_id)
        # The standard texts have blanks for the copyright line, and for the holder's name.
        terms = re.sub(r"Copyright (\(c\) )?<year>.*\n+", "", terms)
        terms = re.sub(r"<copyright holder>( or <related entities>)?", work.holder, terms)
        holder = f"{work.years} {work.holder}".strip()
        return _section(f"{work.title} ({work.spdx_id})", f"Copyright (c) {holder}\n\n{terms}")

    def standard_text(self, spdx_id: str) -> str:
        path = self._modules / "spdx-license-list/licenses" / f"{spdx_id}.json"
        return json.loads(path.read_text("utf-8"))["licenseText"]

    def _manifest(self, package: str) -> dict[str, Any]:
        return json.loads((self._modules / package / "package.json").read_text("utf-8"))


def _section(title: str, text: str) -> str:
    rule = "=" * 78
    return f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n\n"
