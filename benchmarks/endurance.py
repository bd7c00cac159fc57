"""Plays 100,000 rounds in 1,000 games in one page, to see whether it leaks or slows down."""

from collections.abc import Iterator

from playwright.sync_api import CDPSession, Page

from benchmarks.bench import Bench, Row, metric
from war.site.sources import RUNTIMES

# This plays `games` games of 100 rounds by pressing the buttons, so that every round is drawn.
# It returns the mean time of a round in ms.
PLAY = """async (games) => {
  const yieldToBrowser = () => new Promise((resolve) => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
  let rounds = 0;
  const start = performance.now();
  for (let game = 1; game <= games; game++) {
    while (rounds + Number(war.dataset.round) < game * 100 && war.dataset.state !== "over") {
      primary.click();
      await yieldToBrowser();
    }
    rounds += Number(war.dataset.round);
    document.getElementById("new").click();
  }
  return (performance.now() - start) / rounds;
}"""


def count_nodes_and_listeners(page: Page, devtools: CDPSession) -> tuple[float, float]:
    page.wait_for_timeout(500)
    devtools.send("HeapProfiler.collectGarbage")
    return metric(devtools, "Nodes"), metric(devtools, "JSEventListeners")


def measure_endurance(bench: Bench) -> Iterator[Row]:
    for runtime in RUNTIMES:
        with bench.game("pace=turbo", slowdown=1, runtime=runtime) as (page, devtools):
            ms_before = page.evaluate(PLAY, 10)
            nodes_before, listeners_before = count_nodes_and_listeners(page, devtools)
            page.evaluate(PLAY, 980)
            ms_after = page.evaluate(PLAY, 10)
            nodes_after, listeners_after = count_nodes_and_listeners(page, devtools)
            megabytes = page.evaluate("memory.buffer.byteLength") / 2**20
        measured = (
            f"nodes {nodes_before:.0f} to {nodes_after:.0f}, "
            f"listeners {listeners_before:.0f} to {listeners_after:.0f}, "
            f"{ms_before:.2f} to {ms_after:.2f} ms a round"
        )
        is_flat = (
            nodes_after <= nodes_before * 1.1
            and listeners_after <= listeners_before
            and ms_after <= ms_before * 1.25
        )
        yield Row(f"Endurance on {runtime}", measured, "flat", is_flat)
        target = "64 MB" if runtime == "micropython" else ""
        yield Row(f"Memory afterwards on {runtime}", f"{megabytes:.0f} MB", target, megabytes <= 64)
