"""The list of options. An option's scope says what it belongs to:

- rule: which game this is. The chooser sets these, and a shared link carries them.
- deal: which game of that kind. New Game drops these.
- preference: how this device shows any game. These are remembered.
- frame: how the page that holds the game wants it shown.
"""

from war.engine.values import MOST_ROUNDS
from war.options.kinds import (
    Choice,
    DealCode,
    LanguageChoice,
    Limit,
    Numbers,
    Position,
    Switch,
    TopicChoice,
    tidy,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from war.options.kinds import Scope

    Query = list[tuple[str, str]]

# The package and the page each call `add_languages` with the language of every catalogue.
LANGUAGES = ["en"]

OPTIONS = [
    Choice("players", "rule", (2, 3, 4), default=2),
    Switch("jokers", "rule"),
    Switch("double", "rule"),
    Switch("speed", "rule"),
    Choice("deck", "rule", (52, 36, 32, 24), default=52),
    Switch("upset", "rule"),
    TopicChoice("math"),
    Numbers("numbers", is_range=True),
    Numbers("table", is_range=False),
    Switch("negatives", "rule"),
    Choice("down", "rule", (0, 1, 2, 3, 4), default=3),
    Choice("short", "rule", ("reserve", "lose"), default="reserve"),
    Choice("pickup", "rule", ("shuffle", "winner", "seat"), default="shuffle"),
    Limit("rounds", least=1, most=MOST_ROUNDS),
    Limit("minutes", least=0.1, most=240, whole=False, page_only=True),
    Choice("humans", "rule", (1, 2), default=1, page_only=True),
    Choice("cpu", "rule", ("easy", "medium", "hard"), default="medium", page_only=True),
    Switch("learn", "rule", page_only=True),
    Choice("ask", "rule", ("winner", "answer"), default="winner", page_only=True),
    Limit("questions", least=1, most=100, page_only=True),
    Position("cards", "deal"),
    DealCode("deal", "deal"),
    Choice("pace", "preference", ("slow", "normal", "fast", "turbo"), default="normal"),
    Switch("sound", "preference"),
    Switch("voice", "preference"),
    LanguageChoice("lang", LANGUAGES),
    Choice("theme", "preference", ("auto", "light", "dark"), default="auto"),
    Switch("keys", "preference", default=True),
    Switch("embed", "frame"),
    Switch("lock", "frame"),
]
BY_NAME = {option.name: option for option in OPTIONS}

# These cannot be set together. war/options/refusals.py gives the reason for each pair.
REFUSED_PAIRS = (
    ("math", "jokers"),
    ("math", "double"),
    ("math", "deck"),
    ("math", "upset"),
    ("double", "upset"),
    ("table", "negatives"),
    ("learn", "speed"),
)
# Each maths topic lists those of these that it accepts in its `extra_options`.
MATHS_ONLY = ("numbers", "table", "negatives")


def add_languages(tags: list[str]) -> None:
    """Let the `lang` option name these languages too."""
    for tag in tags:
        if tag not in LANGUAGES:
            LANGUAGES.append(tag)


def names_in(scope: Scope) -> tuple[str, ...]:
    return tuple([option.name for option in OPTIONS if option.scope == scope])


RULES = names_in("rule")


def from_query(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Return the options in a query string by their proper names, without other parameters."""
    given: dict[str, str] = {}
    for typed_name, text in pairs:
        option = BY_NAME.get(tidy(typed_name))
        if option is None:
            continue
        earlier = given.get(option.name)
        if earlier is None:
            given[option.name] = text
        elif earlier != text and option.read(earlier) != option.read(text):
            raise option.refusal("given-twice")
    return given
