"""The problems for which an option can be refused, and the message for each."""

from war.messages import N_, _, listing
from war.scoring.registry import TOPICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal

    Problem = Literal[
        "no-such-option", "unknown-value", "too-long", "not-text", "given-twice", "refused-pair",
        "needs-maths", "topic-objects", "pile-count", "empty-pile", "not-a-card", "ambiguous-one",
        "card-twice", "rank-used-up", "needs-jokers", "not-in-deck",
    ]  # fmt: skip

_LONGEST_QUOTE = 24
_MESSAGES: dict[Problem, str] = {
    "no-such-option": N_("There is no option “{name}”."),
    "unknown-value": N_("Option “{name}”: “{value}” is not one of its values."),
    "too-long": N_("Option “{name}”: the value is over {most} characters."),
    "not-text": N_("Option “{name}”: the value has characters that are not text."),
    "given-twice": N_("Option “{name}”: it is given twice, with different values."),
    "pile-count": N_("Option “{name}”: the number of piles is {count}."),
    "empty-pile": N_("Option “{name}”: a seat has no card."),
    "not-a-card": N_("Option “{name}”: “{value}” is not a card."),
    "ambiguous-one": N_(
        "Option “{name}”: “{value}” is ambiguous, as 1 may be an ace or the lowest card. "
        "Write A for an ace."
    ),
    "card-twice": N_("Option “{name}”: {card} appears twice."),
    "rank-used-up": N_("Option “{name}”: {card} appears more often than a deck has it."),
    "needs-jokers": N_("Option “{name}”: {card} is a joker, which needs “{option}” on."),
    "not-in-deck": N_("Option “{name}”: {card} is not in the deck that “{option}” gives."),
}
_WHY_NOT_BOTH = {
    ("math", "jokers"): N_("A joker has no number to work with."),
    ("math", "double"): N_("Each maths game has its own number of cards to turn up."),
    ("math", "deck"): N_("A maths game has its own deck of numbers."),
    ("math", "upset"): N_("A maths game has no ace to beat."),
    ("double", "upset"): N_("Double War compares totals, not single cards."),
    ("table", "negatives"): N_("A card’s suit cannot choose both its table and its sign."),
    ("learn", "speed"): N_("Cards that flip by themselves leave no time to answer."),
}


def describe(
    problem: Problem,
    names: tuple[str, ...],
    details: dict[str, Any],
    name_option: Callable[[str], str],
    name_value: Callable[[str], str],
) -> str:
    """Put a problem with the options `names` into words.

    `name_option` and `name_value` give what the reader calls an option and one of its values.
    """
    shown = [name_option(name) for name in names]
    if problem == "refused-pair":
        refusal = _(
            "“{first}” and “{second}” cannot be used together.", first=shown[0], second=shown[1]
        )
        reason = _(_WHY_NOT_BOTH[names[0], names[1]])
        return f"{refusal} {reason}"
    if problem == "needs-maths":
        topics = [name_value(topic.name) for topic in TOPICS if names[0] in topic.extra_options]
        return _(
            "“{first}” is part of some maths games only. It needs “{second}” to be {values}.",
            first=shown[0],
            second=shown[1],
            values=listing(topics, joined_by_or=True),
        )
    if problem == "topic-objects":
        return _(details["message"], name=shown[0])
    values = dict(details)
    if "option" in values:
        values["option"] = name_option(values["option"])
    if len(values.get("value", "")) > _LONGEST_QUOTE:
        values["value"] = values["value"][:_LONGEST_QUOTE] + "…"
    return _(_MESSAGES[problem], name=shown[0], **values)
