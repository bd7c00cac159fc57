"""The named games, which the chooser offers.

The maths games and their lessons come from the topics in war/scoring/topics.
"""

from war.messages import N_
from war.options.checked import Rules
from war.options.declared import BY_NAME, MATHS_ONLY, RULES
from war.scoring.registry import TOPIC_NAMED, TOPICS
from war.scoring.topic import ReadyLesson

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Group = Literal["play", "world", "learn", "maths"]

# A game keeps its name whoever plays it, and however well the computer slaps.
_PLAYER_OPTIONS = ("humans", "cpu")
# A lesson also keeps its name however long it is, and whatever it asks for.
_LESSON_OPTIONS = ("rounds", "questions", "ask")


class NamedGame:
    def __init__(
        self,
        *,
        key: str,
        group: Group,
        title: str,
        blurb: str,
        art: str,
        rules: dict[str, object],
        named_for: tuple[str, ...] = (),
        age: int = 0,
        languages: tuple[str, ...] = (),
    ) -> None:
        self.key = key  # Devices remember the last game by its key, so a key never changes.
        self.group = group  # where the chooser lists it
        self.title = title
        self.blurb = blurb  # its rule, in a few words
        self.art = art  # a picture in static/pictures.toml
        self.given_rules = rules  # options, with values in any form that they accept
        # The title says these rules. The table spells out every other that is not Classic War's.
        self.named_for = named_for
        self.age = age  # the youngest age that a lesson suits, or 0 if it is not a lesson
        self.languages = languages  # The chooser lists it first in these languages.
        self._checked_rules: dict[str, str] | None = None

    @property
    def rules(self) -> dict[str, str]:
        """The options that differ from their defaults, each in the one form that a link gives it.

        They are read on first use, because reading those of every game would delay the first flip.
        """
        if self._checked_rules is None:
            checked = {}
            for name, given in self.given_rules.items():
                if name not in RULES:
                    raise ValueError(f"The game “{self.key}” sets “{name}”, which is not a rule.")
                option = BY_NAME[name]
                value = option.read(given)
                if value != option.default:
                    checked[name] = option.write(value)
            self._checked_rules = checked
        return self._checked_rules

    def matches(self, query: dict[str, str], ignored: tuple[str, ...]) -> bool:
        """Say whether the checked rules in `query` are this game's, apart from those `ignored`."""
        theirs = _without(query, ignored)
        # This quick test rules out most games before their own rules have to be read.
        if any([name not in self.given_rules for name in theirs]):
            return False
        ours = _without(self.rules, ignored)
        if "minutes" in ours and "minutes" in theirs:
            # A timed game keeps its name whatever its time limit is.
            ours["minutes"] = theirs["minutes"]
        return ours == theirs


def _without(query: dict[str, str], names: tuple[str, ...]) -> dict[str, str]:
    return {name: text for name, text in query.items() if name not in names}


