"""`war simulate` as the user sees it: progress, then the figures and a histogram."""

import json
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from typing import Any

from rich.bar import Bar
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from war import Game, Options
from war.cli.simulate import Tally, play_batches

PERCENTILES = (5, 25, 75, 95, 99)
SIGNALLED = 128  # plus the signal's number is the exit status, as shells have it


def simulate_and_report(options: Options, games: int, workers: int | None, as_json: bool) -> None:
    seed = Game(options).deal
    tally = Tally()
    errors = Console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=errors,
        transient=True,
        refresh_per_second=4,
        disable=not errors.is_terminal,
    )
    status, why = 0, ""
    try:
        batches = play_batches(options, seed, games, workers or os.process_cpu_count() or 1)
        with _exiting_on_sigterm(), progress, closing(batches):
            task = progress.add_task("Playing", total=games)
            for batch in batches:
                tally.add(batch)
                progress.advance(task, batch.games)
    except KeyboardInterrupt:
        status = SIGNALLED + signal.SIGINT
    except SystemExit:
        status = SIGNALLED + signal.SIGTERM
    except BrokenExecutor:
        status, why = 1, " A worker process died."
    if status:
        errors.print(f"Stopped after {tally.games:,} of {games:,} games.{why}", highlight=False)
    if tally.games:
        figures = _figures(tally, options.players, seed)
        if as_json:
            print(json.dumps(figures))
        else:
            Console(highlight=False, markup=False).print(_summary(figures), "", _histogram(tally))
    if status:
        raise SystemExit(status)


@contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _figures(tally: Tally, players: int, seed: str) -> dict[str, Any]:
    return {
        "deal": seed,
        "games": tally.games,
        "mean_rounds": tally.rounds / tally.games,
        "median_rounds": tally.median(),
        "percentiles": {str(percent): tally.percentile(percent) for percent in PERCENTILES},
        "min_rounds": min(tally.lengths),
        "max_rounds": max(tally.lengths),
        "mean_wars": tally.wars / tally.games,
        "wins": [tally.winners[seat] for seat in range(players)],
        "draws": tally.winners[None],
        "endless": tally.endless,
    }


def _summary(figures: dict[str, Any]) -> Table:
    def share(count: int) -> str:
        return f"{count / figures['games']:.1%} ({count:,})"

    percentiles = ", ".join(f"{key}%: {n:,}" for key, n in figures["percentiles"].items())
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold")
    table.add_row("Games", f"{figures['games']:,} (deal {figures['deal']})")
    table.add_row("Mean rounds", f"{figures['mean_rounds']:,.1f}")
    table.add_row("Median rounds", f"{figures['median_rounds']:,g}")
    table.add_row("Percentiles", percentiles)
    table.add_row("Shortest, longest", f"{figures['min_rounds']:,}, {figures['max_rounds']:,}")
    table.add_row("Wars a game", f"{figures['mean_wars']:,.1f}")
    for seat, wins in enumerate(figures["wins"]):
        table.add_row(f"Seat {seat} wins", share(wins))
    table.add_row("Draws", share(figures["draws"]))
    table.add_row("Endless", share(figures["endless"]))
    return table


def _histogram(tally: Tally) -> Table:
    """Up to 16 bars of a round width; the longest 1% of games may share one more."""
    top = tally.percentile(99)
    widths = (step * 10**power for power in range(5) for step in (1, 2, 5))
    width = next(width for width in widths if top <= 16 * width)
    overflow = (top - 1) // width + 1
    bars: Counter[int] = Counter()
    for length, count in tally.lengths.items():
        bars[min((length - 1) // width, overflow)] += count
    table = Table("Rounds", "Games", "", box=None, pad_edge=False)
    table.columns[0].justify = table.columns[1].justify = "right"
    for index in range(min(bars), max(bars) + 1):
        low, high = index * width + 1, (index + 1) * width
        label = f"{low:,}+" if index == overflow else f"{low:,}" + f"-{high:,}" * (width > 1)
        bar = Bar(max(bars.values()), 0, bars[index], width=48, color="green")
        table.add_row(label, f"{bars[index] / tally.games:.1%}", bar)
    return table
