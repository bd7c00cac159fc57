"""`war simulate`: shows progress while the games are played, then figures and a histogram."""

import json
import math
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
from war.cli.batches import Tally, play_batches

PERCENTILES = (5, 25, 75, 95, 99)
MOST_BARS = 16
# By the shells' convention, a program that a signal stops exits with this plus the signal's number.
SIGNAL_EXIT_BASE = 128


def simulate_and_report(options: Options, games: int, workers: int | None, as_json: bool) -> None:
    """Plays the games and prints the report. If it is stopped, it reports those that finished."""
    seed = Game(options).deal
    tally = Tally()
    stderr = Console(stderr=True)
    progress = _progress_bar(stderr)
    exit_status = 0
    explanation = ""
    try:
        batches = play_batches(options, seed, games, workers or os.process_cpu_count() or 1)
        with _exiting_on_sigterm(), progress, closing(batches):
            task = progress.add_task("Playing", total=games)
            for batch in batches:
                tally.add(batch)
                progress.advance(task, batch.games)
    except KeyboardInterrupt:
        exit_status = SIGNAL_EXIT_BASE + signal.SIGINT
    except SystemExit:
        exit_status = SIGNAL_EXIT_BASE + signal.SIGTERM
    except BrokenExecutor:
        exit_status = 1
        explanation = " A worker process died."

    if exit_status != 0:
        message = f"Stopped after {tally.games:,} of {games:,} games.{explanation}"
        stderr.print(message, highlight=False)
    if tally.games > 0:
        figures = _figures(tally, options.players, seed)
        if as_json:
            print(json.dumps(figures))
        else:
            Console(highlight=False, markup=False).print(_summary(figures), "", _histogram(tally))
    if exit_status != 0:
        raise SystemExit(exit_status)


def _progress_bar(console: Console) -> Progress:
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    )


@contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    """Turns SIGTERM into SystemExit, so that the games played so far can be reported."""
    previous_handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous_handler)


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

    percentiles = [f"{percent}%: {rounds:,}" for percent, rounds in figures["percentiles"].items()]
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold")
    table.add_row("Games", f"{figures['games']:,} (deal {figures['deal']})")
    table.add_row("Mean rounds", f"{figures['mean_rounds']:,.1f}")
    table.add_row("Median rounds", f"{figures['median_rounds']:,g}")
    table.add_row("Percentiles", ", ".join(percentiles))
    table.add_row("Shortest, longest", f"{figures['min_rounds']:,}, {figures['max_rounds']:,}")
    table.add_row("Wars a game", f"{figures['mean_wars']:,.1f}")
    for seat, wins in enumerate(figures["wins"]):
        table.add_row(f"Seat {seat} wins", share(wins))
    table.add_row("Draws", share(figures["draws"]))
    table.add_row("Endless", share(figures["endless"]))
    return table


def _histogram(tally: Tally) -> Table:
    """Draws the games' lengths in up to MOST_BARS bars. The longest 1% may share one more."""
    longest_shown = tally.percentile(99)
    bin_size = _bin_size(longest_shown)
    overflow_bin = math.ceil(longest_shown / bin_size)
    games_in_bin: Counter[int] = Counter()
    for length, count in tally.lengths.items():
        index = min((length - 1) // bin_size, overflow_bin)
        games_in_bin[index] += count

    table = Table("Rounds", "Games", "", box=None, pad_edge=False)
    table.columns[0].justify = "right"
    table.columns[1].justify = "right"
    for index in range(min(games_in_bin), max(games_in_bin) + 1):
        shortest = index * bin_size + 1
        longest = (index + 1) * bin_size
        if index == overflow_bin:
            label = f"{shortest:,}+"
        elif bin_size == 1:
            label = f"{shortest:,}"
        else:
            label = f"{shortest:,}-{longest:,}"
        games = games_in_bin[index]
        bar = Bar(max(games_in_bin.values()), 0, games, width=48, color="green")
        table.add_row(label, f"{games / tally.games:.1%}", bar)
    return table


def _bin_size(longest: int) -> int:
    """Returns the first of 1, 2, 5, 10, 20, 50 and so on with which MOST_BARS reach `longest`."""
    power_of_ten = 1
    while True:
        for size in (power_of_ten, 2 * power_of_ten, 5 * power_of_ten):
            if longest <= MOST_BARS * size:
                return size
        power_of_ten *= 10
