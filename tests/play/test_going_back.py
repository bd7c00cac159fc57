"""After Skip to End, the ending offers a way back. The game still counts only once."""

import pytest

from tests.play.fakes import Player
from tests.positions import SPLITS


def ways_back(player):
    return [label for label in player.panel_buttons if label.startswith("Back")]


def told(player):
    return [message["type"] for message in player.device.messages]


@pytest.mark.parametrize("frame", [{}, {"lock": "on"}, {"embed": "on"}, {"lock": "on", "deal": 7}])
def test_going_back_gives_the_table_as_it_was_and_then_the_same_end(frame):
    player = Player(**frame).flip(8)
    before = player.setup.deal, player.counts, player.shown, player.caption, player.device.query()
    title = player.finish().panel.title
    player.press("Back to Round 8").until("ready")
    after = player.setup.deal, player.counts, player.shown, player.caption, player.device.query()
    assert (after, player.round, player.winner, player.champion) == (before, 8, None, None)
    assert player.do("auto").until("over").panel.title == title
    assert (ways_back(player), told(player)) == ([], ["ready", "start", "end"])


def test_the_record_has_the_game_once_however_often_it_is_gone_back_to():
    player = Player().flip(2).finish()
    record = player.record
    assert record[0] == 1
    assert player.press("Back to Round 2").record == record
    assert player.flip().finish().press("Back to Round 3").finish().record == record
    assert player.press("Play Again").finish().record[0] == 2


def test_a_skip_from_a_fresh_table_goes_back_to_the_start():
    player = Player().finish()
    deal = player.setup.deal
    player.press("Back to the Start")
    assert (player.state, player.round, player.counts) == ("ready", 0, [26, 26])
    player.flip().finish()
    assert (player.setup.deal, player.record[0]) == (deal, 1)
    assert told(player) == ["ready", "start", "end"]


@pytest.mark.parametrize("frame", [{}, {"lock": "on"}, {"embed": "on"}])
def test_a_game_that_was_gone_back_to_is_kept_and_is_never_counted_again(frame):
    player = Player(rounds=40, **frame).flip(8).finish().press("Back to Round 8").flip().reload()
    # These push the first game out of the list of deals that were counted lately.
    other_tab = player.reopen(rounds=1)
    for _ in range(21):
        other_tab.finish().press("Play Again")
    assert player.press("Continue Last Game").until("ready").round == 9
    assert (player.finish().record[0], told(player)) == (22, ["ready"])
    assert "continue" not in player.reload().buttons


def test_the_way_back_leads_to_the_round_that_was_being_laid_out():
    assert ways_back(Player(deal="x").flip(2).do("flip").finish()) == ["Back to Round 3"]


def test_there_is_no_way_back_where_nothing_was_skipped():
    assert ways_back(Player(cards="AS / KH").do("flip").finish()) == []
    player = Player(cards="AS / KH").flip().do("undo-skip")
    assert (player.state, ways_back(player)) == ("over", [])


def test_a_skip_that_was_stopped_is_forgotten():
    player = Player(cards=SPLITS, rounds=700, pace="turbo").do("skip", "skip")
    assert 0 < player.round < 700
    assert ways_back(player.do("auto").until("over")) == []


def test_the_hosts_pause_holds_the_way_back():
    player = Player(embed="on").flip().finish().do("host-pause", "undo-skip")
    assert (player.state, player.panel_buttons["Back to Round 1"].is_enabled) == ("over", False)
    assert player.do("host-resume").press("Back to Round 1").round == 1


def test_the_way_back_outlasts_a_change_of_language():
    player = Player().flip(3).finish().do("settings").fill(lang="fr")
    player = Player(device=player.device.next_page).until("over").press("Back to Round 3")
    assert (player.round, player.finish().record[0], told(player)) == (3, 1, ["ready"])
