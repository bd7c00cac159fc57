"""Applies the owner's name, words, article and logo to the page and to the app's manifests."""

import json
from hashlib import sha256
from html import escape
from pathlib import PurePosixPath

from war.site.catalogues import translation
from war.site.extraction import MANIFEST_FIELDS, english_manifest
from war.site.metadata import add_metadata
from war.site.page import Page, fragment
from war.site.rewording import reword_page, reword_text
from war.site.settings import Settings, read_picture
from war.site.sources import Files
from war.site.theme import local_path

PREVIEW = "static/preview.jpg"
LOGO_STYLE = (
    ".logo{display:flex;flex:none;align-items:center;justify-content:center;min-width:44px;"
    "height:44px}.logo img{height:32px;max-width:max(44px,min(14vw,120px));object-fit:contain}"
)


def brand(page: Page, settings: Settings, language: str) -> None:
    """Translates the page, and applies the owner's settings to it."""
    reword_page(page, settings.words_in(language), translation(language).plurals)
    _set_name(page, settings.name)
    if settings.description:
        page.one('meta[name="description"]').attrs["content"] = settings.description
    if settings.article is not None:
        _replace_article(page, settings.article, settings.article_pictures)
    if settings.logo or settings.home:
        _add_logo(page, settings)
    add_metadata(page, settings, language, preview_url=settings.url + PREVIEW)


def manifests(settings: Settings, language: str, folder: str) -> Files:
    """Returns the two web app manifests for the page in `folder`.

    manifest.webmanifest starts the app at the bare address. link.webmanifest has no start_url,
    so the app starts at the link from which it was installed. Chromium needs a start_url, so
    static/worker/manifest.js adds that link as one.
    """
    manifest = english_manifest()
    words = settings.words_in(language)
    for field in MANIFEST_FIELDS:
        owners_text = settings.description if field == "description" else settings.name
        manifest[field] = owners_text or reword_text(manifest[field], words)
    if folder:
        manifest["scope"] = "../"
        for icon in manifest["icons"]:
            icon["src"] = f"../{icon['src']}"
    return {
        f"{folder}manifest.webmanifest": json.dumps(manifest | {"start_url": "./"}).encode(),
        f"{folder}link.webmanifest": json.dumps(manifest).encode(),
    }


def owners_pictures(settings: Settings) -> Files:
    """Returns the article's pictures and the logo, by their paths in the built site."""
    pictures = [(local_path(src), data) for src, data in settings.article_pictures.items()]
    if settings.logo:
        pictures.append((settings.logo.name, read_picture(settings.logo)))
    return {_published_path(name, data): data for name, data in pictures}


def _published_path(name: str, data: bytes) -> str:
    fingerprint = sha256(data).hexdigest()[:10]
    suffix = PurePosixPath(name).suffix.lower()
    return f"static/own/{fingerprint}{suffix}"


def _set_name(page: Page, owners_name: str) -> None:
    if owners_name:
        for element in (page.one("title"), page.one("#war h1")):
            element.inner_html = escape(owners_name)
        page.append("#arena", f'<b id="brand" aria-hidden="true">{escape(owners_name)}</b>')


def _replace_article(page: Page, markup: str, pictures: Files) -> None:
    article = fragment(markup)
    for picture in article.css("img[src]"):
        src = picture.attrs["src"]
        if src in pictures:
            picture.attrs["src"] = _published_path(local_path(src), pictures[src])
    # The owner's file may be a whole document, whose head does not belong in the article.
    for element in article.css("title, meta"):
        element.decompose()
    page.replace("#manual > :not(.credit)", article.inner_html or "")


def _add_logo(page: Page, settings: Settings) -> None:
    """Puts the owner's logo, or else the game's icon, in the top bar."""
    src = page.one('link[rel="icon"]').attrs["href"]
    if settings.logo:
        src = _published_path(settings.logo.name, read_picture(settings.logo))
    picture = f'<img src="{src}" alt="{escape(page.one("title").text())}">'
    if settings.home:
        href = escape(settings.home)
        logo = f'<a class="logo" href="{href}" target="_blank" rel="noopener">{picture}</a>'
    else:
        logo = f'<span class="logo">{picture}</span>'
    page.insert_before(".bar > *", logo)
    page.append("head", f"<style>@layer game{{{LOGO_STYLE}}}</style>")
