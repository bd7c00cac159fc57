"""House Rules: its fields, its refusals, and the mix that it remembers."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.play.fakes import Player, Storage
from tests.strategies import typed
from war.options.declared import BY_NAME, RULES

DEAL = "Deal with These Rules"


def typed_values(name):
    return st.sampled_from(BY_NAME[name].choices() or ["", "x", "5", "1-12"])


def with_stored_mix(mix):
    return Player(Storage({"war.preferences": json.dumps({"version": 1, "house_rules": mix})}))


@pytest.mark.parametrize(
    ("values", "shown", "hidden"),
    [
        ("", "jokers short deck humans", "cpu numbers table negatives ask questions"),
        ("speed=on", "cpu", "short"),
        ("math=multiply", "numbers table negatives", "jokers double deck upset ask"),
        ("math=add learn=on", "ask questions", "table speed"),
        ("math=fraction learn=on", "numbers", "ask negatives"),
    ],
)
def test_house_rules_shows_only_the_fields_that_apply(values, shown, hidden):
    fields = set(Player().do("house-rules").fill(**typed(values)).fields)
    assert (set(shown.split()) - fields, set(hidden.split()) & fields) == (set(), set())


def test_house_rules_starts_from_this_table_and_heeds_no_hidden_field():
    player = Player(down=1, speed="on", cpu="hard").do("house-rules")
    assert (player.panel.values["down"], player.panel.values["rounds"]) == ("1", "")
    assert player.fields["cpu"].choices == [
        ("easy", "Easy"),
        ("medium", "Medium"),
        ("hard", "Hard"),
    ]
    player.fill(speed="off").press("Deal with These Rules")
    assert (player.device.address, player.state) == ([("down", "1")], "ready")


def test_two_people_carry_from_the_chooser_and_back():
    player = Player().do("choose", "toggle-two-people").press("House Rules")
    assert player.panel.values["humans"] == "2"
    assert player.press("Back").press("Make a Lesson").panel.values["humans"] == "2"
    player.fill(humans=1).press("Back").press("House Rules")
    assert player.panel.values["humans"] == "1"


def test_two_people_do_not_outlast_a_chooser_that_was_closed():
    player = Player().do("choose", "toggle-two-people", "close", "house-rules")
    assert player.panel.values["humans"] == "1"


def test_the_mix_is_there_on_a_later_visit_for_whoever_plays_then():
    mix = typed("math=multiply table=2,5,10 down=1 minutes=0.5")
    player = Player(humans=2, deal="x").do("house-rules").fill(**mix).press(DEAL)
    later = player.do("choose").pick("Quick War").reopen().do("house-rules").press(DEAL)
    assert dict(later.device.address) == mix


def test_house_rules_on_the_table_come_before_the_remembered_mix():
    player = with_stored_mix("jokers=on&down=2").reopen(down=0).do("house-rules")
    assert (player.panel.values["jokers"], player.panel.values["down"]) == ("off", "0")


def test_a_mix_that_was_not_dealt_is_not_remembered():
    player = with_stored_mix("down=2").do("house-rules").fill(down=4, rounds="x").press(DEAL)
    assert player.reopen().do("house-rules").panel.values["down"] == "2"


def test_reset_gives_classic_war_for_the_same_people_and_forgets_only_once_dealt():
    player = with_stored_mix("down=2").do("house-rules").fill(humans=2, rounds="x").press(DEAL)
    assert player.press("Reset").refusals == {}
    assert player.reopen().do("house-rules").panel.values["down"] == "2"
    assert player.press(DEAL).device.address == [("humans", "2")]
    assert player.reopen().do("house-rules").panel.values["down"] == "3"


@pytest.mark.parametrize(
    "stored",
    [
        *[None, 7, ["down=1"], {"down": "1"}, "", "&", "down", "down=1&rounds", "down=\ud800"],
        *["down=1&x=1", "down=1&base=1", "down=1&deal=x", "down=1&humans=2"],
        *["down=9", "jokers=on&math=add"],
    ],
    ids=ascii,
)
def test_a_damaged_or_refused_mix_is_as_good_as_none(stored):
    player = with_stored_mix(stored).do("house-rules")
    assert player.panel == Player().do("house-rules").panel


def test_a_refused_mix_changes_nothing_and_is_explained_in_the_forms_words():
    player = Player(deal="x").flip().do("house-rules").fill(jokers="on", math="add").press(DEAL)
    assert player.refusals == {
        "math": "“Maths” and “Jokers” cannot be used together. A joker has no number to work with."
    }
    assert player.panel.refusals[0].names == ("math", "jokers")
    assert (player.setup.deal, player.round) == ("x", 1)
    assert player.fill(jokers="off").refusals == {}


def test_each_refusal_stays_at_its_field_until_that_is_put_right():
    player = Player().do("house-rules").fill(rounds="many", minutes="0")
    assert player.refusals == {}
    player.do(player.fields["rounds"].command)
    assert list(player.refusals) == ["rounds", "minutes"]
    assert list(player.fill(down=1).refusals) == ["rounds", "minutes"]
    assert "“0”" in player.fill(rounds="0").refusals["rounds"]
    assert list(player.fill(rounds="10").refusals) == ["minutes"]
    assert list(player.fill(rounds="1,0").refusals) == ["minutes"]
    assert player.fill(minutes="").refusals == {}


def test_one_clash_does_not_hide_another():
    player = Player().do("house-rules").fill(speed="on", learn="on").press(DEAL)
    assert list(player.fill(jokers="on", deck=32, math="add", numbers="1-5").refusals) == ["learn"]
    assert list(player.press(DEAL).refusals) == ["math", "learn"]
    assert "Cards in the deck" in player.fill(jokers="off").refusals["math"]


@given(st.fixed_dictionaries({name: typed_values(name) for name in RULES}))
def test_any_mix_is_dealt_or_refused_at_fields_that_are_shown(values):
    player = Player().do("house-rules").fill(**values).press(DEAL)
    if player.view.dialog:
        at_fault = {name for refusal in player.panel.refusals for name in refusal.names}
        assert at_fault
        assert at_fault <= set(player.fields)


def test_a_refusal_goes_with_its_field():
    player = Player().do("house-rules").fill(learn="on", questions="x").press(DEAL)
    assert list(player.refusals) == ["questions"]
    assert player.fill(learn="off").refusals == {}
