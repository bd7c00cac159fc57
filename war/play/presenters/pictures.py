"""Lists the pictures that panels can show, so that the page can get them ready ahead of time."""

from war.options.games import GAMES
from war.play.page.portraits import PEOPLE

PICTURES = [game.art for game in GAMES] + list(PEOPLE) + ["star"]
