"""First and return visits on the phone, beside empty PyScript pages."""

import json
import shutil
from collections.abc import Iterator
from statistics import median

from benchmarks.bench import PHONE_NETWORK, Bench, Row, reach, until
from tools.hosting import gzipped
from war.cli.site import preload

RUNS = 7
PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error"]
PLUGINS += ["py-editor", "py-game", "py-terminal"]


def write_empty_page(bench: Bench, runtime: str) -> str:
    """The same runtime files, all preloaded, with no plugins and two lines of Python."""
    folder = bench.folder / f"empty-{runtime}"
    shutil.copytree(next((bench.folder / runtime).glob("runtime-*")), folder)
    names = sorted((path.name for path in folder.iterdir()), key=lambda n: ".wasm" not in n)
    plugins = {"plugins": [f"!{name}" for name in PLUGINS]}
    config = json.dumps({"interpreter": f"./{runtime}.mjs", **plugins})
    kind, other = ("mpy", "py") if runtime == "micropython" else ("py", "mpy")
    (folder / "index.html").write_text(
        f'<!doctype html><link rel="icon" href="data:,">{"".join(map(preload, names))}'
        f'<script type="module" src="core.js"></script>'
        f"<{other}-config>{json.dumps(plugins)}</{other}-config>"
        f"<script type=\"{kind}\" config='{config}'>\n"
        'import js\njs.document.body.setAttribute("data-state", "ready")\n</script>'
    )
    return folder.name


def visit(bench: Bench, path: str, twice: bool = False) -> dict[str, float]:
    with bench.phone() as (page, devtools):
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
        page.goto(f"{bench.host.url}{path}/", wait_until="commit")
        found = {"ready": reach(page, "ready")}
        page.wait_for_timeout(1000)
        found |= page.evaluate("""() => ({
            paint: seen.paint.at(-1)?.startTime,
            shift: seen["layout-shift"].reduce((sum, shift) => sum + shift.value, 0),
            kB: performance.getEntries().filter((entry) => entry.startTime < seen.states.ready)
                .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0) / 1000,
        })""")
        if twice:
            until(page, "navigator.serviceWorker.controller && 1")
            page.goto("about:blank")
            bench.host.latency = 0.15  # the emulation doesn't reach a service worker's requests
            page.goto(f"{bench.host.url}{path}/", wait_until="commit")
            found["again"] = reach(page, "ready")
            bench.host.latency = 0
        return found


def measure(bench: Bench) -> Iterator[Row]:
    empty = write_empty_page(bench, "micropython")
    pairs = [(visit(bench, empty), visit(bench, "micropython", twice=True)) for _ in range(RUNS)]
    floor, game = (
        {k: median(run[k] or 0 for run in runs) for k in runs[0]}
        for runs in zip(*pairs, strict=True)
    )
    pyodide = visit(bench, write_empty_page(bench, "pyodide"))["ready"]

    first, ratio = game["ready"], game["ready"] / floor["ready"]
    beside = f"{first / 1000:.2f} s, {ratio:.2f}x its {floor['ready'] / 1000:.2f} s"
    yield Row(
        "First visit, beside an empty MicroPython page", beside, "1.25x at most", ratio <= 1.25
    )
    beside = f"{pyodide / first:.1f}x faster than its {pyodide / 1000:.1f} s"
    yield Row("First visit, beside an empty Pyodide page", beside, "15x", pyodide / first >= 15)
    size = f"{game['kB']:.0f} kB (empty page: {floor['kB']:.0f} kB)"
    yield Row("Bytes for the first flip", size, "350 kB", game["kB"] <= 350)
    files = [path for path in (bench.folder / "micropython").rglob("*") if path.is_file()]
    whole = sum(len(gzipped(path.read_bytes())) for path in files) / 1000
    yield Row("The whole site, gzipped", f"{whole:.0f} kB", "700 kB", whole <= 700)
    yield Row("Table on screen", f"{game['paint'] / 1000:.2f} s", "under 1 s", game["paint"] < 1000)
    shift = max(run["shift"] for _, run in pairs)
    yield Row("Layout shift, worst run", f"{shift:.3f}", "0", shift == 0)
    again = f"{game['again'] / 1000:.2f} s, {first / game['again']:.1f}x faster"
    yield Row("Return visit", again, "2x", first / game["again"] >= 2)
