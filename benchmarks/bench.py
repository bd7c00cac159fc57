"""What the parts of the benchmark share: the built sites, their host, and an observed page."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page

from tools.hosting import Host
from war.site.build import build_site
from war.site.sources import RUNTIMES

PHONE_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

# This script runs before the page's own. In `seen` it records the browser's performance entries
# and when the game reached each state. In `memory` it keeps the interpreter's WebAssembly memory.
OBSERVER = """
window.seen = {longtask: [], event: [], "layout-shift": [], paint: [], states: {}};
for (const type of ["longtask", "event", "layout-shift", "paint"])
  new PerformanceObserver((list) => seen[type].push(...list.getEntries()))
    .observe({type, buffered: true, durationThreshold: 16});
new MutationObserver(([{target}]) => (seen.states[target.dataset.state] = performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-state"]});
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...args) => {
    const result = await original(...args);
    const exported = Object.values((result.instance ?? result).exports);
    window.memory ??= exported.find((each) => each instanceof WebAssembly.Memory);
    return result;
  };
}
"""


class Row(NamedTuple):
    """One line of the table of results. `met` is shown only if there is a target."""

    what: str
    measured: str
    target: str = ""
    met: bool = True


class Bench:
    """Builds the site for each runtime, serves the builds, and opens them in the browser."""

    def __init__(self, folder: Path, browser: Browser) -> None:
        self.folder = folder
        self.browser = browser
        with redirect_stdout(io.StringIO()):
            for runtime in RUNTIMES:
                build_site(folder / runtime, runtime, with_zip=False)
        self.host = Host(folder, compress=True)

    @contextmanager
    def phone(self, slowdown: int = 4, language: str = "en") -> Iterator[tuple[Page, CDPSession]]:
        """Opens a blank page with empty caches, a phone's screen and a slowed processor."""
        size = {"width": 360, "height": 640}
        with self.browser.new_context(viewport=size, has_touch=True, locale=language) as context:
            page = context.new_page()
            page.set_default_timeout(600_000)
            page.add_init_script(OBSERVER)
            page.on("pageerror", lambda error: print(error, file=sys.stderr))
            devtools = context.new_cdp_session(page)
            devtools.send("Performance.enable")
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            yield page, devtools

    @contextmanager
    def game(
        self, query: str, slowdown: int = 4, runtime: str = "micropython"
    ) -> Iterator[tuple[Page, CDPSession]]:
        """Opens a game, waits for all its loading to end, and clears what was observed so far."""
        with self.phone(slowdown) as (page, devtools):
            page.goto(f"{self.host.url}{runtime}/?{query}")
            wait_for_state(page, "ready")
            wait_for_service_worker(page)
            page.wait_for_timeout(1500)
            page.evaluate("seen.longtask = []; seen.event = []")
            yield page, devtools


def poll(page: Page, expression: str) -> float:
    """Evaluates a JavaScript expression until it is truthy, and returns its value.

    Playwright's own waiting is not used, because it would add its listeners to every press.
    """
    deadline = time.monotonic() + 120
    while not (value := page.evaluate(expression)):
        if time.monotonic() > deadline:
            raise TimeoutError(expression)
        page.wait_for_timeout(150)
    return value


def wait_for_state(page: Page, state: str) -> float:
    """Waits for the game to reach `state`, and returns when it did, in ms since loading began."""
    return poll(page, f"seen.states.{state}")


def wait_for_service_worker(page: Page) -> None:
    poll(page, "Boolean(navigator.serviceWorker.controller)")


def metric(devtools: CDPSession, name: str) -> float:
    """Reads one of the performance metrics that DevTools keeps."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == name)
