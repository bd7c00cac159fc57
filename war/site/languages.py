"""A static page for each language. The site's own is at the root, and each other in a folder."""

from html import escape

from babel import Locale

from war.site.page import Page
from war.site.settings import Settings


def place(page: Page, language: str, folder: str, settings: Settings) -> None:
    """Marks the page's language, and links it to the others. boot.js and Settings follow these."""
    root = page.one("html")
    root.attrs["lang"] = language
    root.attrs["dir"] = Locale(language).text_direction
    page.one('link[rel="manifest"]').attrs["href"] = f"{folder}manifest.webmanifest"
    if folder:
        page.insert_before("title", '<base href="../">')  # all else is shared
        page.one('link[rel="expect"]').attrs["href"] = f"{folder}#dialog"
    if len(settings.languages) > 1:
        links = [_link(each, settings) for each in settings.languages]
        door = f'<link rel="alternate" hreflang="x-default" href="{escape(settings.url or "./")}">'
        page.insert_before("script#boot", "".join([*links, door]))


def _link(language: str, settings: Settings) -> str:
    folder = settings.folder_of(language)
    name = (Locale(language).display_name or language).capitalize()
    address = escape(settings.url + folder or "./")
    return (
        f'<link rel="alternate" hreflang="{language}" href="{address}" '
        f'title="{name}" data-language="{folder or "./"}">'
    )
