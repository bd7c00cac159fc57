"""The Python that the page runs, as one download. static/unpack.py is the other half."""

import io
import subprocess
import tarfile
import tempfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

import click
import mpy_cross

PACKAGE = Path(__file__).parent.parent


def page_modules() -> list[str]:
    """Every file that the browser needs, as a path from the checkout's root."""
    paths = [p for part in (".", "engine", "play", "web") for p in (PACKAGE / part).glob("*.py")]
    return sorted(path.relative_to(PACKAGE.parent).as_posix() for path in paths)


def bundle(runtime: str, line_numbers: bool) -> bytes:
    """A tar file under zlib. Hosts leave that alone, where some would unpack gzip on the way."""
    files = {name: (PACKAGE.parent / name).read_bytes() for name in page_modules()}
    if runtime == "micropython":
        # Bytecode is smaller than source, and the phone is spared compiling it.
        with ThreadPoolExecutor() as pool:
            compiled = pool.map(partial(_bytecode, line_numbers), files, files.values())
        files = {f"{name[:-3]}.mpy": code for name, code in zip(files, compiled, strict=True)}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for folder in sorted({name.rpartition("/")[0] for name in files}):
            entry = tarfile.TarInfo(folder)
            entry.type = tarfile.DIRTYPE
            tar.addfile(entry)
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return zlib.compress(packed.getvalue(), 9)


@lru_cache(maxsize=256)
def _bytecode(line_numbers: bool, name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "module.mpy")
        lines = "source-lines" if line_numbers else "no-source-lines"
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
        compiler = mpy_cross.run("-X", lines, "-s", name, "-o", str(output), "-", **pipes)
        _, complaint = compiler.communicate(source)
        if compiler.returncode:
            raise click.ClickException(f"{name} does not compile:\n{complaint.decode()}")
        return output.read_bytes()
