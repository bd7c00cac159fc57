"""The chooser, House Rules, How to Play and Settings."""

from statistics import median

import pytest

from tests.play.fakes import Device, Player
from tests.strategies import typed
from war import Game
from war.options.games import GAMES
from war.play.commands import Command
from war.play.views.blocks import Bullets, Manual, Refusal, Subheading, Tiles


def tiles(player):
    return [tile for block in player.blocks(Tiles) for tile in block.tiles]


def first_row(player):
    return [tile.title for tile in player.do("choose").block(Tiles).tiles]


def marked(player):
    return [name for name, field in player.fields.items() if field.is_refused]


def help_for(query):
    return " ".join(Player(**typed(query)).do("help").block(Bullets).items)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_each_named_game_is_two_taps_away_and_known_by_its_name(game):
    player = Player(deal="x", players=4, short="lose").do("choose")
    (tile,) = [tile for tile in tiles(player) if tile.title == game.title]
    player.do(tile.command)
    assert (player.setup.title, player.setup.tags) == (game.title, [])
    assert (player.state, dict(player.device.address)) == ("ready", game.rules)
    assert [tile.title for tile in tiles(player.do("choose")) if tile.is_current] == [game.title]


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [g for g in GAMES if not g.age and g.key != "timed"], ids=lambda game: game.key
)
def test_each_game_takes_about_as_long_as_its_tile_says(game):
    rules = game.rules
    rounds = median(Game(deal=str(deal), **rules).finish().rounds for deal in range(401))
    seconds_a_round = 0.8 if "speed" in rules else 1.4  # with their share of the wars
    assert game.minutes == pytest.approx(rounds * seconds_a_round / 60, abs=0.6, rel=0.15)


def test_the_chooser_leads_with_the_last_game_and_then_the_languages_own():
    usual = ["Classic War", "Quick War", "Learn 1 to 5"]
    player = Player()
    assert first_row(player) == usual
    assert [tile.length for tile in tiles(player)[1:3]] == ["about 1 min", "Age 4+ · about 2 min"]
    assert player.texts(Subheading) == [
        "More ways to play",
        "Lessons",
        "Maths War",
        "Round the world",
    ]
    player.do("pick-game quick")
    assert first_row(player.reopen()) == ["Quick War", "Classic War", "Learn 1 to 5"]
    for language, title in [("fr", "Bataille"), ("uk", "Six Beats Ace"), ("pl", "Wojna")]:
        local = Player(device=Device(language=language))
        assert (local.setup.title, first_row(local)) == ("Classic War", [title, *usual])


def test_the_chooser_starts_from_this_table_and_passes_its_settings_on():
    assert Player().do("choose").panel.values == {"two": "off", "minutes": "20", "cpu": "medium"}
    player = Player(humans=2, minutes=3).do("choose")
    player.do(player.fields["minutes"].command)
    assert (player.clock, player.setup.people, player.setup.title) == ("3:00", 2, "Timed War")
    player.do("choose").fill(two="off", cpu="hard").do("pick-game speed")
    assert player.device.address == [("speed", "on"), ("cpu", "hard")]
    assert player.do("choose").fill(minutes=" ").do("pick-game timed").clock == "20:00"


@pytest.mark.parametrize(("typed_in", "minutes"), [("20", 20), ("3", 3), (" ", 20)])
def test_timed_wars_tile_says_the_minutes_that_it_deals(typed_in, minutes):
    player = Player().do("choose").fill(minutes=typed_in)
    (tile,) = [tile for tile in tiles(player) if tile.title == "Timed War"]
    assert (tile.length, player.do(tile.command).clock) == (f"{minutes} min", f"{minutes}:00")


def test_a_refusal_in_the_chooser_marks_its_field_and_is_heard_each_time():
    player = Player().do("choose").fill(minutes="soon").do("pick-game timed")
    first = player.block(Refusal)
    assert (marked(player), "from 0.1 to 240" in first.text) == (["minutes"], True)
    assert player.do("pick-game timed").block(Refusal).attempt != first.attempt


def test_a_refused_mix_changes_nothing_and_is_explained_in_the_forms_words():
    player = Player(deal="x").flip().do("choose").press("House Rules")
    player.fill(jokers="on", math="add").press("Deal with These Rules")
    assert player.block(Refusal).text == (
        "“Maths” and “Jokers” cannot be used together. A joker has no number to work with."
    )
    assert (marked(player), player.setup.deal, player.round) == (["jokers", "math"], "x", 1)
    player.fill(jokers="off", rounds="0").do(player.fields["rounds"].command)
    assert (marked(player), "Round limit" in player.block(Refusal).text) == (["rounds"], True)
    assert player.press("Back").panel.title == "Choose a Game"


def test_a_command_for_another_dialog_deals_nothing():
    player = Player(deal="x").do("choose", "deal", "house-rules", "pick-game quick")
    assert (player.setup.deal, player.panel.title) == ("x", "House Rules")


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


