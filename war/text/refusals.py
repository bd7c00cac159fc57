"""Why an option was refused."""

from war.engine.values import OptionError
from war.messages import N_, _, listing
from war.scoring.registry import TOPICS
from war.text.options import accepted, label, value_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.engine.values import Problem

_LONGEST_QUOTE = 24
_PROBLEMS: dict[Problem, str] = {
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


def explain(error: OptionError, in_form: bool = False) -> str:
    """Options go by their names in a link or on the command line, and by their labels in a form."""
    names = [label(name) if in_form else name for name in error.names]
    if error.problem == "no-such-option":
        return _("There is no option “{name}”.", name=names[0])
    if error.problem == "refused-pair":
        refusal = _(
            "“{first}” and “{second}” cannot be used together.", first=names[0], second=names[1]
        )
        return f"{refusal} {_(_WHY_NOT_BOTH[error.names[0], error.names[1]])}"
    if error.problem == "needs-maths":
        topics = [topic.name for topic in TOPICS if error.names[0] in topic.extra_options]
        return _(
            "“{first}” is part of some maths games only. It needs “{second}” to be {values}.",
            first=names[0],
            second=names[1],
            values=listing([value_name(t) if in_form else t for t in topics], any_one=True),
        )
    if error.problem == "topic-objects":
        return _(error.details["message"], name=names[0])
    details = dict(error.details)
    if in_form and "option" in details:
        details["option"] = label(details["option"])
    if len(details.get("value", "")) > _LONGEST_QUOTE:
        details["value"] = details["value"][:_LONGEST_QUOTE] + "…"
    return f"{_(_PROBLEMS[error.problem], name=names[0], **details)} {accepted(error.names[0])}"
