"""Locates and reads the source files of the page: index.html and what is in static/."""

from pathlib import Path

from war import installed

Files = dict[str, bytes]  # contents by file name

PACKAGE = installed.PACKAGE
ROOT = installed.ROOT
STATIC = ROOT / "static"
THEME = "theme.css"
RUNTIMES = ("micropython", "pyodide")
# This lists every kind of file that the game ships. `mimetypes` is not used, because on Windows
# it reads wrong answers from the registry.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
TEXT = (".css", ".html", ".js", ".json", ".py", ".svg", ".txt", ".webmanifest")


class SiteError(Exception):
    """The site cannot be made. The message says why."""


def read_static(*patterns: str) -> Files:
    """Reads the files in static/ that match the patterns, and keys them by name without folder."""
    files: Files = {}
    for pattern in patterns:
        paths = [path for path in STATIC.glob(pattern) if _is_shipped(path)]
        if not paths:
            raise SiteError(f"{STATIC / pattern} is missing. Install the project again.")
        # Paths are sorted as strings, because Windows would otherwise ignore their case.
        for path in sorted(paths, key=str):
            files[path.name] = with_plain_newlines(path.name, path.read_bytes())
    return files


def with_plain_newlines(name: str, data: bytes) -> bytes:
    """Turns CRLF into LF in a text file, to undo what git does on Windows."""
    return data.replace(b"\r\n", b"\n") if name.endswith(TEXT) else data


def read_text(path: str) -> str:
    """Reads a source file by its path from the folder that holds index.html."""
    return (ROOT / path).read_text("utf-8")


def _is_shipped(path: Path) -> bool:
    """Tells the game's files from those that systems leave, such as .DS_Store and Thumbs.db."""
    return path.suffix in TYPES and not path.name.startswith(".")
