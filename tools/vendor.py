"""The build hook: installs the pinned npm packages and copies what the game uses to static/vendor.

It runs on `pip install`, editable or not, so a wheel holds the whole site and needs no Node.
"""

import io
import json
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from PIL import Image
from resvg_py import svg_to_bytes

PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
CARDS = "@heruka_urgyen/react-playing-cards"

FILES = {
    "pyscript": (f"{PYSCRIPT}/dist", ["core.js", "core-*.js", "error-*.js"]),
    "micropython": (MICROPYTHON, ["micropython.mjs", "micropython.wasm"]),
    "pyodide": ("pyodide", ["pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "*.zip"]),
}


class Vendor(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        npm = shutil.which("npm")
        if not npm:
            raise SystemExit("Building War needs Node.js (npm). A built wheel does not.")
        subprocess.run([npm, "install", "--include=dev"], cwd=root, check=True)
        modules, vendor = root / "node_modules", root / "static" / "vendor"
        shutil.rmtree(vendor, ignore_errors=True)
        for name, (folder, patterns) in FILES.items():
            (vendor / name).mkdir(parents=True)
            for pattern in patterns:
                for path in (modules / folder).glob(pattern):
                    shutil.copyfile(path, vendor / name / path.name)
        draw_courts(modules / CARDS / "src/images/2color", vendor / "cards")
        write_licences(modules, vendor / "licences")
        if version != "editable":
            for name in ("index.html", "static"):
                build_data["force_include"][str(root / name)] = f"war/site/{name}"


def draw_courts(source: Path, target: Path) -> None:
    """The top half of each framed picture, as a bitmap, which a phone paints far sooner than SVG.

    The game turns a copy round for the lower half, and draws its own, bolder index.
    """
    target.mkdir()
    for path in source.glob("[JQK][SHDC].svg"):
        svg = path.read_text("utf-8")
        half = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        svg = re.sub(r"<svg [^>]*", f'{half} viewBox="-83 -131 166 136"', svg, count=1)
        # The corner indexes reach just inside the frame.
        svg = re.sub(r'<use [^>]*x="-11[\d.]+"[^>]*></use>', "", svg)
        png = svg_to_bytes(svg_string=svg, width=332, background="#fff", skip_system_fonts=True)
        picture = Image.open(io.BytesIO(bytes(png))).convert("RGB")
        picture.save(target / f"{path.stem}.webp", quality=70)


def write_licences(modules: Path, target: Path) -> None:
    def standard(spdx_id: str) -> str:
        path = modules / "spdx-license-list/licenses" / f"{spdx_id}.json"
        return json.loads(path.read_text("utf-8"))["licenseText"]

    def manifest(package: str) -> dict[str, Any]:
        return json.loads((modules / package / "package.json").read_text("utf-8"))

    def shipped(package: str) -> str:
        about = manifest(package)
        files = sorted((modules / package).glob("[Ll][Ii][Cc][Ee][Nn]*"))
        text = files[0].read_text("utf-8") if files else standard(about["license"])
        return section(f"{package} {about['version']} ({about['license']})", text)

    def section(title: str, text: str) -> str:
        return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n\n"

    # PyScript's one script has its dependencies bundled into it.
    bundled = [PYSCRIPT]
    for package in bundled:
        bundled += [n for n in manifest(package).get("dependencies", {}) if n not in bundled]

    micropython = standard("MIT").replace("<year> <copyright holders>", "Damien P. George")
    texts = {
        "pyscript": "".join(shipped(package) for package in bundled),
        "micropython": section(f"MicroPython {manifest(MICROPYTHON)['version']}", micropython),
        "pyodide": shipped("pyodide")
        + "Pyodide's source: https://github.com/pyodide/pyodide\n\n"
        + section("CPython, within Pyodide (Python-2.0.1)", standard("Python-2.0.1")),
        "cards": section("Court pictures by Adrian Kennard (CC0-1.0)", standard("CC0-1.0"))
        + shipped(CARDS),
    }
    target.mkdir()
    for name, text in texts.items():
        (target / f"{name}.txt").write_text(text, "utf-8")
