import json

import pytest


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
