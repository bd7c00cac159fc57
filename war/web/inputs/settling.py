"""The ending comes by itself, under fingers that are still tapping. It waits for them to stop."""

from war.web.browser.dom import Node
from war.web.browser.timers import Timer, now

# All times are in milliseconds.
TIME_TO_SEE = 500  # Nobody can have meant a press that comes sooner than this after the ending.
LEAST_QUIET = 1500
SLOWEST_TAPPING = 2500  # Taps that are further apart than this are not part of one run.
LATE_TAP = 600  # This is how much later than usual the next tap of a run may come.
_TAPS_REMEMBERED = 5


class Settling:
    """While the table has `data-settling`, the stylesheet lets no tap reach the ending."""

    def __init__(self) -> None:
        self._table = Node("#war")
        self._timer = Timer()
        self._taps: list[float] = []  # the times of the latest, wherever they fell
        self._quiet = 0.0  # how long there must be no tap, or 0 when nothing is waiting

    def note_tap(self, is_play: bool) -> None:
        """A tap that is not play, such as one on Skip to End, ends the run."""
        if self._quiet:
            self._timer.set(self._quiet, self.stop)
        self._taps = (self._taps + [now()])[-_TAPS_REMEMBERED:] if is_play else []

    def start(self) -> None:
        taps = self._taps
        gaps = [later - earlier for earlier, later in zip(taps, taps[1:])]
        self._quiet = max([LEAST_QUIET] + [gap + LATE_TAP for gap in gaps if gap < SLOWEST_TAPPING])
        left = taps[-1] + self._quiet - now() if taps else 0
        self._timer.set(max(TIME_TO_SEE, left), self.stop)
        self._table.set("data-settling", True)

    def stop(self) -> None:
        self._quiet = 0
        self._timer.clear()
        self._table.set("data-settling", False)
