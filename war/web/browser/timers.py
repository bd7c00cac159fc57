"""Doing things later."""

from pyscript.ffi import create_proxy

from war.web.browser.dom import untyped, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.terms import Action

_performance = untyped.performance


def now() -> float:
    return float(_performance.now())


class Timer:
    def __init__(self) -> None:
        self._proxy = create_proxy(self._ring)
        self._timeout = 0
        # MicroPython cuts a large timeout ID to 32 bits, so a cleared alarm may still ring.
        self._turn = 0

    def now(self) -> float:
        return now()

    def set(self, delay: float, action: Action) -> None:
        self.clear()
        self._action = action
        # Timeouts are cut to whole milliseconds, and must not ring early.
        self._timeout = window.setTimeout(self._proxy, int(delay) + (delay > 0), self._turn)

    def clear(self) -> None:
        self._turn += 1
        if self._timeout:
            window.clearTimeout(self._timeout)
            self._timeout = 0

    def _ring(self, turn: int) -> None:
        if turn == self._turn:
            self._timeout = 0
            self._action()


class AfterPaint(Timer):
    """An alarm that rings just after the browser has next painted."""

    def __init__(self) -> None:
        super().__init__()
        self._on_frame = create_proxy(self._frame_begun)

    def then(self, action: Action) -> None:
        self.set(80, action)  # a frame that is out of sight is never painted
        window.requestAnimationFrame(self._on_frame)

    def _frame_begun(self, _time: float) -> None:
        if self._timeout:
            self.set(0, self._action)


class Chores:
    """Work that makes later presses quick, done in small pieces between them."""

    def __init__(self) -> None:
        self._timer = Timer()
        self._left: list[Callable[[], object]] = []

    def plan(self, chores: list[Callable[[], object]], delay: float = 60) -> None:
        """In place of any that are left."""
        self._left = chores
        if chores:
            self._timer.set(delay, self._do_next)

    def _do_next(self) -> None:
        self._left.pop(0)()
        self.plan(self._left, 4)
