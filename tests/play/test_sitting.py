"""Flipping by hand, Auto Play and Skip to End."""

import pytest

from tests.play.fakes import Player, codes
from tests.play.tables import LOOP
from tests.positions import PLAIN, SIX_WARS, SPLITS, WAR
from war.play.views.blocks import Chart


def labels(player):
    return {name: (button.label, button.is_enabled) for name, button in player.buttons.items()}


def test_a_fresh_table():
    player = Player()
    assert (player.state, player.round, player.counter, player.clock) == ("ready", 0, "", "")
    assert player.each("count_label") == ["26 cards"] * 2
    assert (player.each("name"), player.each("is_person")) == (["You", "Computer"], [True, False])
    assert player.commands("command") == ["flip", ""]
    assert player.caption == "Flip a card. The higher card wins."
    assert [player.banner, player.news, player.lesson, player.winner] == [None] * 4
    assert labels(player) == {
        "primary": ("Flip Card", True),
        "auto": ("Auto Play", True),
        "skip": ("Skip to End", True),
        "new": ("New Game", True),
    }
    assert not player.is_ticking


def test_a_war_is_shown_step_by_step():
    player, steps = Player(cards=WAR).press("Flip Card"), []
    for cue in ("tie", "down", "down", "down", "breath", "reveal", "result"):
        began, beat = player.device.time, player.step_ms
        player.until_cue(cue)
        assert player.device.time - began == beat
        stake = codes(player.seats[1].stake, player.seats[1].face_down)
        steps.append((player.counts, player.shown[1], stake, player.pot))
    assert steps == [
        ([5, 5], "5H", "", "2 at stake"),
        ([4, 4], "", "5H ?", "4 at stake"),
        ([3, 3], "", "5H ? ?", "6 at stake"),
        ([2, 2], "", "5H ? ? ?", "8 at stake"),
        ([2, 2], "", "5H ? ? ?", "8 at stake"),
        ([1, 1], "QH", "5H ? ? ?", "10 at stake"),
        ([1, 1], "QH", "5H 2H AH 4H", ""),
    ]
    assert " ".join(player.cues) == "deal reveal tie down down down breath reveal result"
    assert player.caption == "King beats queen. You win the war and 10 cards. You took an ace!"
    assert (player.each("mark"), player.counter) == (["won", "lost"], "Round 1")


def test_the_counts_and_the_lead_change_only_as_the_cards_land():
    player, steps = Player(cards=PLAIN).do("flip"), []
    for _ in range(4):
        steps.append((player.step, player.state, player.counts, player.seats[0].share))
        if player.step != "rest":
            player.wait(player.step_ms)
    assert steps == [
        ("reveal", "playing", [2, 2], 3 / 6),
        ("win", "playing", [2, 2], 3 / 6),
        ("take", "playing", [2, 2], 3 / 6),
        ("rest", "ready", [4, 2], 4 / 6),
    ]
    assert (player.takers, player.shown) == ([0], ["AS", "KH"])


def test_earlier_wars_of_a_round_are_stacked_beneath_the_fan():
    player = Player(cards=SIX_WARS).do("flip").until_cue("down")
    assert (player.each("stacked"), player.each("fan_size")) == ([0, 0], [4, 4])
    assert player.until_cue("tie").each("fan_size") == [0, 0]
    assert (player.until_cue("down").each("stacked"), player.each("fan_size")) == ([4, 4], [4, 4])


@pytest.mark.parametrize("gap", [30, 150, 300, 500, 700, 900, 1300])
def test_every_press_starts_a_round_but_for_one_that_hurries_a_war(gap):
    player = Player(deal="tapping")
    for _ in range(100):
        player.do("flip").wait(gap)
    wars = sum(points[2] for points in player.do("story").block(Chart).points)
    assert 100 - wars - 1 <= player.round < 100


def test_a_press_during_a_plain_round_flips_the_next_and_drops_the_old_caption():
    player = Player(cards=PLAIN).do("flip", "flip")
    assert (player.round, player.state, player.shown) == (2, "playing", ["2S", "3H"])
    assert (player.caption, player.each("mark"), player.counts) == ("", ["", ""], [3, 1])
    assert len(player.do("story").pairs("recent")) == 1


@pytest.mark.parametrize("wait", [0, 500, 1500, 9000])
def test_a_press_during_a_war_hurries_it_and_no_more(wait):
    player = Player(cards=SIX_WARS).do("flip").wait(wait).do("flip")
    assert (player.round, player.step, player.each("face_down")) == (1, "win", [[], []])
    assert (player.until("ready").round, player.counts) == (1, [51, 1])


@pytest.mark.parametrize("command", ["flip", "auto", "skip"])
def test_the_last_round_has_its_moment_unless_a_press_cuts_it_short(command):
    player = Player(cards="AS / KH").do("flip").until_cue("result").wait(900)
    assert (player.state, player.winner, player.view.ending) == ("playing", None, None)
    assert (player.do(command).state, player.winner) == ("over", "0")
    assert [name for name, (_, is_enabled) in labels(player).items() if is_enabled] == ["new"]


