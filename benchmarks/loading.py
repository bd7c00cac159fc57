"""Times first and return visits on a slow phone, and compares them with empty PyScript pages."""

import json
import os
import shutil
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.bench import PHONE_NETWORK, Bench, Row, wait_for_service_worker, wait_for_state
from tools.hosting import gzipped
from tools.licences import MICROPYTHON, PYSCRIPT
from war.site.loading import preload, python_tags
from war.site.sources import ROOT

RUNS = int(os.environ.get("RUNS", "5"))
LESSON = "learn=on&math=add&ask=answer&questions=10&deal=monday&lock=on"

PLUGINS = [
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
]

# This script returns what the browser observed of a first visit.
READ_FIGURES = """() => ({
  paint_ms: seen.paint.at(-1)?.startTime ?? 0,
  layout_shift: seen["layout-shift"].reduce((sum, shift) => sum + shift.value, 0),
  loaded_kb: performance.getEntries().filter((entry) => entry.startTime < seen.states.ready)
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0) / 1000,
})"""

# These are the figures of one visit, by name: `ready_ms` and those of READ_FIGURES. A visit that
# is repeated also has `stored_kb` and `return_ms`.
Figures = dict[str, float]


def copy_from_npm(package: str, patterns: list[str], folder: Path) -> None:
    for pattern in patterns:
        for path in (ROOT / "node_modules" / package).glob(pattern):
            shutil.copy(path, folder)


def write_empty_page(bench: Bench, runtime: str) -> str:
    """Writes the baseline page, and returns its path on the host.

    It has the runtime's files as published, all preloaded, no plugins and two lines of Python.
    """
    folder = bench.folder / f"empty-{runtime}"
    folder.mkdir()
    copy_from_npm(f"{PYSCRIPT}/dist", ["core.js", "core-*.js", "error-*.js"], folder)
    if runtime == "micropython":
        copy_from_npm(MICROPYTHON, ["micropython.mjs", "micropython.wasm"], folder)
    else:
        patterns = ["pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "*.zip"]
        copy_from_npm("pyodide", patterns, folder)
    names = [path.name for path in folder.iterdir()]
    # The WebAssembly is the largest file, so it is asked for first.
    names.sort(key=lambda name: not name.endswith(".wasm"))
    preloads = "".join(preload(name) for name in names)

    source = 'import js\njs.document.body.setAttribute("data-state", "ready")\n'
    no_plugins = {"plugins": [f"!{name}" for name in PLUGINS]}
    config = {"interpreter": f"./{runtime}.mjs", **no_plugins}
    python = python_tags(runtime, "core.js", config, source)
    # PyScript downloads its plugins unless they are off for the other interpreter too.
    other = "py" if runtime == "micropython" else "mpy"
    python += f"<{other}-config>{json.dumps(no_plugins)}</{other}-config>"
    html = f'<!doctype html><link rel="icon" href="data:,">{preloads}{python}'
    (folder / "index.html").write_text(html)
    return f"{folder.name}/"


def visit(bench: Bench, path: str, twice: bool = False, language: str = "en") -> Figures:
    """Measures a first visit from a browser set to `language`, and with `twice` a return visit."""
    language_folder = f"/{language}/"
    with bench.phone(language=language) as (page, devtools):
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
        began_ms = time.time() * 1000
        page.goto(f"{bench.host.url}{path}", wait_until="commit")
        if language != "en":
            page.wait_for_url(lambda url: language_folder in url, wait_until="commit")
        figures = {"ready_ms": wait_for_state(page, "ready")}
        was_redirected = language_folder in page.url and language_folder not in path
        if was_redirected:
            # The page's clock started only when the root had sent the visitor on.
            figures["ready_ms"] += page.evaluate("performance.timeOrigin") - began_ms
        page.wait_for_timeout(1000)
        figures |= page.evaluate(READ_FIGURES)
        if twice:
            wait_for_service_worker(page)
            figures["stored_kb"] = stored_kilobytes(bench, page)
            page.goto("about:blank")
            # The host adds the latency, because the emulation misses a service worker's requests.
            bench.host.latency = 0.15
            page.goto(f"{bench.host.url}{path}", wait_until="commit")
            figures["return_ms"] = wait_for_state(page, "ready")
            bench.host.latency = 0
        return figures


def stored_kilobytes(bench: Bench, page: Page) -> float:
    """Returns the gzipped size of all that the service worker has cached."""
    urls = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map((request) => new URL(request.url).pathname.slice(1));
    }""")
    return sum(len(gzipped((bench.folder / url).read_bytes())) for url in urls) / 1000


def median_figures(runs: list[Figures]) -> Figures:
    return {key: median(run[key] for run in runs) for key in runs[0]}


def size_row(what: str, kilobytes: float, limit: int) -> Row:
    return Row(what, f"{kilobytes:.0f} kB", f"{limit} kB", kilobytes <= limit)


def measure_visits(bench: Bench) -> Iterator[Row]:
    visits = {
        "empty": partial(visit, bench, write_empty_page(bench, "micropython")),
        "English": partial(visit, bench, "micropython/", twice=True),
        "Russian page": partial(visit, bench, "micropython/ru/", twice=True, language="ru"),
        "Russian, sent on from the root": partial(visit, bench, "micropython/", language="ru"),
        "lesson link": partial(visit, bench, f"micropython/?{LESSON}"),
    }
    runs: dict[str, list[Figures]] = {name: [] for name in visits}
    for _ in range(RUNS):
        for name, make_visit in visits.items():
            runs[name].append(make_visit())
    medians = {name: median_figures(runs[name]) for name in visits}
    empty = medians.pop("empty")

    empty_seconds = empty["ready_ms"] / 1000
    for name, figures in medians.items():
        ratio = figures["ready_ms"] / empty["ready_ms"]
        limit = 1.15 if name == "English" else 1.25
        measured = f"{figures['ready_ms'] / 1000:.2f} s, {ratio:.2f}x its {empty_seconds:.2f} s"
        what = f"First visit beside an empty page: {name}"
        yield Row(what, measured, f"{limit}x", ratio <= limit)
    for name, figures in medians.items():
        yield size_row(f"Bytes for the first flip: {name}", figures["loaded_kb"], limit=320)
        if "stored_kb" in figures:
            yield size_row(f"Stored: {name}", figures["stored_kb"], limit=800)
    yield Row("Bytes for the empty page", f"{empty['loaded_kb']:.0f} kB")

    english = medians["English"]
    paint_seconds = english["paint_ms"] / 1000
    yield Row("Table on screen", f"{paint_seconds:.2f} s", "under 1 s", paint_seconds < 1)
    worst_shift = max(run["layout_shift"] for run in runs["English"])
    yield Row("Layout shift, worst run", f"{worst_shift:.3f}")
    speed_up = english["ready_ms"] / english["return_ms"]
    measured = f"{english['return_ms'] / 1000:.2f} s, {speed_up:.1f}x faster"
    yield Row("Return visit", measured, "2x", speed_up >= 2)


def measure_pyodide(bench: Bench) -> Iterator[Row]:
    empty_ms = visit(bench, write_empty_page(bench, "pyodide"))["ready_ms"]
    game_ms = visit(bench, "micropython/")["ready_ms"]
    measured = f"{empty_ms / 1000:.1f} s, {empty_ms / game_ms:.1f}x the game's time"
    yield Row("An empty Pyodide page", measured)
