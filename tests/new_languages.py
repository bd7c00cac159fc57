"""Makes a copy of the checkout to which a translator has added some languages."""

import shutil
import subprocess
import sys

from babel.messages.pofile import read_po, write_po

from tests.checkout import WAR, copy_of_checkout
from war.site.sources import ROOT


def checkout_with_two_catalogues(folder):
    """Copies the checkout with only French and Portuguese, whatever else it has by now."""
    copy_of_checkout(folder)
    shutil.copytree(ROOT / "tools", folder / "tools")
    for path in list((folder / "locales").glob("*.po")):
        if path.stem not in ("fr", "pt"):
            path.unlink()
    return folder


def run_in(checkout, *command):
    return subprocess.run(command, cwd=checkout, capture_output=True, encoding="utf-8")


def make_catalogues(checkout, *codes):
    return run_in(checkout, sys.executable, "-m", "tools.catalogues", *codes)


def translate(checkout, name, translations):
    """Fills in some of the messages in locales/NAME.po, and leaves the others empty."""
    path = checkout / "locales" / f"{name}.po"
    with path.open("rb") as file:
        catalogue = read_po(file)
    for english, text in translations.items():
        catalogue[english].string = text
    with path.open("wb") as file:
        write_po(file, catalogue)


def checkout_with_new_languages(folder):
    """Adds two regions, a right-to-left language and one with no plural, all barely translated."""
    checkout = checkout_with_two_catalogues(folder)
    made = make_catalogues(checkout, "pt-br", "FR_ca", "fa", "ja")
    assert made.returncode == 0, made.stderr
    translate(checkout, "pt_BR", {"Flip Card": "Vira aí"})
    translate(checkout, "fr_CA", {"Flip Card": "Vire une carte"})
    translate(checkout, "fa", {"Flip Card": "رو کن"})
    translate(checkout, "ja", {"Flip Card": "めくる"})
    return checkout


def build(checkout, site, settings=""):
    site.mkdir(exist_ok=True)
    (site / "site.toml").write_text(settings, "utf-8")
    return run_in(checkout, *WAR, "build", site)
