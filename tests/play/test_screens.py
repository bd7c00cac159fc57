"""Every screen is whole, and each of its fields is labelled as a person would look for it."""

from annotationlib import Format, get_annotations

import pytest

from tests.play.fakes import Player
from tests.play.tables import play_out
from tests.positions import WAR
from tests.strategies import typed
from war.play.views.blocks import Paragraph, Subheading
from war.play.views.dataclass import Dataclass

LESSON = typed("learn=on math=add ask=answer questions=2 humans=2")
DIALOGS = {
    "choose": "Choose a Game",
    "house-rules": "House Rules",
    "make-lesson": "Make a Lesson",
    "story": "Story of the Game",
    "settings": "Settings",
    "help": "How to Play",
}


def gaps(view):
    """A view is a bag of attributes, so nothing else notices one that was left out."""
    if isinstance(view, list | tuple | dict):
        items = view.values() if isinstance(view, dict) else view
        return [gap for item in items for gap in gaps(item)]
    if not isinstance(view, Dataclass):
        return []
    found = []
    for name, kind in get_annotations(type(view), format=Format.STRING).items():
        value = getattr(view, name)
        if value is None and "None" not in kind:
            found.append(f"{type(view).__name__}.{name}")
        found += gaps(value)
    return found


def test_no_view_lacks_anything():
    lesson, speed = Player(**LESSON), Player(cards=WAR, speed="on", humans=2)
    views = [lesson.flip().enter(99).view, speed.flip().view, Player(players=9).view]
    views += [play_out(lesson, LESSON).press("Share").view, Player().finish().view]
    views += [lesson.do(dialog).view for dialog in DIALOGS]
    views.append(lesson.do("house-rules").fill(rounds="x").do("deal").view)
    for command in ("show-page lessons", "show-page more", "pick-game timed", "pick-game speed"):
        views.append(Player().do("choose", command).view)
    assert gaps(views) == []


def test_each_dialog_has_its_title_and_a_key_of_its_own():
    panels = [Player().do(dialog).panel for dialog in DIALOGS]
    assert [panel.title for panel in panels] == list(DIALOGS.values())
    assert [panel.key.split()[0] for panel in panels] == list(DIALOGS)


@pytest.mark.parametrize(
    ("dialog", "name", "label", "help_starts"),
    [
        ("house-rules", "rounds", "Round limit", "After this round"),
        ("house-rules", "humans", "On this device", ""),
        ("make-lesson", "lesson", "Start from", ""),
        ("settings", "lang", "Language", ""),
        ("story", "name", "Name, for printing or copying", ""),
    ],
)
def test_fields_are_labelled(dialog, name, label, help_starts):
    field = Player(**LESSON).flip().do(dialog).fields[name]
    assert (field.label, field.help[: len(help_starts)]) == (label, help_starts)


def test_fields_call_up_a_keypad_that_can_type_them_and_say_what_empty_means():
    fields = Player(math="multiply").do("house-rules").fields
    assert [(fields[n].keypad, fields[n].hint) for n in ("numbers", "table", "rounds")] == [
        ("text", "As usual"),
        ("text", "None"),
        ("decimal", "None"),
    ]
    assert fields["humans"].choices == [("1", "One person"), ("2", "Two people")]


def test_settings_says_what_is_kept():
    player = play_out(Player(**LESSON), LESSON).do("settings")
    assert player.texts(Subheading) == ["Your record on this device", "Recent lessons"]
    figures = [label for label, _figure in player.pairs("facts")]
    assert figures == ["Games finished", "Games won", "Most rounds", "Biggest war"]
    assert player.texts(Paragraph)[0].endswith("two-person games don’t count.")


def test_the_help_says_what_each_key_does():
    keys = {}
    for query in ({"minutes": 1}, {"speed": "on", "humans": 2}, LESSON):
        keys |= dict(Player(**query).do("help").pairs("keys"))
    assert keys == {
        "Space or Enter": "Flip a card",
        "Space": "Start, then slap for Player 1",
        "Enter": "Start, then slap for Player 2",
        "A": "Start or stop Auto Play",
        "A, L": "Slap for Player 1 and Player 2",
        "P": "Pause or resume",
        "0–9": "Enter a number; Enter checks it",
        "1–2": "Answer with a seat; 1 is the first player’s",
        "T": "Answer that it is a tie",
        "M": "Sound on or off",
        "H": "How to Play",
    }


@pytest.mark.parametrize(
    ("query", "layout"),
    [
        ("", (2, 1, 1, False, False, False)),
        ("humans=2 speed=on", (2, 2, 1, True, False, True)),
        ("humans=2 players=3 math=add", (3, 2, 2, True, False, False)),
        ("humans=2 learn=on", (2, 2, 1, False, True, False)),
    ],
)
def test_the_heading_says_how_to_lay_the_table(query, layout):
    heading = Player(**typed(query)).setup
    names = ("seats", "people", "most_up", "sit_opposite", "is_lesson", "is_speed")
    assert tuple(getattr(heading, name) for name in names) == layout
