"""Checks that each tile's picture is installed, because the page would show a blank without it."""

from war.options.games import GAMES
from war.site.sources import SiteError, read_static


def check_tile_pictures() -> None:
    """Raises SiteError if a named game has a picture that the stylesheet of pictures lacks."""
    stylesheet = read_static("vendor/art/art.css")["art.css"].decode()
    for game in GAMES:
        if f'[data-art="{game.art}"]' not in stylesheet:
            raise SiteError(
                f'The tile "{game.key}" has the picture "{game.art}", which is not installed. '
                "Name one under [art] in static/pictures.toml, or add it there and run `make`."
            )
