"""What the options and their values are called, in forms and in `war --help`."""

from war.messages import N_, _, listing
from war.options.declared import BY_NAME
from war.options.kinds import LONGEST_DEAL, Code, Limit, Numbers
from war.scoring.registry import TOPICS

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
    """An option that is in no form goes by its name."""
    return _(_OPTIONS[name][0]) if name in _OPTIONS else name


def help_line(name: str) -> str:
    return _(_OPTIONS[name][1]) if _OPTIONS[name][1] else ""


def value_name(value: str, name: str = "") -> str:
    """Give the option's `name` too: `winner` is one thing for `pickup` and another for `ask`."""
    said = _VALUES.get(f"{name}={value}") or _VALUES.get(value)
    return _(said) if said else value


def accepted(name: str) -> str:
    """A sentence on what may be typed for an option."""
    option = BY_NAME[name]
    if option.choices():
        return _("It accepts {values}.", values=listing(option.choices(), any_one=True))
    if isinstance(option, Limit):
        whole = _("It accepts none, or a whole number from {least} to {most}.")
        any_number = _("It accepts none, or a number from {least} to {most}.")
        return (whole if option.whole else any_number).format(least=option.least, most=option.most)
    if isinstance(option, Numbers) and option.is_range:
        return _("It accepts a range of three numbers or more within 1-12, such as 1-10.")
    if isinstance(option, Numbers):
        return _("It accepts none, or one to four numbers from 2 to 12, such as 2, 5, 10.")
    if isinstance(option, Code):
        return _("It accepts any text of up to {most} characters.", most=LONGEST_DEAL)
    return _("It accepts 2 to 4 piles of distinct cards, top card first, such as AS KH / 2C TD.")
