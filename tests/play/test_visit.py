"""The address, the host page, the later download and what the device remembers."""

import json

import pytest

from tests.play.fakes import Device, Player, Storage
from tests.positions import PLAIN, WAR
from war import Game
from war.play.views.blocks import Paragraph

EMPTY = [0, 0, 0, 0]


def offline(**query):
    return Player(device=Device(query.items(), is_online=False))


def test_the_record_adds_up_and_each_game_counts_once():
    player, games = Player(rounds=400), []
    for _ in range(12):
        games.append(list(Game(rounds=400, deal=player.setup.deal)))
        player.finish().do("flip", "skip", "auto", "hidden", "seen")
        small_print = player.texts(Paragraph)[0]
        player.press("Play Again")
    won = sum(game[-1].counts[0] > 26 for game in games)
    wars = [len(played.pot) for game in games for played in game if played.wars]
    assert 1 < won < 12
    assert max(wars) > wars[-1]
    assert player.record == [12, won, max(map(len, games)), max(wars)]
    assert small_print.endswith(f"You have won {won} of 12 games on this device.")


def test_a_shorter_and_quieter_game_lowers_nothing():
    stored = '{"version": 1, "finished": 7, "won": 0, "longest": 912, "biggest_war": 50}'
    assert Player(Storage({"war.record": stored}), rounds=1).finish().record[2:] == [912, 50]


@pytest.mark.parametrize(
    "query", [{"deal": "x"}, {"cards": "AS/KH"}, {"minutes": 0.1}, {"humans": 2}]
)
def test_games_that_do_not_count(query):
    assert Player(pace="turbo", **query).finish().record == EMPTY


def test_a_game_counts_although_new_game_comes_before_its_ending():
    player = Player(deck=24, pace="fast")
    while not player.controller.visit.sitting.is_decided:
        player.do("flip").until_cue("result")
    assert (player.state, player.told("end")) == ("playing", [])
    player.do("new")
    assert (player.record[0], len(player.told("end"))) == (1, 1)


def test_a_new_game_after_a_set_up_one_counts_and_keeps_the_seats():
    player = Player(cards="AS/KH/QD", deal="x", utm="mail").press("New Game")
    assert (player.counts, player.setup.deal) == ([17, 17, 17], "1fresh")
    assert player.device.address == [("utm", "mail"), ("players", "3")]
    assert player.finish().record[0] == 1


def test_two_tabs_add_up_and_clearing_can_be_undone():
    first = Player(rounds=3)
    second = first.reopen(rounds=2)
    first.finish()
    record = second.finish().record
    assert (record[0], record[2]) == (2, 3)
    first.do("settings").press("Clear Record")
    assert (second.record, first.panel_buttons["Clear Record"].is_enabled) == (EMPTY, False)
    first.do("close", "new").finish().do("settings").press("Undo")
    assert (second.record[0], "Undo" in first.panel_buttons) == (3, False)


def test_version_1_opens_whole():
    """These strings are on people's devices. They never change."""
    record = '{"version": 1, "finished": 7, "won": 3, "longest": 912, "biggest_war": 18}'
    chosen = '{"version": 1, "pace": "fast", "sound": "on", "theme": "dark", "keys": "off"}'
    player = Player(Storage({"war.record": record, "war.preferences": chosen}))
    assert player.record == [7, 3, 912, 18]
    values = player.do("settings").panel.values
    assert [values[n] for n in ("pace", "sound", "theme", "keys")] == ["fast", "on", "dark", "off"]


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "{",
        "null",
        "[1]",
        '{"pace": 3, "theme": "x", "won": "2", "finished": -1, "longest": true, "face": []}',
        '{"version": 1, "games": [1, "x", {}], "counted": 3, "lessons": [1, {}], "last_game": []}',
        "[" * 10**5,
    ],
    ids=lambda damage: damage[:24],
)
def test_damaged_storage_is_as_good_as_empty(damage):
    keys = ("war.record", "war.preferences", "war.unfinished", "war.lessons")
    player = Player(Storage(dict.fromkeys(keys, damage)), rounds=1)
    assert (player.record, "continue" in player.buttons) == (EMPTY, False)
    assert (player.do("choose", "settings").panel.values["pace"], player.pairs("recent")) == (
        "normal",
        [],
    )
    assert player.do("close").finish().record[0] == 1


def test_a_later_version_is_never_written_over():
    later = dict.fromkeys(["war.record", "war.unfinished"], '{"version": 2, "games": []}')
    player = Player(Storage(later), rounds=2).flip().do("new").press("Continue Last Game")
    assert (player.finish().record[0], player.storage) == (1, later)


def test_full_storage_keeps_the_record_for_the_visit():
    player = Player(rounds=1)
    player.storage.full = True
    assert player.finish().do("new").finish().record[0] == 2
    player.storage.full = False
    player.do("new").finish().reopen(rounds=1).finish()
    assert player.record[0] == 4


def test_the_address_overrides_preferences_without_changing_them():
    storage = Storage({"war.preferences": '{"version": 1, "pace": "slow"}'})
    player = Player(storage, pace="fast", THEME="light").do("settings").fill(theme="dark")
    assert (player.panel.values["pace"], player.view.theme) == ("fast", "dark")
    assert json.loads(storage["war.preferences"]) == {"version": 1, "pace": "slow", "theme": "dark"}
    assert player.device.address == [("pace", "fast")]


