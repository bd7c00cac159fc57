"""Stops a tap that was meant for one screen from pressing something on the next.

All times are in milliseconds.
"""

from war.play.commands import DOUBLE_TAP
from war.web.browser.dom import CachedElement, find
from war.web.browser.timers import Timer, now

_REACTION_TIME = 500  # Nobody can have meant a press that comes sooner than this after the ending.
_SHORTEST_PAUSE = 1500  # Tapping has not stopped until there has been no tap for this long.
_SLOWEST_TAPPING = 2500  # Taps that are further apart than this are not part of one run.
_LATE_TAP = 600  # This is how much later than usual the next tap of a run may come.
_TAPS_REMEMBERED = 5


class DoubleTapShield:
    """An invisible disc that absorbs the second half of a double tap when the screen changes."""

    def __init__(self) -> None:
        self._disc = CachedElement("#shield")
        self._timer = Timer()
        self._press_time: float = -DOUBLE_TAP
        self._x: float = 0
        self._y: float = 0

    def note_press(self, x: float, y: float) -> None:
        self._press_time = now()
        self._x = x
        self._y = y

    def cover_last_press(self) -> None:
        """Lay the disc where the last press was, for as long as a second tap may still come."""
        time_left = self._press_time + DOUBLE_TAP - now()
        if time_left > 0:
            # An open dialog lies over all else, so the disc must go inside it.
            parent = find("dialog[open]") or find("#war")
            parent.append(self._disc.element)
            self._disc.set("style", f"left:{self._x}px;top:{self._y}px")
            self._timer.set(time_left, lambda: self._disc.set_visible(False))
        self._disc.set_visible(time_left > 0)


class EndingGuard:
    """Keeps taps from the ending until the player has stopped tapping.

    The ending appears by itself, often under fingers that are still tapping to flip. While the
    table has the attribute `data-settling`, the stylesheet lets no tap reach it.
    """

    def __init__(self) -> None:
        self._root = CachedElement("#war")
        self._timer = Timer()
        self._tap_times: list[float] = []  # the latest taps, wherever they fell
        self._pause_needed: float = 0  # This is 0 while the guard is off.

    def note_tap(self, is_repeated: bool) -> None:
        """Record a tap. One that people do not repeat, such as Skip to End, ends a run of taps."""
        if self._pause_needed:
            self._timer.set(self._pause_needed, self.stop)
        if is_repeated:
            self._tap_times.append(now())
            self._tap_times = self._tap_times[-_TAPS_REMEMBERED:]
        else:
            self._tap_times = []

    def start(self) -> None:
        """Block taps until there is a pause that is longer than those in the recent tapping."""
        times = self._tap_times
        self._pause_needed = _SHORTEST_PAUSE
        for earlier, later in zip(times, times[1:]):
            gap = later - earlier
            if gap < _SLOWEST_TAPPING:
                self._pause_needed = max(self._pause_needed, gap + _LATE_TAP)
        time_left = times[-1] + self._pause_needed - now() if times else 0
        self._timer.set(max(_REACTION_TIME, time_left), self.stop)
        self._root.set("data-settling", True)

    def stop(self) -> None:
        self._pause_needed = 0
        self._timer.clear()
        self._root.set("data-settling", False)
