"""What the options and their values are called, in forms and in `war --help`."""

from war.messages import N_, _
from war.scoring.registry import TOPICS

# Each option has a label and a line of help, which may be empty.
_OPTIONS = {
    "players": (N_("Players"), N_("Number of seats.")),
    "jokers": (N_("Jokers"), N_("Two jokers join the deck, above the aces.")),
    "double": (
        N_("Double War"),
        N_("In a war each seat turns up two cards; the higher total wins."),
    ),
    "speed": (N_("Speed War"), N_("Cards flip by themselves, and the first slap takes a war.")),
    "deck": (N_("Cards in the deck"), N_("A short deck starts at 6, 7 or 9.")),
    "upset": (
        N_("Lowest beats ace"),
        N_("The deck’s lowest card wins when the highest is an ace."),
    ),
    "math": (N_("Maths"), N_("Number cards only, and what to do with them.")),
    "numbers": (N_("Numbers"), N_("The numbers in the deck, such as 1-5 or 1-12.")),
    "table": (N_("Times tables"), N_("One card each, times one of these, such as 2, 5, 10.")),
    "negatives": (N_("Negative numbers"), N_("Red cards are negative.")),
    "down": (N_("Cards face down"), N_("How many cards each seat lays face down in a war.")),
    "short": (
        N_("Short pile"),
        N_("Too few cards for a war: keep the last to turn up, or lose the war."),
    ),
    "pickup": (
        N_("Pick-up order"),
        N_(
            "How the pot goes under. A fixed order can loop for ever, and in Classic War seat "
            "order favours the later seat (two wins in three)."
        ),
    ),
    "rounds": (N_("Round limit"), N_("After this round the seat with the most cards wins.")),
    "minutes": (
        N_("Time limit in minutes"),
        N_("When time is up the seat with the most cards wins."),
    ),
    "cpu": (N_("Computer’s slap"), N_("How quickly the computer slaps in Speed War.")),
    "learn": (N_("Learn mode"), N_("The player names the winner of each reveal.")),
    "ask": (N_("What is asked"), N_("The player can work out their own cards first.")),
    "questions": (N_("Questions"), N_("The lesson ends after this many.")),
    "voice": (N_("Voice"), N_("Reads questions and results aloud.")),
    "lang": (N_("Language"), ""),
    "pace": (N_("Pace"), ""),
    "sound": (N_("Sound"), ""),
    "theme": (N_("Theme"), ""),
    "keys": (N_("Letter shortcuts"), ""),
}
# A key such as `ask=winner` labels a value for that option alone.
_VALUES = {
    "off": N_("Off"),
    "on": N_("On"),
    "reserve": N_("Keeps its last card"),
    "lose": N_("Loses the war"),
    "shuffle": N_("Shuffled"),
    "winner": N_("Winner’s cards first"),
    "seat": N_("Seat order"),
    "ask=winner": N_("Who wins"),
    "answer": N_("The answer, then who wins"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "turbo": N_("Turbo"),
    "auto": N_("Auto"),
    "light": N_("Light"),
    "dark": N_("Dark"),
}
_VALUES.update({topic.name: topic.label for topic in TOPICS})


def label(name: str) -> str:
    """Return an option's label. One that is in no form goes by its name."""
    if name not in _OPTIONS:
        return name
    text, _help = _OPTIONS[name]
    return _(text)


def help_line(name: str) -> str:
    """Return an option's line of help, or an empty text if it has none."""
    _label, text = _OPTIONS.get(name, ("", ""))
    return _(text) if text else ""


def value_name(value: str, name: str = "") -> str:
    """Return the label of a value of the option `name`, or the value itself if it has none.

    The option matters because `winner` is one thing for `pickup` and another for `ask`.
    """
    text = _VALUES.get(f"{name}={value}") or _VALUES.get(value)
    return _(text) if text else value