def test_a_refused_address_keeps_the_frame_and_offers_classic():
    player = Player(players=9, embed="on", theme="pink", jokers="on", sound="on", utm="mail")
    player.do("flip", "new", "host-new", "help")
    assert (player.state, player.round, player.view.dialog) == ("error", 0, None)
    assert (player.setup.is_embedded, player.counts, player.told("ready")) == (True, [26, 26], [])
    assert "players" in player.view.refusal.text
    player.do(player.view.refusal.button.command)
    assert (player.state, player.view.refusal, len(player.told("ready"))) == ("ready", None, 1)
    assert player.device.address == [("utm", "mail"), ("embed", "on"), ("sound", "on")]
    assert player.flip().do("classic").round == 1


@pytest.mark.parametrize(
    ("query", "is_locked"),
    [
        ([("lock", "on"), ("math", "ad")], True),
        ([("lock", "onn")], True),
        ([("lock", "on"), ("lock", "off")], True),
        ([("lock", "off"), ("math", "ad")], False),
    ],
)
def test_a_locked_link_with_a_typo_offers_no_way_out(query, is_locked):
    player = Player(device=Device(query))
    refusal = player.view.refusal
    assert (refusal.button is None) == ("ask whoever gave it" in refusal.text) == is_locked
    assert player.do("classic").state == ("error" if is_locked else "ready")


def test_a_locked_link_stays_the_same_game():
    player = Player(cards="AS / KH", deal="monday", lock="on")
    for command in ("choose", "house-rules", "make-lesson"):
        assert player.do(command).view.dialog is None
    player.flip().do("share")
    assert (list(player.panel_buttons), hasattr(player.device, "clipboard")) == (
        ["Play Again"],
        False,
    )
    player.press("Play Again")
    assert (player.setup.deal, player.counts, player.setup.is_locked) == (
        "monday",
        [1, 1],
        True,
    )


def test_only_the_host_deals_during_its_pause():
    player = Player().flip().do("host-pause", "new", "flip", "auto", "skip")
    player.do("choose", "pick-game quick", "close")
    assert (player.round, player.buttons["new"].is_enabled) == (1, False)
    player.do("host-new", "continue")
    assert (player.round, player.state, "continue" in player.buttons) == (0, "paused", False)


def test_a_hosts_new_game_leaves_no_old_story():
    player = Player(cards=PLAIN).flip().do("story")
    key = player.panel.key
    assert player.pairs("recent") == [("Round 1", "Ace beats king. You take 2 cards.")]
    assert player.do("host-new").texts(Paragraph) == ["Nothing yet. Flip a card to begin."]
    assert player.panel.key != key


def test_the_host_is_told_of_the_start_and_the_end():
    player = Player(cards=WAR, deal="x", rounds=1, jokers="on")
    assert player.device.messages == [{"type": "ready"}]
    _ready, start, end = player.flip().device.messages
    options = start["options"]
    assert (options["jokers"], options["rounds"], options["players"]) == (True, 1, 2)
    assert not {"deal", "cards", "pace", "lock"} & options.keys()
    assert json.loads(json.dumps(start)) == {"type": "start", "deal": "x", "options": options}
    about = {"winner": 0, "reason": "round-limit", "rounds": 1, "wars": 1}
    assert end == start | about | {"type": "end"}


def test_coming_back_to_a_cached_page_starts_over_and_keeps_the_game():
    player = Player().flip(3).do("help", "return")
    assert (player.state, player.round, player.view.dialog) == ("ready", 0, None)
    assert player.press("Continue Last Game").round == 3


def test_commands_that_mean_nothing_here_do_nothing():
    player = Player(deal="x").flip()
    before = player.view
    player.do("deal", "close", "print", "share", "pause", "slap 0")
    player.do("answer 0", "type-digit 1", "answer-by-digit 1", "continue", "redraw")
    assert (player.view.table.caption, player.view.screen) == (before.table.caption, before.screen)
    assert (player.state, player.do("full-screen").device.asked_to) == ("ready", ["full-screen"])


def test_a_press_waits_for_the_later_download():
    player = offline(sound="on").flip()
    assert (player.view.notice, player.view.is_downloaded, player.sounds) == (None, False, [])
    player.do("help")
    assert (player.view.dialog, player.view.notice.text) == (None, "Loading…")
    player.device.end_download(True)
    assert (player.panel.title, player.view.notice) == ("How to Play", None)
    player.device.end_download(False)
    assert player.view.is_downloaded


@pytest.mark.parametrize("command", ["flip", "pause"])
def test_a_later_press_takes_the_place_of_one_that_waits(command):
    player = offline().do("skip", command)
    assert player.view.notice is None
    player.device.end_download(True)
    assert player.wait(5000).state == "ready"


def test_a_failed_download_says_so_once_it_matters_and_can_be_tried_again():
    player = offline(cards="AS / KH")
    player.device.end_download(False)
    assert player.view.notice is None
    notice = player.flip().view.notice
    assert (player.view.ending, "could not be downloaded" in notice.text) == (None, True)
    assert player.do(notice.button.command).view.notice.text == "Loading…"
    player.device.end_download(True)
    assert (player.view.notice, player.panel.title[:8]) == (None, "You win!")


def test_a_refusal_waits_for_its_words():
    player = offline(players=9)
    assert (player.view.refusal, player.view.notice.text) == (None, "Loading…")
    player.device.end_download(True)
    assert player.view.refusal.title == "This link can’t start a game"
