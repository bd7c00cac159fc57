"""Copies of the checkout that a test may edit, and `war serve` run from anywhere."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from war.site.parts import ENTRY, path_of
from war.site.sources import ROOT

WAR = [sys.executable, "-m", "war.cli"]


def copy_of_checkout(target):
    """Copies what a build needs. WAR runs the copy when that is the working folder."""
    for folder in ("war", "static", "locales"):
        shutil.copytree(ROOT / folder, target / folder, ignore=shutil.ignore_patterns("pyodide"))
    (target / "docs").mkdir()
    for name in ("index.html", "docs/war.jpg"):
        shutil.copy(ROOT / name, target / name)
    return target


def edit(path, old, new):
    """Replaces text in a file, and fails if the text is not there."""
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def make_next_edition(checkout):
    """Changes the game's Python, which then sets `data-edition="next"` on #war."""
    with (checkout / path_of(ENTRY)).open("a") as module:
        module.write("import js\njs.document.getElementById('war').dataset.edition = 'next'\n")
    return checkout


@contextmanager
def serving(command=WAR, port=0, **popen):
    """Runs the game's server, and gives its address."""
    arguments = [*command, "--port", str(port), "--no-open"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **popen) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()
