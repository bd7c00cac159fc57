"""What the engine is given: the shape of the rules, and the error for values that are refused."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Literal, Protocol

    Short = Literal["reserve", "lose"]
    Pickup = Literal["shuffle", "winner", "seat"]
    Reason = Literal["all-cards", "round-limit", "time-limit", "endless", "question-limit"]
    Problem = Literal[
        "no-such-option", "unknown-value", "too-long", "not-text", "given-twice", "refused-pair",
        "needs-maths", "topic-objects", "pile-count", "empty-pile", "not-a-card", "ambiguous-one",
        "card-twice", "rank-used-up", "needs-jokers", "not-in-deck",
    ]  # fmt: skip

    class Scoring(Protocol):
        """What cards are worth. See war/scoring."""

        deck: list[int]
        opening: int  # cards that a seat turns up at the start of a round
        in_war: int  # and in a war
        single_scores: list[int]  # each card's score when it is turned up alone
        upsettable_score: int  # a best score that lower cards may upset, or 0

        def score_pair(self, first: int, second: int) -> int: ...
        def upsetting_cards(self, cards: list[int]) -> list[int]:
            """Those of a reveal's cards that count as above its best."""

    class Rules(Protocol):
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


MOST_ROUNDS = 100_000


class OptionError(ValueError):
    """A value or a combination that is refused: the kind of problem, and the options at fault."""

    def __init__(
        self, problem: "Problem", names: tuple[str, ...], details: "dict[str, Any] | None" = None
    ) -> None:
        super().__init__(problem, names, details)
        self.problem = problem
        self.names = names
        self.details = details or {}

    def __str__(self) -> str:
        # A traceback is one of the places where it is shown.
        from war.text.refusals import explain

        return explain(self)
