"""The fixed sets of names that `play` uses. Only the type checker and the tests import this."""

from collections.abc import Callable
from typing import Literal

# These are handled by the game's mode, and ignored by any mode that has no use for them.
ModeCommandName = Literal[
    "turn",  # One of two people turns their own card. The value is their seat.
    "slap",  # The value is the seat that slaps.
    "slap-held",  # This is a slap from a key that is being held down.
    "answer",  # The value is the seat that the pupil names as the winner.
    "answer-tie",
    "answer-by-digit",  # The value is the digit whose key was pressed.
    "type-digit",
    "type-minus",
    "erase",
    "check",
]
# These are handled by the open dialog or, if there is none, by a lesson's result.
PanelCommandName = Literal[
    "set-field",
    "browse-field",  # Arrow keys have moved through a list without choosing from it.
    "pick-game",  # The value is the key of a named game.
    "pick-setting",  # The value answers what a picked game has asked, such as its minutes.
    "show-page",  # The value names a page of the chooser.
    "toggle-two-people",
    "reset-rules",
    "restore-game",  # The value is a position in the chooser's list of unfinished games.
    "deal",
    "redeal",
    "copy",
    "print",
    "change-language",
    "clear-record",
    "restore-record",
    "clear-lessons",
    "restore-lessons",
    "clear-score",
    "restore-score",
]
# Each of these opens the dialog of that name.
DialogName = Literal["choose", "house-rules", "make-lesson", "story", "settings", "help"]
CommandName = Literal[
    ModeCommandName,
    PanelCommandName,
    DialogName,
    "flip",
    "auto",
    "skip",
    "undo-skip",
    "pause",
    "new",
    "continue",
    "sound",
    "full-screen",
    "close",
    "share",
    "classic",  # The player gives up on a refused link, and plays Classic War.
    "retry",  # The player asks for a failed download to be tried again.
    "hidden",  # The tab has gone out of sight.
    "seen",
    "return",  # Back or Forward has brought the page out of the browser's cache.
    "redraw",
    "host-pause",
    "host-resume",
    "host-new",
    "host-mute",
    "host-unmute",
]

# A state says what the table is doing. The page shows it as `data-state`.
# In a lesson, "ask" waits for the winner to be named, and "answer" waits for a number.
State = Literal["ready", "playing", "slap", "ask", "answer", "paused", "over", "error"]

# A cue says what has just happened. It may pick a sound and an announcement, but never what is
# on show. The empty cue is for a change that needs neither.
Cue = Literal[
    "",
    "deal",
    "reveal",
    "tie",
    "down",
    "breath",
    "turn",  # The round waits for one of two people to turn their own cards.
    "ask",  # A lesson has asked a question, or has asked it again in other words.
    "typed",
    "hint",  # An answer was wrong.
    "right",  # An answer was right. Its chime also confirms that sound has been turned on.
    "open",  # The pot may now be slapped.
    "early",  # Somebody slapped too early.
    "result",
    "over",
]

# A step is one stage of a round: first the cards are laid, and then the pot is taken.
LayingStep = Literal[
    "turn",  # The round waits for one of two people to turn their own cards.
    "reveal",  # Cards have been turned up.
    "compare",  # The reveal has been seen. This step takes no time unless a mode waits at it.
    "tie",
    "down",  # Each seat in a war has laid one card face down.
    "breath",  # The cards that decide a war are about to be turned.
]
Step = Literal[
    LayingStep,
    "win",  # The result is known, and the pot still lies in the middle.
    "take",  # The pot is on its way to the winner.
    "rest",  # The pot has landed, and is counted.
]
# A mode may also stop a round, to ask a question or to wait for a slap.
StepOrStop = Literal[LayingStep, "ask", "open"]

# A beat is a stretch of time for which something stays on show.
Beat = Literal["reveal", "tie", "down", "breath", "win", "take", "rest", "celebration"]

FlipperKind = Literal["auto", "speed", "skip", "replay"]
PauseReason = Literal["player", "dialog", "host", "error"]
Mark = Literal["", "won", "lost", "tied"]
Mood = Literal["", "tense", "glad", "sad"]

Effect = Literal[
    "flip",
    "down",
    "war",
    "open",
    "early",
    "round-won",
    "round-lost",
    "war-won",
    "war-lost",
    "game-won",
    "game-lost",
    "right",
    "wrong",
]

Action = Callable[[], None]
