"""Updates the folder of a live site, so that the game still plays if the update fails midway.

A ledger in the folder records what builds wrote. It tells a build's own files, which may be
replaced or deleted, from the owner's, which must never be lost.
"""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import click

from war.site.sources import Files, SiteError, with_plain_newlines

# The ledger maps each built file's name to its hash. While a build is under way the file may be
# the old version or the new one, so the name maps to a list of hashes.
LEDGER = ".war-build.json"
STAGING_PREFIX = ".war-staging-"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._built_hashes = self._read_ledger()

    def conflicts(self, files: Files) -> list[Path]:
        """Lists the links, and the files of other people, that writing `files` would harm."""
        paths = []
        for name, data in files.items():
            if self._is_unsafe_path(name) or self._is_owners_file(name, data):
                paths.append(self.path / name)
        if self._is_unsafe_path(LEDGER):
            paths.append(self.path / LEDGER)
        return paths

    def has_built(self, name: str) -> bool:
        return name in self._built_hashes

    @contextmanager
    def updating(self, files: Files, starter_files: Files) -> Iterator[None]:
        """Stages the files, runs the block, and if it succeeds moves them into place in order.

        `starter_files` are left out of the ledger, so that later builds treat them as the owner's.
        """
        hashes = {name: _hash(data) for name, data in files.items()}
        changed = {name: data for name, data in files.items() if self._read(name) != data}

        writes = [(self.path / LEDGER, self._interim_ledger(hashes))]
        writes += self._backups(changed)
        for name, data in (starter_files | changed).items():
            writes.append((self.path / name, data))

        with self._staging_folder() as staging:
            moves = []
            for number, (target, data) in enumerate(writes):
                staged = staging / str(number)
                write_durably(staged, data)
                moves.append((staged, target))
            final_ledger = staging / LEDGER
            write_durably(final_ledger, json.dumps(hashes, indent=1).encode())

            yield

            # The rest only renames and deletes, so a full disk has stopped the build by now.
            for staged, target in moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.replace(target)
            for name in self._built_hashes:
                if name not in files and name not in starter_files:
                    self._remove_obsolete(name)
            final_ledger.replace(self.path / LEDGER)

    @contextmanager
    def _staging_folder(self) -> Iterator[Path]:
        """Makes a temporary folder inside the site, and deletes any that a killed build left."""
        self.path.mkdir(parents=True, exist_ok=True)
        for abandoned in self.path.glob(f"{STAGING_PREFIX}*"):
            shutil.rmtree(abandoned)
        staging = self.path / f"{STAGING_PREFIX}{os.getpid()}"
        staging.mkdir()
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def _interim_ledger(self, new_hashes: dict[str, str]) -> bytes:
        """Returns a ledger that lists both the old version of each file and the new one."""
        ledger = dict(self._built_hashes)
        for name, new_hash in new_hashes.items():
            ledger[name] = [*ledger.get(name, []), new_hash]
        return json.dumps(ledger).encode()

    def _backups(self, replacements: Files) -> list[tuple[Path, bytes]]:
        """Returns a backup path and the contents for each edited file that is to be replaced."""
        backups = []
        for name, replacement in replacements.items():
            data = self._read(name)
            if data is not None and not self._is_build_output(name, data, replacement):
                backups.append((choose_backup_path(self.path / name, data), data))
        return backups

    def _remove_obsolete(self, name: str) -> None:
        """Deletes a built file unless it was edited, and then any folders that are left empty."""
        if self._is_unsafe_path(name):
            return
        data = self._read(name)
        if data is not None and self._is_build_output(name, data):
            (self.path / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # A folder that is not empty stays.
                (self.path / parent).rmdir()

    def _read(self, name: str) -> bytes | None:
        path = self.path / name
        return path.read_bytes() if path.is_file() else None

    def _is_build_output(self, name: str, data: bytes, replacement: bytes | None = None) -> bool:
        """Says whether `data` is what an earlier build wrote, or what this one is about to."""
        known = set(self._built_hashes.get(name, []))
        if replacement is not None:
            known.add(_hash(replacement))
        return _hash(data) in known or _hash(with_plain_newlines(name, data)) in known

    def _is_owners_file(self, name: str, replacement: bytes) -> bool:
        """Says whether a file that no build wrote is there, and differs from its replacement."""
        data = self._read(name)
        if data is None or self.has_built(name):
            return False
        return not self._is_build_output(name, data, replacement)

    def _is_unsafe_path(self, name: str) -> bool:
        """Says whether a path leaves the folder, passes through a link or cannot be a file."""
        path = self.path / name
        if Path(os.path.realpath(path)) != path or not path.is_relative_to(self.path):
            return True
        if path.is_dir() or path.is_symlink():
            return True
        return any(parent.is_file() for parent in path.parents)

    def _read_ledger(self) -> dict[str, list[str]]:
        path = self.path / LEDGER
        if self._is_unsafe_path(LEDGER) or not path.exists():
            return {}
        hashes = {}
        try:
            for name, entry in json.loads(path.read_bytes()).items():
                if isinstance(entry, str):
                    hashes[name] = [entry]
                else:
                    hashes[name] = [str(each) for each in entry]
        except (ValueError, TypeError, AttributeError) as error:
            raise SiteError(f"{path} is damaged. Build into another folder.") from error
        return hashes


def write_durably(path: Path, data: bytes) -> None:
    """Writes a new file and waits for the disk, so that a power cut cannot leave it empty."""
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def choose_backup_path(path: Path, data: bytes) -> Path:
    """Chooses where the owner's edit of a built file is to be kept, and tells them."""
    number = 1
    while True:
        backup = path.with_name(f"{path.name}.edited-{number}")
        if not backup.exists() or backup.read_bytes() == data:
            break
        number += 1
    message = f"{path.name} was changed since the last build. Your copy goes to {backup}"
    click.echo(message, err=True)
    return backup


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
