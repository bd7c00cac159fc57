"""`war replay`: prints one game, as text for people or as JSON lines for programs."""

import json
import sys
from collections.abc import Iterator

from war import Game, Options, Outcome, Round
from war.engine.cards import NAMES


def print_game(options: Options, as_json: bool) -> None:
    game = Game(options)
    lines = map(json.dumps, _json_events(game)) if as_json else _text_lines(game)
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _card_names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def _cards_text(cards: list[int]) -> str:
    return " ".join(_card_names(cards))


def _named_piles(game: Game) -> list[list[str]]:
    return [_card_names(pile) for pile in game.piles]


def _json_events(game: Game) -> Iterator[dict[str, object]]:
    deal: dict[str, object] = {"type": "deal", "deal": game.deal, "piles": _named_piles(game)}
    if game.aside:
        deal["aside"] = _card_names(game.aside)
    yield deal

    for played in game:
        yield {
            "type": "round",
            "round": played.number,
            "winner": played.winner,
            "wars": played.wars,
            "piles": _named_piles(game),
        }

    outcome = game.finish()
    end: dict[str, object] = {
        "type": "end",
        "winner": outcome.winner,
        "reason": outcome.reason,
        "rounds": outcome.rounds,
    }
    if outcome.loop:
        end["loop"] = outcome.loop
    yield end


def _text_lines(game: Game) -> Iterator[str]:
    yield f"Deal {game.deal}"
    for seat, pile in enumerate(game.piles):
        yield f"Seat {seat}: {_cards_text(pile)}"
    if game.aside:
        yield f"Set aside: {_cards_text(game.aside)}"
    for played in game:
        yield _round_line(played)
    yield _ending_line(game.finish(), game.wars)


def _round_line(played: Round) -> str:
    cards = ", war: ".join(_reveal_texts(played))
    counts = "-".join(str(count) for count in played.counts)
    return f"Round {played.number}: {cards}; {_who_takes(played)} {len(played.pot)} [{counts}]"


def _reveal_texts(played: Round) -> list[str]:
    """Describes each reveal, as in `(2S 3S 4S) KH v (2H 3H 4H) 9C`. Face-down cards go first."""
    texts = []
    for reveal in played.reveals():
        seats = []
        for lay in reveal:
            if lay.down:
                seats.append(f"({_cards_text(lay.down)}) {_cards_text(lay.up)}")
            else:
                seats.append(_cards_text(lay.up))
        texts.append(" v ".join(seats))
    # A round has one reveal more than it has wars, unless its last war could not be played.
    if len(texts) == played.wars:
        texts.append("too few cards")
    return texts


def _who_takes(played: Round) -> str:
    if played.winner is None:
        seats = " and ".join(str(seat) for seat in played.takers)
        return f"seats {seats} split"
    if played.slappers:
        return f"seat {played.winner} slaps and takes"
    return f"seat {played.winner} takes"


def _ending_line(outcome: Outcome, wars: int) -> str:
    result = "A draw" if outcome.winner is None else f"Seat {outcome.winner} wins"
    reasons = {
        "all-cards": "all the cards",
        "round-limit": "round limit",
        "endless": f"endless, a loop of {outcome.loop} rounds" if outcome.loop else "endless",
    }
    return f"{result} ({reasons[outcome.reason]}). Rounds: {outcome.rounds}. Wars: {wars}."
