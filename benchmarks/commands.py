"""Times the `war` commands and the package, and compares the simulator with that of jouets."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from jouets.bataille import partie

from benchmarks.bench import Bench, Row
from tests.checkout import WAR
from tools.compiled import compile_copy
from war import Options
from war.cli.batches import play_batch
from war.options.games import GAMES
from war.site.sources import ROOT

GAMES_PER_RUN = 10_000


class Timing(NamedTuple):
    seconds: float
    rounds_per_second: float


def time_command(*command: str, folder: Path = ROOT) -> tuple[float, bytes]:
    """Runs a command, and returns the seconds that it took and its output."""
    start = perf_counter()
    output = subprocess.run(command, check=True, capture_output=True, cwd=folder).stdout
    return perf_counter() - start, output


def median_seconds(command: list[str], runs: int) -> float:
    times = []
    for _ in range(runs):
        seconds, _output = time_command(*command)
        times.append(seconds)
    return median(times)


def time_simulation(games: int, folder: Path) -> Timing:
    """Times the whole of `war simulate`, start-up included, from the copy in `folder`."""
    options = ["--down", "1", "--short", "lose", "--workers", "1", "--json"]
    seconds, output = time_command(*WAR, "simulate", *options, "--games", str(games), folder=folder)
    rounds = json.loads(output)["mean_rounds"] * games
    return Timing(seconds, rounds / seconds)


def jouets_rounds_per_second(games: int) -> float:
    start = perf_counter()
    rounds = sum(partie() for _ in range(games))
    return rounds / (perf_counter() - start)


def time_beside_jouets(folder: Path) -> tuple[Timing, float]:
    """Runs the two simulators in turn, and returns our median timing and jouets's median rate."""
    ours = []
    theirs = []
    for _ in range(3):
        ours.append(time_simulation(GAMES_PER_RUN, folder))
        theirs.append(jouets_rounds_per_second(GAMES_PER_RUN))
    seconds = median(timing.seconds for timing in ours)
    rate = median(timing.rounds_per_second for timing in ours)
    return Timing(seconds, rate), median(theirs)


def comparison_row(kind: str, ours: Timing, their_rate: float, target: str) -> Row:
    rate = ours.rounds_per_second
    ratio = rate / their_rate
    measured = f"{rate / 1e6:.2f}M rounds a second, {ratio:.2f}x its {their_rate / 1e6:.2f}M"
    return Row(f"`war simulate` on one core beside `jouets`, {kind}", measured, target, ratio >= 2)


def variants() -> dict[str, dict[str, object]]:
    """Returns the rules to time, by name. Lessons and timed games are left out."""
    rules_by_name = {}
    for game in GAMES:
        if "learn" not in game.rules and "minutes" not in game.rules:
            rules_by_name[game.key] = game.rules
    for order in ("winner", "seat"):
        rules_by_name[f"pickup={order}"] = {"pickup": order}
    return rules_by_name


def measure_simulation(bench: Bench) -> Iterator[Row]:
    # This copy has its engine compiled, as an installed package does.
    compiled = bench.folder / "compiled"
    compile_copy(ROOT, compiled)

    plain, their_rate = time_beside_jouets(ROOT)
    yield comparison_row("plain source", plain, their_rate, target="")
    installed, their_rate = time_beside_jouets(compiled)
    yield comparison_row("installed", installed, their_rate, target="2x")

    growth = time_simulation(10 * GAMES_PER_RUN, compiled).seconds / installed.seconds
    yield Row("Ten times the games", f"{growth:.1f}x the time", "10x", growth <= 10.5)

    for name, rules in variants().items():
        start = perf_counter()
        tally = play_batch(Options(**rules), seed=str(start), numbers=range(1000))
        rate = tally.rounds / (perf_counter() - start)
        yield Row(f"The package, plain source: {name}", f"{rate / 1e6:.2f}M rounds a second")


def measure_commands(bench: Bench) -> Iterator[Row]:
    bare_python = median_seconds([sys.executable, "-c", "pass"], runs=9)
    site = str(bench.folder / "timed-build")
    arguments_by_label = {
        "--help": ["--help"],
        "replay": ["replay"],
        "replay --players 4 --json": ["replay", "--players", "4", "--json"],
        "replay, 100,000 wars": ["replay", "--cards", "5S / 5H"],
        "build": ["build", site],
        "build --zip --runtime pyodide": ["build", site, "--zip", "--runtime", "pyodide"],
    }
    for label, arguments in arguments_by_label.items():
        seconds = median_seconds([*WAR, *arguments], runs=5)
        measured = f"{seconds * 1000:.0f} ms, {seconds / bare_python:.1f}x a bare Python"
        yield Row(f"`war {label}`", measured)
