"""Checked values for the options of each scope. They never change: a change makes new ones."""

from war.engine.cards import JOKER, RANK_OF
from war.engine.cards import NAMES as CARD_NAMES
from war.options.declared import BY_NAME, MATHS_ONLY, REFUSED_PAIRS, RULES, names_in
from war.options.errors import OptionError
from war.scoring.ranks import Ranks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Literal, Self

    from war.engine.values import Pickup, Short
    from war.options.declared import Query

    Pace = Literal["slow", "normal", "fast", "turbo"]


class Values:
    """The checked values of the options in NAMES, each as an attribute."""

    NAMES: tuple[str, ...] = ()

    def __init__(self, base: "Self | None" = None, **given: object) -> None:
        """Take the `given` values, and the others from `base` or else from the defaults."""
        if base is not None and not isinstance(base, type(self)):
            raise TypeError(f"{base!r} needs a name: options are given as in deal='hello'")
        for name in given:
            if name not in self.NAMES:
                raise OptionError("no-such-option", (name,))
        for name in self.NAMES:
            if name in given:
                self._set(name, BY_NAME[name].read(given[name], self))
            elif base is not None:
                self._set(name, getattr(base, name))
            else:
                self._set(name, BY_NAME[name].default)

    @classmethod
    def among(cls, given: dict[str, str], base: "Self | None" = None) -> "Self":
        """Pick this class's options out of `given`, which may hold those of any scope."""
        return cls(base, **{name: given[name] for name in cls.NAMES if name in given})

    def is_set(self, name: str) -> bool:
        """Say whether an option differs from its default."""
        return bool(getattr(self, name) != BY_NAME[name].default)

    def text(self, name: str) -> str:
        """Return an option's value as a link gives it."""
        return BY_NAME[name].write(getattr(self, name))

    def query(self, names: "Iterable[str] | None" = None) -> "Query":
        """Return the options that differ from their defaults, as a link gives them."""
        return [(name, self.text(name)) for name in names or self.NAMES if self.is_set(name)]

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.NAMES])

    # These are hidden from mypy, which would otherwise let any attribute be set.
    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            raise AttributeError(f"options cannot be changed. Use Options(options, {name}=...)")

        def __delattr__(self, name):
            self.__setattr__(name, None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        given = ", ".join([f"{name}={text!r}" for name, text in self.query()])
        return f"{type(self).__name__}({given})"


class Rules(Values):
    """All that makes one game what it is: the rules, and any deal that was asked for."""

    NAMES = RULES + names_in("deal")

    players: int
    jokers: bool
    double: bool
    speed: bool
    deck: int
    upset: bool
    math: str
    numbers: tuple[int, int] | None
    table: tuple[int, ...] | None
    negatives: bool
    down: int
    short: "Short"
    pickup: "Pickup"
    rounds: int | None
    minutes: float | None
    humans: int
    cpu: "Literal['easy', 'medium', 'hard']"
    learn: bool
    ask: "Literal['winner', 'answer']"
    questions: int | None
    cards: tuple[tuple[int, ...], ...] | None
    deal: str | None
    scoring: Ranks

    def __init__(self, base: "Self | None" = None, **given: object) -> None:
        super().__init__(base, **given)
        for pair in REFUSED_PAIRS:
            if self.is_set(pair[0]) and self.is_set(pair[1]):
                raise OptionError("refused-pair", pair)
        scoring_class = self._scoring_class()
        for name in MATHS_ONLY:
            if self.is_set(name) and name not in scoring_class.extra_options:
                raise OptionError("needs-maths", (name, "math"))
        self._set("scoring", scoring_class(self))
        objection = self.scoring.objection()
        if objection:
            name, message = objection
            raise OptionError("topic-objects", (name,), {"message": message})
        if self.cards:
            self._set("players", len(self.cards))
            for pile in self.cards:
                self._check_in_deck(pile)

    @property
    def asks_for_answers(self) -> bool:
        """Whether a pupil works out their own cards, at any point of this game."""
        return self.learn and self.ask == "answer" and bool(self.scoring.sign)

    def is_person(self, seat: int | None) -> bool:
        """Say whether a person sits at `seat`. It is None for a draw or a split pot."""
        return seat is not None and seat < self.humans

    def _check_in_deck(self, pile: tuple[int, ...]) -> None:
        for card in pile:
            if card not in self.scoring.deck:
                raise self._not_in_deck(card)

    def _not_in_deck(self, card: int) -> OptionError:
        """Make the error for a card, naming the option that keeps it out of the deck."""
        refusal = BY_NAME["cards"].refusal
        name = CARD_NAMES[card]
        if self.math != "off":
            return refusal("not-in-deck", card=name, option="math")
        if RANK_OF[card] == JOKER:
            return refusal("needs-jokers", card=name, option="jokers")
        return refusal("not-in-deck", card=name, option="deck")

    def _scoring_class(self) -> type[Ranks]:
        # The imports are late, so that Classic War's first flip need not download them.
        if self.upset:
            from war.scoring.upset import Upset

            return Upset
        if self.math == "off":
            return Ranks
        from war.scoring.registry import TOPIC_NAMED

        return TOPIC_NAMED[self.math]


class Preferences(Values):
    """How this device shows any game."""

    NAMES = names_in("preference")

    pace: "Pace"
    sound: bool
    voice: bool
    lang: str
    theme: "Literal['auto', 'light', 'dark']"
    keys: bool


class Frame(Values):
    """How the page that holds the game wants it shown."""

    NAMES = names_in("frame")

    embed: bool
    lock: bool
