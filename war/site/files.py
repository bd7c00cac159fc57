"""The whole site, as a dict of files."""

import json
from hashlib import sha256
from pathlib import PurePosixPath

from war.site.branding import PREVIEW, brand, manifests, owners_pictures
from war.site.bundle import bundle
from war.site.languages import place
from war.site.loading import late_styles, load_game
from war.site.page import Page
from war.site.parts import divide
from war.site.scripts import bundled_script
from war.site.settings import Settings
from war.site.sources import ROOT, THEME, Files, read_static

# Ends each script and stylesheet, so that sw.js can tell one that a host has rewritten from one
# that is cut short or stale. Minifiers leave these in.
ENDINGS = {".js": '\n;self["{}"];\n', ".css": "\n#{}{{top:0}}\n"}


def site_files(runtime: str, release: bool, settings: Settings | None = None) -> Files:
    """A release works offline, and drops the line numbers of tracebacks to load sooner."""
    settings = settings or Settings()
    interpreter = _fingerprinted("runtime", read_static("vendor/pyscript/*", f"vendor/{runtime}/*"))
    page = Page()
    packs = {
        f"{part.name}.pack": bundle(modules, late_styles(page, part.name), runtime, release)
        for part, modules in divide().items()
    }
    boot = bundled_script("boot.js")
    game = _fingerprinted("game", {"boot.js": boot} | packs)
    licences = (f"vendor/licences/{name}.txt" for name in ("pyscript", runtime, "cards", "art"))
    files = interpreter | game | owners_pictures(settings)
    for folder, language in settings.pages().items():
        files |= manifests(settings, language, folder)
    files["LICENSES.txt"] = b"".join(read_static(*licences).values())
    for folder in ("icons", "vendor/art", "vendor/cards"):
        files |= {f"static/{folder}/{n}": data for n, data in read_static(f"{folder}/*").items()}

    marks = {
        name: f"end-{_fingerprint({name: data})}"
        for name, data in files.items()
        if name.endswith(tuple(ENDINGS))
    }
    for name, mark in marks.items():
        files[name] += ENDINGS[PurePosixPath(name).suffix].format(mark).encode()

    pages = {
        f"{folder}index.html": _page(language, folder, settings, runtime, interpreter | game)
        for folder, language in settings.pages().items()
    }
    site = _stamp(pages, files) | {"marks": marks} if release else None
    # The braces make a half-uploaded worker a syntax error, which browsers ignore.
    worker = f"{{\nconst SITE = {json.dumps(site)};\n{bundled_script('sw.js').decode()}\n}}\n"

    files |= read_static(THEME) | {".nojekyll": b"", PREVIEW: (ROOT / "docs/war.jpg").read_bytes()}
    # Last, so that a visitor during a build never gets a page whose files are not there yet.
    # The root's leads to the others, so it is the last of those.
    files |= {path: page.html().encode() for path, page in reversed(pages.items())}
    return files | {"sw.js": worker.encode()}


def _page(language: str, folder: str, settings: Settings, runtime: str, downloads: Files) -> Page:
    page = Page()
    brand(page, settings, language)
    place(page, language, folder, settings)
    load_game(page, runtime, downloads)
    return page


def _stamp(pages: dict[str, Page], stored: Files) -> dict[str, object]:
    """Marks both ends of each page with the version, and returns what sw.js must know."""
    texts = {path: page.html().encode() for path, page in pages.items()}
    version = _fingerprint(stored | texts | {"sw.js": bundled_script("sw.js")})
    for page in pages.values():
        page.one("html").attrs["data-version"] = version
        page.append("body", f'<template id="end-{version}"></template>')
    hashes = {name: sha256(data).hexdigest() for name, data in stored.items()}
    return {"version": version, "pages": list(pages), "hashes": hashes}


def _fingerprinted(folder: str, files: Files) -> Files:
    """Under a name that changes with the content, so that no cache can mix two versions."""
    prefix = f"{folder}-{_fingerprint(files)}"
    return {f"{prefix}/{name}": data for name, data in files.items()}


def _fingerprint(files: Files) -> str:
    return sha256(b"".join(files.values())).hexdigest()[:10]
