"""`war replay`: one game, as text for people or as JSON lines for programs."""

import json
import sys
from collections.abc import Iterator

from war import Game, Options, Outcome, Round
from war.engine.cards import NAMES


def print_game(options: Options, as_json: bool) -> None:
    game = Game(options)
    lines = map(json.dumps, _events(game)) if as_json else _text(game)
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def _events(game: Game) -> Iterator[dict[str, object]]:
    def piles() -> list[list[str]]:
        return [_names(pile) for pile in game.piles]

    aside = {"aside": _names(game.aside)} if game.aside else {}
    yield {"type": "deal", "deal": game.deal, "piles": piles(), **aside}
    for played in game:
        yield {
            "type": "round",
            "round": played.number,
            "winner": played.winner,
            "wars": played.wars,
            "piles": piles(),
        }
    end = game.finish()
    loop = {"loop": end.loop} if end.loop else {}
    yield {"type": "end", "winner": end.winner, "reason": end.reason, "rounds": end.rounds, **loop}


def _text(game: Game) -> Iterator[str]:
    yield f"Deal {game.deal}"
    for seat, pile in enumerate(game.piles):
        yield f"Seat {seat}: {' '.join(_names(pile))}"
    if game.aside:
        yield f"Set aside: {' '.join(_names(game.aside))}"
    for played in game:
        yield _round_line(played)
    yield _ending(game.finish(), game.wars)


def _round_line(played: Round) -> str:
    reveals = [
        " v ".join(
            (f"({' '.join(_names(lay.down))}) " if lay.down else "") + " ".join(_names(lay.up))
            for lay in reveal
        )
        for reveal in played.reveals()
    ]
    if len(reveals) == played.wars:
        reveals.append("too few cards")
    if played.winner is None:
        result = f"seats {' and '.join(map(str, played.takers))} split"
    else:
        result = f"seat {played.winner} {'slaps and takes' if played.slappers else 'takes'}"
    counts = "-".join(map(str, played.counts))
    return (
        f"Round {played.number}: {', war: '.join(reveals)}; {result} {len(played.pot)} [{counts}]"
    )


def _ending(outcome: Outcome, wars: int) -> str:
    who = "A draw" if outcome.winner is None else f"Seat {outcome.winner} wins"
    why = {
        "all-cards": "all the cards",
        "round-limit": "round limit",
        "endless": f"endless, a loop of {outcome.loop} rounds" if outcome.loop else "endless",
    }[outcome.reason]
    return f"{who} ({why}). Rounds: {outcome.rounds}. Wars: {wars}."
