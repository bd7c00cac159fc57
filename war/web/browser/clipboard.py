"""Copies text to the clipboard, and shares links."""

from pyscript.ffi import create_proxy

from war.web.browser.dom import document, to_js, try_call, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.device import OnDone

# A callback given to JavaScript is never freed, so all copies share one, and queue up here.
_waiting_callbacks: list[OnDone] = []


def _on_copied(succeeded: bool) -> None:
    on_done = _waiting_callbacks.pop(0)
    on_done(succeeded)


_COPIED_PROXY = create_proxy(_on_copied)


def copy(text: str, on_done: OnDone) -> None:
    """Copy text to the clipboard, and tell `on_done` whether the browser allowed it."""
    promise = try_call("navigator.clipboard.writeText", text)
    if promise:
        _waiting_callbacks.append(on_done)
        promise.then(_COPIED_PROXY)
    else:
        on_done(False)


def share_or_copy(link: str, on_copied: OnDone) -> None:
    """Open the share sheet on a touch screen that has one. Anywhere else, copy the link."""
    details = to_js({"title": document.title, "url": link})
    is_touch_screen = window.matchMedia("(pointer: coarse)").matches
    if is_touch_screen and try_call("navigator.canShare", details):
        try_call("navigator.share", details)
    else:
        copy(link, on_copied)
