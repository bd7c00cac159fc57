"""What `play` needs from the browser. Only the type checker imports this.

war/web/browser/device.py is the real device, and tests/play/fakes.py has a fake one.
"""

from collections.abc import Callable
from typing import Literal, Protocol

from war.options.declared import Query
from war.play.terms import Action

# A tab comes to the page by following a link, or returns to it as at a reload.
# A frame cannot tell which.
Arrival = Literal["link", "return", "unknown"]

# This is called later, with True if what was asked of the browser worked.
OnDone = Callable[[bool], None]


class Timer(Protocol):
    """Real time in milliseconds, with one alarm."""

    def now(self) -> float: ...
    def set(self, delay: float, action: Action) -> None: ...
    def clear(self) -> None: ...


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """Return the stored text, "" if there is none, or None if the browser refuses to say."""

    def set(self, key: str, text: str) -> bool:
        """Store the text, and return whether that worked."""


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage:
        """This storage lasts as long as the tab does, even if it is reloaded or discarded."""

    @property
    def language(self) -> str: ...

    def languages(self) -> list[tuple[str, str]]:
        """Return the code of each of the site's languages, and that language's name for itself."""

    def known_languages(self) -> list[str]:
        """Return every code that a link may name, even those that this site has no page for."""

    def fetch_language(self, code: str, on_done: OnDone) -> None:
        """Find out whether the page of that language can be opened just now."""

    def go_to_language(self, code: str, handover: str) -> None:
        """Open the page of that language, and hand a text over to it."""

    def take_handover(self) -> str:
        """Return the text that the page of another language handed over, if there is one."""

    def arrival(self) -> Arrival: ...
    def query(self) -> Query: ...
    def set_query(self, query: Query) -> None: ...

    def link(self, query: Query) -> str:
        """Return the address that other people should open for this query."""

    def set_own_link(self, query: Query) -> None:
        """Make the browser's own Share button give the link for this query."""

    def share(self, link: str, on_copied: OnDone) -> None: ...
    def copy(self, text: str, on_done: OnDone) -> None: ...
    def print(self, on_done: OnDone) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def has_voice(self) -> bool: ...
    def today(self) -> str: ...
    def date_text(self, date: str) -> str: ...
    def new_timer(self) -> Timer: ...

    def fresh_code(self) -> str:
        """Return a random deal code."""

    def tell_host(self, message: dict[str, object]) -> None:
        """Send a message to the page that embeds the game."""

    def download_in_background(self, on_done: OnDone) -> None:
        """Fetch all the code that the first flip did not need."""
