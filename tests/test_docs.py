"""The manual's tables, against the code."""

import re
from urllib.parse import parse_qsl

import pytest

from tests.play.fakes import Player
from war import Options
from war.options.declared import BY_NAME, OPTIONS
from war.options.games import GAMES
from war.scoring.registry import TOPICS
from war.site.sources import ROOT


def rows(page, heading):
    """The cells of each table row under a heading."""
    section = re.split(r"\n##+ ", (ROOT / page).read_text("utf-8").split(f"# {heading}\n")[1])[0]
    tables = re.findall(r"\|-.*\n((?:\|.*\n)+)", section)
    return [
        [cell.strip().strip("`") for cell in line.split("|")[1:-1]]
        for table in tables
        for line in table.splitlines()
    ]


def test_every_option_is_listed_with_its_values_and_its_default_first():
    listed = {name: values for name, values, _ in rows("docs/rules.md", "Options")}
    assert listed.keys() == BY_NAME.keys(), "Give each option a row in docs/rules.md."
    for option in OPTIONS:
        values = listed[option.name].split(", ")
        if option.name == "lang":
            # The manual points to the catalogues, so that a new language needs no change to it.
            assert values == [option.default, "a language's code"]
        elif option.choices():
            advice = f"List each value of “{option.name}” in docs/rules.md."
            assert sorted(values) == sorted(option.choices()), advice
            assert values[0] == option.write(option.default)
        elif hasattr(option, "whole"):
            assert values == ["none", f"{option.least} to {option.most}"]


def test_the_named_games():
    listed = {
        title: dict(parse_qsl(query)) for title, query in rows("docs/rules.md", "Named games")
    }
    games = {game.title: game.rules for game in GAMES if game.rules and not game.age}
    assert listed == games, "Give each named game a row in docs/rules.md, without default values."


def test_the_maths_topics():
    listed = {row[0] for row in rows("docs/rules.md", "Maths War")}
    missing = [topic.name for topic in TOPICS if topic.name not in listed]
    assert not missing, "Give each topic a row under Maths War in docs/rules.md."


def test_the_ready_made_lessons():
    listed = [(int(age), title) for age, title, _ in rows("docs/teachers.md", "Ready-made lessons")]
    lessons = [(game.age, game.title) for game in GAMES if game.age]
    assert listed == lessons, "Give each lesson a row in docs/teachers.md, in order of age."


def test_the_starting_positions_are_read():
    for _, example in rows("docs/rules.md", "Starting positions"):
        assert [len(pile) for pile in Options(cards=example).cards] == [2, 2]


def test_the_keys_are_those_that_do_something():
    listed = {key for keys, _ in rows("docs/rules.md", "Keys") for key in keys.split(", ")}
    typed = {"Space": " ", "Enter": "Enter"} | {chr(n).upper(): chr(n) for n in range(33, 127)}
    speed = Player(speed="on", humans=2)
    speed.do("flip")
    only_explain_the_others = set("567890")
    assert listed | only_explain_the_others == {
        name
        for name, key in typed.items()
        for player in (Player(learn="on"), speed)
        if player.controller.command_for_key(key, "", False)
    }


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
