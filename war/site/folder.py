"""Changes the files of a live site, so that a failure at any moment leaves it playing."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

import click

from war.site.sources import Files, SiteError, with_plain_newlines

# What builds wrote here: each file's hash or, while a build is under way, a list of its hashes.
LEDGER = ".war-build.json"
STAGING = ".war-staging-"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written = self._read_ledger()

    def in_the_way(self, files: Files) -> list[Path]:
        """The links, and the files of other people, that writing `files` would harm."""
        names = [name for name, data in files.items() if self._is_foreign(name, data)]
        return [self.path / name for name in names + [LEDGER] * self._is_astray(LEDGER)]

    def has_built(self, name: str) -> bool:
        return name in self._written

    @contextmanager
    def updating(self, files: Files, gifts: Files) -> Iterator[None]:
        """If the block succeeds, `files` take their places in order. `gifts` become the owner's."""
        hashes = {name: _hash(data) for name, data in files.items()}
        changed = {name: data for name, data in files.items() if self._read(name) != data}
        claims = self._written | {n: [*self._written.get(n, []), h] for n, h in hashes.items()}
        steps = [
            (self.path / LEDGER, json.dumps(claims).encode()),
            *(step for name in changed for step in self._rescue(name, files[name])),
            *((self.path / name, data) for name, data in (gifts | changed).items()),
        ]
        # All that needs room on the disk happens first. What follows only renames and deletes.
        with self._staging() as stage:
            staged = [write_through(stage / str(n), data) for n, (_, data) in enumerate(steps)]
            ledger = write_through(stage / LEDGER, json.dumps(hashes, indent=1).encode())
            yield
            for file, (target, _) in zip(staged, steps, strict=True):
                target.parent.mkdir(parents=True, exist_ok=True)
                file.replace(target)
            for name in self._written.keys() - files.keys() - gifts.keys():
                self._remove(name)
            ledger.replace(self.path / LEDGER)

    @contextmanager
    def _staging(self) -> Iterator[Path]:
        self.path.mkdir(parents=True, exist_ok=True)
        for abandoned in self.path.glob(f"{STAGING}*"):
            shutil.rmtree(abandoned)
        stage = self.path / f"{STAGING}{os.getpid()}"
        stage.mkdir()
        try:
            yield stage
        finally:
            shutil.rmtree(stage, ignore_errors=True)

    def _rescue(self, name: str, replacement: bytes) -> list[tuple[Path, bytes]]:
        data = self._read(name)
        if data is None or self._is_ours(name, data, _hash(replacement)):
            return []
        return [(place_for_edited(self.path / name, data), data)]

    def _remove(self, name: str) -> None:
        if not self._is_astray(name):
            data = self._read(name)
            if data is not None and self._is_ours(name, data):
                (self.path / name).unlink()
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # not empty
                    (self.path / parent).rmdir()

    def _read(self, name: str) -> bytes | None:
        return (self.path / name).read_bytes() if (self.path / name).is_file() else None

    def _is_ours(self, name: str, data: bytes, *also: str) -> bool:
        known = {*self._written.get(name, []), *also}
        return _hash(data) in known or _hash(with_plain_newlines(name, data)) in known

    def _is_foreign(self, name: str, replacement: bytes) -> bool:
        if self._is_astray(name):
            return True
        data = self._read(name)
        is_new = data is not None and name not in self._written
        return is_new and not self._is_ours(name, data or b"", _hash(replacement))

    def _is_astray(self, name: str) -> bool:
        """True for a path that leaves the folder, passes through a link or cannot be a file."""
        path = self.path / name
        if Path(os.path.realpath(path)) != path or not path.is_relative_to(self.path):
            return True
        return path.is_dir() or path.is_symlink() or any(up.is_file() for up in path.parents)

    def _read_ledger(self) -> dict[str, list[str]]:
        if self._is_astray(LEDGER) or not (self.path / LEDGER).exists():
            return {}
        try:
            entries = json.loads((self.path / LEDGER).read_bytes()).items()
            return {name: [h] if isinstance(h, str) else list(map(str, h)) for name, h in entries}
        except (ValueError, TypeError, AttributeError) as error:
            message = f"{self.path / LEDGER} is damaged. Build into another folder."
            raise SiteError(message) from error


def write_through(path: Path, data: bytes) -> Path:
    """Returns once the disk has it, so that a power cut cannot leave a renamed file empty."""
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return path


def place_for_edited(path: Path, data: bytes) -> Path:
    """Where the owner's version of a built file is to be kept. Tells them so."""
    names = (path.with_name(f"{path.name}.edited-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    click.echo(f"{path.name} was changed since the last build. Your copy goes to {copy}", err=True)
    return copy


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
