"""`war build`: writes the site into a folder that may hold other people's files."""

from dataclasses import replace
from pathlib import Path

import click

from war.site.archive import Archive
from war.site.catalogues import languages
from war.site.files import site_files
from war.site.folder import Folder
from war.site.settings import Settings, settings_for
from war.site.sources import THEME, SiteError
from war.site.theme import theme_files

GIFTS = (THEME, ".nojekyll")  # written once, and the owner's from then on


def build_site(
    folder: Path, runtime: str, with_zip: bool, config: Path | None = None, url: str = ""
) -> None:
    folder = folder.resolve()
    settings = settings_for(folder, config, url)
    site, archive = Folder(folder), Archive(folder)
    settings = replace(settings, spare_folders=_spare_folders(site, settings))
    files = site_files(runtime, release=True, settings=settings)
    zipped = files | theme_files(folder)
    gifts = {name: files.pop(name) for name in GIFTS}
    gifts = {name: data for name, data in gifts.items() if not (folder / name).is_file()}

    in_the_way = site.in_the_way(files | gifts) + (archive.in_the_way() if with_zip else [])
    if in_the_way:
        listing = "".join(f"\n  {path}" for path in in_the_way)
        raise SiteError(
            f"Nothing was written: these are links, or no earlier build wrote them.{listing}\n"
            "Move them, or build into another folder."
        )

    with site.updating(files, gifts):
        if with_zip:
            archive.write(zipped)
    click.echo(f"Built the game in {folder}")
    if with_zip:
        click.echo(f"Zipped it as {archive.path}")


def _spare_folders(site: Folder, settings: Settings) -> tuple[str, ...]:
    """Links to `fr/` must still work once French is the site's own language, or is dropped."""
    spare = []
    for language in languages():
        was_built = site.has_built(f"{language}/index.html")
        # A build into an empty folder cannot know which links were handed out before it.
        is_own = language == settings.language and not (site.path / language).exists()
        if (was_built or is_own) and language not in settings.languages[1:]:
            spare.append(f"{language}/")
    return tuple(spare)
