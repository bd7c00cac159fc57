"""Describes a page to search engines and to the apps that show previews of links."""

from html import escape

from war.site.page import Page, json_script
from war.site.settings import Settings


def add_metadata(page: Page, settings: Settings, language: str, preview_url: str) -> None:
    """Adds the canonical link, Open Graph tags and schema.org data to the page's head."""
    name = page.one("title").text()
    description = page.one('meta[name="description"]').attrs["content"] or ""
    page_url = settings.url + settings.folder_of(language)

    open_graph = {
        "type": "website",
        "title": name,
        "description": description,
        "image": preview_url,
    }
    schema = {
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": name,
        "description": description,
        "image": preview_url,
        "inLanguage": language,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "isAccessibleForFree": True,
    }
    if settings.url:
        open_graph["url"] = page_url
        schema["url"] = page_url

    tags = [f'<link rel="canonical" href="{escape(page_url or "./")}">']
    for key, value in open_graph.items():
        tags.append(f'<meta property="og:{key}" content="{escape(value)}">')
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    share_url = settings.share_url or settings.url
    if share_url:
        tags.append(f'<meta name="share-url" content="{escape(share_url)}">')
    tags.append(json_script(schema, 'type="application/ld+json"'))
    page.append("head", "".join(tags))
