"""Packs Python modules and stylesheets into one download, which static/start.py unpacks."""

import io
import tarfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial

import zopfli.zlib

from war.site.bytecode import compiled, sources_of
from war.site.sources import Files


def bundle(modules: list[str], styles: Files, runtime: str, release: bool) -> bytes:
    """Returns a tar file compressed with zlib.

    It is not gzip, because some hosts would unpack that on the way.
    """
    code = sources_of(modules)
    if runtime == "micropython":
        code = _compile_if_possible(code, line_numbers=not release)
    tar = _make_tar(styles | code)
    return _compress_for_release(tar) if release else zlib.compress(tar)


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


def _make_tar(files: Files) -> bytes:
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return output.getvalue()


@lru_cache(maxsize=32)
def _compress_for_release(data: bytes) -> bytes:
    """Compresses with Zopfli. Its output is smaller than zlib's, and the same on every system."""
    return bytes(zopfli.zlib.compress(data, numiterations=1))
