import json

import pytest

from tests.play.fakes import Player, Storage
from war import OptionError, Options
from war.play import catalogue

EMPTY = {"finished": 0, "won": 0, "longest": 0, "biggest_war": 0}


def finish(player):
    player.toggle_auto()
    player.until("over")
    return player.visit.memory.record()


def test_a_fresh_game_counts_once():
    player = Player(pace="turbo")
    record = finish(player)
    for press in (player.flip, player.toggle_skip, player.toggle_auto):
        press()
    assert player.visit.memory.record() == record
    assert record == {
        "finished": 1,
        "won": player.game.outcome.winner == 0,
        "longest": player.game.rounds,
        "biggest_war": player.story.biggest_war,
    }


@pytest.mark.parametrize(
    "query", [{"deal": "x"}, {"cards": "AS/KH"}, {"minutes": 0.1}, {"humans": 2}]
)
def test_games_that_do_not_count(query):
    assert finish(Player(pace="turbo", **query)) == EMPTY


def test_a_new_game_after_a_set_up_one_counts_and_keeps_the_seats():
    player = Player(cards="AS/KH/QD", deal="x", pace="turbo")
    player.visit.new_game()
    assert (player.counts, player.game.deal) == ([17, 17, 17], "fresh-0")
    assert finish(player)["finished"] == 1


def test_two_tabs_add_up():
    storage = Storage()
    first, second = Player(storage, rounds=3), Player(storage, rounds=2)
    finish(first)
    assert finish(second)["finished"] == 2
    first.visit.memory.clear_record()
    assert second.visit.memory.record() == EMPTY


def test_version_1_opens_whole():
    """These strings are on people's devices. They never change."""
    storage = Storage(
        {
            "war.record": '{"version": 1, "finished": 7, "won": 3, "longest": 912, '
            '"biggest_war": 18}',
            "war.preferences": '{"version": 1, "pace": "fast", "sound": "on", "theme": "dark", '
            '"keys": "off"}',
        }
    )
    visit = Player(storage).visit
    assert visit.memory.record() == {"finished": 7, "won": 3, "longest": 912, "biggest_war": 18}
    options = visit.options
    assert [options.pace, options.sound, options.theme, options.keys] == [
        "fast",
        True,
        "dark",
        False,
    ]


@pytest.mark.parametrize(
    "damage", ["", "{", "null", "[1]", '{"pace": 3, "theme": "x", "won": "2"}', "[" * 10**5]
)
def test_damaged_storage_is_as_good_as_empty(damage):
    player = Player(Storage({"war.record": damage, "war.preferences": damage}), rounds=1)
    assert (player.pace, player.visit.memory.record()) == ("normal", EMPTY)
    assert finish(player)["finished"] == 1


def test_a_later_version_is_never_written_over():
    later = '{"version": 2, "games": []}'
    player = Player(Storage({"war.record": later}), rounds=1)
    assert finish(player)["finished"] == 1
    assert player.storage["war.record"] == later


def test_full_storage_keeps_the_record_for_the_visit():
    player = Player(rounds=1)
    player.storage.full = True
    finish(player)
    player.visit.new_game()
    assert finish(player)["finished"] == 2


def test_the_address_overrides_preferences_without_changing_them():
    player = Player(Storage({"war.preferences": '{"version": 1, "pace": "slow"}'}), pace="fast")
    player.visit.prefer("theme", "dark")
    assert player.pace == "fast"
    stored = json.loads(player.storage["war.preferences"])
    assert stored == {"version": 1, "pace": "slow", "theme": "dark"}


def test_a_refused_choice_changes_nothing():
    player = Player(deal="x").round()
    with pytest.raises(OptionError):
        player.visit.choose({"learn": "on", "speed": "on"})
    assert (player.game.deal, player.game.rounds) == ("x", 1)


def test_a_refused_address_keeps_the_frame():
    player = Player(players=9, embed="on", theme="pink", jokers="on")
    assert (player.state, player.options.embed, player.options.jokers) == ("error", True, False)
    assert "players" in player.refusal


def test_a_link_carries_the_rules_and_the_deal_only():
    query = Player(jokers="yes", embed="on", pace="fast", humans=2).visit.link_query()
    assert query == [("jokers", "on"), ("humans", "2"), ("deal", "fresh-0")]


@pytest.mark.parametrize(("key", "rules"), catalogue.GAMES)
def test_each_named_game_is_known_by_its_name(key, rules):
    options = Options(**rules)
    assert (catalogue.named_game(options), catalogue.tags(options)) == (key, [])


def test_mixed_rules_are_all_stated():
    options = Options(jokers=True, players=3, down=1, pickup="seat")
    assert catalogue.title(options) == "Joker War"
    assert catalogue.tags(options) == ["3 players", "1 face down", "seat order"]
    told = " ".join(catalogue.sentences(options))
    assert "lays 1 card face down" in told
    assert "favours the later seat" in told
    assert "shuffled" not in told
    assert catalogue.title(Options(short="lose")) == "House Rules"
