"""Puts endings into words."""

from war.engine.game import Outcome
from war.messages import _, ngettext
from war.text.narrator import Narrator, sentences

_ORDINARY_WAR = 14  # A war is worth a mention if its pot has more cards than this.


def verdict(narrator: Narrator, outcome: Outcome) -> str:
    if outcome.winner is None:
        return _("It’s a draw.")
    if narrator.is_you(outcome.winner):
        return _("You win!")
    return _("{name} wins!", name=narrator.names[outcome.winner])


def reason(narrator: Narrator, outcome: Outcome, counts: list[int]) -> str:
    """Say why the game ended. `counts` holds the size of each seat's pile."""
    rounds = outcome.rounds
    winner = outcome.winner
    if outcome.loop:
        return ngettext(
            "This game is endless: it goes round in a loop of {count} round.",
            "This game is endless: it goes round in a loop of {count} rounds.",
            outcome.loop,
        )
    if outcome.reason == "endless":
        return _("This game is endless: it was still going after round {round}.", round=rounds)
    if outcome.reason == "all-cards" and winner is not None:
        return _took_all(narrator, winner, rounds)
    if outcome.reason == "question-limit":
        return _standing(narrator, winner, max(counts))
    if outcome.reason == "time-limit":
        limit = _("The time limit was reached in round {round}.", round=rounds)
    else:
        limit = ngettext(
            "The round limit was reached after {count} round.",
            "The round limit was reached after {count} rounds.",
            rounds,
        )
    return sentences(limit, _standing(narrator, winner, max(counts)))


def tale(
    narrator: Narrator, outcome: Outcome, dealt: list[int], lows: list[int], biggest_war: int
) -> str:
    """Say what was remarkable about the game, or return an empty text if nothing was.

    `dealt` holds how many cards each seat began with, and `lows` the fewest that it ever had.
    """
    seat = outcome.winner
    if seat is None:
        return ""
    low = lows[seat]
    name = narrator.names[seat]
    came_back = 2 * low < dealt[seat]
    if came_back and narrator.is_you(seat):
        return ngettext(
            "You came back from just {count} card!", "You came back from just {count} cards!", low
        )
    if came_back:
        return ngettext(
            "{name} came back from just {count} card!",
            "{name} came back from just {count} cards!",
            low,
            name=name,
        )
    if biggest_war > _ORDINARY_WAR:
        return tale_of_war(biggest_war)
    was_never_behind = len(dealt) == 2 and low == dealt[seat] == max(dealt)
    if was_never_behind and outcome.rounds > 1:
        if narrator.is_you(seat):
            return _("You were never behind.")
        return _("{name} was never behind.", name=name)
    return ""


def tale_of_war(pot: int) -> str:
    return ngettext("One war was for {count} card!", "One war was for {count} cards!", pot)


def _took_all(narrator: Narrator, seat: int, rounds: int) -> str:
    if narrator.is_you(seat):
        return ngettext(
            "You took all the cards in {count} round.",
            "You took all the cards in {count} rounds.",
            rounds,
        )
    return ngettext(
        "{name} took all the cards in {count} round.",
        "{name} took all the cards in {count} rounds.",
        rounds,
        name=narrator.names[seat],
    )


def _standing(narrator: Narrator, seat: int | None, most: int) -> str:
    if seat is None:
        return _("The biggest piles are level.")
    if narrator.is_you(seat):
        return _("You hold the most cards: {count}.", count=most)
    return _("{name} holds the most cards: {count}.", name=narrator.names[seat], count=most)
