"""Two people's names, and their running score."""

import json

import pytest

from tests.engine.micropython import on_cpython, on_micropython
from tests.play.fakes import Player, Storage
from tests.play.tables import LOOP
from tests.positions import PLAIN
from war.play.views.blocks import Chart, Refusal, Subheading

FIRST_WINS = "AS / KH"
SECOND_WINS = "2S / KH"
TYPED_AND_SHOWN = [
    ("  Mary \t Jo\xa0", "Mary Jo"),
    ("\u3000Юлия\u200b\n", "Юлия"),
    (" \u200d\u200e ", "Player 1"),
    ("\u202eAna\u2069\x00", "Ana"),
    ("{name}<b>&", "{name}<b>&"),
    ("Christopher Robin", "Christopher"),
    ("Zoë 👩\u200d🚀 ❤\ufe0f", "Zoë 👩\u200d🚀 ❤\ufe0f"),
    ("דנה", "\u2068דנה\u2069"),
]


def named(first, second="", **query):
    return Player(humans=2, **query).do("settings").fill(name=first, second_name=second)


def score(player):
    return [player.controller.visit.games_won(seat) for seat in range(player.setup.seats)]


@pytest.mark.parametrize(("typed", "shown"), TYPED_AND_SHOWN)
def test_a_name_is_tidied_and_remembered(typed, shown):
    player = named(typed)
    assert player.panel.values["name"] == typed
    assert player.each("name") == player.reload().each("name") == [shown, "Player 2"]


def test_names_are_tidied_alike_on_the_pages_interpreter():
    script = f"""
from war.text.names import clean_name, seat_names
for typed, shown in {TYPED_AND_SHOWN!r}:
    print(seat_names(["Player 1", "Player 2"], [clean_name(typed), ""])[0] == shown)
"""
    assert on_micropython(script) == on_cpython(script)


def test_a_name_that_is_too_long_says_what_is_used():
    player = named("  Twelve chars  ", "Wolfgang Amadeus")
    assert player.fields["name"].help == "Up to 12 characters."
    assert player.texts(Refusal) == ["That name is too long, so “Wolfgang Ama” is used."]
    assert player.fill(second_name="Wolf").texts(Refusal) == []


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("Sam", "sam ", ["Sam (1)", "sam (2)", "Computer"]),
        ("Player 2", "", ["Player 2 (1)", "Player 2", "Computer"]),
        ("", "Computer", ["Player 1", "Computer (2)", "Computer"]),
    ],
)
def test_no_two_seats_have_one_name(first, second, shown):
    assert named(first, second, players=3).each("name") == shown


def test_a_name_takes_effect_at_once_in_all_that_is_said():
    player = Player(humans=2, cards=PLAIN).flip().do("settings").fill(name="Ana", second_name="Bo")
    assert player.caption.endswith("Ana takes 2 cards.")
    assert player.fields["second_face"].label == "Bo"
    assert player.do("story").block(Chart).names == ["Ana", "Bo"]
    assert "Player" not in player.do("close").finish().panel.title


def test_a_name_never_leaves_the_device():
    player = named("Zelda", embed="on").do("close").flip().finish().press("Share")
    device = player.device
    player.do("settings").fill(lang="fr")
    sent = [device.messages, device.clipboard, device.own_link, device.next_page.note]
    assert player.told("end")
    assert "Zelda" not in repr([*sent, device.address])


@pytest.mark.parametrize(
    ("query", "names"),
    [({"humans": 2, "learn": "on"}, ["Player 1", "Player 2"]), ({}, ["You", "Computer"])],
)
def test_a_lesson_and_one_person_have_no_names_and_no_score(query, names):
    player = named("Ana", "Bo").reopen(**query).do("settings")
    assert (player.each("name"), score(player)) == (names, [None, None])
    assert "name" not in player.fields
    assert player.panel.blocks[0] == Subheading(text="Your record on this device")


def test_the_score_runs_from_game_to_game_and_outlasts_a_reload():
    player = named("Ana", cards=FIRST_WINS).do("close").flip()
    assert player.pairs("score") == [("Ana", "1"), ("Player 2", "0")]
    assert score(player.reload().flip()) == [2, 0]
    player = player.reopen(humans=2, cards=SECOND_WINS).flip()
    assert player.do("settings").pairs("score") == [("Ana", "2"), ("Player 2", "1")]
    assert player.record == [0, 0, 0, 0]


def test_a_draw_and_a_computers_win_are_nobodys():
    assert score(Player(humans=2, **LOOP).finish()) == [0, 0]
    assert score(Player(humans=2, cards="2S / 3H / KD").finish()) == [0, 0, None]


def test_a_locked_deal_counts_each_time_that_it_is_played():
    player = Player(humans=2, deal="x", lock="on").finish().press("Play Again").finish()
    assert sorted(score(player)) == [0, 2]


@pytest.mark.parametrize("query", [{}, {"deal": "x"}])
def test_a_game_that_was_gone_back_to_counts_once_and_only_shows_when_it_is_won(query):
    player = Player(humans=2, **query).flip(7).finish()
    won = score(player)
    assert sorted(won) == [0, 1]
    assert score(player.press("Back to Round 7")) == [0, 0]
    player = player.reload().press("Continue Last Game").until("ready")
    assert (score(player), score(player.finish())) == ([0, 0], won)


def test_two_tabs_count_one_game_once():
    first = Player(humans=2).flip(7).wait(500)
    second = first.reopen(humans=2).press("Continue Last Game").until("ready")
    assert score(first.finish()) == score(second.finish())
    assert sum(score(second)) == 1


def test_the_score_can_be_cleared_and_restored_and_the_names_stay():
    player = named("Ana", cards=FIRST_WINS).do("close").flip().do("settings").press("Clear Score")
    assert (score(player), player.panel_buttons["Clear Score"].is_enabled) == ([0, 0], False)
    assert player.reopen(humans=2).do("settings").pairs("score")[0] == ("Ana", "0")
    assert score(player.press("Undo")) == [1, 0]


@pytest.mark.parametrize(
    "stored",
    [
        {"version": 1, "names": [7, None], "wins": [-1, True]},
        {"version": 1, "names": "Ana", "wins": {}},
        {"version": 2, "names": ["Ana", "Bo"], "wins": [4, 4]},
    ],
)
def test_what_is_damaged_or_from_a_later_release_reads_as_nothing(stored):
    player = Player(Storage({"war.pair": json.dumps(stored)}), humans=2, cards=FIRST_WINS).flip()
    assert (player.each("name"), score(player)) == (["Player 1", "Player 2"], [1, 0])
    assert json.loads(player.storage["war.pair"])["version"] == stored["version"]


def test_going_back_takes_a_win_off_the_score_until_it_is_won_again():
    player = Player(humans=2, rounds=31).flip(2).finish()
    score = player.each("games_won")
    assert sum(score) == 1
    assert player.press("Back to Round 2").until("ready").each("games_won") == [0, 0]
    assert player.do("new").each("games_won") == [0, 0]
    assert player.do("continue").until("ready").finish().each("games_won") == score
