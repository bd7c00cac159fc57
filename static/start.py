"""Starts a built site: unpacks the first download, and runs the app in it."""

import io
import json
import zlib

from _pyscript import interpreter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def unpack(path: str) -> Iterator[str]:
    """Write out the files that war/site/bundle.py packed, and yield the name of each."""
    with open(path, "rb") as packed:
        files = io.BytesIO(zlib.decompress(packed.read()))
    for name, size in json.loads(files.readline()):
        interpreter.FS.mkdirTree(name.rpartition("/")[0])
        with open(name, "wb") as file:
            file.write(files.read(size))
        yield name


for _name in unpack("first.pack"):
    pass
from war.web.app import App  # noqa: E402

app = App(unpack)
