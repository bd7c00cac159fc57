"""Starts a built site: unpacks what war/cli/bundle.py packed, so that `import war` finds it."""

import io
import os
import tarfile
import zlib

with open("war.pack", "rb") as packed:
    tar = tarfile.TarFile(fileobj=io.BytesIO(zlib.decompress(packed.read())))
for entry in tar:
    if entry.isdir():
        os.mkdir(entry.name.rstrip("/"))
    else:
        with open(entry.name, "wb") as module:
            module.write(tar.extractfile(entry).read())  # type: ignore[union-attr]
