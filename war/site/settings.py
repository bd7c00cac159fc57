"""Reads and checks site.toml, the settings of the site's owner, before anything is written."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from war.installed import languages
from war.site.catalogues import check_catalogue_names, find_language, translation
from war.site.extraction import Words
from war.site.owner_phrases import match_phrases
from war.site.page import fragment
from war.site.sources import Files, SiteError, with_plain_newlines
from war.site.theme import local_path

SETTINGS_FILE = "site.toml"
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")


@dataclass(frozen=True)
class Settings:
    name: str = ""
    description: str = ""
    url: str = ""  # the address of the game's folder, with a final slash
    share_url: str = ""
    logo: Path | None = None
    home: str = ""  # the address that the logo links to
    article: str | None = None  # HTML
    article_pictures: Files = field(default_factory=dict)  # by their `src`
    languages: tuple[str, ...] = field(default_factory=lambda: tuple(languages()))
    words: dict[str, Words] = field(default_factory=dict)  # by language
    alias_folders: tuple[str, ...] = ()  # These repeat the root's page, so that old links work.

    @property
    def main_language(self) -> str:
        """Returns the language of the page at the site's root."""
        return self.languages[0]

    def words_in(self, language: str) -> Words:
        """Returns a language's translations, overridden by the owner's phrases."""
        return {**translation(language).words, **self.words.get(language, {})}

    def folder_of(self, language: str) -> str:
        """Returns the folder of a language's page, such as "fr/", or "" for the root."""
        return "" if language == self.main_language else f"{language}/"

    def pages(self) -> dict[str, str]:
        """Maps each folder to the language of its page, with the root first."""
        pages = {self.folder_of(language): language for language in self.languages}
        for folder in self.alias_folders:
            pages[folder] = self.main_language
        return pages


def settings_for(folder: Path, config: Path | None, url: str) -> Settings:
    """Reads the settings from `config`, or else from the site.toml in `folder` if there is one.

    `url` is used only if the settings give none.
    """
    check_catalogue_names()
    path = config or folder / SETTINGS_FILE
    if path.with_name(f"{path.name}.txt").exists() and not path.exists():
        raise SiteError(f"{path}.txt must be named {path.name}. Notepad adds the .txt.")
    settings = Settings()
    if config or path.exists():
        settings = _read_settings(path)
    if url and not settings.url:
        settings = replace(settings, url=_parse_folder_url("--url", url))
    return settings


def read_picture(path: Path) -> bytes:
    _require_file(path)
    return with_plain_newlines(path.name, path.read_bytes())


def _read_settings(path: Path) -> Settings:
    try:
        return _parse_settings(tomllib.loads(_read_utf8(path)), path.parent)
    except tomllib.TOMLDecodeError as error:
        advice = 'Use straight quotes ("), plain spaces, and / rather than \\ in paths.'
        raise SiteError(f"{path} is not valid TOML: {error}. {advice}") from error
    except SiteError as error:
        raise SiteError(f"{path}: {error}") from error


def _parse_settings(toml: dict[str, Any], folder: Path) -> Settings:
    """Checks every setting. Paths among them are relative to `folder`."""
    # Each parser takes the setting's key, for its error messages, and the value.
    parsers: dict[str, Callable[[str, object], Any]] = {
        "name": _parse_text,
        "description": _parse_text,
        "url": _parse_folder_url,
        "share_url": _parse_url,
        "logo": partial(_parse_logo, folder),
        "home": _parse_link,
        "article": partial(_parse_article, folder),
        "languages": _parse_languages,
        "words": _parse_words,
    }
    for key in toml:
        if key not in parsers:
            close = get_close_matches(key.lower(), parsers, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(parsers)}."
            raise SiteError(f'There is no setting "{key}". {advice}')
    values = {key: parsers[key](key, value) for key, value in toml.items()}
    if values.get("article"):
        article_folder = (folder / toml["article"]).parent
        values["article_pictures"] = _read_article_pictures(values["article"], article_folder)
    return Settings(**values)


def _parse_text(key: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise SiteError(f"{key} must be some text, in quotes.")
    return value.strip()


def _parse_url(key: str, value: object) -> str:
    url = _parse_text(key, value)
    if not re.fullmatch(r"(?i)https?://[^\s/?#]+\S*", url):
        raise SiteError(f'{key} must be a whole address that begins with https://, not "{url}".')
    return url


def _parse_folder_url(key: str, value: object) -> str:
    url = _parse_url(key, value)
    if "?" in url or "#" in url:
        raise SiteError(f"{key} must be the address of the game’s folder, with no ? or #.")
    return url.removesuffix("index.html").rstrip("/") + "/"


def _parse_link(key: str, value: object) -> str:
    """Accepts a whole URL, or a path on the same site."""
    link = _parse_text(key, value)
    if link.startswith(("/", "./", "../")):
        return link
    return _parse_url(key, link)


def _parse_logo(folder: Path, key: str, value: object) -> Path:
    path = folder / _parse_text(key, value)
    _require_file(path)
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        raise SiteError(f"The logo {path} must be one of {', '.join(PICTURE_SUFFIXES)}.")
    return path


def _parse_article(folder: Path, key: str, value: object) -> str:
    return _read_utf8(folder / _parse_text(key, value))


def _parse_languages(key: str, value: object) -> tuple[str, ...]:
    """Returns the codes in the order given, without repeats."""
    if not isinstance(value, list) or not value:
        raise SiteError(f'{key} must be a list, such as ["en"].')
    codes = [find_language(str(code)) for code in value]
    return tuple(dict.fromkeys(codes))


def _parse_words(key: str, value: object) -> dict[str, Words]:
    if not isinstance(value, dict) or not all(isinstance(each, dict) for each in value.values()):
        raise SiteError(f"Phrases go under a language, as in [{key}.en].")
    words = {}
    for code, table in value.items():
        language = find_language(code)
        if language in words:
            raise SiteError(f"[{key}.{code}] repeats {language}. Put its phrases in one table.")
        phrases = {english: _parse_phrase(english, phrase) for english, phrase in table.items()}
        words[language] = match_phrases(phrases, translation(language).words)
    return words


def _parse_phrase(english: str, phrase: object) -> str | list[str]:
    """Accepts one text, or a list of plural forms."""
    key = f'"{english}"'
    if isinstance(phrase, list):
        return [_parse_text(key, form) for form in phrase]
    return _parse_text(key, phrase)


def _read_article_pictures(article: str, folder: Path) -> Files:
    """Reads the pictures that the article names by relative paths, and keys them by `src`."""
    pictures = {}
    for picture in fragment(article).css("img[src]"):
        src = picture.attrs["src"] or ""
        if src.startswith("/"):
            continue
        path = local_path(src)
        if path:
            pictures[src] = read_picture(folder / path)
    return pictures


def _read_utf8(path: Path) -> str:
    _require_file(path)
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        advice = "In Notepad, choose Save As and set Encoding to UTF-8."
        raise SiteError(f"{path.name} is not saved as UTF-8. {advice}") from error


def _require_file(path: Path) -> None:
    if not path.is_file():
        raise SiteError(f"There is no file {path}")
