"""Makes the site's trimmed copies of PyScript, and of the interpreters that it runs.

The parts of PyScript that the game never uses are half of its download, and importing its Python
package is much of its start-up. Keep the lists of changes in tools/licences.py true to this file.
"""

import json
import shutil
import subprocess
import tempfile
from hashlib import sha256
from pathlib import Path

from tools.licences import MICROPYTHON, PYSCRIPT

# This has the start of the SHA-256 of each file in node_modules that is replaced or patched. An
# upgrade that changes one stops the install, because what is done to it may no longer be right.
PUBLISHED_HASHES = {
    f"{PYSCRIPT}/src/3rd-party/toml.js": "526da7c4505cbf1a",
    f"{PYSCRIPT}/src/plugins.js": "dc687d4dc0c1277b",
    f"{PYSCRIPT}/src/plugins/codemirror.js": "394ff2c95bc581cb",
    f"{PYSCRIPT}/src/plugins/donkey.js": "f65fb827db3a3d8b",
    f"{PYSCRIPT}/src/stdlib/pyscript.js": "6ecfbc44fc61c56d",
    "polyscript/esm/3rd-party.js": "8f857207653fa53b",
    "polyscript/esm/index.js": "17cbccd67c6ee2de",
    "polyscript/esm/interpreter/pyodide_graph.js": "baac408cd61d5746",
    "polyscript/esm/listeners.js": "785dd74704a0c05a",
    "polyscript/esm/python/mip.js": "b0dd86aa6c7724a6",
    "polyscript/esm/worker/class.js": "542c53b6bf243fa8",
    "@webreflection/idb-map/index.js": "f8364e9185eedd12",
    "@webreflection/idb-map/sync.js": "7a83916131c6f9ff",
    f"{MICROPYTHON}/micropython.mjs": "26cc7a99064a1651",
    f"{MICROPYTHON}/micropython.wasm": "d5913c9327072e71",
    "pyodide/pyodide.mjs": "1bb8cc14f9405aaa",
    "pyodide/pyodide.asm.mjs": "22514b8be6980e28",
}

# PyScript is bundled from a copy of its source, in which these files are replaced by stubs.
_STUBS = {
    f"{PYSCRIPT}/src/plugins.js": "export default {};",
    f"{PYSCRIPT}/src/plugins/codemirror.js": "export default null;",
    f"{PYSCRIPT}/src/plugins/donkey.js": "export default null;",
    f"{PYSCRIPT}/src/3rd-party/toml.js": "export const parse = null;",
    # These two would search all that the game draws for new scripts and `py-click` attributes.
    "polyscript/esm/index.js": """
        export * from "./custom.js";
        export * from "./errors.js";
        export * from "./xworker.js";""",
    "polyscript/esm/listeners.js": "export const addAllListeners = () => {};",
    "polyscript/esm/worker/class.js": "export default () => function () {};",
    "polyscript/esm/3rd-party.js": "export const toml = null, zip = null;",
    "polyscript/esm/python/mip.js": "export default new Uint8Array();",
    "polyscript/esm/interpreter/pyodide_graph.js": "export default {};",
}
_PYTHON_PACKAGE = f"{PYSCRIPT}/src/stdlib/pyscript.js"
# This takes the place of @webreflection/idb-map. PyScript's databases would stay on the owner's
# origin, and would fail in a frame that is refused storage.
_MAP_WITHOUT_DATABASE = """export default class extends Map {
  constructor() { super(); }
  async sync() {}
  async close() {}
}"""

# MicroPython's published script makes this debugging check on most steps of the interpreter.
_SLOW_CHECK = b'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),'
# The oldest browsers have all of these. wasm-opt refuses a file that needs another, and adds none.
_WASM_FEATURES = ("sign-ext", "mutable-globals", "nontrapping-float-to-int", "bulk-memory")

# Every changed file carries this notice, as section 4(b) of PyScript's Apache licence requires.
_NOTICE = "MODIFIED for the game War. LICENSES.txt lists the changes."


def check_published_hashes(modules: Path) -> None:
    """Stops the install if a file that is replaced or patched is not the one that was reviewed."""
    problems = []
    for name, expected in PUBLISHED_HASHES.items():
        path = modules / name
        if not path.is_file():
            problems.append(f"  {name} is missing")
            continue
        actual = sha256(path.read_bytes()).hexdigest()[:16]
        if actual != expected:
            problems.append(f"  {name} now has the hash {actual}")
    if problems:
        raise SystemExit(
            "These npm files are replaced or patched, and they have changed:\n"
            + "\n".join(problems)
            + "\nIf you upgraded them, check that the changes in tools/pyscript.py and the notices"
            " in tools/licences.py still hold, and then update PUBLISHED_HASHES."
            " If you did not, delete node_modules and install again."
        )


