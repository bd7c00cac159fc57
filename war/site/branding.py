"""Makes the page and the app the owner's, and describes them for search and previews."""

import json
from hashlib import sha256
from html import escape
from pathlib import PurePosixPath

from war.site.catalogues import translation
from war.site.page import Page, fragment
from war.site.settings import Settings, read_picture
from war.site.sources import Files
from war.site.theme import local_path
from war.site.wording import MANIFEST_FIELDS, english_manifest, json_script, reword_page, reworded

PREVIEW = "static/preview.jpg"
LOGO_STYLE = (
    ".logo{display:flex;flex:none;align-items:center;justify-content:center;min-width:44px;"
    "height:44px}.logo img{height:32px;max-width:max(44px,min(14vw,120px));object-fit:contain}"
)


def brand(page: Page, settings: Settings, language: str) -> None:
    reword_page(page, settings.words_in(language), translation(language).plurals)
    if settings.name:
        for node in (page.one("title"), page.one("#war h1"), page.one("#brand")):
            node.inner_html = escape(settings.name)
        page.one("#brand").attrs["data-own"] = ""
    # The styles size the name on the felt so that its longest word fits the lane.
    letters = max(map(len, page.one("#brand").text().split()), default=1)
    page.one("#brand").attrs["style"] = f"--letters:{letters}"
    if settings.description:
        page.one('meta[name="description"]').attrs["content"] = settings.description
    if settings.article is not None:
        _replace_article(page, settings.article, settings.article_pictures)
    _add_logo(page, settings)
    _describe(page, settings, language)


def manifests(settings: Settings, language: str, folder: str) -> Files:
    """One for the bare address. The other has no start_url, so it starts where it was installed."""
    manifest = english_manifest()
    words = settings.words_in(language)
    for field in MANIFEST_FIELDS:
        own = settings.description if field == "description" else settings.name
        manifest[field] = own or reworded(manifest[field], words)
    if folder:
        manifest["scope"] = "../"
        manifest["icons"] = [icon | {"src": f"../{icon['src']}"} for icon in manifest["icons"]]
    return {
        f"{folder}manifest.webmanifest": json.dumps(manifest | {"start_url": "./"}).encode(),
        f"{folder}link.webmanifest": json.dumps(manifest).encode(),
    }


def owners_pictures(settings: Settings) -> Files:
    pictures = {local_path(src): data for src, data in settings.article_pictures.items()}
    if settings.logo:
        pictures[settings.logo.name] = read_picture(settings.logo)
    return {_published(name, data): data for name, data in pictures.items()}


def _published(name: str, data: bytes) -> str:
    return f"static/own/{sha256(data).hexdigest()[:10]}{PurePosixPath(name).suffix.lower()}"


def _replace_article(page: Page, markup: str, pictures: Files) -> None:
    article = fragment(markup)
    for picture in article.css("img[src]"):
        if (src := picture.attrs["src"]) in pictures:
            picture.attrs["src"] = _published(local_path(src), pictures[src])
    for stray in article.css("title, meta"):  # from a whole document's head
        stray.decompose()
    page.replace("#manual > :not(.credit)", article.inner_html or "")


def _add_logo(page: Page, settings: Settings) -> None:
    if not (settings.logo or settings.home):
        return
    source = page.one('link[rel="icon"]').attrs["href"]
    if settings.logo:
        source = _published(settings.logo.name, read_picture(settings.logo))
    picture = f'<img src="{source}" alt="{escape(page.one("title").text())}">'
    link = f'href="{escape(settings.home)}" target="_blank" rel="noopener"'
    tag, attributes = ("a", link) if settings.home else ("span", "")
    page.insert_before(".bar > *", f'<{tag} class="logo" {attributes}>{picture}</{tag}>')
    page.append("head", f"<style>@layer game{{{LOGO_STYLE}}}</style>")


def _describe(page: Page, settings: Settings, language: str) -> None:
    name = page.one("title").text()
    description = page.one('meta[name="description"]').attrs["content"] or ""
    picture = settings.url + PREVIEW
    own = settings.url + settings.folder_of(language)
    address = {"url": own} if settings.url else {}
    graph = {"type": "website", "title": name, "description": description, "image": picture}
    names = {"twitter:card": "summary_large_image", "share-url": settings.share_url or settings.url}
    about = {
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": name,
        "description": description,
        "image": picture,
        "inLanguage": language,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "isAccessibleForFree": True,
    }
    tags = [
        f'<link rel="canonical" href="{escape(own or "./")}">',
        *(f'<meta property="og:{k}" content="{escape(v)}">' for k, v in (graph | address).items()),
        *(
            f'<meta name="{key}" content="{escape(value)}">'
            for key, value in names.items()
            if value
        ),
        json_script(about | address, 'type="application/ld+json"'),
    ]
    page.append("head", "".join(tags))
