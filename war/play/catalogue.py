"""The named games, and the rules in force put into words."""

from war import words
from war.engine.options import OPTIONS, Options
from war.play.memory import PREFERENCES

# What the chooser sets and a shared link carries: all but the deal and the viewer's own choices.
RULES = [o.name for o in OPTIONS if o.name not in PREFERENCES + ("deal", "cards", "embed", "lock")]

GAMES: list[tuple[str, dict[str, str]]] = [
    ("classic", {}),
    ("quick", {"rounds": "30"}),
    ("timed", {"minutes": "20"}),
    ("three", {"players": "3"}),
    ("four", {"players": "4"}),
    ("joker", {"jokers": "on"}),
    ("double", {"double": "on"}),
    ("speed", {"speed": "on"}),
    ("number", {"math": "compare"}),
    ("add", {"math": "add"}),
    ("multiply", {"math": "multiply"}),
    ("learn", {"learn": "on", "rounds": "20"}),
    ("learn-number", {"learn": "on", "rounds": "20", "math": "compare"}),
    ("learn-add", {"learn": "on", "rounds": "20", "math": "add"}),
    ("learn-multiply", {"learn": "on", "rounds": "20", "math": "multiply"}),
]


def named_game(options: Options) -> str | None:
    """Which named game this is, whoever plays it and however long a timed game or a lesson is."""

    def essence(rules: dict[str, str]) -> dict[str, str]:
        free = ("humans", "cpu", "rounds") if "learn" in rules else ("humans", "cpu")
        return {n: "" if n == "minutes" else text for n, text in rules.items() if n not in free}

    chosen = essence(dict(options.written(RULES)))
    for key, rules in GAMES:
        if essence(rules) == chosen:
            return key
    return None


def title(options: Options) -> str:
    key = named_game(options)
    return words.GAMES[key][0] if key else words.HOUSE_RULES


def tags(options: Options) -> list[str]:
    """A few words for each way in which these rules differ from Classic War."""
    return [tag for tag, _ in _differences(options)]


def sentences(options: Options) -> list[str]:
    down = words.counted(words.CARDS, options.down)
    classic = [
        (words.RULE_FLIP, True),
        (words.RULE_RANKS, not options.maths),
        (words.RULE_WAR.format(down=down), True),
        (words.RULE_SHORT, options.short == "reserve" or options.speed),
        (words.RULE_SHUFFLE, options.pickup == "shuffle"),
        (words.RULE_GOAL, True),
    ]
    differences = [sentence for _, sentence in _differences(options) if sentence]
    return differences + [sentence for sentence, holds in classic if holds]


def _differences(options: Options) -> list[tuple[str, str]]:
    without_effect = "short" if options.speed else "cpu"
    found = []
    for name, value in options.written(RULES):
        if name != without_effect:
            tag, sentence = words.RULES.get(f"{name}={value}") or words.RULES[name]
            found.append((tag.format(value=value), sentence.format(value=value)))
    return found
