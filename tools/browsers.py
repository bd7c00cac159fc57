"""Finds the browsers that the tests drive. As a script, installs those that are missing."""

import os
import shutil
import subprocess
import sys

# For each browser: the programs that count as having it, and Debian's packages for it.
BROWSERS = {
    "chromium": (["chromium", "chromium-browser", "google-chrome"], ["chromium"]),
    "firefox": (["firefox-esr", "firefox"], ["firefox-esr"]),
    "webkit": (["WebKitWebDriver"], ["webkit2gtk-driver"]),
    "xvfb": (["xvfb-run"], ["xvfb", "xauth"]),
}


def find(name: str) -> str | None:
    """A path from CHROMIUM, FIREFOX or WEBKIT, or from PATH. For Chromium None is Playwright's."""
    paths = [os.environ.get(name.upper()), *map(shutil.which, BROWSERS[name][0])]
    return next(filter(None, paths), None)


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
