"""Messages to and from the host, which is the page that embeds the game."""

from war.play.commands import Command
from war.web.browser.dom import listen, to_js, try_call, untyped_window, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import MessageEvent

    from war.web.browser.commands import Do

IS_FRAMED = not try_call("Object.is", window.parent, window)

# These are the types of message that a host may send. Any other is ignored.
_COMMANDS = {
    "pause": Command("host-pause"),
    "resume": Command("host-resume"),
    "new": Command("host-new"),
    "mute": Command("host-mute"),
    "unmute": Command("host-unmute"),
}


def tell_host(message: dict[str, object]) -> None:
    """Post a message to the parent page. Outside a frame, dispatch it as a `war` event."""
    message = dict(message, source="war")
    if IS_FRAMED:
        # Any site may embed the game, and nothing in a message is private.
        try_call("parent.postMessage", to_js(message), "*")
    else:
        event = untyped_window.CustomEvent.new("war", to_js({"detail": message}))
        # The event waits until the present command is done, since a listener that the site's
        # owner has added might press a button.
        untyped_window.queueMicrotask(untyped_window.dispatchEvent.bind(window, event))


def listen_to_host(do: Do) -> None:
    """Turn the parent page's messages into commands, if the game is in a frame."""
    if not IS_FRAMED:
        return

    def on_message(event: MessageEvent) -> None:
        if not try_call("Object.is", event.source, window.parent):
            return
        # The data can be anything, so reading a property of it may throw.
        target = try_call("Reflect.get", event.data, "target")
        kind = try_call("Reflect.get", event.data, "type")
        if target == "war" and isinstance(kind, str) and kind in _COMMANDS:
            do(_COMMANDS[kind])

    listen(window, "message", on_message)
    # boot.js keeps the messages that come while Python loads, because the host cannot know when
    # the page is loading again, as it does for a change of language.
    for event in untyped_window.warEarlyMessages:
        on_message(event)
