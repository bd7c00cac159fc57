"""The story of a game so far: its last rounds, its records, and the points of its chart.

It is told of a round only once the table has moved past it, so it never gives a result away.
However long the game is, it takes no more than a fixed amount of memory.
"""

from war.engine.cards import ACES
from war.engine.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A point of the chart is a round's number, the size of each pile after that round, and the
    # number of wars since the point before. It is a tuple because Skip to End makes very many.
    Point = tuple[int, list[int], int]

MOST_POINTS = 240
RECENT_ROUNDS = 12


class Story:
    def __init__(self, dealt: list[int], follows_aces: bool) -> None:
        self.dealt = dealt  # the size of each pile at the start
        self.lows = list(dealt)  # the smallest that each pile has been
        self.biggest_pot = 0
        self.biggest_war = 0
        self.recent: list[Round] = []
        self._aces = set(ACES) if follows_aces else set()
        self._ace_holders: dict[int, int | None] = {}
        self._low_points: list[Point] = [(0, dealt, 0) for _seat in dealt]
        self._points: list[Point] = [(0, dealt, 0)]
        self._rounds_per_point = 1
        self._wars_since_point = 0

    def add(self, played: Round) -> None:
        self.recent.append(played)
        if len(self.recent) > RECENT_ROUNDS:
            self.recent.pop(0)

        counts = played.counts
        lows = self.lows
        for seat in range(len(counts)):
            if counts[seat] < lows[seat]:
                lows[seat] = counts[seat]
                self._low_points[seat] = (played.number, counts, 0)

        for card in played.pot:
            if card in self._aces:
                # A split pot has no winner, and then nobody knows who holds the ace.
                self._ace_holders[card] = played.winner

        pot_size = len(played.pot)
        if pot_size > self.biggest_pot:
            self.biggest_pot = pot_size
        if played.wars:
            self.biggest_war = max(self.biggest_war, pot_size)
            self._wars_since_point += played.wars

        if played.number % self._rounds_per_point == 0:
            self._points.append((played.number, counts, self._wars_since_point))
            self._wars_since_point = 0
            if len(self._points) > MOST_POINTS:
                self._drop_every_other_point()

    def forget_aces(self) -> None:
        self._ace_holders.clear()

    def aces_seen_with(self, seat: int) -> list[int]:
        return [ace for ace in ACES if self._ace_holders.get(ace) == seat]

    def points(self) -> list[Point]:
        """Return the chart's points. They always include the latest round and each seat's low."""
        points = list(self._low_points)
        if self.recent:
            latest = self.recent[-1]
            points.append((latest.number, latest.counts, self._wars_since_point))
        points += self._points
        # Of two points for one round, the later in that list is kept, since it counts the wars.
        by_round = {point[0]: point for point in points}
        return [by_round[number] for number in sorted(by_round)]

    def _drop_every_other_point(self) -> None:
        kept = [self._points[0]]
        for index in range(2, len(self._points), 2):
            _number, _counts, dropped_wars = self._points[index - 1]
            number, counts, wars = self._points[index]
            kept.append((number, counts, dropped_wars + wars))
        self._points = kept
        self._rounds_per_point *= 2
