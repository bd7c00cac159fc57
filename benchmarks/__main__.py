"""Measures the built site and the commands beside their baselines, in one run.

`make benchmark` runs every part; `make benchmark ONLY="load skip"` runs those named.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import commands, endurance, frames, loading, playing
from benchmarks.bench import Bench, Row
from tools.browsers import chromium

PARTS = {
    "load": loading.measure_visits,
    "pyodide": loading.measure_pyodide,
    "press": playing.measure_presses,
    "panels": playing.measure_panels,
    "continue": playing.measure_continue,
    "animation": playing.measure_animation,
    "frames": frames.measure_frames,
    "skip": playing.measure_skip,
    "endurance": endurance.measure_endurance,
    "simulate": commands.measure_simulation,
    "commands": commands.measure_commands,
}


def measure(parts: list[str]) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        bench = Bench(Path(scratch), browser)
        with bench.host:
            for part in parts:
                yield from PARTS[part](bench)


def verdict(row: Row) -> str:
    if not row.target:
        return ""
    return "yes" if row.met else "**no**"


def main() -> None:
    parts = sys.argv[1:] or list(PARTS)
    unknown = set(parts) - PARTS.keys()
    if unknown:
        sys.exit(f"No part {', '.join(unknown)}. The parts: {', '.join(PARTS)}.")
    print("| what | measured | target | met |\n|---|---|---|---|")
    for row in measure(parts):
        print(f"| {row.what} | {row.measured} | {row.target} | {verdict(row)} |", flush=True)


if __name__ == "__main__":
    main()
