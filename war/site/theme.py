"""Collects the owner's theme.css for the zip, with the files that it uses, such as a card back."""

import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import click
import tinycss2

from war.site.sources import THEME, Files
from war.site.styles import nested_tokens

# A quoted string inside one of these CSS functions is a URL.
URL_FUNCTIONS = ("url", "image-set", "-webkit-image-set")


def theme_files(folder: Path) -> Files:
    """Returns the theme and the files that it uses. It warns of any that cannot go in the zip."""
    files: Files = {}
    if (folder / THEME).is_file():
        _collect(folder, THEME, files)
    return files


def local_path(url: str) -> str:
    """Returns the path that a URL names, or "" if it is on another site or is not a file."""
    first_segment = url.partition("/")[0].partition("?")[0]
    has_scheme = ":" in first_segment
    if has_scheme or url.startswith("//"):
        return ""
    return unquote(urlsplit(url).path)


def _collect(folder: Path, name: str, files: Files) -> None:
    """Adds a file to `files`. For a stylesheet, it also adds every file that it uses."""
    files[name] = (folder / name).read_bytes()
    if not name.endswith(".css"):
        return
    for url in _urls_in_stylesheet(files[name]):
        path = local_path(url)
        if not path:
            continue
        used_name = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        if not (folder / used_name).resolve().is_relative_to(folder):
            _warn(name, url, f"is outside {folder}, so it is not in the zip")
        elif not (folder / used_name).is_file():
            _warn(name, url, f"is missing from {folder}")
        elif used_name not in files:
            _collect(folder, used_name, files)


def _urls_in_stylesheet(css: bytes) -> Iterator[str]:
    """Yields the URLs of the pictures, fonts and other stylesheets that `css` uses."""
    rules, _ = tinycss2.parse_stylesheet_bytes(css, skip_comments=True, skip_whitespace=True)
    for rule in rules:
        if rule.type == "error":
            continue
        is_import = rule.type == "at-rule" and rule.lower_at_keyword == "import"
        yield from _urls_in_tokens(rule.prelude, strings_are_urls=is_import)
        if rule.content:
            yield from _urls_in_tokens(rule.content, strings_are_urls=is_import)


def _urls_in_tokens(tokens: list[Any], strings_are_urls: bool) -> Iterator[str]:
    for token in tokens:
        if token.type == "url" or (strings_are_urls and token.type == "string"):
            yield token.value
        is_url_function = token.type == "function" and token.lower_name in URL_FUNCTIONS
        yield from _urls_in_tokens(nested_tokens(token), strings_are_urls=is_url_function)


def _warn(stylesheet: str, url: str, problem: str) -> None:
    click.echo(f"Warning: {stylesheet} uses {url}, which {problem}.", err=True)
