"""Copies of the checkout that a test may edit, and `war serve` run from anywhere."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from war.cli.site import ROOT

WAR = [sys.executable, "-m", "war.cli"]


def copy_of_checkout(target):
    """With it as the working folder, WAR runs this copy."""
    for folder in ("war", "static"):
        shutil.copytree(ROOT / folder, target / folder, ignore=shutil.ignore_patterns("pyodide"))
    shutil.copy(ROOT / "index.html", target)
    return target


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@contextmanager
def serving(command=WAR, port=0, **popen):
    arguments = [*command, "--port", str(port), "--no-open"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **popen) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()
