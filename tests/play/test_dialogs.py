"""The table's heading, How to Play and Settings."""

import pytest

from tests.play.fakes import Player
from tests.strategies import typed
from war.play.commands import Command
from war.play.views.blocks import Bullets, Manual


def help_for(query):
    return " ".join(Player(**typed(query)).do("help").block(Bullets).items)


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
        ("deck=32 down=1", "Bataille", "32 cards|1 face down"),
        ("deck=24 down=1", "Wojna", "24 cards|1 face down"),
        ("deck=36 upset=on down=1", "Six Beats Ace", "36 cards|1 face down"),
        ("double=on", "Double War", "2 cards up in a war"),
        ("speed=on cpu=hard", "Speed War", "Slap to win a war|Computer: Hard"),
        ("speed=on cpu=hard humans=2", "Speed War", "Slap to win a war|Two people"),
        ("math=place", "Place Value War", "1 to 9"),
        ("learn=on math=compare numbers=1-5", "Learn 1 to 5", ""),
        ("learn=on math=multiply numbers=1-12", "Learn Times Tables", "1 to 12"),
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
