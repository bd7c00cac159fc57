"""The owner's settings file, read and checked before anything is written."""

import re
import tomllib
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from war.site.catalogues import languages, translation
from war.site.page import fragment
from war.site.sources import Files, SiteError, with_plain_newlines
from war.site.theme import local_path
from war.site.wording import Words, rephrased

FILE = "site.toml"
PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif")


@dataclass(frozen=True)
class Settings:
    name: str = ""
    description: str = ""
    url: str = ""  # of the game's folder, with a final slash
    share_url: str = ""
    logo: Path | None = None
    home: str = ""
    article: str | None = None  # markup
    article_pictures: Files = field(default_factory=dict)  # by their `src`
    languages: tuple[str, ...] = field(default_factory=lambda: tuple(languages()))
    words: dict[str, Words] = field(default_factory=dict)  # by language
    spare_folders: tuple[str, ...] = ()  # These repeat the root's page, so that old links work.

    @property
    def language(self) -> str:
        """The site's own."""
        return self.languages[0]

    def words_in(self, language: str) -> Words:
        """The catalogue's, under the owner's."""
        return {**translation(language).words, **self.words.get(language, {})}

    def folder_of(self, language: str) -> str:
        """The site's own language has the page at the root."""
        return "" if language == self.language else f"{language}/"

    def pages(self) -> dict[str, str]:
        """The language of the page in each folder, with the root first."""
        pages = {self.folder_of(language): language for language in self.languages}
        return pages | dict.fromkeys(self.spare_folders, self.language)


def settings_for(folder: Path, config: Path | None, url: str) -> Settings:
    """From `config`, or else from the folder's own file. `url` serves if the file has none."""
    path = config or folder / FILE
    settings = Settings()
    if path.with_name(f"{path.name}.txt").exists() and not path.exists():
        raise SiteError(f"{path}.txt must be named {path.name}. Notepad adds the .txt.")
    if config or path.exists():
        try:
            settings = _checked(tomllib.loads(_read(path)), path.parent)
        except tomllib.TOMLDecodeError as error:
            advice = 'Use straight quotes ("), plain spaces, and / rather than \\ in paths.'
            raise SiteError(f"{path} is not valid TOML: {error}. {advice}") from error
        except SiteError as error:
            raise SiteError(f"{path}: {error}") from error
    return (
        replace(settings, url=_folder_address("--url", url))
        if url and not settings.url
        else settings
    )


def _checked(given: dict[str, Any], beside: Path) -> Settings:
    readers: dict[str, Any] = {
        "name": _text,
        "description": _text,
        "url": _folder_address,
        "share_url": _address,
        "logo": lambda key, value: _logo(beside / _text(key, value)),
        "home": _link,
        "article": lambda key, value: _read(beside / _text(key, value)),
        "languages": _languages,
        "words": _words,
    }
    for key in given:
        if key not in readers:
            close = get_close_matches(key.lower(), readers, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(readers)}."
            raise SiteError(f'There is no setting "{key}". {advice}')
    settings = Settings(**{key: readers[key](key, value) for key, value in given.items()})
    if settings.article:
        pictures = _pictures_in(settings.article, (beside / given["article"]).parent)
        settings = replace(settings, article_pictures=pictures)
    return settings


def _text(key: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise SiteError(f"{key} must be some text, in quotes.")
    return value.strip()


def _address(key: str, value: object) -> str:
    address = _text(key, value)
    if not re.fullmatch(r"(?i)https?://[^\s/?#]+\S*", address):
        raise SiteError(
            f'{key} must be a whole address that begins with https://, not "{address}".'
        )
    return address


def _folder_address(key: str, value: object) -> str:
    address = _address(key, value)
    if "?" in address or "#" in address:
        raise SiteError(f"{key} must be the address of the game’s folder, with no ? or #.")
    return address.removesuffix("index.html").rstrip("/") + "/"


def _link(key: str, value: object) -> str:
    link = _text(key, value)
    return link if link.startswith(("/", "./", "../")) else _address(key, link)


def _logo(path: Path) -> Path:
    if _file(path).suffix.lower() not in PICTURES:
        raise SiteError(f"The logo {path} must be one of {', '.join(PICTURES)}.")
    return path


def _languages(key: str, value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        raise SiteError(f'{key} must be a list, such as ["en"].')
    return tuple(dict.fromkeys(map(_language, value)))


def _language(code: object) -> str:
    if code not in languages():
        raise SiteError(f'The game has no language "{code}". It has: {", ".join(languages())}.')
    return str(code)


def _words(key: str, value: object) -> dict[str, Words]:
    if not isinstance(value, dict) or not all(isinstance(each, dict) for each in value.values()):
        raise SiteError(f"Phrases go under a language, as in [{key}.en].")
    words = {}
    for code, phrases in value.items():
        language, own = _language(code), {old: _phrase(old, new) for old, new in phrases.items()}
        words[language] = rephrased(own, translation(language).words)
    return words


def _phrase(english: str, new: object) -> str | list[str]:
    key = f'"{english}"'
    return [_text(key, form) for form in new] if isinstance(new, list) else _text(key, new)


def _pictures_in(article: str, beside: Path) -> Files:
    sources = (picture.attrs["src"] or "" for picture in fragment(article).css("img[src]"))
    paths = {src: local_path(src) for src in sources if not src.startswith("/")}
    return {src: read_picture(beside / path) for src, path in paths.items() if path}


def read_picture(path: Path) -> bytes:
    return with_plain_newlines(path.name, _file(path).read_bytes())


def _read(path: Path) -> str:
    try:
        return _file(path).read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        advice = "In Notepad, choose Save As and set Encoding to UTF-8."
        raise SiteError(f"{path.name} is not saved as UTF-8. {advice}") from error


def _file(path: Path) -> Path:
    if not path.is_file():
        raise SiteError(f"There is no file {path}")
    return path
