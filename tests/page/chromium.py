"""Starts Chromium without the parts that make each new profile slow to open."""

import re
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tools.browsers import find

# For each profile, Chromium loads two pages for its address bar and starts a spare process. No
# test uses them, and they take nearly as much processor time as loading the game does.
UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]


@contextmanager
def lean_chromium():
    """Gives a running headless Chromium."""
    with sync_playwright() as playwright:
        # Chromium obeys only the last --disable-features, so ours must repeat Playwright's.
        features = _features_that_playwright_disables(playwright) + UNUSED_FEATURES
        yield playwright.chromium.launch(
            executable_path=find("chromium"),
            args=[f"--disable-features={','.join(features)}"],
            # Playwright turns the back-forward cache off, and players have it on.
            ignore_default_args=["--disable-back-forward-cache"],
        )


def _features_that_playwright_disables(playwright):
    with playwright.chromium.launch(executable_path=find("chromium")) as browser:
        system = browser.new_browser_cdp_session().send("SystemInfo.getInfo")
    return re.search(r"--disable-features=(\S+)", system["commandLine"])[1].split(",")
