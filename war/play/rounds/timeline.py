"""Game time, which stands still while the game is paused, and the actions that wait on it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.device import Timer
    from war.play.terms import Action, PauseReason


class Timeline:
    def __init__(self, timer: Timer) -> None:
        self.pauses: set[PauseReason] = set()  # Time runs only while this is empty.
        self._timer = timer
        self._waiting: dict[str, tuple[float, Action]] = {}  # each action, and when it is due
        self._paused_at = 0.0
        self._time_paused = 0.0

    def now(self) -> float:
        real_time = self._paused_at if self.pauses else self._timer.now()
        return real_time - self._time_paused

    def after(self, name: str, delay: float, action: Action) -> None:
        """Do `action` in `delay` ms of game time, in place of any that waits under `name`."""
        self._waiting[name] = (self.now() + delay, action)
        self._set_alarm()

    def cancel(self, name: str) -> None:
        if name in self._waiting:
            del self._waiting[name]
            self._set_alarm()

    def cancel_all(self) -> None:
        self._waiting.clear()
        self._set_alarm()

    def set_paused(self, reason: PauseReason, is_paused: bool) -> None:
        """Add or lift one reason for pausing. Any other reason stays in force."""
        if is_paused:
            if not self.pauses:
                self._paused_at = self._timer.now()
            self.pauses.add(reason)
        elif reason in self.pauses:
            self.pauses.remove(reason)
            if not self.pauses:
                self._time_paused += self._timer.now() - self._paused_at
        self._set_alarm()

    def _soonest(self) -> tuple[float, str]:
        """Return the time at which the next action is due, and that action's name."""
        return min([(due, name) for name, (due, _action) in self._waiting.items()])

    def _set_alarm(self) -> None:
        if self._waiting and not self.pauses:
            due, _name = self._soonest()
            self._timer.set(max(0, due - self.now()), self._on_alarm)
        else:
            self._timer.clear()

    def _on_alarm(self) -> None:
        _due, name = self._soonest()
        _due, action = self._waiting.pop(name)
        self._set_alarm()
        action()
