"""Packs Python modules and stylesheets into one download, which static/start.py unpacks."""

import json
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial

import zopfli.zlib

from war.site.bytecode import compiled, sources_of
from war.site.sources import Files


def bundle(modules: list[str], styles: Files, runtime: str, release: bool) -> bytes:
    """Returns the files joined into one, and compressed with zlib.

    It is not gzip, because some hosts would unpack that on the way.
    """
    code = sources_of(modules)
    if runtime == "micropython":
        code = _compile_if_possible(code, line_numbers=not release)
    joined = _join(styles | code)
    return _compress_for_release(joined) if release else zlib.compress(joined)


def _compile_if_possible(sources: Files, line_numbers: bool) -> Files:
    """Returns the modules as bytecode, or all of them as source if any needs a missing compiler."""
    compile_module = partial(compiled, line_numbers=line_numbers)
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(compile_module, sources.keys(), sources.values()))
    files = {}
    for name, bytecode in zip(sources, results, strict=True):
        if not bytecode:
            return sources
        files[name.removesuffix(".py") + ".mpy"] = bytecode
    return files


def _join(files: Files) -> bytes:
    """Returns a line of JSON that lists each file's name and size, and then the files themselves.

    A tar file would be 3 kB larger even when compressed, and MicroPython is slow to read one.
    """
    index = [(name, len(data)) for name, data in files.items()]
    return json.dumps(index).encode() + b"\n" + b"".join(files.values())


@lru_cache(maxsize=32)
def _compress_for_release(data: bytes) -> bytes:
    """Compresses with Zopfli. Its output is smaller than zlib's, and the same on every system."""
    return bytes(zopfli.zlib.compress(data, numiterations=5))
