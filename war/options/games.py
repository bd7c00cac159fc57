"""The named games."""

from war.messages import N_
from war.options.checked import Rules
from war.options.declared import RULES
from war.scoring.arithmetic import TOPICS

# Who plays, and how well, is no part of a game's name. Nor is a lesson's length or manner.
_COMPANY = ("humans", "cpu")
_MANNER = ("rounds", "questions", "ask")
_TEN_QUESTIONS = "learn=on questions=10 "


class NamedGame:
    def __init__(
        self,
        group: str,
        key: str,
        art: str,
        minutes: int,
        rules: str,
        words: tuple[str, str],
        age: int = 0,
        languages: tuple[str, ...] = (),
    ) -> None:
        self.group = group
        self.key = key
        self.art = art  # a picture in static/pictures.toml
        self.minutes = minutes  # about how long it takes
        self.rules = {rule.split("=")[0]: rule.split("=")[1] for rule in rules.split()}
        self.title, self.blurb = words
        self.age = age  # from which a lesson suits
        self.languages = languages  # in which it is listed first

    def names(self, rules: Rules) -> bool:
        """Whether `rules` are this game's and no more."""
        ignored = _COMPANY + (_MANNER if rules.learn else ())
        ours = {name: text for name, text in self.rules.items() if name not in ignored}
        theirs = {name: text for name, text in rules.query(RULES) if name not in ignored}
        if "minutes" in ours and "minutes" in theirs:
            ours["minutes"] = theirs["minutes"]
        return ours == theirs


def _lesson(key: str, art: str, age: int, rules: str, words: tuple[str, str]) -> NamedGame:
    minutes = 4 if "ask=answer" in rules else 2
    return NamedGame("learn", key, art, minutes, _TEN_QUESTIONS + rules, words, age)


_WORDS = {topic.name: (topic.lesson_title, topic.lesson_blurb) for topic in TOPICS}
# A maths game that is new here is listed all the same, with the abacus.
_MATHS_ART = {
    "compare": "ladybird",
    "add": "plus",
    "subtract": "minus",
    "multiply": "times",
    "fraction": "pizza",
}

# fmt: off
GAMES = [
    NamedGame("play", "classic", "swords", 5, "",
              (N_("Classic War"), N_("The higher card wins. Take all 52."))),
    NamedGame("play", "quick", "bolt", 1, "rounds=30",
              (N_("Quick War"), N_("30 rounds, then the most cards wins."))),
    NamedGame("play", "timed", "hourglass", 20, "minutes=20",
              (N_("Timed War"), N_("The most cards when time is up wins."))),
    NamedGame("play", "speed", "hand", 3, "speed=on",
              (N_("Speed War"), N_("Cards flip by themselves. Slap to win a war."))),
    NamedGame("play", "joker", "joker", 5, "jokers=on",
              (N_("Joker War"), N_("Two jokers beat even the aces."))),
    NamedGame("play", "double", "two", 4, "double=on",
              (N_("Double War"), N_("Wars turn up two cards. The total wins."))),
    NamedGame("play", "three", "owl", 5, "players=3",
              (N_("Three Players"), N_("17 cards each. Only tied seats go to war."))),
    NamedGame("play", "four", "octopus", 5, "players=4",
              (N_("Four Players"), N_("13 cards each. The last one in wins."))),

    NamedGame("world", "one-down", "globe", 8, "down=1",
              (N_("One Card Down"), N_("One card face down in a war."))),
    NamedGame("world", "bataille", "castle", 2, "deck=32 down=1",
              (N_("Bataille"), N_("32 cards, as in France and Germany.")), languages=("fr", "de")),
    NamedGame("world", "six", "dolls", 3, "deck=36 upset=on down=1",
              (N_("Six Beats Ace"), N_("36 cards, as in Russia and Ukraine.")),
              languages=("ru", "uk")),
    NamedGame("world", "wojna", "dumpling", 1, "deck=24 down=1",
              (N_("Wojna"), N_("24 cards, as in Poland.")), languages=("pl",)),

    _lesson("learn-five", "chick", 4, "math=compare numbers=1-5",
            (N_("Learn 1 to 5"), _WORDS["compare"][1])),
    _lesson("learn-compare", "ladybird", 5, "math=compare", _WORDS["compare"]),
    _lesson("learn", "crown", 5, "",
            (N_("Learn the Cards"), N_("Tap the higher card, from 2 up to ace."))),
    _lesson("learn-add", "plus", 6, "math=add ask=answer", _WORDS["add"]),
    _lesson("learn-subtract", "minus", 6, "math=subtract ask=answer", _WORDS["subtract"]),
    _lesson("learn-place", "abacus", 6, "math=place", _WORDS["place"]),
    _lesson("learn-tables", "cherries", 7, "math=multiply table=2,5,10 ask=answer",
            (N_("Learn 2, 5 and 10 Tables"), _WORDS["multiply"][1])),
    _lesson("learn-multiply", "times", 8, "math=multiply numbers=1-12 ask=answer",
            _WORDS["multiply"]),
    _lesson("learn-negatives", "thermometer", 9, "math=compare negatives=on",
            (N_("Learn Negative Numbers"), _WORDS["compare"][1])),
    _lesson("learn-fraction", "pizza", 10, "math=fraction", _WORDS["fraction"]),
] + [
    NamedGame("maths", topic.name, _MATHS_ART.get(topic.name, "abacus"),
              2 if topic.opening == 1 else 1, f"math={topic.name}", (topic.title, topic.blurb))
    for topic in TOPICS
]
# fmt: on
BY_KEY = {game.key: game for game in GAMES}


def named_game(rules: Rules) -> NamedGame | None:
    """None for house rules. A lesson on other numbers than the usual goes by its topic."""
    for game in GAMES:
        if game.names(rules):
            return game
    if not rules.learn or rules.math == "off":
        return None
    lesson = _lesson("", "", 0, f"math={rules.math} ask={rules.ask}", _WORDS[rules.math])
    usual = Rules(rules, cards=None, numbers=None, table=None, negatives=None)
    return lesson if lesson.names(usual) else None
