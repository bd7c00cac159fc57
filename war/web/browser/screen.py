"""Controls the device's screen: fills it, and keeps it awake."""

from pyscript.ffi import create_proxy

from war.web.browser.dom import try_call, untyped_window, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def toggle_full_screen() -> None:
    if untyped_window.document.fullscreenElement:
        try_call("document.exitFullscreen")
    else:
        try_call("document.documentElement.requestFullscreen")


class WakeLock:
    """Keeps the screen from sleeping, which would stop cards that flip by themselves."""

    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Any = None
        self._granted_proxy = create_proxy(self._on_granted)
        self._refused_proxy = create_proxy(lambda _error: None)

    def keep_awake(self, is_wanted: bool) -> None:
        if is_wanted == self._is_wanted:
            return
        self._is_wanted = is_wanted
        self._release()
        api = getattr(window.navigator, "wakeLock", None)  # It is missing over plain HTTP.
        if is_wanted and api:
            api.request("screen").then(self._granted_proxy, self._refused_proxy)

    def _on_granted(self, lock: Any) -> None:
        self._release()
        self._lock = lock
        if not self._is_wanted:  # The need for the lock ended while the request was under way.
            self._release()

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
