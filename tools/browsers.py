"""Finds the browsers and the screen reader that tests use. As a script, installs any missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright


class Requirement(NamedTuple):
    programs: list[str]  # Any one of these on PATH is enough.
    packages: list[str]  # what to install on Debian


REQUIREMENTS = {
    "chromium": Requirement(["chromium", "chromium-browser", "google-chrome"], ["chromium"]),
    "firefox": Requirement(["firefox-esr", "firefox"], ["firefox-esr"]),
    "webkit": Requirement(
        ["WebKitWebDriver"], ["webkit2gtk-driver", "gir1.2-webkit2-4.1", "python3-gi"]
    ),
    "orca": Requirement(
        ["orca"], ["orca", "speech-dispatcher-espeak-ng", "at-spi2-core", "dbus-daemon"]
    ),
    "xdotool": Requirement(["xdotool"], ["xdotool"]),
    "xvfb": Requirement(["xvfb-run"], ["xvfb", "xauth"]),
}


def find(name: str) -> str | None:
    """Returns a program's path from a variable such as CHROMIUM or FIREFOX, or else from PATH.

    It returns None if there is none. Given None for Chromium, Playwright uses its own.
    """
    path = os.environ.get(name.upper())
    if path:
        return path
    for program in REQUIREMENTS[name].programs:
        path = shutil.which(program)
        if path:
            return path
    return None


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        # Playwright would turn the back-forward cache off, but players have it on.
        yield playwright.chromium.launch(
            executable_path=find("chromium"), ignore_default_args=["--disable-back-forward-cache"]
        )


def install(name: str) -> None:
    packages = REQUIREMENTS[name].packages
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=environment)
    elif name == "chromium":
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    else:
        sys.exit(f"{name} is missing. On Debian: sudo apt-get install {' '.join(packages)}")


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        if not find(wanted):
            install(wanted)
