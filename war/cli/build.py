"""`war build`: writes the site into a folder that may hold other people's files."""

import json
import re
import zipfile
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from urllib.parse import unquote

import click

from war.cli.site import THEME, Files, site_files

LEDGER = ".war-build.json"  # what builds wrote here, with the hash of each file
ZIP_MARK = b"Written by war build"
KEPT_IF_PRESENT = (THEME, ".nojekyll")


def build_site(folder: Path, runtime: str, with_zip: bool) -> None:
    folder = folder.resolve()
    archive = folder.parent / f"{folder.name}.zip"
    pictures = _theme_pictures(folder)
    files = site_files(runtime, release=True, owner_files=(THEME, *pictures))
    owners = {n: (folder / n).read_bytes() for n in KEPT_IF_PRESENT if (folder / n).is_file()}
    ours = {name: data for name, data in files.items() if name not in owners}
    earlier = _read_ledger(folder)

    in_the_way = [folder / name for name in ours if _is_foreign(folder, name, earlier)]
    if with_zip and archive.exists() and not _is_our_zip(archive):
        in_the_way.append(archive)
    if in_the_way:
        listing = "".join(f"\n  {path}" for path in in_the_way)
        raise click.ClickException(
            f"Nothing was written: no earlier build wrote these files.{listing}\n"
            "Move them, or build into another folder."
        )

    _write(folder, ours, earlier)
    click.echo(f"Built the game in {folder}")
    if with_zip:
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
            zipped.comment = ZIP_MARK
            for name in dict.fromkeys([*files, *pictures]):
                zipped.write(folder / name, name)
        click.echo(f"Zipped it as {archive}")


def _write(folder: Path, files: Files, earlier: dict[str, str]) -> None:
    hashes = {name: _hash(data) for name, data in files.items() if name not in KEPT_IF_PRESENT}
    folder.mkdir(parents=True, exist_ok=True)
    # Claimed before they are written, so that a build that is cut off can be run again.
    (folder / LEDGER).write_text(json.dumps(hashes | earlier, indent=1))
    for name, data in files.items():
        path = folder / name
        if path.exists() and _hash(path.read_bytes()) not in (earlier.get(name), _hash(data)):
            _keep_edited_copy(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    for name in earlier.keys() - files.keys():
        path = folder / name
        if (
            _is_inside(folder, name)
            and path.is_file()
            and _hash(path.read_bytes()) == earlier[name]
        ):
            path.unlink()
            with suppress(OSError):  # not empty
                path.parent.rmdir()
    (folder / LEDGER).write_text(json.dumps(hashes, indent=1))


def _keep_edited_copy(path: Path) -> None:
    names = (path.with_name(f"{path.name}.edited-{number}") for number in count(1))
    copy = path.rename(next(name for name in names if not name.exists()))
    click.echo(f"{path.name} was changed since the last build. Your copy is now {copy}", err=True)


def _read_ledger(folder: Path) -> dict[str, str]:
    if not (folder / LEDGER).exists():
        return {}
    try:
        return dict(json.loads((folder / LEDGER).read_bytes()))
    except (ValueError, TypeError) as error:
        message = f"{folder / LEDGER} is damaged. Build into another folder."
        raise click.ClickException(message) from error


def _is_foreign(folder: Path, name: str, earlier: dict[str, str]) -> bool:
    return not _is_inside(folder, name) or ((folder / name).exists() and name not in earlier)


def _is_inside(folder: Path, name: str) -> bool:
    """False for a path that leaves the folder or passes through a link."""
    return (folder / name).resolve() == folder / name and (folder / name).is_relative_to(folder)


def _is_our_zip(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as zipped:
        return zipped.comment == ZIP_MARK


def _theme_pictures(folder: Path) -> list[str]:
    """The owner's files that their theme uses, such as a card back."""
    if not (folder / THEME).is_file():
        return []
    css = (folder / THEME).read_text("utf-8", errors="replace")
    urls = re.findall(r"""url\(\s*["']?([\w%./ -]+?)["']?\s*\)""", css)
    names = [Path(unquote(url)).as_posix() for url in urls]
    return [name for name in names if _is_inside(folder, name) and (folder / name).is_file()]


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