@pytest.mark.parametrize(
    ("query", "title", "tags"),
    [
        ("", "Classic War", ""),
        ("short=lose", "House Rules", "Short pile loses"),
        (
            "jokers=on players=3 down=1 pickup=seat",
            "House Rules",
            "3 players|Jokers|1 face down|Seat order",
        ),
        ("jokers=on humans=2", "Joker War", "Two people"),
        ("learn=on math=add rounds=20", "Learn Adding", ""),
        ("learn=on math=add numbers=1-5 ask=answer questions=7", "Learn Adding", "1 to 5"),
        ("learn=on math=multiply ask=answer questions=7", "Learn Times Tables", ""),
        ("learn=on math=add down=1", "House Rules", "Add|1 face down|Learn mode"),
    ],
)
def test_the_title_and_the_tags_state_every_rule(query, title, tags):
    heading = Player(**typed(query)).setup
    assert (heading.title, "|".join(heading.tags)) == (title, tags)
    assert (heading.in_force[0] if query else title).endswith(title)


@pytest.mark.parametrize(
    ("query", "said", "unsaid"),
    [
        ("", "how many aces", "tapping"),
        ("humans=2", "turn your own card by tapping", "Speed"),
        ("down=1 pickup=seat", "lays 1 card face down", "are shuffled"),
        ("pickup=seat", "favours the later seat", "are shuffled"),
        ("speed=on", "first to slap takes the pot", "Another tie"),
        ("rounds=30", "After round 30", "Take every card"),
        ("math=add", "keeps its last two", "aces"),
        ("double=on", "a jack is 11", "keeps its last to"),
        ("math=multiply", "product", "total"),
    ],
)
def test_the_help_is_true_of_this_game(query, said, unsaid):
    told = help_for(query)
    assert (said in told, unsaid in told) == (True, False)


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("", "Space or Enter|A|M|H"),
        ("keys=off", "Space or Enter"),
        ("speed=on", "Space or Enter|P|M|H"),
        ("speed=on humans=2", "Space|Enter|A, L|P|M|H"),
        ("learn=on players=3", "Space or Enter|1–3|T|M|H"),
        ("learn=on math=add ask=answer", "Space or Enter|0–9|1–2|T|M|H"),
        ("learn=on math=compare ask=answer", "Space or Enter|1–2|T|M|H"),
    ],
)
def test_the_help_lists_the_keys_that_work_here(query, keys):
    player = Player(**typed(query)).do("help")
    assert "|".join(key for key, _does in player.pairs("keys")) == keys
    assert ("slap" in player.pairs("keys")[0][1]) == ("speed" in query)


def test_only_an_embed_has_the_article_in_its_help():
    assert [len(Player(embed=e).do("help").blocks(Manual)) for e in ("on", "off")] == [1, 0]


def test_a_dialog_pauses_the_game_and_is_a_new_screen():
    player = Player(deal="x").do("auto")
    screen = player.view.screen
    player.do("settings").wait(9000)
    assert (player.state, player.round, player.view.screen != screen) == ("paused", 1, True)
    assert player.fill(pace="turbo").do("close").wait(2000).round > 40


def test_faces_are_remembered_and_never_the_same():
    player = Player(players=4).do("settings")
    assert player.each("portrait") == ["fox", "robot", "owl", "octopus"]
    assert (player.fields["face"].label, "second_face" in player.fields) == ("Your face", False)
    assert player.fill(face="panda").seats[0].portrait == "panda"
    two = player.reopen(humans=2, players=3).do("settings")
    assert two.each("portrait") == ["panda", "fox", "robot"]
    offered = [dict(two.fields[name].choices) for name in ("face", "second_face")]
    assert (offered[0]["panda"], offered[0].keys() - offered[1].keys()) == ("Panda", {"panda"})
    assert two.fill(second_face="frog").panel.values["second_face"] == "frog"
    assert two.fill(face="frog").each("portrait")[:2] == ["frog", "fox"]


def test_settings_offers_only_what_can_be_had():
    player = Player(pace="turbo").do("settings")
    assert "turbo" in dict(player.fields["pace"].choices)
    assert player.fields["lang"].choices == [("en", "English"), ("fr", "Français")]
    assert player.fields["voice"].help == "Reads questions and results aloud."
    player = Player(speed="on", pace="turbo")
    player.device.speaks, player.device.languages = False, lambda: [("en", "English")]
    fields = player.do("settings").fields
    assert list(dict(fields["pace"].choices)) == ["slow", "normal", "fast"]
    assert (player.panel.values["pace"], "lang" in fields) == ("fast", False)
    assert "has no voice" in fields["voice"].help


def test_choosing_the_present_language_withdraws_change_language():
    player = Player().do("settings", Command("browse-field", "fr", "lang"))
    assert "Change Language" in player.panel_buttons
    assert "Change Language" not in player.fill(lang="en").panel_buttons


def test_a_game_that_could_not_be_dealt_is_not_remembered_as_the_last():
    player = Player().do("choose", "host-pause", "pick-game joker")
    assert (player.setup.title, player.storage.get("war.preferences")) == ("Classic War", "")
