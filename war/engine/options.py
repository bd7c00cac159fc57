"""Every option, declared once for the address, the command line, the settings and Python."""

from war import words
from war.engine.cards import NAMES, deck
from war.engine.values import Choice, Code, Limit, OptionError, Position, Switch, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MOST_ROUNDS = 100_000

OPTIONS = [
    Choice("players", (2, 3, 4)),
    Switch("jokers"),
    Switch("double"),
    Switch("speed"),
    Choice("math", ("off", "compare", "add", "multiply")),
    Choice("down", (3, 0, 1, 2, 4)),
    Choice("short", ("reserve", "lose")),
    Choice("pickup", ("shuffle", "winner", "seat")),
    Limit("rounds", 1, MOST_ROUNDS),
    Limit("minutes", 0.1, 240, page_only=True),
    Code("deal"),
    Position("cards"),
    Choice("humans", (1, 2), page_only=True),
    Choice("cpu", ("medium", "easy", "hard"), page_only=True),
    Switch("learn", page_only=True),
    Choice("pace", ("normal", "slow", "fast", "turbo"), page_only=True),
    Switch("sound", page_only=True),
    Choice("theme", ("auto", "light", "dark"), page_only=True),
    Switch("keys", default=True, page_only=True),
    Switch("embed", page_only=True),
    Switch("lock", page_only=True),
]
BY_NAME = {option.name: option for option in OPTIONS}

_REFUSED_PAIRS = (("math", "jokers"), ("math", "double"), ("learn", "speed"))


class Options:
    """A checked value for every option: `Options(players=3, jokers=True, cards="AS / X1")`."""

    players: int
    jokers: bool
    double: bool
    speed: bool
    math: str
    down: int
    short: str
    pickup: str
    rounds: int | None
    minutes: float | None
    deal: str | None
    cards: list[list[int]] | None
    humans: int
    cpu: str
    learn: bool
    pace: str
    sound: bool
    theme: str
    keys: bool
    embed: bool
    lock: bool

    def __init__(self, base: "Options | None" = None, **given: object) -> None:
        """The values of `base`, or the defaults, with those `given` in their place."""
        for option in OPTIONS:
            setattr(self, option.name, getattr(base, option.name) if base else option.default)
        for name, value in given.items():
            if name not in BY_NAME:
                raise OptionError(words.NO_SUCH_OPTION.format(name=name))
            setattr(self, name, BY_NAME[name].read(value))
        self.maths = self.math != "off"
        self.adds_up = self.math in ("add", "multiply")  # every reveal is two cards
        self._check()

    def is_person(self, seat: int | None) -> bool:
        """False for a computer's seat, and for the None of a draw or a split pot."""
        return seat is not None and seat < self.humans

    def is_set(self, name: str) -> bool:
        return bool(getattr(self, name) != BY_NAME[name].default)

    def text(self, name: str) -> str:
        return BY_NAME[name].write(getattr(self, name))

    def written(self, names: "Iterable[str]") -> list[tuple[str, str]]:
        """Those of `names` that differ from their default, as a link would give them."""
        return [(name, self.text(name)) for name in names if self.is_set(name)]

    def _check(self) -> None:
        for first, second in _REFUSED_PAIRS:
            if self.is_set(first) and self.is_set(second):
                raise OptionError(words.REFUSED_PAIR.format(first=first, second=second))
        if self.cards:
            self.players = len(self.cards)
            allowed = deck(self.jokers, self.maths)
            strays = [card for pile in self.cards for card in pile if card not in allowed]
            if strays:
                cause = words.NOT_IN_MATHS_DECK if self.maths else words.NEEDS_JOKERS
                raise BY_NAME["cards"].refusal(cause.format(card=NAMES[strays[0]]))


def from_query(pairs: "Iterable[tuple[str, str]]") -> dict[str, str]:
    """The options in a query string, by their proper names. Other parameters are left out."""
    given: dict[str, str] = {}
    for typed_name, text in pairs:
        option = BY_NAME.get(fold(typed_name))
        if option:
            earlier = given.setdefault(option.name, text)
            if earlier != text and option.read(earlier) != option.read(text):
                raise option.refusal(words.GIVEN_TWICE)
    return given