_CARD_GAMES = [
    NamedGame(
        key="classic",
        group="play",
        title=N_("Classic War"),
        blurb=N_("The higher card wins. Take all 52."),
        art="swords",
        rules={},
    ),
    NamedGame(
        key="quick",
        group="play",
        title=N_("Quick War"),
        blurb=N_("30 rounds, then the most cards wins."),
        art="bolt",
        rules={"rounds": 30},
    ),
    NamedGame(
        key="timed",
        group="play",
        title=N_("Timed War"),
        blurb=N_("The most cards when time is up wins."),
        art="hourglass",
        rules={"minutes": 20},
        named_for=("minutes",),
    ),
    NamedGame(
        key="speed",
        group="play",
        title=N_("Speed War"),
        blurb=N_("Cards flip by themselves. Slap to win a war."),
        art="hand",
        rules={"speed": "on"},
    ),
    NamedGame(
        key="joker",
        group="play",
        title=N_("Joker War"),
        blurb=N_("Two jokers beat even the aces."),
        art="joker",
        rules={"jokers": "on"},
        named_for=("jokers",),
    ),
    NamedGame(
        key="double",
        group="play",
        title=N_("Double War"),
        blurb=N_("Wars turn up two cards. The total wins."),
        art="two",
        rules={"double": "on"},
    ),
    NamedGame(
        key="three",
        group="play",
        title=N_("Three Players"),
        blurb=N_("17 cards each. Only tied seats go to war."),
        art="owl",
        rules={"players": 3},
        named_for=("players",),
    ),
    NamedGame(
        key="four",
        group="play",
        title=N_("Four Players"),
        blurb=N_("13 cards each. The last one in wins."),
        art="octopus",
        rules={"players": 4},
        named_for=("players",),
    ),
    NamedGame(
        key="one-down",
        group="world",
        title=N_("One Card Down"),
        blurb=N_("One card face down in a war."),
        art="globe",
        rules={"down": 1},
        named_for=("down",),
    ),
    NamedGame(
        key="bataille",
        group="world",
        title=N_("Bataille"),
        blurb=N_("32 cards, as in France and Germany."),
        art="castle",
        rules={"deck": 32, "down": 1},
        languages=("fr", "de"),
    ),
    NamedGame(
        key="six",
        group="world",
        title=N_("Six Beats Ace"),
        blurb=N_("36 cards, as in Russia and Ukraine."),
        art="dolls",
        rules={"deck": 36, "upset": "on", "down": 1},
        named_for=("upset",),
        languages=("ru", "uk"),
    ),
    NamedGame(
        key="wojna",
        group="world",
        title=N_("Wojna"),
        blurb=N_("24 cards, as in Poland."),
        art="dumpling",
        rules={"deck": 24, "down": 1},
        languages=("pl",),
    ),
]

_RANKS_LESSON = ReadyLesson(
    key="learn",
    art="crown",
    age=5,
    title=N_("Learn the Cards"),
    blurb=N_("Tap the higher card, from 2 up to ace."),
)


def _lesson_game(lesson: ReadyLesson, math: str) -> NamedGame:
    rules: dict[str, object] = {"learn": "on", "questions": 10, "math": math}
    rules.update(lesson.rules)
    return NamedGame(
        key=lesson.key,
        group="learn",
        title=lesson.title,
        blurb=lesson.blurb,
        art=lesson.art,
        rules=rules,
        named_for=("learn", "math", "questions", "ask") + lesson.named_for,
        age=lesson.age,
    )


def _lessons() -> list[NamedGame]:
    """Return every ready-made lesson, by age and then in the order of the topics."""
    lessons = [_lesson_game(lesson, topic.name) for topic in TOPICS for lesson in topic.lessons]
    lessons.append(_lesson_game(_RANKS_LESSON, "off"))
    # MicroPython's sort does not keep equal items in order, so the key includes the position.
    return sorted(lessons, key=lambda lesson: (lesson.age, lessons.index(lesson)))


def _maths_games() -> list[NamedGame]:
    return [
        NamedGame(
            key=topic.name,
            group="maths",
            title=topic.title,
            blurb=topic.blurb,
            art=topic.art,
            rules={"math": topic.name},
            named_for=("math",),
        )
        for topic in TOPICS
    ]


GAMES = _CARD_GAMES + _lessons() + _maths_games()
BY_KEY = {game.key: game for game in GAMES}


def named_game(rules: Rules) -> NamedGame | None:
    """Return the named game that is played under `rules`, or None if they are house rules."""
    query = dict(rules.query(RULES))
    ignored: tuple[str, ...] = _PLAYER_OPTIONS
    if rules.learn:
        ignored += _LESSON_OPTIONS
    for game in GAMES:
        if game.matches(query, ignored):
            return game
    if rules.learn and rules.math != "off":
        # A lesson on other numbers than a ready-made one has is named after its topic.
        title = TOPIC_NAMED[rules.math].lesson_title
        lesson = ReadyLesson(key="", art="", age=0, title=title, blurb="", rules={"ask": rules.ask})
        game = _lesson_game(lesson, rules.math)
        if game.matches(query, ignored + MATHS_ONLY):
            return game
    return None
