"""The words of a sitting. For the type checker: never run."""

from collections.abc import Callable
from typing import Literal

# What the table is doing. All but `loading` of the page's `data-state`.
State = Literal["ready", "playing", "slap", "ask", "answer", "paused", "over", "error"]
# What has just happened. It picks a movement and a sound, and never what is on show.
Cue = Literal[
    "",
    "deal",
    "reveal",
    "tie",
    "down",
    "ask",
    "typed",
    "hint",
    "right",
    "open",
    "early",
    "result",
    "over",
]
# One stage in laying out a round.
Step = Literal["turn", "reveal", "judge", "tie", "down", "result"]
Beat = Literal["reveal", "tie", "down", "result", "last-result"]
FlipperKind = Literal["auto", "speed", "skip", "replay"]
Hold = Literal["player", "dialog", "host", "error"]
Mark = Literal["", "won", "lost", "tied"]
Effect = Literal[
    "flip",
    "down",
    "war",
    "open",
    "early",
    "taken",
    "lost",
    "capture",
    "captured",
    "win",
    "loss",
    "right",
    "wrong",
]
Action = Callable[[], None]
