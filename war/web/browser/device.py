"""Implements the `Device` protocol, which is all that the game asks of the browser."""

from pyscript.ffi import create_proxy

from war.engine.stream import CODE_LENGTH, deal_code
from war.play.storage.memory import LONGEST
from war.web.browser.dom import document, find, find_all, to_js, try_call, untyped_window, window
from war.web.browser.downloads import Downloads
from war.web.browser.host import IS_FRAMED, tell_host
from war.web.browser.timers import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.device import Arrival, OnDone
    from war.web.browser.printing import Printer

    Query = list[tuple[str, str]]

# One language's page hands a game to another's in a URL fragment that starts with this.
_HANDOVER_PREFIX = "game="


class Storage:
    """`localStorage` or `sessionStorage`, either of which the browser may refuse to open."""

    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = try_call("warRead", self._name, key, LONGEST)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        return bool(try_call(f"{self._name}.setItem", key, text))


class Browser:
    """The real `Device`. Where a method imports a module, that comes in the background download."""

    def __init__(self, downloads: Downloads) -> None:
        self.storage = Storage("localStorage")
        self.tab_storage = Storage("sessionStorage")
        self.language = find("html").lang
        self._downloads = downloads
        self._printer: Printer | None = None
        self._canonical_link = find('link[rel="canonical"]')
        self._original_canonical_url = ""
        if self._canonical_link:
            self._original_canonical_url = self._canonical_link.getAttribute("href") or ""
        self._canonical_query: Query = []

    def arrival(self) -> Arrival:
        if IS_FRAMED:
            return "unknown"
        navigations = untyped_window.performance.getEntriesByType("navigation")
        is_return = any([navigation.type != "navigate" for navigation in navigations])
        return "return" if is_return else "link"

    def new_timer(self) -> Timer:
        return Timer()

    def fresh_code(self) -> str:
        entropy = untyped_window.crypto.getRandomValues(untyped_window.Uint8Array.new(CODE_LENGTH))
        return deal_code(bytes(list(entropy)))

    def query(self) -> Query:
        return [(pair[0], pair[1]) for pair in untyped_window.warQuery()]

    def set_query(self, query: Query) -> None:
        address = _with_query(window.location.href, query)
        try_call("history.replaceState", "", "", address + window.location.hash)

    def link(self, query: Query) -> str:
        """Return the link to share for a query.

        It leads to the address that the site's owner has named, if any. Otherwise it leads to the
        site's root, which sends each visitor on to their language.
        """
        meta = find('meta[name="share-url"]')
        share_url = meta.getAttribute("content") if meta else None
        return _with_query(share_url or document.baseURI, query)

    def set_own_link(self, query: Query) -> None:
        """Put a query in the page's canonical link, which a browser shares if there is one."""
        if self._canonical_link and query != self._canonical_query:
            self._canonical_query = query
            url = self.link(query) if query else self._original_canonical_url
            self._canonical_link.setAttribute("href", url)

    def languages(self) -> list[tuple[str, str]]:
        links = find_all("link[data-language]")
        return [(link.getAttribute("hreflang") or "", link.title) for link in links]

    def known_languages(self) -> list[str]:
        return (find("html").getAttribute("data-known") or "").split()

    def fetch_language(self, code: str, on_done: OnDone) -> None:
        # Fetches may end in any order, so each has a callback of its own, which is never freed.
        untyped_window.warCanFetch(_language_url(code)).then(create_proxy(on_done))

    def go_to_language(self, code: str, handover: str) -> None:
        query = self.query() + [("lang", code)]
        address = _with_query(_language_url(code), query)
        fragment = _HANDOVER_PREFIX + untyped_window.encodeURIComponent(handover)
        window.location.replace(f"{address}#{fragment}")

    def take_handover(self) -> str:
        """Return the text that `go_to_language` sent, and remove it from the address."""
        fragment = window.location.hash[1:]
        if not fragment.startswith(_HANDOVER_PREFIX):
            return ""
        try_call("history.replaceState", "", "", window.location.href.partition("#")[0])
        return try_call("decodeURIComponent", fragment[len(_HANDOVER_PREFIX) :]) or ""

    def today(self) -> str:
        now = untyped_window.Date.new()
        return f"{now.getFullYear()}-{now.getMonth() + 1:02d}-{now.getDate():02d}"

    def date_text(self, date: str) -> str:
        day = untyped_window.Date.new(f"{date}T12:00")
        text: str = day.toLocaleDateString(self.language, to_js({"dateStyle": "medium"}))
        return text

    def print(self, on_done: OnDone) -> None:
        from war.web.browser.printing import Printer

        if not self._printer:
            self._printer = Printer()
        self._printer.print(on_done)

    def has_voice(self) -> bool:
        from war.web.browser.voice import local_voice

        return bool(local_voice())

    def toggle_full_screen(self) -> None:
        from war.web.browser.screen import toggle_full_screen

        toggle_full_screen()

    def share(self, link: str, on_copied: OnDone) -> None:
        from war.web.browser.clipboard import share_or_copy

        share_or_copy(link, on_copied)

    def copy(self, text: str, on_done: OnDone) -> None:
        from war.web.browser.clipboard import copy

        copy(text, on_done)

    def tell_host(self, message: dict[str, object]) -> None:
        tell_host(message)

    def download_in_background(self, on_done: OnDone) -> None:
        self._downloads.fetch_in_background(on_done)


def _language_url(language: str) -> str:
    folder = find(f'link[data-language][hreflang="{language}"]').getAttribute("data-language")
    address: str = untyped_window.URL.new(folder, document.baseURI).href
    return address


def _with_query(address: str, query: Query) -> str:
    """Return an address with its query replaced and its fragment removed."""
    base = address.split("#")[0].split("?")[0]
    search = untyped_window.URLSearchParams.new(to_js(query)).toString()
    if not search:
        return base
    last_name, _value = query[-1]
    if last_name == "deal":
        search += "&"  # Without it, a full stop after the link would become part of the deal code.
    return f"{base}?{search}"
