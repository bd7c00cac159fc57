"""Bundles the game's JavaScript modules into boot.js and sw.js, with esbuild.

The bundles are kept in static/vendor/scripts. The checkout's index.html loads boot.js from there,
and a wheel carries both, so esbuild and Node.js are needed only after a module has been edited.
"""

import shutil
import subprocess
from hashlib import sha256
from uuid import uuid4

from war.site.sources import ROOT, STATIC, SiteError, read_static

BUNDLES = STATIC / "vendor" / "scripts"
# Each script is made from main.js in one folder of static/.
SOURCE_FOLDERS = {"boot.js": "boot", "sw.js": "worker"}
# A classic script is needed, because boot.js must run before the first paint. The type checker's
# tsconfig.json is kept from changing the output.
ESBUILD_OPTIONS = ("--bundle", "--format=iife", "--minify", "--target=es2022", "--tsconfig-raw={}")


def bundled_script(name: str) -> bytes:
    """Returns boot.js or sw.js, and bundles it again first if its modules have changed."""
    path = BUNDLES / name
    header = _header(name)
    if path.is_file():
        first_line, _, script = path.read_bytes().partition(b"\n")
        if first_line.strip() == header:
            return script.strip()

    script = _run_esbuild(SOURCE_FOLDERS[name])
    # Another build or a server may be reading the file, so it is replaced in one step.
    BUNDLES.mkdir(parents=True, exist_ok=True)
    draft = BUNDLES / f"{uuid4()}.tmp"
    draft.write_bytes(header + b"\n" + script)
    draft.replace(path)
    return script.strip()


def _header(name: str) -> bytes:
    """Returns a kept bundle's first line, which has a hash of all that the bundle is made from."""
    folder = SOURCE_FOLDERS[name]
    sources = read_static(f"{folder}/*.js")
    digest = sha256(repr((ESBUILD_OPTIONS, sources)).encode()).hexdigest()
    return f"// Made from static/{folder} by war/site/scripts.py. Do not edit. {digest}".encode()


def _run_esbuild(folder: str) -> bytes:
    esbuild = shutil.which("esbuild", path=ROOT / "node_modules" / ".bin")
    if not esbuild:
        raise SiteError(
            f"{STATIC / folder} has changed, and esbuild is not there to bundle it. "
            "Install the project again."
        )
    command = [esbuild, f"static/{folder}/main.js", *ESBUILD_OPTIONS]
    result = subprocess.run(command, cwd=ROOT, capture_output=True)
    if result.returncode != 0:
        raise SiteError(f"static/{folder} cannot be bundled:\n{result.stderr.decode()}")
    return result.stdout
