"""Messages to and from the page that holds the game."""

from war.web.browser.dom import attempt, listen, to_js, untyped, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from js import MessageEvent

IS_FRAMED = not attempt("Object.is", window.parent, window)


def tell_host(message: dict[str, object]) -> None:
    message = dict(message, source="war")
    if IS_FRAMED:
        # Any site may embed the game, and nothing in a message is private.
        attempt("parent.postMessage", to_js(message), "*")
    else:
        event = untyped.CustomEvent.new("war", to_js({"detail": message}))
        # Not at once, or an owner's listener would run, and could press, in mid-command.
        untyped.queueMicrotask(untyped.dispatchEvent.bind(window, event))


def obey_host(do: Callable[[str], None]) -> None:
    def on_message(event: MessageEvent) -> None:
        if attempt("Object.is", event.source, window.parent):
            target, kind = [attempt("Reflect.get", event.data, key) for key in ("target", "type")]
            if target == "war" and isinstance(kind, str) and " " not in kind:
                do(f"host-{kind}")

    if IS_FRAMED:
        listen(window, "message", on_message)
        # The host cannot know that the page is loading again, as it does for another language.
        for event in untyped.warEarlyMessages:
            on_message(event)
