"""The browser's clock, storage, randomness and address, in the shapes that war.play asks for."""

import js
from pyscript.ffi import create_proxy

from war.engine.stream import CODE_LENGTH, deal_code
from war.engine.values import fold
from war.web.dom import attempt, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Timer:
    def __init__(self) -> None:
        self._performance = js.performance
        self._proxy = create_proxy(self._ring)
        self._timeout = 0
        # MicroPython cuts a large timeout ID to 32 bits, so a cleared alarm may still ring.
        self._turn = 0

    def now(self) -> float:
        return float(self._performance.now())

    def set(self, delay: float, action: "Callable[[], None]") -> None:
        self.clear()
        self._action = action
        # Timeouts are cut to whole milliseconds, and must not ring early.
        self._timeout = js.setTimeout(self._proxy, delay and int(delay) + 1, self._turn)

    def clear(self) -> None:
        self._turn += 1
        if self._timeout:
            js.clearTimeout(self._timeout)
            self._timeout = 0

    def _ring(self, turn: int) -> None:
        if turn == self._turn:
            self._timeout = 0
            self._action()


class NextFrame(Timer):
    """An alarm that rings just after the browser has next painted."""

    def __init__(self) -> None:
        super().__init__()
        self._on_frame = create_proxy(self._frame_begun)

    def after_paint(self, action: "Callable[[], None]") -> None:
        self.set(80, action)  # a frame that is out of sight is never painted
        js.requestAnimationFrame(self._on_frame)

    def _frame_begun(self, _: float) -> None:
        if self._timeout:
            self.set(0, self._action)


class Storage:
    def get(self, key: str) -> str | None:
        return attempt("localStorage.getItem", key) or None

    def set(self, key: str, text: str) -> bool:
        return bool(attempt("localStorage.setItem", key, text))


def fresh_code() -> str:
    entropy = js.crypto.getRandomValues(js.Uint8Array.new(CODE_LENGTH))
    return deal_code(bytes(list(entropy)))


def query() -> list[tuple[str, str]]:
    pairs = js.URLSearchParams.new(js.location.search).entries()
    return [(pair[0], pair[1]) for pair in pairs]


def link(pairs: list[tuple[str, str]]) -> str:
    """This page's address with another query."""
    search = js.URLSearchParams.new(to_js(pairs)).toString()
    address: str = js.location.href.split("#")[0].split("?")[0]
    return f"{address}?{search}" if search else address


def rewrite_address(names: list[str], pairs: list[tuple[str, str]]) -> None:
    """Put `pairs` in place of the options `names`, and leave every other parameter be."""
    before = query()
    after = [pair for pair in before if fold(pair[0]) not in names] + pairs
    if after != before:
        attempt("history.replaceState", "", "", link(after) + js.location.hash)
