"""The site as a dict of files: the checkout's index.html, made quick to load and self-contained."""

import base64
import html
import json
import re
from hashlib import sha256
from pathlib import Path

import rcssmin

from war.cli.bundle import PACKAGE, bundle

Files = dict[str, bytes]

# A wheel carries the page inside the package; a checkout has it beside.
ROOT = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent
STATIC = ROOT / "static"
THEME = "theme.css"


def site_files(runtime: str, release: bool, owner_files: tuple[str, ...] = (THEME,)) -> Files:
    """A release works offline, and drops the line numbers of tracebacks to load sooner.

    `owner_files` may change between builds, so the service worker never holds them to a hash.
    """
    interpreter = _fingerprinted("runtime", _read("vendor/pyscript/*", f"vendor/{runtime}/*"))
    pack = bundle(runtime, line_numbers=not release)
    game = _fingerprinted("game", _read("boot.js") | {"war.pack": pack})
    licences = (f"vendor/licences/{name}.txt" for name in ("pyscript", runtime, "cards"))
    files = interpreter | game | _read("manifest.webmanifest")
    files["LICENSES.txt"] = b"".join(_read(*licences).values())
    for folder in ("icons", "vendor/cards"):
        files |= {f"static/{folder}/{n}": data for n, data in _read(f"{folder}/*").items()}

    page = _page(runtime, [*interpreter, *game])
    worker = _text("sw.js")
    if release:
        version = _fingerprint(files | {"page": page.encode(), "worker": worker.encode()})
        page = page.replace("<html ", f'<html data-version="{version}" ', 1)
        hashes = {name: _integrity(data) for name, data in files.items()}
        site = json.dumps({"version": version, "hashes": hashes, "ownerFiles": owner_files})
        worker = worker.replace("const SITE = null;", f"const SITE = {site};", 1)
    files |= _read(THEME) | {".nojekyll": b""}
    # Last, so that a visitor during a build never gets a page whose files are not there yet.
    return files | {"index.html": page.encode(), "sw.js": worker.encode()}


def _page(runtime: str, downloads: list[str]) -> str:
    page = (ROOT / "index.html").read_text("utf-8")
    path_of = {Path(path).name: path for path in downloads}

    def block(name: str) -> str:
        return page[page.index(f"<!-- {name} -->") : page.index(f"<!-- /{name} -->")]

    sheets = re.findall(r'href="static/(.+?)"', block("styles"))
    styles = rcssmin.cssmin("".join(map(_text, sheets)))
    # Every download is named in the page's first bytes, the largest first, so all run side by side.
    preloads = sorted(downloads, key=lambda path: not path.endswith(".wasm"))
    head = [
        f'<script src="{path_of["boot.js"]}"></script>',
        f'<link rel="stylesheet" href="{THEME}">',
        *(preload(path) for path in preloads if path != path_of["boot.js"]),
        f"<style>@layer game{{{styles}}}</style>",  # a layer gives way to the owner's theme
    ]

    config = json.loads(re.findall(r"config='(.+?)'", block("python"), re.DOTALL)[0])
    config["interpreter"] = f"./{path_of[f'{runtime}.mjs']}"
    del config["fetch"]
    config["files"] = {path_of["war.pack"]: "war.pack"}
    start = re.findall(r"}'>(.+?)</script>", block("python"), re.DOTALL)[0]
    kind, other = ("mpy", "py") if runtime == "micropython" else ("py", "mpy")
    python = [
        f'<script type="module" src="{path_of["core.js"]}"></script>',
        f"<{other}-config hidden>{json.dumps({'plugins': config['plugins']})}</{other}-config>",
        f'<script type="{kind}" config="{html.escape(json.dumps(config))}">',
        f"{_text('unpack.py')}{start}</script>",
    ]

    page = page.replace(block("styles"), "\n".join(head))
    page = page.replace(block("python"), "\n".join(python))
    page = page.replace('"static/manifest.webmanifest"', '"manifest.webmanifest"')
    page = page.replace('"static/vendor/licences/"', '"LICENSES.txt"')
    return re.sub(r"<!--.*?-->", "", page, flags=re.DOTALL)


def preload(path: str) -> str:
    if path.endswith((".js", ".mjs")):
        return f'<link rel="modulepreload" href="{path}">'
    return f'<link rel="preload" href="{path}" as="fetch" crossorigin>'


def _read(*patterns: str) -> Files:
    files: Files = {}
    for pattern in patterns:
        paths = sorted(STATIC.glob(pattern))
        if not paths:
            raise FileNotFoundError(f"{STATIC / pattern} is missing. Install the project again.")
        files |= {path.name: path.read_bytes() for path in paths}
    return files


def _text(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _fingerprinted(folder: str, files: Files) -> Files:
    """Under a name that changes with the content, so that no cache can mix two versions."""
    prefix = f"{folder}-{_fingerprint(files)}"
    return {f"{prefix}/{name}": data for name, data in files.items()}


def _fingerprint(files: Files) -> str:
    return sha256(b"".join(files.values())).hexdigest()[:10]


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(sha256(data).digest()).decode()}"
