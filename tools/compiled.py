"""The build hook's second step: compiles the engine's hot modules with mypyc, if it can.

The wheel keeps their source too, as the site is built from it. Python prefers the compiled ones.
"""

import atexit
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

# None of these may hold a public class: a compiled one cannot be subclassed, and has no
# `__dict__`.
HOT = [f"war/engine/{name}.py" for name in ("contest", "loops", "stream")]

_SETUP = f"""
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify(["--follow-imports=silent", *{HOT}], group_name="war.engine.hot")
setup(name="war", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""


def compile_copy(root: Path, folder: Path) -> list[Path]:
    """Copy the package into `folder` and compile it there. Return the new modules, if any."""
    shutil.copytree(root / "war", folder / "war", ignore=shutil.ignore_patterns("__pycache__"))
    done = subprocess.run([sys.executable, "-c", _SETUP], cwd=folder, capture_output=True)
    if done.returncode:
        cause = (done.stdout + done.stderr).decode(errors="replace")[-1000:]
        print(f"{cause}\nThe engine could not be compiled, so it stays plain.", file=sys.stderr)
        return []
    return sorted((folder / "war").rglob(f"*{EXTENSION_SUFFIXES[0]}"))


def add_to_wheel(root: Path, build_data: dict[str, Any]) -> None:
    """Compile the engine, and add the compiled modules to the wheel that is being built.

    Do not call this for an editable install, where they would hide edits to their source.
    """
    folder = Path(mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for module in compile_copy(root, folder):
        build_data["force_include"][str(module)] = module.relative_to(folder).as_posix()
        build_data |= {"pure_python": False, "infer_tag": True}
