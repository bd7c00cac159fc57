import json
import subprocess
import sys

import pytest

from tests.links import MANGLED


def test_json_lines(war):
    output = war(
        "replay", "--cards", "AS 2S / KH 3H", "--pickup", "winner", "--deal", "X", "--json"
    )
    lines = [json.loads(line) for line in output.stdout.splitlines()]
    assert lines[:2] == [
        {"type": "deal", "deal": "x", "piles": [["AS", "2S"], ["KH", "3H"]]},
        {
            "type": "round",
            "round": 1,
            "winner": 0,
            "wars": 0,
            "piles": [["2S", "AS", "KH"], ["3H"]],
        },
    ]
    assert lines[-1] == {"type": "end", "winner": 0, "reason": "all-cards", "rounds": 4}


def test_a_line_of_json_is_a_position(war):
    rules = ["--pickup", "seat", "--rounds", 9, "--json"]
    deal, *rounds = war("replay", "--players", 3, "--deal", "a/b", *rules).stdout.splitlines()
    again = war("replay", "--cards", deal, *rules).stdout
    assert again.splitlines()[1:] == rounds


@pytest.mark.parametrize(
    ("arguments", "winner"),
    [
        (["--cards", "9S / 4H", "--math", "multiply", "--table", "2, 5"], 1),
        (["--cards", "9H / 2D", "--math", "compare", "--negatives"], 1),
        (["?cards=12+11|1+2&math=fraction&numbers=1-12&learn=on&questions=5&lang=fr-CA"], 0),
        (["--cards", "6 / A", "--deck", 36, "--upset"], 0),
    ],
)
def test_maths_and_short_decks(war, arguments, winner):
    assert f"Seat {winner} wins (all the cards). Rounds: 1." in war("replay", *arguments).stdout


def test_help_loads_nothing_that_only_a_command_needs():
    command = [sys.executable, "-X", "importtime", "-m", "war.cli", "--help"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in report.splitlines()}
    assert "click" in loaded
    assert not loaded & {"rich", "multiprocessing", "selectolax", "http.server", "war.cli.replay"}


def test_text(war):
    output = war("replay", "--cards", "5S 2S AS / 5H 2H 3H 4H KH", "--deal", "x").stdout
    assert output.splitlines()[3:] == [
        "Round 1: 5S v 5H, war: (2S) AS v (2H 3H 4H) KH; seat 0 takes 8 [8-0]",
        "Seat 0 wins (all the cards). Rounds: 1. Wars: 1.",
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["https://example.org/war/?players=3&jokers=on&deal=my+game&pace=fast&utm_source=x#top"],
        [" <https://example.org/?PLAYERS=3&amp;jokers=YES&amp;deal=My%20Game> "],
        ["?players=4&deal=my+game", "--players", "3", "--jokers"],
        ["--PLAYERS=3", "--jokers", "true", "--deal", " MY GAME "],
    ],
)
def test_links_and_loose_typing_give_the_same_game(war, arguments):
    clean = war("replay", "--players", "3", "--jokers", "--deal", "my game")
    assert war("replay", *arguments).stdout == clean.stdout


@pytest.mark.parametrize("query", MANGLED)
def test_a_mangled_link_replays_the_game_that_the_page_plays(war, query):
    clean = war("replay", "--players", "3", "--deal", "monday")
    assert war("replay", f"https://example.org/war/?{query}").stdout == clean.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "--players", "7"], "2, 3 or 4"),
        (["replay", "--cards", "AS / AS"], "AS appears twice"),
        (["replay", "--down", "1", "--down", "2"], "given twice"),
        (["replay", "--minutes", "5"], "page only"),
        (["replay", "?rounds=0"], "rounds"),
        (["replay", "hello"], "address"),
        (["simulate", "--math", "add", "--double"], "cannot be used together"),
        (["simulate", "--games", "0"], "--games"),
    ],
)
def test_bad_input_is_explained_on_standard_error(war, arguments, message):
    result = war(*arguments, status=2)
    assert message in result.stderr
    assert result.stdout == ""
