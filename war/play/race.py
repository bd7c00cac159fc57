"""The race for one pot in Speed War."""

from war.engine.options import Options
from war.engine.stream import Stream
from war.play.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Milliseconds. An adult takes about 250 to 350 on a touch screen, a small child two or three times.
COMPUTER_DELAYS = {"easy": (1500, 2600), "medium": (550, 1000), "hard": (270, 450)}
BAR_TIME = 1000
_DICE = list(range(32))


class Race:
    """Runs from the tie to the winning slap. `on_change` follows a win or a lifted bar."""

    def __init__(
        self,
        seats: list[int],
        options: Options,
        luck: Stream,
        timeline: Timeline,
        on_change: "Callable[[], None]",
    ) -> None:
        self.barred: set[int] = set()
        self.winner: int | None = None
        self.times: dict[int, int] = {}  # reaction times; the computers' are drawn in advance
        self._people = [seat for seat in seats if options.is_person(seat)]
        self._timeline = timeline
        self._on_change = on_change
        self._opened_at: float | None = None
        quickest, slowest = COMPUTER_DELAYS[options.cpu]
        for seat in seats:
            if seat not in self._people:
                roll = sum(luck.shuffled(_DICE)[:2])  # two dice, so that extremes are rare
                self.times[seat] = quickest + (slowest - quickest) * roll // (2 * _DICE[-1])

    def has_person(self) -> bool:
        """Whether any person may still slap this pot."""
        return len(self.barred) < len(self._people)

    def open(self) -> None:
        self._opened_at = self._timeline.now()
        if self.times:
            delay, seat = min([(delay, seat) for seat, delay in self.times.items()])
            self._timeline.after("race", delay, lambda: self._win(seat))
        elif not self.has_person():
            self._timeline.after("race", BAR_TIME, self._lift_bar)

    def slap(self, seat: int, key_held: bool) -> bool:
        """True if this slap is early and bars the seat. A held key can be early, but never win."""
        if seat not in self._people or seat in self.barred:
            return False
        if self._opened_at is None:
            self.barred.add(seat)
            return True
        if not key_held:
            self.times[seat] = round(self._timeline.now() - self._opened_at)
            self._win(seat)
        return False

    def _win(self, seat: int) -> None:
        self._timeline.cancel("race")
        self.winner = seat
        self._on_change()

    def _lift_bar(self) -> None:
        self.barred.clear()
        self._on_change()
