"""Finds the browsers and the screen reader that tests use. As a script, installs any missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# For each browser: the programs that count as having it, and Debian's packages for it.
BROWSERS = {
    "chromium": (["chromium", "chromium-browser", "google-chrome"], ["chromium"]),
    "firefox": (["firefox-esr", "firefox"], ["firefox-esr"]),
    "webkit": (["WebKitWebDriver"], ["webkit2gtk-driver", "gir1.2-webkit2-4.1", "python3-gi"]),
    "orca": (["orca"], ["orca", "speech-dispatcher-espeak-ng", "at-spi2-core", "dbus-daemon"]),
    "xdotool": (["xdotool"], ["xdotool"]),
    "xvfb": (["xvfb-run"], ["xvfb", "xauth"]),
}


def find(name: str) -> str | None:
    """A path from CHROMIUM, FIREFOX or WEBKIT, or from PATH. For Chromium None is Playwright's."""
    paths = [os.environ.get(name.upper()), *map(shutil.which, BROWSERS[name][0])]
    return next(filter(None, paths), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        # Playwright turns the back-forward cache off, and players have it on.
        yield playwright.chromium.launch(
            executable_path=find("chromium"), ignore_default_args=["--disable-back-forward-cache"]
        )


def install(name: str) -> None:
    packages = BROWSERS[name][1]
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=quiet)
    elif name == "chromium":
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    else:
        sys.exit(f"{name} is missing. On Debian: sudo apt-get install {' '.join(packages)}")


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        if not find(wanted):
            install(wanted)
