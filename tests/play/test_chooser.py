"""The chooser: its pages, what it asks when a game is picked, and who plays."""

import pytest

from tests.play.fakes import Device, Player
from war.options.games import BY_KEY, GAMES
from war.play.commands import Command
from war.play.views.blocks import Subjects, Switch
from war.scoring.registry import TOPICS

FOLDERS = ["Lessons", "More Games"]
USUAL = ["Classic War", "Quick War", "Speed War", "Learn 1 to 5"]


def first_page(player):
    return list(player.do("choose").tiles)


def turn_to(player, game):
    """Opens the chooser at the page that has a game."""
    if game.title in player.do("choose").tiles:
        return player
    return player.pick("Lessons" if game.group in ("learn", "maths") else "More Games")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_each_named_game_is_at_most_a_page_away_and_known_by_its_name(game):
    player = turn_to(Player(deal="x", players=4, short="lose"), game).pick(game.title)
    if game.key in ("timed", "speed"):
        player.pick("20 min" if game.key == "timed" else "Medium")
    assert (player.setup.title, player.state) == (game.title, "ready")
    assert dict(player.device.address) == game.rules
    tiles = [tile for tile in player.do("choose").tiles.values() if tile.title not in FOLDERS]
    current = [(tile.title, tile.rule) for tile in tiles if tile.is_current]
    assert current == [(game.title, game.blurb)]


@pytest.mark.parametrize("language", ["en", "fr-CA", "uk", "pl"])
def test_it_opens_on_six_tiles_whatever_was_picked_last(language):
    for game in GAMES:
        player = Player(device=Device(language=language))
        player.controller.visit.memory.prefer("last_game", game.key)
        titles = first_page(player)
        assert (len(titles), titles[4:], player.fields) == (6, FOLDERS, {})
        assert {game.title, "Classic War"} <= set(titles)


def test_the_usual_games_keep_their_places_and_another_comes_first():
    player = Player()
    assert first_page(player) == USUAL + FOLDERS
    assert first_page(player.pick("Speed War", "Easy").reopen()) == USUAL + FOLDERS
    player.do("choose").pick("More Games", "Joker War")
    assert first_page(player.reopen())[:4] == ["Joker War", "Classic War", "Quick War", USUAL[3]]


@pytest.mark.parametrize(
    ("language", "title"), [("fr", "Bataille"), ("uk", "Six Beats Ace"), ("pl", "Wojna")]
)
def test_a_language_lists_its_own_game_first(language, title):
    player = Player(device=Device(language=language))
    assert (player.setup.title, first_page(player)[0]) == ("Classic War", title)
    assert first_page(player.pick("More Games", "Joker War"))[:2] == [title, "Joker War"]


def test_more_games_has_the_card_games_that_the_first_page_has_not():
    player = Player(device=Device(language="pl"))
    listed = first_page(player) + list(player.pick("More Games").tiles)
    card_games = [game.title for game in GAMES if game.group in ("play", "world")]
    assert sorted(listed) == sorted([*card_games, "Learn 1 to 5", *FOLDERS])


def test_each_topic_is_listed_once_as_a_lesson_that_can_just_be_played():
    subjects = Player().do("choose").pick("Lessons").block(Subjects).subjects
    listed = [(each.lesson.title, each.game.title) for each in subjects if each.game]
    assert sorted(listed) == sorted((topic.lesson_title, topic.title) for topic in TOPICS)
    assert [(tile.title, tile.age) for tile in subjects[0].other_lessons] == [
        ("Learn 1 to 5", "Age 4+"),
        ("Learn Negative Numbers", "Age 9+"),
    ]


def test_back_retraces_each_step_and_returns_the_focus_to_what_was_pressed():
    player = Player().do("choose")
    screens = [player.view.screen]
    for title in ("More Games", "Timed War"):
        assert (player.pick(title).panel.title, player.panel.focus) == (title, None)
        screens.append(player.view.screen)
    assert len(set(screens)) == 3, "Only a new screen is shielded from a double tap."
    assert player.press("Back").panel.focus == player.tiles["Timed War"].command
    assert player.press("Back").panel.focus == player.tiles["More Games"].command
    assert player.press("House Rules").press("Back").panel.focus == Command("house-rules")
    assert (player.panel.back, player.do("close", "choose").panel.focus) == (None, None)


@pytest.mark.parametrize(("typed_in", "clock"), [("3", "3:00"), (" ", "20:00"), ("0,5", "0:30")])
def test_timed_war_asks_for_its_minutes(typed_in, clock):
    player = turn_to(Player(deal="x"), BY_KEY["timed"]).pick("Timed War")
    assert (player.setup.deal, player.panel.values["minutes"]) == ("x", "20")
    assert player.fill(minutes=typed_in).press("Play").clock == clock


def test_what_is_asked_starts_from_this_table():
    player = Player(minutes=5).do("choose").pick("More Games", "Timed War")
    assert player.panel.values["minutes"] == "5"
    assert [title for title, tile in player.tiles.items() if tile.is_current] == ["5 min"]
    player = Player(speed="on", cpu="hard").do("choose").pick("Speed War")
    assert [title for title, tile in player.tiles.items() if tile.is_current] == ["Hard"]


def test_refused_minutes_are_heard_each_time_and_spoil_no_other_choice():
    player = Player().do("choose").pick("More Games", "Timed War").fill(minutes="soon")
    (first,) = player.press("Play").panel.refusals
    assert "from 0.1 to 240" in player.refusals["minutes"]
    assert player.press("Play").panel.refusals[0].attempt != first.attempt
    assert player.press("Back").pick("Timed War").refusals == {}
    assert player.press("Play").pick("10 min").clock == "10:00"


def test_speed_war_asks_about_the_computer_only_if_one_plays():
    player = Player().do("choose").pick("Speed War", "Hard")
    assert player.device.address == [("speed", "on"), ("cpu", "hard")]
    player.do("choose", "toggle-two-people").pick("Speed War")
    assert player.device.address == [("speed", "on"), ("humans", "2")]


def test_the_switch_shows_who_would_play_and_holds_from_page_to_page():
    player = Player().do("choose")
    assert (player.block(Switch).is_on, player.block(Switch).pictures) == (False, ["fox", "robot"])
    switch = player.do(player.block(Switch).command).pick("Lessons").block(Switch)
    assert (switch.is_on, switch.pictures) == (True, ["fox", "panda"])
    assert player.pick("Addition War").setup.people == 2
    assert player.do("choose").block(Switch).is_on


def test_a_command_for_another_page_deals_nothing():
    player = Player(deal="x").do("choose", "deal", "pick-setting 5")
    player.pick("Speed War").do("pick-game quick", "house-rules", "pick-game quick")
    assert (player.setup.deal, player.panel.title) == ("x", "House Rules")


def test_a_game_that_could_not_be_dealt_is_not_remembered_as_the_last():
    player = Player().do("choose", "host-pause", "pick-game joker")
    assert (player.setup.title, player.storage.get("war.preferences")) == ("Classic War", "")
