"""The clock of a timed game."""

from war.play.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PATIENCE = 10_000  # ms of waiting for the player, after which the clock stands still


class Clock:
    def __init__(self, minutes: float, timeline: Timeline, on_tick: "Callable[[], None]") -> None:
        self._timeline = timeline
        self._on_tick = on_tick
        self._left = minutes * 60_000
        self._read_at = 0.0
        self._stops = {"idle"}  # until the first flip

    @property
    def seconds(self) -> int:
        """Whole seconds left, rounded up."""
        return int(-(-self._read() // 1000))

    def player_acted(self) -> None:
        self._timeline.cancel("patience")
        self.stop("idle", False)

    def await_player(self) -> None:
        self._timeline.after("patience", PATIENCE, lambda: self.stop("idle", True))

    def stop(self, reason: str, stopped: bool) -> None:
        self._read()
        if stopped:
            self._stops.add(reason)
        else:
            self._stops.discard(reason)
        self._await_tick()

    def _read(self) -> float:
        now = self._timeline.now()
        if not self._stops:
            self._left = max(0, self._left - (now - self._read_at))
        self._read_at = now
        return self._left

    def _await_tick(self) -> None:
        if self._stops and self._left:
            self._timeline.cancel("tick")
        else:
            # Just past the next whole second, so that rounding never leaves a sliver to wait for.
            self._timeline.after("tick", int(self._left % 1000) + 1, self._tick)

    def _tick(self) -> None:
        if self._read():
            self._await_tick()
        self._on_tick()
