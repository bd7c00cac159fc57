"""Starts a built site, from what war/site/bundle.py packed."""

import io
import tarfile
import zlib

from _pyscript import interpreter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def unpack(path: str) -> Iterator[str]:
    """Writes the files one at a time, and names each."""
    with open(path, "rb") as packed:
        tar = tarfile.TarFile(fileobj=io.BytesIO(zlib.decompress(packed.read())))
    for entry in tar:
        interpreter.FS.mkdirTree(entry.name.rpartition("/")[0])
        with open(entry.name, "wb") as module:
            module.write(tar.extractfile(entry).read())  # type: ignore[union-attr]
        yield entry.name


list(unpack("first.pack"))
from war.web.app import App  # noqa: E402

app = App(unpack)
