"""Each download is whole: nothing imports a module that may not have arrived."""

import builtins

import pytest

from tests.play.fakes import Device, Player
from tests.play.tables import move
from tests.strategies import typed
from war.options.games import GAMES
from war.site import parts
from war.site.sources import SiteError

ADDRESSES = [game.rules for game in GAMES] + [
    typed("humans=2 sound=on voice=on embed=on lock=on deal=x"),
    typed("cards=9,2/5,8 pickup=winner"),
    typed("learn=on humans=2 double=on ask=answer minutes=1"),
    typed("speed=on humans=2 minutes=1"),
]
REFUSED = [typed(query) for query in ("theme=x", "deal=" + "x" * 99, "table=x", "cards=x")]


@pytest.fixture
def imported(monkeypatch):
    """The game's modules that an import statement asks for while the test runs."""
    names = set()
    real_import = builtins.__import__

    def note(name, *arguments, **keywords):
        if name.startswith("war."):
            names.add(name)
        return real_import(name, *arguments, **keywords)

    monkeypatch.setattr(builtins, "__import__", note)
    return names


def fetched_before_starting(query):
    modules = set()
    for part, contents in parts.divide().items():
        if part is parts.FIRST or set(part.options) & set(query):
            modules.update(contents)
    return modules


@pytest.mark.parametrize("query", ADDRESSES + REFUSED, ids=str)
def test_a_game_needs_only_the_parts_that_its_address_fetches(query, imported):
    player = Player(device=Device(query.items(), is_online=False))
    if query not in REFUSED:
        for _ in range(80):
            move(player, query, slips=2)
        player.reload()
    assert imported <= fetched_before_starting(query)
    assert imported or "learn" not in query  # A lesson's mode is imported inside a function.


def with_edited(monkeypatch, edited, line):
    real_source = parts.source_of

    def source_of(module):
        source = real_source(module)
        return source + line.encode() if module == edited else source

    monkeypatch.setattr(parts, "source_of", source_of)


@pytest.mark.parametrize(
    ("module", "imported"),
    [
        ("war.play.keys", "war.text.rules"),
        ("war.text.rules", "war.play.table.lesson"),
        ("war.play.modes.learn", "war.play.panels.report"),
        ("war.play.flippers.replay", "war.play.modes.race"),
        ("war.play.panels.help", "war.play.terms"),
        ("war.web.app", "war.web.misspelt"),
    ],
)
def test_an_import_that_may_be_missing_stops_the_build(monkeypatch, module, imported):
    with_edited(monkeypatch, module, f"import {imported}\n")
    with pytest.raises(SiteError, match=f"{module} imports {imported}"):
        parts.divide()


def with_background(monkeypatch, contents):
    background = parts.Part("background", tuple(contents))
    monkeypatch.setattr(parts, "BACKGROUND", background)
    monkeypatch.setattr(parts, "PARTS", (parts.FIRST, *parts.ON_DEMAND, background))


def test_a_misspelt_module_in_a_part_stops_the_build(monkeypatch):
    with_background(monkeypatch, [*parts.BACKGROUND.contents, "war.web.misspelt"])
    with pytest.raises(SiteError, match="misspelt, which matches no module"):
        parts.divide()


def test_a_module_that_strays_into_the_first_download_stops_the_build(monkeypatch):
    with_background(monkeypatch, set(parts.BACKGROUND.contents) - {"war.web.browser.sound"})
    with pytest.raises(SiteError, match="sound is in the first download"):
        parts.divide()