def test_stopping_auto_play_lets_the_round_finish():
    player = Player(cards=WAR).press("Auto Play").wait(1000)
    assert (player.is_auto, player.keeps_awake) == (True, True)
    player.press("Stop Auto Play")
    assert (player.state, player.is_auto, player.keeps_awake) == ("playing", False, False)
    player.wait(60_000)
    assert (player.round, player.state, player.counts) == (1, "ready", [11, 1])


def test_auto_play_takes_over_in_mid_round_and_a_flip_takes_it_back():
    player = Player(rounds=99, **LOOP).do("flip", "auto")
    assert (player.round, player.is_auto) == (1, True)
    assert player.wait(2500).round == 3
    assert player.do("flip").wait(9000).round == 4


def test_hiding_stops_auto_play_for_good_and_leaves_no_banner_behind():
    player = Player(cards=SIX_WARS).do("auto").until_cue("tie").do("hidden")
    assert (player.is_ticking, player.counts, player.is_at_war) == (False, [51, 1], False)
    assert player.announced == ("prize", "Ace captured!")
    player.do("seen").wait(60_000)
    assert (player.round, player.is_auto) == (1, False)


def test_each_hold_lifts_only_itself_and_auto_play_then_goes_on():
    player = Player(deal="x", minutes=5).do("auto", "host-pause", "help")
    player.do("close", "pause", "pause").wait(9000)
    assert (player.state, player.round, player.clock) == ("paused", 1, "5:00")
    assert (player.announced, player.keeps_awake) == (("paused", "Paused"), False)
    assert player.do("host-resume").wait(9000).round > 1


def test_the_paces_differ_and_none_changes_cards_over_three_times_a_second():
    rounds = []
    for pace in ("slow", "normal", "fast", "turbo"):
        player = Player(rounds=9000, pace=pace, **LOOP).do("auto")
        shown = [player.wait(20).shown for _ in range(500)]
        assert 4 <= sum(shown[n] != shown[n - 1] for n in range(1, 500)) <= 30
        rounds.append(player.round)
    assert rounds == sorted(set(rounds))
    assert 360 <= rounds[-1] <= 440


def test_stopping_turbo_shows_the_round_that_it_reached():
    turbo = Player(deal="x", pace="turbo").do("auto").wait(250).do("auto")
    by_hand = Player(deal="x").flip(turbo.round)
    assert (turbo.shown, turbo.counts, turbo.caption) == (
        by_hand.shown,
        by_hand.counts,
        by_hand.caption,
    )


@pytest.mark.parametrize("flips", [0, 1, 5])
def test_skipping_gives_what_flipping_gives(flips):
    flipped, skipped = [Player(deal="same", players=3, rounds=60) for _ in range(2)]
    while flipped.state != "over":
        flipped.do("flip")
    skipped.do(*["flip"] * flips).press("Skip to End").wait(0)
    # Only the buttons differ, since a skip offers a way back.
    assert skipped.view.ending.blocks[:-1] == flipped.view.ending.blocks[:-1]
    assert (skipped.shown, skipped.caption) == (flipped.shown, flipped.caption)


@pytest.mark.parametrize("stop", ["skip", "flip", "hidden"])
def test_a_long_skip_shows_progress_and_can_be_stopped(stop):
    player = Player(cards=SPLITS).do("skip")
    player.device.time += 300
    player.ring()
    assert player.caption == f"Skipping… round {player.round:,} of 100,000 at most."
    assert labels(player)["skip"] == ("Stop Skipping", True)
    reached = player.round
    player.do(stop).wait(1000)
    assert (player.state, player.round, player.is_ticking) == ("ready", reached, False)
    assert player.caption == "Nobody can go on, so the pot of 2 cards is dealt back."
    assert (player.banner, player.each("mark")) == (None, ["tied", "tied"])


def test_a_skip_gives_the_page_back_sooner_on_a_slow_device():
    quick, slow = Player(cards=SPLITS), Player(cards=SPLITS)
    for timer in slow.device.timers:
        timer.now = iter(range(0, 10**6, 10)).__next__
    assert 0 < slow.do("skip", "skip").round < quick.do("skip", "skip").round / 10


@pytest.mark.parametrize("query", [{"speed": "on"}, {"learn": "on"}, {"minutes": 1}])
def test_no_skipping_where_the_player_or_the_clock_decides(query):
    player = Player(**query).do("skip")
    assert ("skip" in player.buttons, player.round) == (False, 0)
    assert ("auto" in player.buttons) == ("minutes" in query) == player.do("auto").is_auto


def test_the_chart_stays_small_and_keeps_every_war():
    points = Player(cards=SPLITS, rounds=2001).finish().block(Chart).points
    assert 120 <= len(points) <= 241
    assert (points[0], points[-1][0]) == ((0, [1, 1], 0), 2001)
    assert sum(wars for _, _, wars in points) == 2001


def test_a_skip_in_mid_war_counts_that_round_in_the_story():
    player = Player(cards=WAR).do("flip").until_cue("tie").finish()
    assert player.block(Chart).points[1] == (1, [11, 1], 1)
