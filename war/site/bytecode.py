"""Compiles modules to MicroPython bytecode, which is smaller and spares the phone compiling."""

import subprocess
import tempfile
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from war.site.parts import divide, path_of, source_of
from war.site.sources import STATIC, Files, SiteError, with_plain_newlines

PRECOMPILED = STATIC / "vendor" / "bytecode"  # Only a wheel has this folder.


@lru_cache(maxsize=512)
def compiled(name: str, source: bytes, line_numbers: bool) -> bytes | None:
    """Returns a module's bytecode, or None on a machine for which there is no compiler."""
    precompiled = _precompiled_path(name, source)
    if precompiled.is_file() and not line_numbers:
        return precompiled.read_bytes()
    try:
        import mpy_cross
    except ImportError:
        return None
    with tempfile.TemporaryDirectory() as scratch:
        source_path = Path(scratch, "module.py")
        output_path = Path(scratch, "module.mpy")
        source_path.write_bytes(source)
        lines_option = "source-lines" if line_numbers else "no-source-lines"
        arguments = ["-X", lines_option, "-s", name, "-o", str(output_path), str(source_path)]
        compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE)
        _, errors = compiler.communicate()
        if compiler.returncode != 0:
            raise SiteError(f"{name} does not compile:\n{errors.decode()}")
        return output_path.read_bytes()


def write_precompiled() -> None:
    """Compiles every module for a wheel, so that a build from the wheel needs no compiler."""
    PRECOMPILED.mkdir()
    for modules in divide().values():
        for name, source in sources_of(modules).items():
            bytecode = compiled(name, source, line_numbers=False)
            if bytecode:
                _precompiled_path(name, source).write_bytes(bytecode)


def sources_of(modules: list[str]) -> Files:
    """Returns each module's source by the path of its file."""
    sources = {}
    for module in modules:
        path = path_of(module)
        sources[path] = with_plain_newlines(path, source_of(module))
    return sources


def _precompiled_path(name: str, source: bytes) -> Path:
    fingerprint = sha256(name.encode() + source).hexdigest()[:20]
    return PRECOMPILED / f"{fingerprint}.mpy"
