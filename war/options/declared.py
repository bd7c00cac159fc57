"""The options. A scope says what an option belongs to:

- rule: which game this is. The chooser sets these, and a shared link carries them.
- deal: which game of that kind. New Game drops these.
- preference: how this device shows any game. These are remembered.
- frame: how the page that holds the game wants it shown.
"""

from war.engine.values import MOST_ROUNDS
from war.options.kinds import Choice, Code, Limit, Numbers, Position, Switch, Tongue, Topic, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from war.options.kinds import Scope

    Query = list[tuple[str, str]]

# A link may name these on any site. The page adds those of any further catalogues.
LANGUAGES = ["en", "de", "es", "fr", "he", "it", "pl", "pt", "ru", "uk"]

OPTIONS = [
    Choice("players", "rule", (2, 3, 4), 2),
    Switch("jokers", "rule"),
    Switch("double", "rule"),
    Switch("speed", "rule"),
    Choice("deck", "rule", (52, 36, 32, 24), 52),
    Switch("upset", "rule"),
    Topic("math"),
    Numbers("numbers", is_range=True),
    Numbers("table", is_range=False),
    Switch("negatives", "rule"),
    Choice("down", "rule", (0, 1, 2, 3, 4), 3),
    Choice("short", "rule", ("reserve", "lose"), "reserve"),
    Choice("pickup", "rule", ("shuffle", "winner", "seat"), "shuffle"),
    Limit("rounds", 1, MOST_ROUNDS),
    Limit("minutes", 0.1, 240, page_only=True),
    Choice("humans", "rule", (1, 2), 1, page_only=True),
    Choice("cpu", "rule", ("easy", "medium", "hard"), "medium", page_only=True),
    Switch("learn", "rule", page_only=True),
    Choice("ask", "rule", ("winner", "answer"), "winner", page_only=True),
    Limit("questions", 1, 100, page_only=True),
    Position("cards", "deal"),
    Code("deal", "deal"),
    Choice("pace", "preference", ("slow", "normal", "fast", "turbo"), "normal"),
    Switch("sound", "preference"),
    Switch("voice", "preference"),
    Tongue("lang", LANGUAGES),
    Choice("theme", "preference", ("auto", "light", "dark"), "auto"),
    Switch("keys", "preference", default=True),
    Switch("embed", "frame"),
    Switch("lock", "frame"),
]
BY_NAME = {option.name: option for option in OPTIONS}

REFUSED_PAIRS = (
    ("math", "jokers"),
    ("math", "double"),
    ("math", "deck"),
    ("math", "upset"),
    ("double", "upset"),
    ("table", "negatives"),
    ("learn", "speed"),
)
MATHS_ONLY = ("numbers", "table", "negatives")  # each maths game says which of them it takes


def names_in(scope: Scope) -> tuple[str, ...]:
    return tuple([option.name for option in OPTIONS if option.scope == scope])


RULES = names_in("rule")


def from_query(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The options in a query string, by their proper names. Other parameters are left out."""
    given: dict[str, str] = {}
    for typed_name, text in pairs:
        option = BY_NAME.get(tidy(typed_name))
        if option:
            earlier = given.setdefault(option.name, text)
            if earlier != text and option.read(earlier) != option.read(text):
                raise option.refusal("given-twice")
    return given
