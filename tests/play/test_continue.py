"""Continue Last Game, and taking a game along to another language."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.play.fakes import Player, Storage
from tests.play.tables import LOOP, addresses, move, play_out
from tests.positions import PLAIN, SPLITS, WAR
from tests.strategies import typed
from war.play.views.blocks import Chart, Refusal

CONTINUE = "Continue Last Game"
LESSON = typed("learn=on math=add ask=answer questions=3 deal=monday lock=on")
VERSION_1 = (
    r'{"games": ["eede97bd{\"rules\": [[\"math\", \"add\"], [\"minutes\", \"5\"], '
    r"[\"learn\", \"on\"], [\"ask\", \"answer\"], [\"questions\", \"3\"], [\"deal\", "
    r"\"monday\"]], \"deal\": \"monday\", \"rounds\": 2, \"log\": \"99 18 0\", \"ms_left\": "
    r'295860, \"is_bound\": true, \"is_decided\": false}"], "counted": [], "version": 1}'
)


def left(**query):
    return Player(**query).flip().do("hidden")


def is_offered(player):
    return "continue" in player.buttons


def in_french(player):
    return Player(device=player.do("settings").fill(lang="fr").device.next_page)


@settings(max_examples=60)
@given(addresses(), st.lists(st.integers(0, 1), min_size=1, max_size=30), st.booleans())
def test_a_game_left_at_any_moment_goes_on_to_the_same_ending(query, slips, by_new_game):
    query |= {"rounds": min(12, int(query.get("rounds", 12))), "lock": "on"}
    stayed, leaver = Player(**query), Player(**query)
    for player in (stayed, leaver):
        for each in slips:
            move(player, query, each)
    back = leaver.do("new") if by_new_game else leaver.do("hidden").reopen(**query)
    if is_offered(back):
        back.press(CONTINUE)
    elif not back.round:  # A lesson has come back by itself, but this game was finished.
        assert leaver.do("new").told("end") == play_out(stayed, query).told("end")
        return
    back.wait(0)
    assert (back.round, back.setup.deal) == (stayed.round, stayed.setup.deal)
    if stayed.state in ("ready", "ask", "answer"):
        assert (back.state, back.shown, back.counts) == (stayed.state, stayed.shown, stayed.counts)
        assert (back.caption, back.lesson) == (stayed.caption, stayed.lesson)
    assert play_out(back, query).panel.blocks == play_out(stayed, query).panel.blocks
    assert back.told("end") == stayed.told("end")


def test_a_dropped_tab_keeps_the_position_the_chart_and_the_rules():
    player = Player(jokers="on").flip(30).wait(200)
    back = player.reopen().press(CONTINUE)
    assert (back.round, back.counts, back.each("tally")) == (
        30,
        player.counts,
        player.each("tally"),
    )
    assert (back.setup.title, back.device.address) == ("Joker War", [("jokers", "on")])
    assert back.do("story").block(Chart) == player.do("story").block(Chart)
    assert back.heard[-1] == player.heard[-1]


def test_the_clock_comes_back_and_stands_until_the_next_flip():
    back = Player(cards=PLAIN, minutes=1).flip().wait(8000).reopen().press(CONTINUE)
    assert back.wait(5000).clock == "0:51"
    assert back.flip().wait(3000).clock == "0:47"


def test_slaps_come_back_and_speed_war_waits_for_a_finger():
    player = Player(cards=WAR, speed="on", humans=2).flip().do("slap 1", "hidden")
    back = player.reopen().press(CONTINUE)
    assert (back.state, back.counts, back.caption[:22]) == (
        "paused",
        [1, 11],
        "Player 2 takes 10 card",
    )
    assert back.press("Resume").wait(2000).round == 2


def test_a_pot_that_was_left_open_is_laid_again():
    back = left(cards=WAR, speed="on").reopen().press(CONTINUE).press("Resume")
    assert (back.state, back.shown) == ("playing", ["5S", "5H"])
    assert back.until("slap").do("slap 0").landed().counts == [11, 1]


def test_an_open_pot_is_laid_again_on_a_device_too_slow_to_restore_it_at_once(monkeypatch):
    player = Player(speed="on", deal="x", cpu="easy").do("flip")
    for _ in range(3):
        player.until("slap").do("slap 0")
    back = player.until("slap").do("hidden").reopen(speed="on", deal="x", cpu="easy")
    with monkeypatch.context() as slow:
        slow.setattr("war.play.flippers.flipper._SLICE_LENGTH", 0)
        back.press(CONTINUE)
        assert back.state != "paused"
        back.until("paused")
    assert back.press("Resume").until("slap").round == player.round


def test_a_missed_question_is_still_missed_and_is_asked_aloud():
    player = Player(**LESSON).flip().enter(99).wait(200)
    back = player.reopen(**LESSON).press(CONTINUE)
    assert (back.lesson.misses, back.heard[-1]) == (1, player.caption)


def test_a_long_game_comes_back_in_slices_and_is_not_lost_meanwhile():
    player = Player(cards=SPLITS).do("skip").ring().do("hidden")
    back = player.reopen().press(CONTINUE).do("flip", "auto", "hidden", "seen")
    assert (back.caption, back.round < player.round) == ("Bringing back your game…", True)
    assert back.do("new").press(CONTINUE).wait(1000).round == player.round


def test_only_a_slow_return_is_announced():
    player = Player(cards=SPLITS).do("skip").ring().ring().do("hidden")
    back = player.reopen().press(CONTINUE).ring()
    assert back.round == 0
    back.device.time += 300
    assert (back.ring().state, back.caption) == ("playing", "Bringing back your game…")
    assert back.until("ready").round == player.round


def test_only_a_game_that_was_begun_and_not_finished_is_offered():
    player = Player()
    assert not is_offered(player.do("new"))
    assert is_offered(player.flip(2).do("new", "new"))
    assert player.press(CONTINUE).round == 2
    assert not is_offered(player.finish().do("new"))


@pytest.mark.parametrize(
    ("then", "now", "offered"),
    [
        ("jokers=on", "players=3", True),
        ("deal=a lock=on", "deal=a lock=on", True),
        ("deal=a lock=on", "deal=b lock=on", False),
        ("deal=a lock=on", "deal=a jokers=on lock=on", False),
        ("deal=a lock=on", "", False),
        ("", "deal=a lock=on", False),
        ("jokers=on", "embed=on", False),
        ("jokers=on embed=on", "embed=on jokers=on", True),
        ("jokers=on embed=on", "embed=on", False),
        ("jokers=on embed=on", "", False),
        ("embed=on", "", False),
        ("", "embed=on", False),
        ("", "players=9", False),
    ],
)
def test_a_locked_link_or_an_embed_takes_only_its_own_game(then, now, offered):
    assert is_offered(left(**typed(then)).reopen(**typed(now))) == offered


def test_an_embed_offers_its_own_deal_after_new_game_dropped_it():
    assert left(embed="on", deal="a").do("new").press(CONTINUE).setup.deal == "a"


def test_a_game_counts_once_however_many_tabs_finish_it():
    first = left(rounds=9)
    second, third, late = [first.reopen() for _ in range(3)]
    second.press(CONTINUE)
    third.press(CONTINUE).finish()
    assert not is_offered(late.press(CONTINUE))
    assert not is_offered(second.flip().do("hidden").reopen())
    assert [tab.finish().record[0] for tab in (first, second)] == [1, 1]
    assert (len(first.told("start")), second.told("start")) == (1, [])


def test_the_link_of_a_finished_game_can_be_left_and_continued():
    player = Player(rounds=9).finish()
    assert is_offered(player.reopen(rounds=9, deal=player.setup.deal).flip().do("new"))


def test_it_takes_up_where_another_tab_has_got_to():
    first = left()
    second = first.reopen()
    first.flip(4).do("hidden")
    assert second.press(CONTINUE).round == 5


def test_version_1_opens_whole():
    """This string is on people's devices. It never changes."""
    back = Player(Storage({"war.unfinished": VERSION_1}), minutes=5, **LESSON).press(CONTINUE)
    assert (back.counter, back.clock) == ("Question 2 of 3", "4:56")
    assert (back.lesson.steps, back.state) == (["missed", "to-come", "to-come"], "answer")


