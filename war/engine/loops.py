"""Notices that a game has come back to an earlier position, using constant memory."""


class LoopWatch:
    """Brent's cycle finding: keep one position, and replace it after ever longer spans."""

    def __init__(self, piles: list[list[int]]) -> None:
        self._piles = piles
        self._keep_position(1)

    def loop_after_round(self, by_chance: bool) -> int:
        """Return how many rounds repeat, or 0 if no loop has been found.

        `by_chance` says that a shuffle or a slap had a part in the round just played.
        """
        self._age += 1
        if by_chance:
            # Coming back to an earlier position would no longer prove a loop, so start afresh.
            self._keep_position(1)
        elif self._piles == self._kept:
            return self._age
        elif self._age == self._span:
            self._keep_position(2 * self._span)
        return 0

    def _keep_position(self, span: int) -> None:
        self._kept = [list(pile) for pile in self._piles]
        self._age: int = 0  # how many rounds have been played since
        self._span = span  # the age at which the position is replaced
