"""Marks a page with its language, and links it to the pages in the other languages.

The page in the site's main language is at the root. Each other language has a folder.
"""

from html import escape

from war.installed import languages
from war.site.catalogues import locale_of
from war.site.page import Page
from war.site.settings import Settings


def set_language(page: Page, language: str, folder: str, settings: Settings) -> None:
    """Sets up the page that is served from `folder`, which is "" for the root."""
    root = page.one("html")
    root.attrs["lang"] = language
    root.attrs["dir"] = locale_of(language).text_direction
    # A link may name any of the game's languages without being refused, even on a site without it.
    root.attrs["data-known"] = " ".join(languages())
    page.one('link[rel="manifest"]').attrs["href"] = f"{folder}manifest.webmanifest"
    if folder:
        # The folder holds only the page and its manifests. All other files are the root's.
        page.insert_before("title", '<base href="../">')
        page.one('link[rel="expect"]').attrs["href"] = f"{folder}#dialog"
    if len(settings.languages) > 1:
        # boot.js and the Settings dialog read these links to find the other languages.
        links = [_language_link(each, settings) for each in settings.languages]
        root_url = escape(settings.url or "./")
        links.append(f'<link rel="alternate" hreflang="x-default" href="{root_url}">')
        page.insert_before("script#boot", "".join(links))


def _language_link(language: str, settings: Settings) -> str:
    folder = settings.folder_of(language)
    name = locale_of(language).display_name or language
    # Only the first letter changes, so that "Português (Brasil)" keeps its other capital.
    name = name[0].title() + name[1:]
    url = settings.url + folder
    return (
        f'<link rel="alternate" hreflang="{language}" href="{escape(url or "./")}" '
        f'title="{escape(name)}" data-language="{folder or "./"}">'
    )
