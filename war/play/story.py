"""What has happened so far, in bounded memory. It learns of a round only once that is shown."""

from war.engine.cards import ACES
from war.engine.game import Game
from war.engine.record import Round

MOST_POINTS = 240
RECENT_ROUNDS = 12


class Story:
    def __init__(self, game: Game) -> None:
        counts = game.counts()
        self.lows = list(counts)
        self.biggest_pot = 0
        self.biggest_war = 0
        self.recent: list[Round] = []
        self.aces_dealt = [len([card for card in pile if card in ACES]) for pile in game.piles]
        self._ace_holders: dict[int, int | None] = {}
        self._plot = set() if game.options.maths else set(ACES)  # an ace worth 1 decides nothing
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
        for card in played.pot:
            if card in self._plot:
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

    def aces_seen_with(self, seat: int) -> list[int]:
        return [ace for ace in ACES if self._ace_holders.get(ace) == seat]

    def points(self) -> list[tuple[int, list[int], int]]:
        """A round, the counts after it, and the wars since the point before; up to the latest."""
        if self.recent and self.recent[-1].number > self._points[-1][0]:
            latest = self.recent[-1]
            return self._points + [(latest.number, latest.counts, self._wars_since_point)]
        return self._points

    def _halve_points(self) -> None:
        points = self._points
        self._points = [points[0]] + [
            (points[index][0], points[index][1], points[index - 1][2] + points[index][2])
            for index in range(2, len(points), 2)
        ]
        self._stride *= 2
