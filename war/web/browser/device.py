"""The browser as the `Device` of war/play/terms.py."""

from pyscript.ffi import create_proxy

from war.engine.stream import CODE_LENGTH, deal_code
from war.play.memory import LONGEST
from war.web.browser.dom import attempt, document, each, find, to_js, untyped, window
from war.web.browser.downloads import Downloads
from war.web.browser.host import IS_FRAMED, tell_host
from war.web.browser.timers import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Answer, Arrival
    from war.web.browser.outlets import Printer

    Query = list[tuple[str, str]]

_NOTE = "game="


class Storage:
    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = attempt("warRead", self._name, key, LONGEST)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        return bool(attempt(f"{self._name}.setItem", key, text))


class Browser:
    def __init__(self, downloads: Downloads) -> None:
        self.storage = Storage("localStorage")
        self.tab_storage = Storage("sessionStorage")
        self.language = find("html").lang
        self._downloads = downloads
        self._printer: Printer | None = None
        self._canonical = find('link[rel="canonical"]')
        self._bare_link = self._canonical and self._canonical.getAttribute("href")
        self._own_query: Query = []
        self._awaiting_pages: list[Answer] = []
        self._on_page_fetched = create_proxy(lambda is_ok: self._awaiting_pages.pop(0)(is_ok))

    def arrival(self) -> Arrival:
        if IS_FRAMED:
            return "unknown"
        navigations = untyped.performance.getEntriesByType("navigation")
        is_return = any([navigation.type != "navigate" for navigation in navigations])
        return "return" if is_return else "link"

    def new_timer(self) -> Timer:
        return Timer()

    def fresh_code(self) -> str:
        entropy = untyped.crypto.getRandomValues(untyped.Uint8Array.new(CODE_LENGTH))
        return deal_code(bytes(list(entropy)))

    def query(self) -> Query:
        return [(pair[0], pair[1]) for pair in untyped.warQuery()]

    def set_query(self, query: Query) -> None:
        address = _with_query(window.location.href, query)
        attempt("history.replaceState", "", "", address + window.location.hash)

    def link(self, query: Query) -> str:
        """It leads to the site's root, which sends each visitor on to their language."""
        owners = find('meta[name="share-url"]')
        return _with_query((owners and owners.getAttribute("content")) or document.baseURI, query)

    def set_own_link(self, query: Query) -> None:
        """A browser shares a page's canonical link, where it has one, and not its address."""
        if self._canonical and query != self._own_query:
            self._own_query = query
            self._canonical.setAttribute(
                "href", self.link(query) if query else self._bare_link or ""
            )

    def languages(self) -> list[tuple[str, str]]:
        links = each("link[data-language]")
        return [(link.getAttribute("hreflang") or "", link.title) for link in links]

    def fetch_language(self, code: str, on_done: Answer) -> None:
        self._awaiting_pages.append(on_done)
        untyped.warCanFetch(_page_of(code)).then(self._on_page_fetched)

    def go_to_language(self, code: str, note: str) -> None:
        query = self.query() + [("lang", code)]
        window.location.replace(
            f"{_with_query(_page_of(code), query)}#{_NOTE}{untyped.encodeURIComponent(note)}"
        )

    def take_note(self) -> str:
        fragment = window.location.hash[1:]
        if not fragment.startswith(_NOTE):
            return ""
        attempt("history.replaceState", "", "", window.location.href.partition("#")[0])
        return attempt("decodeURIComponent", fragment[len(_NOTE) :]) or ""

    def today(self) -> str:
        now = untyped.Date.new()
        return f"{now.getFullYear()}-{now.getMonth() + 1:02d}-{now.getDate():02d}"

    def date_text(self, date: str) -> str:
        day = untyped.Date.new(f"{date}T12:00")
        text: str = day.toLocaleDateString(self.language, to_js({"dateStyle": "medium"}))
        return text

    def print(self, on_done: Answer) -> None:
        from war.web.browser.outlets import Printer

        self._printer = self._printer or Printer()
        self._printer.print(on_done)

    def has_voice(self) -> bool:
        from war.web.browser.voice import local_voice

        return bool(local_voice())

    def toggle_full_screen(self) -> None:
        from war.web.browser.outlets import toggle_full_screen

        toggle_full_screen()

    def share(self, link: str, on_copied: Answer) -> None:
        from war.web.browser.outlets import share

        share(link, on_copied)

    def copy(self, text: str, on_done: Answer) -> None:
        from war.web.browser.outlets import copy

        copy(text, on_done)

    def tell_host(self, message: dict[str, object]) -> None:
        tell_host(message)

    def download_rest(self, on_done: Answer) -> None:
        self._downloads.fetch(True, on_done)


def _page_of(language: str) -> str:
    folder = find(f'link[data-language][hreflang="{language}"]').getAttribute("data-language")
    address: str = untyped.URL.new(folder, document.baseURI).href
    return address


def _with_query(address: str, query: Query) -> str:
    search = untyped.URLSearchParams.new(to_js(query)).toString()
    if query and query[-1][0] == "deal":
        search += "&"  # Without it, a full stop after the link would become part of the deal code.
    return address.split("#")[0].split("?")[0] + (f"?{search}" if search else "")
