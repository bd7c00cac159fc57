"""Learn mode: the question at each reveal, and how the answers went."""

from war.engine.record import Lay


class Lesson:
    def __init__(self) -> None:
        self.asked = 0
        self.missed: list[list[Lay]] = []
        self.question: list[Lay] = []
        self.explaining = False
        self._answer: int | None = None

    def ask(self, lays: list[Lay], leaders: list[int]) -> None:
        self.asked += 1
        self.question = lays
        self._answer = leaders[0] if len(leaders) == 1 else None

    def offers(self, seat: int | None) -> bool:
        return seat is None or seat in [lay.seat for lay in self.question]

    def is_right(self, seat: int | None) -> bool:
        """Mark an answer: a seat, or None for a tie."""
        right = seat == self._answer
        if not right and not self.explaining:
            self.missed.append(self.question)
        self.explaining = not right
        return right
