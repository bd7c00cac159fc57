"""Counts the frames that are dropped while cards move, and a fast tapper's rounds a minute."""

import json
import time
from collections.abc import Iterator

from benchmarks.bench import Bench, Row
from benchmarks.playing import tap
from tests.positions import SEVEN_WARS

# Each of these is a name, a query, the button to press, and the seconds to watch for.
SCENES = [
    ("a deal", "", "#new", 2),
    ("flips and takes", "deal=frames", "#auto", 10),
    ("flips and takes, four seats", "deal=frames&players=4", "#auto", 10),
    ("seven wars in a row", f"cards={SEVEN_WARS}", "#primary", 20),
    ("the celebration", "cards=AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S/2H", "#primary", 5),
]
MS_BETWEEN_TAPS = 200
TAPS = 100


def count_frames(trace: bytes) -> tuple[int, int]:
    """Returns how many frames were dropped and how many were due, as DevTools counts them.

    A frame in which the cards moved on, and only the page's own thread was late, is not dropped.
    """
    dropped = drawn = 0
    for event in json.loads(trace)["traceEvents"]:
        if event["name"] == "DrawFrame":
            drawn += 1
        elif event["name"] == "DroppedFrame" and not event["args"].get("hasPartialUpdate"):
            dropped += 1
    return dropped, dropped + drawn


def measure_frames(bench: Bench) -> Iterator[Row]:
    for what, query, button, seconds in SCENES:
        with bench.game(query) as (page, _):
            categories = ["disabled-by-default-devtools.timeline.frame"]
            bench.browser.start_tracing(page=page, categories=categories)
            tap(page, button)
            page.wait_for_timeout(seconds * 1000)
            dropped, due = count_frames(bench.browser.stop_tracing())
        measured = f"{dropped} of {due}, {dropped / due:.1%}"
        yield Row(f"Frames dropped in {what}", measured, "2%", dropped / due < 0.02)

    with bench.game("deal=frames") as (page, _):
        began = time.monotonic()
        for number in range(1, TAPS + 1):
            tap(page, "#primary")
            time.sleep(max(0, began + number * MS_BETWEEN_TAPS / 1000 - time.monotonic()))
        rate = int(page.evaluate("war.dataset.round")) / (time.monotonic() - began) * 60
    yield Row(f"Tapping every {MS_BETWEEN_TAPS} ms", f"{rate:.0f} rounds a minute")
