"""The licences of all that a built site holds of other people's work."""

import json
import re
from pathlib import Path
from typing import Any

PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
CARDS = "@heruka_urgyen/react-playing-cards"
QR = "uqr"
ICONS = "lucide-static"
EMOJI = "@iconify-json/fluent-emoji-flat"
TYPE = "@fontsource-variable/rubik"

# Compiled into the WebAssembly, whose packages carry no notices: name, licence, copyright.
IN_MICROPYTHON = [
    ("MicroPython", "MIT", "2013-2026 Damien P. George"),
    ("re1.5", "BSD-3-Clause", "2007-2009 Russ Cox, 2014 Paul Sokolovsky"),
    ("uzlib", "Zlib", "2003 Joergen Ibsen, 2014-2018 Paul Sokolovsky"),
]
IN_BOTH_RUNTIMES = [
    ("Emscripten's runtime", "MIT", "2010-2014 Emscripten authors"),
    ("Node.js, in Emscripten's runtime", "MIT", "Joyent, Inc. and other Node contributors"),
    ("musl, in Emscripten's runtime", "MIT", "2005-2020 Rich Felker, et al."),
]


def write_licences(modules: Path, target: Path) -> None:
    def standard(spdx_id: str) -> str:
        path = modules / "spdx-license-list/licenses" / f"{spdx_id}.json"
        return json.loads(path.read_text("utf-8"))["licenseText"]

    def manifest(package: str) -> dict[str, Any]:
        return json.loads((modules / package / "package.json").read_text("utf-8"))

    def shipped(package: str) -> str:
        about = manifest(package)
        files = sorted((modules / package).glob("[Ll][Ii][Cc][Ee][Nn]*"), key=str)
        text = files[0].read_text("utf-8") if files else standard(about["license"])
        return section(f"{package} {about['version']} ({about['license']})", text)

    def notices(parts: list[tuple[str, str, str]]) -> str:
        text = ""
        for name, spdx_id, holders in parts:
            terms = re.sub(r"Copyright \(c\) <year>.*\n+", "", standard(spdx_id))
            text += section(f"{name} ({spdx_id})", f"Copyright (c) {holders}\n\n{terms}")
        return text

    def section(title: str, text: str) -> str:
        return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n\n"

    # PyScript's one script has its dependencies bundled into it.
    bundled = [PYSCRIPT]
    for package in bundled:
        bundled += [n for n in manifest(package).get("dependencies", {}) if n not in bundled]

    texts = {
        "pyscript": "".join(shipped(package) for package in bundled),
        "micropython": notices(IN_MICROPYTHON + IN_BOTH_RUNTIMES),
        "pyodide": shipped("pyodide")
        + "Pyodide's source: https://github.com/pyodide/pyodide\n"
        + "In this copy, its .mjs files and the references to them end in .js.\n\n"
        + section("CPython, within Pyodide (Python-2.0.1)", standard("Python-2.0.1"))
        + notices(IN_BOTH_RUNTIMES),
        "cards": section("Court pictures by Adrian Kennard (CC0-1.0)", standard("CC0-1.0"))
        + shipped(CARDS),
        "art": "".join(map(shipped, (ICONS, TYPE, QR)))
        + notices([(f"Fluent Emoji, from {EMOJI}", "MIT", "Microsoft Corporation")]),
    }
    target.mkdir()
    for name, text in texts.items():
        (target / f"{name}.txt").write_text(text, "utf-8", newline="\n")
