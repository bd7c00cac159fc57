"""Prints the page, and finds out whether the browser allowed it."""

from war.web.browser.dom import listen, try_call, window
from war.web.browser.timers import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.device import OnDone

_TIMEOUT_MS = 1000  # A phone may take this long to begin printing.


class Printer:
    def __init__(self) -> None:
        self._timer = Timer()
        self._on_done: OnDone | None = None
        listen(window, "beforeprint", self._on_before_print)

    def print(self, on_done: OnDone) -> None:
        """Ask the browser to print, and tell `on_done` whether it began to.

        A frame that may not print ignores the call, so a timeout is the only sign of a refusal.
        """
        self._on_done = on_done
        self._timer.set(_TIMEOUT_MS, lambda: on_done(False))
        try_call("print")

    def _on_before_print(self, _event: object) -> None:
        self._timer.clear()
        if self._on_done:
            self._on_done(True)
