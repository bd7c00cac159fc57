"""`war build`: writes the site into a folder that may hold other people's files."""

from dataclasses import replace
from pathlib import Path

import click

from war.installed import languages
from war.site.archive import Archive
from war.site.files import site_files
from war.site.folder import Folder
from war.site.settings import Settings, settings_for
from war.site.sources import THEME, SiteError
from war.site.theme import theme_files

# A build writes these only if they are missing. After that they belong to the site's owner.
STARTER_FILES = (THEME, ".nojekyll")


def build_site(
    folder: Path, runtime: str, with_zip: bool, config: Path | None = None, url: str = ""
) -> None:
    folder = folder.resolve()
    settings = settings_for(folder, config, url)
    site = Folder(folder)
    archive = Archive(folder)
    settings = replace(settings, alias_folders=_alias_folders(site, settings))
    files = site_files(runtime, release=True, settings=settings)
    files_to_zip = files | theme_files(folder)

    starter_files = {}
    for name in STARTER_FILES:
        data = files.pop(name)
        if not (folder / name).is_file():
            starter_files[name] = data

    conflicts = site.conflicts(files | starter_files)
    if with_zip:
        conflicts += archive.conflicts()
    if conflicts:
        listing = "".join(f"\n  {path}" for path in conflicts)
        raise SiteError(
            f"Nothing was written: these are links, or no earlier build wrote them.{listing}\n"
            "Move them, or build into another folder."
        )

    with site.updating(files, starter_files):
        if with_zip:
            archive.write(files_to_zip)
    click.echo(f"Built the game in {folder}")
    if with_zip:
        click.echo(f"Zipped it as {archive.path}")


def _alias_folders(site: Folder, settings: Settings) -> tuple[str, ...]:
    """Lists the language folders that must repeat the root's page.

    Links to `fr/` must still work once French is the site's main language, or is dropped.
    """
    folders = []
    for language in languages():
        has_own_folder = language in settings.languages[1:]
        if has_own_folder:
            continue
        was_built = site.has_built(f"{language}/index.html")
        # A build into an empty folder cannot know which links were handed out before it, so the
        # main language gets a folder too, unless that name is taken.
        is_main = language == settings.main_language
        is_name_free = not (site.path / language).exists()
        if was_built or (is_main and is_name_free):
            folders.append(f"{language}/")
    return tuple(folders)
