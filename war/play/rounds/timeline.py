"""Game time, which stands still while anything holds it, and the actions that wait on it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.device import Timer
    from war.play.terms import Hold


class Timeline:
    def __init__(self, timer: Timer) -> None:
        self.holds: set[Hold] = set()
        self._timer = timer
        self._waiting: dict[str, tuple[float, Callable[[], None]]] = {}
        self._held_at = 0.0
        self._time_held = 0.0

    def now(self) -> float:
        return (self._held_at if self.holds else self._timer.now()) - self._time_held

    def after(self, name: str, delay: float, action: Callable[[], None]) -> None:
        """Do `action` in `delay` ms of game time, in place of any that waits under `name`."""
        self._waiting[name] = (self.now() + delay, action)
        self._set_alarm()

    def cancel(self, name: str) -> None:
        if self._waiting.pop(name, None):
            self._set_alarm()

    def cancel_all(self) -> None:
        self._waiting.clear()
        self._set_alarm()

    def hold(self, reason: Hold, held: bool) -> None:
        if held and not self.holds:
            self._held_at = self._timer.now()
        elif not held and self.holds == {reason}:
            self._time_held += self._timer.now() - self._held_at
        if held:
            self.holds.add(reason)
        else:
            self.holds.discard(reason)
        self._set_alarm()

    def _next(self) -> tuple[float, str]:
        return min([(due, name) for name, (due, _) in self._waiting.items()])

    def _set_alarm(self) -> None:
        if self._waiting and not self.holds:
            self._timer.set(max(0, self._next()[0] - self.now()), self._ring)
        else:
            self._timer.clear()

    def _ring(self) -> None:
        _, action = self._waiting.pop(self._next()[1])
        self._set_alarm()
        action()
