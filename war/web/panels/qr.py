"""QR codes, drawn by the `uqr` library, which is fetched when the first one is wanted."""

from _pyscript import js_import
from pyscript.ffi import create_proxy

from war.web.browser.dom import document, each, to_js, untyped
from war.web.browser.timers import now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EMPTY = "[data-qr]:not([data-drawn])"
_failures: list[float] = []  # the time of each


def _draw(modules: Any) -> None:
    for holder in each(_EMPTY):
        style = to_js({"ecc": "M", "border": 4})
        holder.innerHTML = modules[0].renderSVG(holder.getAttribute("data-qr"), style)
        holder.toggleAttribute("data-drawn", True)


def _fail(_error: object) -> None:
    _failures.append(now())
    for holder in each(_EMPTY):
        holder.textContent = holder.getAttribute("data-failure")


_CALLBACKS = create_proxy(_draw), create_proxy(_fail)


def draw_qr_codes() -> None:
    if each(_EMPTY):
        # A browser remembers a failed import and may have cached a broken file, so each new try
        # has an address of its own.
        ending = f"?try={_failures[-1]}" if _failures else ""
        address = untyped.URL.new(f"static/vendor/art/qr.js{ending}", document.baseURI)
        loading: Any = js_import(address.href)
        loading.then(*_CALLBACKS)
