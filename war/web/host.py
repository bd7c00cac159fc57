"""Messages to and from the page that embeds the game."""

import js

from war.play.sitting import Sitting
from war.web.dom import attempt, listen, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Host:
    def __init__(self, commands: "dict[str, Callable[[], None]]") -> None:
        self._commands = commands
        self._is_there = not _same(js.parent, js.window)
        if self._is_there:
            listen(js.window, "message", self._on_message)

    def tell(self, kind: str, **details: object) -> None:
        if self._is_there:
            # Any site may embed the game, and nothing in a message is private.
            attempt("parent.postMessage", to_js(dict(details, source="war", type=kind)), "*")

    def follow(self, sitting: Sitting, cue: str) -> None:
        game, end = sitting.game, sitting.game.outcome
        if cue == "start":
            self.tell("start", deal=game.deal)
        elif cue == "over" and end:
            about = {"winner": end.winner, "reason": end.reason, "rounds": end.rounds}
            self.tell("end", wars=game.wars, deal=game.deal, **about)

    def _on_message(self, event: "Any") -> None:
        if _same(event.source, js.parent):
            target, kind = [attempt("Reflect.get", event.data, key) for key in ("target", "type")]
            if target == "war" and isinstance(kind, str) and kind in self._commands:
                self._commands[kind]()


def _same(first: "Any", second: "Any") -> bool:
    return bool(attempt("Object.is", first, second))
