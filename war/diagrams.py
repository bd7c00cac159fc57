"""Descriptions of the pictures that explain a wrong answer.

A maths topic chooses one of these and works out its numbers. war/web/felt/pictures.py draws it.
"""


class Diagram:
    """One seat's cards as something to count or measure."""

    kind: str  # The page's stylesheet finds a picture by this name.

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__


class Counters(Diagram):
    """Counters in ten-frames: plain ones, then added ones in another colour, then crossed out."""

    kind = "counters"

    def __init__(self, full: int, added: int = 0, taken: int = 0) -> None:
        self.full = full
        self.added = added
        self.taken = taken


class NumberLine(Diagram):
    """Hops along a number line, starting from zero. A negative hop goes to the left."""

    kind = "line"

    def __init__(self, hops: list[int]) -> None:
        self.hops = hops
        self.end = sum(hops)


class Array(Diagram):
    """Equal rows of dots."""

    kind = "array"

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns


class Blocks(Diagram):
    """Rods of ten cubes, and single cubes. There is room for nine of each."""

    kind = "blocks"

    def __init__(self, tens: int, ones: int) -> None:
        self.tens = tens
        self.ones = ones


class Bar(Diagram):
    """A bar that is cut into equal parts, of which the first few are filled."""

    kind = "bars"

    def __init__(self, filled: int, parts: int) -> None:
        self.filled = filled
        self.parts = parts


class RankScale(Diagram):
    """The deck's ranks from the lowest up, of which the first few are filled."""

    kind = "ranks"

    def __init__(self, labels: list[str], filled: int) -> None:
        self.labels = labels
        self.filled = filled
