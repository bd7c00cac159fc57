"""The build hook: installs the pinned npm packages and copies what the game uses to static/vendor.

It runs on `pip install`, editable or not, so a wheel holds the whole site and needs no Node.js.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

# Hatchling loads this file by its path, so the project's folder is not yet on the import path.
sys.path.insert(0, str(Path(__file__).parent.parent))
from tools.art import write_art, write_court_cards
from tools.compiled import add_to_wheel
from tools.licences import CONFETTI, QR_CODES, write_licences
from tools.pyscript import (
    check_published_hashes,
    run_npm_tool,
    write_micropython,
    write_pyodide,
    write_pyscript,
)

# This compiles Python to MicroPython's bytecode. It must match the MicroPython in package.json.
COMPILER = "mpy-cross==1.29.0.post2"
COMPILER_PLATFORMS = r"manylinux2014_(x86_64|aarch64|i686|armv7l)|macosx_.*|win_amd64|win32"
# A wheel carries these in war/page.
PAGE_FILES = ("index.html", "static", "docs/war.jpg", "locales")


class Vendor(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """Asks for the compiler on the platforms for which it has a wheel."""
        has_wheel = any(re.fullmatch(COMPILER_PLATFORMS, tag) for tag in platform_tags())
        return [COMPILER] if has_wheel else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Fills static/vendor. Hatchling gives "editable" or "standard" as `version`."""
        # pip checks Python's version only after this hook, in which an old Python would fail to
        # import the package with an obscure error. So the package is imported after this check.
        python = f"{sys.version_info.major}.{sys.version_info.minor}"
        if python not in self.metadata.core.python_constraint:
            raise SystemExit(f"War needs Python {self.metadata.core.requires_python}.")
        from war.site.bytecode import write_precompiled
        from war.site.scripts import SOURCE_FOLDERS, bundled_script

        root = Path(self.root)
        install_npm_packages(root)
        write_vendor_folder(root)
        for name in SOURCE_FOLDERS:
            bundled_script(name)

        if version == "editable":
            build_data["dependencies"] += self.dependencies()
        else:
            # With its bytecode ready made, the wheel needs no compiler and installs anywhere.
            write_precompiled()
            add_to_wheel(root, build_data)
            for name in PAGE_FILES:
                build_data["force_include"][str(root / name)] = f"war/page/{name}"


def install_npm_packages(root: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise SystemExit("Building War needs Node.js (npm). A built wheel does not.")
    subprocess.run([npm, "install", "--include=dev"], cwd=root, check=True)
    check_published_hashes(root / "node_modules")


def write_vendor_folder(root: Path) -> None:
    modules = root / "node_modules"
    vendor = root / "static" / "vendor"
    shutil.rmtree(vendor, ignore_errors=True)
    vendor.mkdir()
    write_pyscript(modules, vendor / "pyscript")
    write_micropython(modules, vendor / "micropython")
    write_pyodide(modules, vendor / "pyodide")
    write_court_cards(modules, vendor / "cards")
    write_art(modules, root / "static")
    write_library(QR_CODES, "encode, renderSVG", vendor / "art" / "qr.js")
    write_library(CONFETTI, "create", vendor / "art" / "confetti.js")
    write_licences(modules, vendor / "licences")


def write_library(package: str, functions: str, target: Path) -> None:
    """Bundles the functions that the game uses from an npm package into one module."""
    entry_point = f"export {{ {functions} }} from '{package}'"
    command = ["esbuild", "--bundle", "--format=esm", "--minify", f"--outfile={target.name}"]
    run_npm_tool(command, target.parent, stdin=entry_point.encode())
