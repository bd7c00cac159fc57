"""Prints the figures of docs/figures.md: `make figures`. Every run gives the same ones."""

import os
from collections import Counter
from functools import partial
from multiprocessing import Pool

from war import Game, Options
from war.cli.simulate import Tally, play_batches
from war.engine.cards import ACES
from war.engine.stream import Stream
from war.options.declared import BY_NAME

GAMES = 100_000
RULES = [
    *({"players": players} for players in (3, 4)),
    *({name: "on"} for name in ("jokers", "double", "speed")),
    *({"math": kind} for kind in BY_NAME["math"].choices()[1:]),
    {"math": "multiply", "table": "2,5,10"},
    {"deck": 32, "down": 1},
    {"deck": 36, "upset": "on", "down": 1},
    {"deck": 24, "down": 1},
    *({"down": down} for down in (0, 1, 2, 4)),
    {"rounds": 30},
    {"short": "lose"},
    {"down": 1, "short": "lose"},
    {"short": "lose", "pickup": "winner"},
    {"pickup": "winner"},
    {"pickup": "seat"},
]


def four_aces_win(down: int, number: int) -> bool:
    rest = Stream(str(number)).shuffled([card for card in range(52) if card not in ACES])
    return Game(cards=[ACES, rest], deal=number, down=down, short="lose").finish().winner == 0


def aces_and_win(number: int) -> tuple[int, bool]:
    game = Game(deal=f"aces-{number}")
    return sum(card in ACES for card in game.piles[0]), game.finish().winner == 0


def print_lengths(rules: dict[str, object], games: int) -> None:
    tally = Tally()
    for batch in play_batches(Options(**rules), "figures", games, os.process_cpu_count() or 1):
        tally.add(batch)
    wins = ", ".join(f"{tally.winners[seat] / games:.1%}" for seat in range(2))
    print(
        f"| {rules} | {tally.rounds / games:,.1f} | {tally.median():,g} "
        f"| {tally.percentile(99):,} | {tally.wars / games:.1f} | {tally.endless / games:.1%} "
        f"| {wins} |",
        flush=True,
    )


if __name__ == "__main__":
    print("| rules | mean | median | 99th percentile | wars | endless | seats 0 and 1 win |")
    print_lengths({}, 10 * GAMES)
    for rules in RULES:
        print_lengths(rules, GAMES // 10 if rules.get("pickup") == "seat" else GAMES)
    with Pool() as pool:
        for down in (1, 2, 3):
            wins = sum(pool.map(partial(four_aces_win, down), range(GAMES)))
            print(f"Four aces against the rest, down={down}: {wins / GAMES:.1%}")
        seen = Counter(pool.map(aces_and_win, range(GAMES)))
    for aces in range(5):
        won, lost = seen[aces, True], seen[aces, False]
        print(f"Dealt {aces} aces: {won / (won + lost):.1%}")
