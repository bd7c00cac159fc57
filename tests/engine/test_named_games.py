"""Every named game is known by its name, and a slip in its entry is reported."""

import re
import tomllib
from collections import Counter

import pytest

import war.options.games
from war import Options
from war.options.declared import BY_NAME, LANGUAGES
from war.options.games import GAMES, NamedGame, named_game
from war.play.page.portraits import PEOPLE, portraits_for
from war.site.sources import ROOT, STATIC
from war.text.rules import tags, title

PICTURES = tomllib.loads((STATIC / "pictures.toml").read_text("utf-8"))
GROUPS = ("play", "world", "learn", "maths")

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)


def new_game(rules):
    return NamedGame(key="new", group="play", title="New War", blurb="", art="star", rules=rules)


def check_picture(section, name, user):
    message = f"{user} uses “{name}”, which is not under [{section}] in static/pictures.toml."
    assert name in PICTURES[section], message


@each_game
def test_a_named_game_has_rules_that_exist_and_is_known_by_them(game):
    assert Options(**game.rules) == Options(**game.given_rules)
    found = named_game(Options(**game.given_rules))
    assert found is game, f"“{game.key}” has the same rules as an earlier game."


@each_game
def test_a_named_game_has_a_group_a_picture_and_languages_that_exist(game):
    assert game.group in GROUPS, f"“{game.key}” is in “{game.group}”, not one of {GROUPS}."
    check_picture("art", game.art, f"The tile “{game.key}”")
    assert set(game.languages) <= set(LANGUAGES)


@each_game
def test_a_named_game_is_named_only_for_rules_that_it_has(game):
    assert set(game.named_for) - {"math", "ask"} <= set(game.rules)


def test_a_misspelt_option_is_named():
    with pytest.raises(ValueError, match="“new” sets “jokres”, which is not a rule"):
        dict(new_game({"jokres": "on"}).rules)


def test_no_two_games_have_the_same_key():
    keys = Counter(game.key for game in GAMES)
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_portrait_is_a_picture():
    most_players = Options(players=BY_NAME["players"].choices()[-1])
    for name in [*PEOPLE, *portraits_for(most_players, {})]:
        check_picture("art", name, "A portrait")


def test_every_picture_that_markup_or_a_stylesheet_names_exists():
    sections = {"art": "art", "icon": "icons"}
    for path in [ROOT / "index.html", *STATIC.glob("styles/*.css"), *ROOT.glob("war/web/**/*.py")]:
        for kind, name in re.findall(r'data-(art|icon)="([\w-]+)"', path.read_text("utf-8")):
            check_picture(sections[kind], name, path.name)


@pytest.mark.parametrize(
    "rules",
    [
        {"jokers": "on", "down": "2"},
        {"jokers": True, "down": 2},
        {"jokers": " YES", "down": 2},
        {"jokers": "on", "down": 2, "players": 2, "pickup": "shuffle", "minutes": "none"},
    ],
    ids=str,
)
def test_a_game_keeps_its_name_however_its_rules_are_written(monkeypatch, rules):
    game = new_game(rules)
    monkeypatch.setattr(war.options.games, "GAMES", [*GAMES, game])
    played = Options(jokers=True, down=2)
    assert (title(played), tags(played)) == ("New War", ["Jokers", "2 face down"])
    assert game.rules == {"jokers": "on", "down": "2"}
    assert title(Options(played, players=3)) == "House Rules"
