"""Writes the site's zip beside its folder, without losing a zip that the owner made or edited."""

import io
import zipfile
from hashlib import sha256
from pathlib import Path

from war.site.folder import choose_backup_path, write_durably
from war.site.sources import Files

# A zip's comment starts with this if a build wrote it. A hash of the zip's files follows.
COMMENT_PREFIX = b"Written by war build"
UNIX_SYSTEM = 3
UNIX_FILE_MODE = 0o100644


class Archive:
    def __init__(self, folder: Path) -> None:
        self.path = folder.parent / f"{folder.name}.zip"

    def conflicts(self) -> list[Path]:
        """Lists the zip's path if a link is there, or anything else that no build wrote."""
        if self.path.is_symlink():
            return [self.path]
        if self.path.exists() and self._read() is None:
            return [self.path]
        return []

    def write(self, files: Files) -> None:
        """Replaces the zip. If the old one may have been edited, it is kept under another name."""
        draft = self.path.with_name(f".{self.path.name}.draft")
        draft.unlink(missing_ok=True)
        try:
            write_durably(draft, _make_zip(files))
            if self._is_edited():
                self.path.replace(choose_backup_path(self.path, self.path.read_bytes()))
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def _read(self) -> tuple[bytes, Files] | None:
        """Returns the zip's comment and its files, or None unless a build wrote it."""
        try:
            with zipfile.ZipFile(self.path) as zipped:
                if not zipped.comment.startswith(COMMENT_PREFIX):
                    return None
                return zipped.comment, {name: zipped.read(name) for name in zipped.namelist()}
        except OSError, RuntimeError, zipfile.BadZipFile:
            return None

    def _is_edited(self) -> bool:
        """Says whether the zip holds files that its comment does not vouch for."""
        contents = self._read()
        if contents is None:
            return False
        comment, files = contents
        return len(files) > 0 and comment != _comment_for(files)


def _make_zip(files: Files) -> bytes:
    """Zips the files with a fixed date and Unix attributes, whichever system builds them."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as zipped:
        zipped.comment = _comment_for(files)
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX_SYSTEM
            entry.external_attr = UNIX_FILE_MODE << 16
            zipped.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _comment_for(files: Files) -> bytes:
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode())
        digest.update(sha256(files[name]).digest())
    return COMMENT_PREFIX + b" " + digest.hexdigest().encode()
