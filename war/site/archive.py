"""The site's zip, which lies beside its folder."""

import io
import zipfile
from hashlib import sha256
from pathlib import Path

from war.site.folder import place_for_edited, write_through
from war.site.sources import Files

MARK = b"Written by war build"


class Archive:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.path = folder.parent / f"{folder.name}.zip"

    def in_the_way(self) -> list[Path]:
        is_foreign = self.path.is_symlink() or (self.path.exists() and not self._read())
        return [self.path] * is_foreign

    def write(self, files: Files) -> None:
        draft = self.path.with_name(f".{self.path.name}.draft")
        draft.unlink(missing_ok=True)
        try:
            write_through(draft, _zipped(files))
            if self._is_edited():
                self.path.replace(place_for_edited(self.path, self.path.read_bytes()))
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def _read(self) -> tuple[bytes, Files] | None:
        """The comment and the files, if a build wrote this zip."""
        try:
            with zipfile.ZipFile(self.path) as zipped:
                if zipped.comment.startswith(MARK):
                    return zipped.comment, {name: zipped.read(name) for name in zipped.namelist()}
        except OSError, RuntimeError, zipfile.BadZipFile:
            pass
        return None

    def _is_edited(self) -> bool:
        comment, files = self._read() or (b"", {})
        return bool(files) and comment != _comment(files)


def _zipped(files: Files) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as zipped:
        zipped.comment = _comment(files)
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # as on Unix, everywhere
            zipped.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _comment(files: Files) -> bytes:
    hashes = b"".join(name.encode() + sha256(files[name]).digest() for name in sorted(files))
    return MARK + b" " + sha256(hashes).hexdigest().encode()
