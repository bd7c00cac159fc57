"""The game does not depend on the changes that tools/pyscript.py makes to its runtime."""

import shutil

from tests.checkout import copy_of_checkout, edit
from tests.page.table import Table, result_of
from tools.hosting import Host
from tools.licences import MICROPYTHON, PYSCRIPT
from war import Game
from war.site.sources import ROOT


def test_a_whole_game_plays_on_pyscript_and_micropython_as_npm_publishes_them(new_page, tmp_path):
    checkout = copy_of_checkout(tmp_path)
    published = {"pyscript": f"{PYSCRIPT}/dist", "micropython": MICROPYTHON}
    for name, package in published.items():
        shutil.rmtree(checkout / "static/vendor" / name)
        shutil.copytree(ROOT / "node_modules" / package, checkout / "static/vendor" / name)
    edit(checkout / "index.html", "micropython/micropython.js", "micropython/micropython.mjs")

    game = Game(deal="hello")
    game.finish()
    with Host(checkout) as host:
        table = Table(new_page())
        table.page.goto(f"{host.url}?deal=hello&pace=turbo")
        table.reach("ready")
        for _ in range(game.rounds - 1):
            table.keys("Space").reach("ready")
        assert table.keys("Space").reach("over").result == result_of(game)
        assert "/static/vendor/micropython/micropython.mjs" in host.asked
        table.page.close()  # The page must close before its server does.
