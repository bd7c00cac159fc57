"""The clock of a timed game, which stops when the players have walked away."""

from war.play.rounds.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.play.terms import Action

    StopReason = Literal["idle", "hidden", "over"]

# The clock stops once the game has waited this many milliseconds for a person.
IDLE_AFTER = 10_000


class Clock:
    """`on_tick` is called at each whole second while the clock runs."""

    def __init__(self, ms_left: float, timeline: Timeline, on_tick: Action) -> None:
        self._timeline = timeline
        self._on_tick = on_tick
        self._ms_left = ms_left
        self._read_at = 0.0
        self._stops: set[StopReason] = {"idle"}  # The clock runs only while this is empty.
        self._last_noted: object = None  # "playing", or the position at which the game waits

    @property
    def ms_left(self) -> float:
        now = self._timeline.now()
        if not self._stops:
            self._ms_left = max(0, self._ms_left - (now - self._read_at))
        self._read_at = now
        return self._ms_left

    @property
    def seconds(self) -> int:
        """The seconds that are left, rounded up."""
        whole_seconds, ms_over = divmod(self.ms_left, 1000)
        return int(whole_seconds) + 1 if ms_over else int(whole_seconds)

    def note_playing(self) -> None:
        """Take note that cards are moving, so that the game is not waiting for anybody."""
        if self._last_noted != "playing":
            self._last_noted = "playing"
            self.set_stopped("idle", False)
            self._timeline.cancel("idle")

    def note_waiting(self, position: tuple[object, ...]) -> None:
        """Take note that the game waits for a person. A new `position` means that they acted."""
        is_before_first_flip = self._last_noted is None
        has_moved_on = position != self._last_noted
        self._last_noted = position
        if has_moved_on and not is_before_first_flip:
            self.set_stopped("idle", False)
            self._timeline.after("idle", IDLE_AFTER, lambda: self.set_stopped("idle", True))

    def set_stopped(self, reason: StopReason, is_stopped: bool) -> None:
        ms_left = self.ms_left  # Reading it takes off the time that has run until now.
        if is_stopped:
            self._stops.add(reason)
        else:
            self._stops.discard(reason)
        # A clock that has just run out must still tick, so that the game learns of it.
        if self._stops and ms_left:
            self._timeline.cancel("tick")
        else:
            self._plan_tick()

    def _plan_tick(self) -> None:
        # The tick comes just past the whole second, so that rounding never shows the same twice.
        self._timeline.after("tick", int(self._ms_left % 1000) + 1, self._tick)

    def _tick(self) -> None:
        if self.ms_left:
            self._plan_tick()
        self._on_tick()
