"""What the engine needs to be given: the rules, and a way of scoring cards."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal, Protocol

    Short = Literal["reserve", "lose"]
    Pickup = Literal["shuffle", "winner", "seat"]
    Reason = Literal["all-cards", "round-limit", "time-limit", "endless", "question-limit"]

    class Scoring(Protocol):
        """What cards are worth. The classes in war/scoring provide this."""

        deck: list[int]
        opening: int  # how many cards a seat turns up at the start of a round
        up_in_war: int  # how many cards a seat turns up in a war
        single_scores: list[int]  # each card's score when it is turned up alone
        upsettable_score: int  # a best score that lower cards may beat, or 0

        def score_pair(self, first: int, second: int) -> int:
            """Return the score of two cards that one seat turns up together."""

        def upsetting_cards(self, cards: list[int]) -> list[int]:
            """Return those of a reveal's `cards` that beat its highest card by a special rule."""

    class Rules(Protocol):
        """The options that the engine reads. docs/rules.md says what each means."""

        players: int
        speed: bool
        down: int
        short: Short
        pickup: Pickup
        rounds: int | None
        minutes: float | None

        @property
        def cards(self) -> Sequence[Sequence[int]] | None: ...
        @property
        def scoring(self) -> Scoring: ...


MOST_ROUNDS = 100_000  # A game that lasts this long is called endless.
