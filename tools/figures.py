"""Prints the figures of docs/figures.md: `make figures`. Every run gives the same ones."""

import os
from collections import Counter
from functools import partial
from multiprocessing import Pool

from war import Game, Options
from war.cli.batches import Tally, play_batches
from war.engine.cards import ACES
from war.engine.stream import Stream
from war.options.declared import BY_NAME

GAMES = 100_000
MATHS_GAMES = BY_NAME["math"].choices()[1:]  # The first choice is no maths at all.
RULES = [
    {"players": 3},
    {"players": 4},
    {"jokers": "on"},
    {"double": "on"},
    {"speed": "on"},
    *({"math": kind} for kind in MATHS_GAMES),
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
    """Says whether the four aces alone beat the other 48 cards, in the deal with this number."""
    other_cards = [card for card in range(52) if card not in ACES]
    other_pile = Stream(str(number)).shuffled(other_cards)
    game = Game(cards=[ACES, other_pile], deal=number, down=down, short="lose")
    return game.finish().winner == 0


def aces_and_result(number: int) -> tuple[int, bool]:
    """Plays one deal, and returns how many aces seat 0 was dealt and whether it won."""
    game = Game(deal=f"aces-{number}")
    aces = [card for card in game.piles[0] if card in ACES]
    return len(aces), game.finish().winner == 0


def print_lengths(rules: dict[str, object], games: int) -> None:
    """Plays games under the rules, and prints their row of the table."""
    tally = Tally()
    for batch in play_batches(Options(**rules), "figures", games, os.process_cpu_count() or 1):
        tally.add(batch)
    cells = [
        str(rules),
        f"{tally.rounds / games:,.1f}",
        f"{tally.median():,g}",
        f"{tally.percentile(99):,}",
        f"{tally.wars / games:.1f}",
        f"{tally.endless / games:.1%}",
        f"{tally.winners[0] / games:.1%}, {tally.winners[1] / games:.1%}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def print_value_of_aces() -> None:
    with Pool() as pool:
        for down in (1, 2, 3):
            wins = pool.map(partial(four_aces_win, down), range(GAMES)).count(True)
            print(f"Four aces against the rest, down={down}: {wins / GAMES:.1%}")
        results = Counter(pool.map(aces_and_result, range(GAMES)))
    for aces in range(5):
        won = results[aces, True]
        lost = results[aces, False]
        print(f"Dealt {aces} aces: {won / (won + lost):.1%}")


def main() -> None:
    print("| rules | mean | median | 99th percentile | wars | endless | seats 0 and 1 win |")
    print_lengths({}, 10 * GAMES)
    for rules in RULES:
        # Games that are picked up in seat order run far longer, so fewer are played.
        games = GAMES // 10 if rules.get("pickup") == "seat" else GAMES
        print_lengths(rules, games)
    print_value_of_aces()


if __name__ == "__main__":
    main()