@pytest.mark.parametrize(
    "change", [('"version": 1', '"version": 2'), ("99", "98"), ("monday", "m"), ('{\\"', "")]
)
def test_a_damaged_or_later_game_is_not_offered(change):
    stored = VERSION_1.replace(*change)
    assert json.loads(stored) != json.loads(VERSION_1)
    assert not is_offered(Player(Storage({"war.unfinished": stored}), minutes=5, **LESSON))


def test_changing_language_keeps_the_game_even_without_storage():
    player = Player(rounds=99, **LOOP)
    player.storage.full = True
    french = in_french(player.flip(3))
    assert (french.round, french.counts, french.state) == (3, player.counts, "ready")
    assert french.do("settings").panel.values["lang"] == "fr"


def test_changing_language_keeps_a_deal_that_is_not_begun_and_is_remembered():
    player = Player().do("new")
    assert in_french(player).setup.deal == "2fresh"
    assert json.loads(player.storage["war.preferences"])["lang"] == "fr"


def test_changing_language_at_the_ending_tells_and_keeps_nothing_twice():
    player = play_out(Player(**LESSON), LESSON)
    french = in_french(player).until("over")
    assert (french.panel.title, french.told("end")) == (player.view.ending.title, [])
    assert len(french.do("settings").pairs("recent")) == 1


def test_a_game_in_the_address_cannot_get_round_a_lock():
    page = Player(jokers="on").flip().do("settings").fill(lang="fr").device.next_page
    page.address = list(LESSON.items())
    assert Player(device=page).round == 0


def test_the_rounds_that_are_played_back_are_not_heard():
    player = Player(**LESSON)
    while player.round < 3:
        move(player, LESSON)
    back = player.do("hidden").reopen(**LESSON)
    assert back.heard == [back.caption]


def test_changing_language_keeps_an_ending_that_the_clock_brought():
    player = Player(cards=PLAIN, minutes=0.1).flip().until("over")
    title = player.panel.title
    assert in_french(player).until("over").panel.title == title


def test_changing_language_keeps_the_hosts_pause_and_mute_until_the_host_lifts_them():
    player = Player(embed="on", sound="on").flip().do("host-pause", "host-mute")
    french = in_french(player)
    assert (french.state, french.round, french.do("new").round) == ("paused", 1, 1)
    assert french.do("host-resume").flip().sounds == []
    assert french.do("host-unmute").flip().sounds
    player.do("host-resume")  # while the other page is still on its way
    assert Player(device=player.device.next_page).state == "ready"


def test_a_language_that_cannot_be_fetched_is_neither_shown_as_chosen_nor_remembered():
    player = Player().do("auto", "settings")
    player.device.is_online = False
    player.fill(lang="fr")
    assert "could not be downloaded" in player.block(Refusal).text
    assert (player.panel.values["lang"], player.is_auto) == ("en", True)
    assert "war.preferences" not in player.storage
    assert player.do("close", "settings").blocks(Refusal) == []
