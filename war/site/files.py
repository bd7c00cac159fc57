"""Makes every file of the site, in memory. `war build` writes them, and `war serve` serves them."""

import json
from hashlib import sha256
from pathlib import PurePosixPath

from war.site.branding import PREVIEW, brand, manifests, owners_pictures
from war.site.bundle import bundle
from war.site.catalogues import check_catalogue_names
from war.site.languages import set_language
from war.site.loading import late_styles, load_game
from war.site.page import Page
from war.site.parts import divide
from war.site.pictures import check_tile_pictures
from war.site.scripts import bundled_script
from war.site.settings import Settings
from war.site.sources import ROOT, THEME, Files, read_static

# Each script and stylesheet ends with a mark, written as code that minifiers leave in. By it, the
# service worker tells a file that a host has rewritten from one that is cut short or stale.
END_MARK_FORMATS = {".js": '\n;self["{}"];\n', ".css": "\n#{}{{top:0}}\n"}


def site_files(runtime: str, release: bool, settings: Settings | None = None) -> Files:
    """Returns the site's files by path, in the order in which they should be written.

    A release works offline, and drops the line numbers of tracebacks to load sooner.
    """
    check_catalogue_names()
    check_tile_pictures()
    settings = settings or Settings()
    downloads = _runtime_files(runtime) | _game_files(runtime, release)
    offline_files = downloads | _supporting_files(runtime, settings)
    end_marks = _append_end_marks(offline_files)

    pages = {}
    for folder, language in settings.pages().items():
        page = Page()
        brand(page, settings, language)
        set_language(page, language, folder, settings)
        load_game(page, runtime, downloads)
        pages[f"{folder}index.html"] = page

    worker_config = None
    if release:
        version = _version(pages, offline_files)
        for page in pages.values():
            _mark_with_version(page, version)
        hashes = {path: sha256(data).hexdigest() for path, data in offline_files.items()}
        worker_config = {
            "version": version,
            "pages": list(pages),
            "hashes": hashes,
            "marks": end_marks,
        }

    files = offline_files | read_static(THEME)
    files[".nojekyll"] = b""
    files[PREVIEW] = (ROOT / "docs/war.jpg").read_bytes()
    # The pages come after the files that they use, so that a visitor during a build never gets a
    # page whose files are not there yet. The root page leads to the others, so it comes after them.
    for path, page in reversed(pages.items()):
        files[path] = page.html().encode()
    files["sw.js"] = _service_worker(worker_config)
    return files


def _runtime_files(runtime: str) -> Files:
    """Returns PyScript and the Python interpreter."""
    files = read_static("vendor/pyscript/*", f"vendor/{runtime}/*")
    return _in_fingerprinted_folder("runtime", files)


def _game_files(runtime: str, release: bool) -> Files:
    """Returns boot.js, and a pack of Python modules and stylesheets for each part of the game."""
    page = Page()
    files = {"boot.js": bundled_script("boot.js")}
    for part, modules in divide().items():
        styles = late_styles(page, part.name)
        files[f"{part.name}.pack"] = bundle(modules, styles, runtime, release)
    return _in_fingerprinted_folder("game", files)


def _supporting_files(runtime: str, settings: Settings) -> Files:
    """Returns the pictures, the fonts, the app's manifests and the licences."""
    files = dict(owners_pictures(settings))
    for folder, language in settings.pages().items():
        files |= manifests(settings, language, folder)
    licences = [f"vendor/licences/{name}.txt" for name in ("pyscript", runtime, "cards", "art")]
    files["LICENSES.txt"] = b"".join(read_static(*licences).values())
    for folder in ("icons", "vendor/art", "vendor/cards"):
        for name, data in read_static(f"{folder}/*").items():
            files[f"static/{folder}/{name}"] = data
    return files


def _append_end_marks(files: Files) -> dict[str, str]:
    """Appends a mark to each script and stylesheet in `files`, and returns the marks by path."""
    marks = {}
    for path, data in files.items():
        mark_format = END_MARK_FORMATS.get(PurePosixPath(path).suffix)
        if mark_format:
            marks[path] = f"end-{_fingerprint(data)}"
            files[path] = data + mark_format.format(marks[path]).encode()
    return marks


def _version(pages: dict[str, Page], offline_files: Files) -> str:
    """Returns a fingerprint of the service worker and of all that it stores, but for the theme."""
    html = [page.html().encode() for page in pages.values()]
    return _fingerprint(*offline_files.values(), *html, bundled_script("sw.js"))


def _mark_with_version(page: Page, version: str) -> None:
    """Puts the version at both ends of a page, so that the service worker can tell it is whole."""
    page.one("html").attrs["data-version"] = version
    page.append("body", f'<template id="end-{version}"></template>')


def _service_worker(config: object) -> bytes:
    """Returns sw.js, with `config` as the SITE that static/worker/globals.d.ts describes."""
    script = bundled_script("sw.js").decode()
    # The braces make a half-uploaded worker a syntax error, and browsers ignore such a worker.
    lines = ["{", f"const SITE = {json.dumps(config)};", script, "}", ""]
    return "\n".join(lines).encode()


def _in_fingerprinted_folder(name: str, files: Files) -> Files:
    """Puts files in a folder that is named after their content, so no cache can mix versions."""
    folder = f"{name}-{_fingerprint(*files.values())}"
    return {f"{folder}/{path}": data for path, data in files.items()}


def _fingerprint(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:10]
