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
    """The last of GAMES whose rules are all in force. None if only house rules are."""

    def holds(name: str, rules: dict[str, str]) -> bool:
        if name == "minutes":  # a timed game and a lesson keep their names at any length
            return options.is_set(name)
        return options.text(name) == rules[name] or (name == "rounds" and "learn" in rules)

    for key, rules in reversed(GAMES):
        if rules and all([holds(name, rules) for name in rules]):
            return key
    return None if _beyond(options, {}, ("humans", "cpu")) else "classic"


def has_house_rules(options: Options) -> bool:
    """Whether the rules go beyond those of the named game."""
    return bool(_beyond(options, rules_of(named_game(options)), ("humans", "cpu")))


def title(options: Options) -> str:
    key = named_game(options)
    return words.GAMES[key][0] if key else words.HOUSE_RULES


def tags(options: Options) -> list[str]:
    """A few words for each rule that neither the title nor the round counter gives."""
    extra = _beyond(options, rules_of(named_game(options)), ())
    return [tag for name, tag, _ in _differences(options) if tag and name in extra]


def rules_of(key: str | None) -> dict[str, str]:
    return dict(GAMES).get(key or "", {})


def _beyond(options: Options, rules: dict[str, str], ignored: tuple[str, ...]) -> list[str]:
    return [name for name, _ in options.written(RULES) if name not in rules and name not in ignored]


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
    differences = [sentence for _, _, sentence in _differences(options) if sentence]
    return differences + [sentence for sentence, holds in classic if holds]


def _differences(options: Options) -> list[tuple[str, str, str]]:
    without_effect = "short" if options.speed else "cpu"
    found = []
    for name, value in options.written(RULES):
        if name != without_effect:
            tag, sentence = words.RULES.get(f"{name}={value}") or words.RULES[name]
            found.append((name, tag.format(value=value), sentence.format(value=value)))
    return found
