"""What has happened so far, in bounded memory. It learns of a round only once that is shown."""

from war.engine.cards import ACES
from war.engine.game import Game
from war.engine.round import Round

MOST_POINTS = 240
RECENT_ROUNDS = 12


class Story:
    def __init__(self, game: Game, follows_aces: bool) -> None:
        counts = game.counts()
        self.dealt = counts
        self.lows = list(counts)
        self._low_points = [(0, counts)] * len(counts)
        self.biggest_pot = 0
        self.biggest_war = 0
        self.recent: list[Round] = []
        self._ace_holders: dict[int, int | None] = {}
        self._followed = set(ACES if follows_aces else ())
        self._points = [(0, counts, 0)]
        self._stride = 1
        self._wars_since_point = 0

    def add(self, played: Round) -> None:
        self.recent.append(played)
        if len(self.recent) > RECENT_ROUNDS:
            self.recent.pop(0)
        lows, counts = self.lows, played.counts
        for seat in range(len(counts)):
            if counts[seat] < lows[seat]:
                lows[seat] = counts[seat]
                self._low_points[seat] = (played.number, counts)
        for card in played.pot:
            if card in self._followed:
                self._ace_holders[card] = played.winner  # a split pot hides it again
        size = len(played.pot)
        if size > self.biggest_pot:
            self.biggest_pot = size
        if played.wars:
            self.biggest_war = max(self.biggest_war, size)
            self._wars_since_point += played.wars
        if played.number % self._stride == 0:
            self._points.append((played.number, counts, self._wars_since_point))
            self._wars_since_point = 0
            if len(self._points) > MOST_POINTS:
                self._halve_points()

    def forget_aces(self) -> None:
        self._ace_holders.clear()

    def aces_seen_with(self, seat: int) -> list[int]:
        return [ace for ace in ACES if self._ace_holders.get(ace) == seat]

    def points(self) -> list[tuple[int, list[int], int]]:
        """A round, the counts after it, and the wars since the point before.

        However many are left out, the latest round and each seat's lowest are there.
        """
        points = {number: (number, counts, 0) for number, counts in self._low_points}
        for latest in self.recent[-1:]:
            points[latest.number] = (latest.number, latest.counts, self._wars_since_point)
        points.update({point[0]: point for point in self._points})
        return [points[number] for number in sorted(points)]

    def _halve_points(self) -> None:
        points = self._points
        self._points = [points[0]] + [
            (points[index][0], points[index][1], points[index - 1][2] + points[index][2])
            for index in range(2, len(points), 2)
        ]
        self._stride *= 2
