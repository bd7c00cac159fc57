"""The words of a sitting, and what it needs from outside. For the type checker: never run."""

from collections.abc import Callable
from typing import Literal, Protocol

from war.options.declared import Query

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
# A tab follows a link to the page, or returns as at a reload. A frame is not told which.
Arrival = Literal["link", "return", "unknown"]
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
OnDone = Callable[[bool], None]  # is told whether what was asked of the browser worked


class Timer(Protocol):
    """Real time in milliseconds, with one alarm."""

    def now(self) -> float: ...
    def set(self, delay: float, action: Action) -> None: ...
    def clear(self) -> None: ...


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """An empty text if nothing is stored, and None if the browser refuses to say."""

    def set(self, key: str, text: str) -> bool: ...


class Device(Protocol):
    """The browser, or a test's stand-in for it."""

    @property
    def storage(self) -> Storage: ...
    @property
    def tab_storage(self) -> Storage:
        """It lasts as long as this tab does, through reloads and being discarded."""

    def arrival(self) -> Arrival:
        """How this tab came to the page."""

    @property
    def language(self) -> str: ...
    def languages(self) -> list[tuple[str, str]]:
        """Those that the site has: each one's code, and its own name for itself."""

    def fetch_language(self, code: str, on_done: OnDone) -> None:
        """Find out whether the page of that language can be opened just now."""

    def go_to_language(self, code: str, note: str) -> None:
        """Open the page of that language, and hand it `note`."""

    def take_handover(self) -> str: ...
    def has_voice(self) -> bool: ...
    def today(self) -> str: ...
    def date_text(self, date: str) -> str: ...
    def print(self, on_done: OnDone) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def copy(self, text: str, on_done: OnDone) -> None: ...
    def new_timer(self) -> Timer: ...
    def fresh_code(self) -> str: ...
    def query(self) -> Query: ...
    def set_query(self, query: Query) -> None: ...
    def link(self, query: Query) -> str:
        """The address that others should open for this query."""

    def set_own_link(self, query: Query) -> None:
        """Have the browser's own Share give the link for this query."""

    def share(self, link: str, on_copied: OnDone) -> None: ...
    def tell_host(self, message: dict[str, object]) -> None: ...
    def download_in_background(self, on_done: OnDone) -> None:
        """Fetch what the first flip did not need."""
