"""Draws QR codes with the `uqr` library, which is fetched when the first one is wanted."""

from _pyscript import js_import
from pyscript.ffi import create_proxy

from war.web.browser.dom import document, find_all, to_js, untyped_window
from war.web.browser.timers import now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLACEHOLDERS = "[data-qr]:not([data-drawn])"
_failure_times: list[float] = []


def _on_library_loaded(modules: Any) -> None:
    for placeholder in find_all(_PLACEHOLDERS):
        options = to_js({"ecc": "M", "border": 4})
        placeholder.innerHTML = modules[0].renderSVG(placeholder.getAttribute("data-qr"), options)
        placeholder.toggleAttribute("data-drawn", True)


def _on_library_failed(_error: object) -> None:
    _failure_times.append(now())
    for placeholder in find_all(_PLACEHOLDERS):
        placeholder.textContent = placeholder.getAttribute("data-failure")


_LOADED_PROXY = create_proxy(_on_library_loaded)
_FAILED_PROXY = create_proxy(_on_library_failed)


def draw_qr_codes() -> None:
    """Fill in each QR code on the page that has not yet been drawn."""
    if not find_all(_PLACEHOLDERS):
        return
    # A browser remembers a failed import and may have cached a broken file, so each new try has
    # an address of its own.
    query = f"?try={_failure_times[-1]}" if _failure_times else ""
    address = untyped_window.URL.new(f"static/vendor/art/qr.js{query}", document.baseURI)
    promise: Any = js_import(address.href)
    promise.then(_LOADED_PROXY, _FAILED_PROXY)