def run_npm_tool(command: list[str], folder: Path, stdin: bytes | None = None) -> None:
    """Runs a program from one of the installed npm packages, within `folder`."""
    npm = shutil.which("npm") or "npm"
    subprocess.run([npm, "exec", "--no", "--", *command], cwd=folder, input=stdin, check=True)


def write_pyscript(modules: Path, target: Path) -> None:
    """Bundles PyScript into core.js, without the parts that the game never uses."""
    replacements = _STUBS | {_PYTHON_PACKAGE: _only_ffi_module(modules / _PYTHON_PACKAGE)}
    # The copy is made within node_modules, so that its imports of other packages are found.
    with tempfile.TemporaryDirectory(dir=modules) as scratch:
        copy = Path(scratch)
        for folder in (f"{PYSCRIPT}/src", "polyscript/esm"):
            shutil.copytree(modules / folder, copy / folder)
        for name, text in replacements.items():
            if name not in PUBLISHED_HASHES:
                raise SystemExit(f"{name} is replaced, so it needs a line in PUBLISHED_HASHES.")
            (copy / name).write_text(text, "utf-8")
        (copy / "map.js").write_text(_MAP_WITHOUT_DATABASE, "utf-8")
        command = [
            "esbuild",
            f"{PYSCRIPT}/src/core.js",
            "--bundle",
            "--minify",
            "--format=esm",
            "--target=es2022",
            "--legal-comments=none",
            "--log-level=warning",
            "--alias:polyscript/exports=./polyscript/esm/exports.js",
            "--alias:@webreflection/idb-map=./map.js",
            "--alias:@webreflection/idb-map/sync=./map.js",
            f"--outfile={target / 'core.js'}",
        ]
        run_npm_tool(command, copy)
    origin = "PyScript and polyscript, (c) PyScript Development Team, Apache-2.0"
    _add_notice_to_script(target / "core.js", origin)


def write_micropython(modules: Path, target: Path) -> None:
    """Writes MicroPython's script without its slow check, and its WebAssembly made smaller."""
    target.mkdir()
    published = modules / MICROPYTHON
    script = (published / "micropython.mjs").read_bytes()
    if _SLOW_CHECK not in script:
        raise SystemExit("MicroPython no longer makes the check that is taken out of it.")
    (target / "micropython.mjs").write_bytes(script.replace(_SLOW_CHECK, b""))
    # The site gets a .js file, because stock servers have no type for .mjs. The tests run the .mjs.
    run_npm_tool(
        ["esbuild", "micropython.mjs", "--minify", "--target=es2022", "--outfile=micropython.js"],
        target,
    )
    for name in ("micropython.mjs", "micropython.js"):
        _add_notice_to_script(target / name, "MicroPython, (c) Damien P. George, MIT")

    wasm = "micropython.wasm"
    shutil.copyfile(published / wasm, target / wasm)
    features = [f"--enable-{name}" for name in _WASM_FEATURES]
    run_npm_tool(["wasm-opt", wasm, "-Oz", "--mvp-features", *features, "-o", wasm], target)
    _add_notice_to_webassembly(target / wasm)


def write_pyodide(modules: Path, target: Path) -> None:
    """Copies Pyodide. Its scripts become .js files, as stock servers have no type for .mjs."""
    target.mkdir()
    published = modules / "pyodide"
    for name in ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"):
        shutil.copyfile(published / name, target / name)
    for stem in ("pyodide", "pyodide.asm"):
        script = (published / f"{stem}.mjs").read_bytes()
        path = target / f"{stem}.js"
        path.write_bytes(script.replace(b"pyodide.asm.mjs", b"pyodide.asm.js"))
        _add_notice_to_script(path, "Pyodide, MPL-2.0")


def _only_ffi_module(path: Path) -> str:
    """Cuts the `pyscript` Python package down to ffi.py. The file at `path` exports it as JSON."""
    _, _, exported = path.read_text("utf-8").partition("export default")
    package = json.loads(exported.strip(" ;\n"))["pyscript"]
    kept = {"__init__.py": "", "ffi.py": package["ffi.py"]}
    return f"export default {json.dumps({'pyscript': kept})};"


def _add_notice_to_script(path: Path, origin: str) -> None:
    # Minifiers keep a comment that starts with "/*!".
    path.write_bytes(f"/*! {origin}. {_NOTICE} */\n".encode() + path.read_bytes())


def _add_notice_to_webassembly(path: Path) -> None:
    """Appends the notice as a custom section, which browsers skip."""
    custom_section_id = 0
    name = b"notice"
    # A length takes one byte for as long as it is under 128.
    content = bytes([len(name)]) + name + _NOTICE.encode()
    path.write_bytes(path.read_bytes() + bytes([custom_section_id, len(content)]) + content)
