"""The clock of a timed game."""

from war.play.rounds.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.play.terms import Action

    Stop = Literal["idle", "hidden", "over"]

PATIENCE = 10_000  # ms of waiting for a person, after which the clock stands still


class Clock:
    def __init__(self, ms_left: float, timeline: Timeline, on_tick: Action) -> None:
        self._timeline = timeline
        self._on_tick = on_tick
        self._left = ms_left
        self._read_at = 0.0
        self._stops: set[Stop] = {"idle"}
        self._turns: list[object] = []  # the latest, once there is one

    @property
    def ms_left(self) -> float:
        now = self._timeline.now()
        if not self._stops:
            self._left = max(0, self._left - (now - self._read_at))
        self._read_at = now
        return self._left

    @property
    def seconds(self) -> int:
        """Whole seconds left, rounded up."""
        return int(-(-self.ms_left // 1000))

    def follow(self, turn: object) -> None:
        """`turn` tells one wait for a person from the next, and is None while nobody is awaited."""
        earlier, self._turns = self._turns, [turn]
        if earlier == [turn] or (turn and not earlier):  # it starts at the first flip
            return
        self.stop("idle", False)
        if turn:
            self._timeline.after("patience", PATIENCE, lambda: self.stop("idle", True))
        else:
            self._timeline.cancel("patience")

    def stop(self, reason: Stop, stopped: bool) -> None:
        left = self.ms_left
        if stopped:
            self._stops.add(reason)
        else:
            self._stops.discard(reason)
        if self._stops and left:
            self._timeline.cancel("tick")
        else:
            self._await_tick()

    def _await_tick(self) -> None:
        # Just past the next whole second, so that rounding never leaves a sliver to wait for.
        self._timeline.after("tick", int(self._left % 1000) + 1, self._tick)

    def _tick(self) -> None:
        if self.ms_left:
            self._await_tick()
        self._on_tick()
