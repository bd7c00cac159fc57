"""The build hook: installs the pinned npm packages and copies what the game uses to static/vendor.

It runs on `pip install`, editable or not, so a wheel holds the whole site and needs no Node.
"""

import io
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags
from PIL import Image
from resvg_py import svg_to_bytes

sys.path.insert(0, str(Path(__file__).parent.parent))
from tools.art import write_art
from tools.compiled import add_to_wheel
from tools.licences import CARDS, MICROPYTHON, QR, write_licences
from tools.pyscript import bundle_pyscript
from war.site.scripts import SOURCE_FOLDERS, bundled_script

COMPILER = "mpy-cross==1.29.0.post2"  # must match the MicroPython in package.json
COMPILER_WHEELS = r"manylinux2014_(x86_64|aarch64|i686|armv7l)|macosx_.*|win_amd64|win32"

FILES = {
    "micropython": (MICROPYTHON, ["micropython.mjs", "micropython.wasm"]),
    "pyodide": ("pyodide", ["pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "*.zip"]),
}
# All in the oldest browsers. wasm-opt refuses a file that needs another, and adds none.
WASM_FEATURES = ("sign-ext", "mutable-globals", "nontrapping-float-to-int", "bulk-memory")
# A debugging check that the published build makes on most steps of the interpreter.
SLOW_CHECK = b'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),'


class Vendor(BuildHookInterface):
    def dependencies(self) -> list[str]:
        has_wheel = any(re.fullmatch(COMPILER_WHEELS, tag) for tag in platform_tags())
        return [COMPILER] if has_wheel else []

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
                for path in matches(modules / folder, pattern):
                    shutil.copyfile(path, vendor / name / path.name)
        bundle_pyscript(npm, modules, vendor / "pyscript")
        shrink_micropython(npm, vendor / "micropython")
        rename_pyodide_modules(vendor / "pyodide")
        draw_courts(modules / CARDS / "src/images/2color", vendor / "cards")
        write_art(modules, root / "static")
        entry = f"export {{ encode, renderSVG }} from '{QR}'".encode()
        bundle = ["esbuild", "--bundle", "--format=esm", "--minify", "--outfile=qr.js"]
        subprocess.run(
            [npm, "exec", "--no", "--", *bundle], input=entry, cwd=vendor / "art", check=True
        )
        write_licences(modules, vendor / "licences")
        for name in SOURCE_FOLDERS:
            bundled_script(name)
        if version == "editable":
            build_data["dependencies"] += self.dependencies()
            return
        from war.site.bytecode import write_ready_made

        write_ready_made()  # so that the wheel needs no compiler, and installs anywhere
        add_to_wheel(root, build_data)
        for name in ("index.html", "static", "docs/war.jpg", "locales"):
            build_data["force_include"][str(root / name)] = f"war/page/{name}"


def shrink_micropython(npm: str, folder: Path) -> None:
    """The script becomes a .js, since stock servers have no type for .mjs."""
    script = folder / "micropython.mjs"
    if SLOW_CHECK not in script.read_bytes():
        raise SystemExit("MicroPython no longer makes the check that is taken out of it.")
    script.write_bytes(script.read_bytes().replace(SLOW_CHECK, b""))
    features = [f"--enable-{name}" for name in WASM_FEATURES]
    wasm = "micropython.wasm"
    for command in (
        ["esbuild", "micropython.mjs", "--minify", "--target=es2022", "--outfile=micropython.js"],
        ["wasm-opt", wasm, "-Oz", "--mvp-features", *features, "-o", wasm],
    ):
        subprocess.run([npm, "exec", "--no", "--", *command], cwd=folder, check=True)


def rename_pyodide_modules(folder: Path) -> None:
    for path in matches(folder, "*.mjs"):
        script = path.read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
        path.with_suffix(".js").write_bytes(script)
        path.unlink()


def matches(folder: Path, pattern: str) -> list[Path]:
    paths = sorted(folder.glob(pattern))
    if not paths:
        raise SystemExit(f"{folder} has no {pattern}: the package is not laid out as expected.")
    return paths


def draw_courts(source: Path, target: Path) -> None:
    """The top half of each framed picture, as a bitmap, which a phone paints far sooner than SVG.

    The game turns a copy round for the lower half, and draws its own, bolder index.
    """
    target.mkdir()
    for path in matches(source, "[JQK][SHDC].svg"):
        drawing = ElementTree.parse(path).getroot()
        drawing.attrib = {"viewBox": "-83 -131 166 136"}
        # The corner indexes reach just inside the frame.
        indexes = [
            (group, use)
            for group in drawing.iter()
            for use in group.findall("{*}use")
            if float(use.get("x", 0)) < -110
        ]
        if not indexes:
            raise SystemExit(f"{path} has no corner index: it is not drawn as expected.")
        for group, use in indexes:
            group.remove(use)
        svg = ElementTree.tostring(drawing, "unicode")
        png = svg_to_bytes(svg_string=svg, width=332, background="#fff", skip_system_fonts=True)
        picture = Image.open(io.BytesIO(bytes(png))).convert("RGB")
        picture.save(target / f"{path.stem}.webp", quality=70)
