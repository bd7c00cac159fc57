"""Runs code after a delay, after the next paint, or in the background. Times are milliseconds."""

from pyscript.ffi import create_proxy

from war.web.browser.dom import untyped_window, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.terms import Action

    Task = Callable[[], object]

_PAINT_TIMEOUT = 80
_GAP_BETWEEN_TASKS = 4
_performance = untyped_window.performance


def now() -> float:
    return float(_performance.now())


class Timer:
    """A timeout that can be used many times. Setting it again cancels the action that waits."""

    def __init__(self) -> None:
        self._timeout_proxy = create_proxy(self._on_timeout)
        self._timeout_id = 0
        # MicroPython cuts a large timeout ID to 32 bits, so clearing a timeout can fail. Each
        # timeout therefore carries this number, and is ignored if the number has moved on.
        self._generation = 0

    def now(self) -> float:
        return now()

    def set(self, delay: float, action: Action) -> None:
        self.clear()
        self._action = action
        whole_delay = int(delay)
        if delay > 0:
            whole_delay += 1  # The browser drops the fraction, and the action must not run early.
        self._timeout_id = window.setTimeout(self._timeout_proxy, whole_delay, self._generation)

    def clear(self) -> None:
        self._generation += 1
        if self._timeout_id:
            window.clearTimeout(self._timeout_id)
            self._timeout_id = 0

    def _on_timeout(self, generation: int) -> None:
        if generation == self._generation:
            self._timeout_id = 0
            self._action()


class AfterPaint(Timer):
    """A timer that runs its action just after the browser has next painted."""

    def __init__(self) -> None:
        super().__init__()
        self._frame_proxy = create_proxy(self._on_animation_frame)

    def schedule(self, action: Action) -> None:
        # An iframe that is out of sight is never painted, so a timeout stands in for the paint.
        self.set(_PAINT_TIMEOUT, action)
        window.requestAnimationFrame(self._frame_proxy)

    def _on_animation_frame(self, _time: float) -> None:
        if self._timeout_id:
            # This runs just before the paint, so a timeout of zero runs just after it.
            self.set(0, self._action)


class BackgroundTasks:
    """Runs small tasks one at a time, with gaps in which the browser can handle a press."""

    def __init__(self) -> None:
        self._timer = Timer()
        self._queue: list[Task] = []

    def schedule(self, tasks: list[Task], delay: float = 60) -> None:
        """Start on these tasks after a delay, and drop any earlier ones that have not yet run."""
        self._queue = tasks
        if tasks:
            self._timer.set(delay, self._run_next)

    def _run_next(self) -> None:
        task = self._queue.pop(0)
        task()
        self.schedule(self._queue, _GAP_BETWEEN_TASKS)
