"""Finds the files that are installed with the package, and the languages that they hold."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries the page inside the package; a checkout has it beside the package.
ROOT = PACKAGE / "page" if (PACKAGE / "page").is_dir() else PACKAGE.parent
LOCALES = ROOT / "locales"


def catalogue_files() -> list[Path]:
    """List the catalogues, without the hidden copies that macOS and some editors leave."""
    return [path for path in LOCALES.glob("*.po") if not path.name.startswith(".")]


def languages() -> list[str]:
    """List the tag of every language that the game has, with English first.

    A catalogue is named as gettext spells its language, such as pt_BR.po. Everywhere else, the
    language goes by its BCP 47 tag, such as pt-BR.
    """
    return ["en", *sorted(path.stem.replace("_", "-") for path in catalogue_files())]


def catalogue_path(language: str) -> Path:
    return LOCALES / f"{language.replace('-', '_')}.po"
