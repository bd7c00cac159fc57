"""Ways out of the page and beyond it: the clipboard, sharing, paper, the whole screen, sleep."""

from pyscript.ffi import create_proxy

from war.web.browser.dom import attempt, document, listen, to_js, untyped, window
from war.web.browser.timers import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.play.terms import Answer

_PRINT_PATIENCE = 1000  # ms that a phone may take to begin printing
_waiting: list[Answer] = []


def _answer_oldest(worked: bool) -> None:
    _waiting.pop(0)(worked)


_ANSWER_OLDEST = create_proxy(_answer_oldest)


def copy(text: str, on_done: Answer) -> None:
    copying = attempt("navigator.clipboard.writeText", text)
    if copying:
        _waiting.append(on_done)
        copying.then(_ANSWER_OLDEST)
    else:
        on_done(False)


def share(link: str, on_copied: Answer) -> None:
    sheet = to_js({"title": document.title, "url": link})
    if window.matchMedia("(pointer: coarse)").matches and attempt("navigator.canShare", sheet):
        attempt("navigator.share", sheet)
    else:
        copy(link, on_copied)


class Printer:
    """A frame that may not print ignores the call, so the only sign is that nothing begins."""

    def __init__(self) -> None:
        self._timer = Timer()
        self._on_done: Answer | None = None
        listen(window, "beforeprint", self._on_begun)

    def print(self, on_done: Answer) -> None:
        self._on_done = on_done
        self._timer.set(_PRINT_PATIENCE, lambda: on_done(False))
        attempt("print")

    def _on_begun(self, _event: object) -> None:
        self._timer.clear()
        if self._on_done:
            self._on_done(True)


def toggle_full_screen() -> None:
    if untyped.document.fullscreenElement:
        attempt("document.exitFullscreen")
    else:
        attempt("document.documentElement.requestFullscreen")


class WakeLock:
    """A sleeping screen would stop cards that flip by themselves."""

    def __init__(self) -> None:
        self._is_wanted = False
        self._held: Any = None
        self._on_granted = create_proxy(self._granted)
        self._on_refused = create_proxy(lambda _error: None)

    def want(self, is_wanted: bool) -> None:
        if is_wanted == self._is_wanted:
            return
        self._is_wanted = is_wanted
        self._release()
        locks = getattr(window.navigator, "wakeLock", None)  # not over plain HTTP
        if is_wanted and locks:
            locks.request("screen").then(self._on_granted, self._on_refused)

    def _granted(self, lock: Any) -> None:
        self._release()
        self._held = lock
        if not self._is_wanted:
            self._release()

    def _release(self) -> None:
        if self._held:
            self._held.release()
            self._held = None
