import pytest

from tests.play.fakes import Player

SUM = {"learn": "on", "math": "add", "ask": "answer"}


@pytest.mark.parametrize(
    ("key", "code", "command"),
    [
        (" ", "Space", "flip"),
        ("Enter", "NumpadEnter", "flip"),
        ("a", "KeyA", "auto"),
        ("A", "KeyA", "auto"),
        ("p", "KeyP", "pause"),
        ("m", "KeyM", "sound"),
        ("h", "KeyH", "help"),
        ("t", "KeyT", "answer-tie"),
        ("1", "Numpad1", "answer-by-digit 1"),
        ("4", "Digit4", "answer-by-digit 4"),
        ("5", "Digit5", "answer-by-digit 5"),
        ("l", "KeyL", ""),
        ("Escape", "KeyA", ""),
        # Russian
        ("ф", "KeyA", "auto"),
        ("Ф", "KeyA", "auto"),
        ("ь", "KeyM", "sound"),
        ("ж", "Semicolon", ""),
        # AZERTY
        ("a", "KeyQ", "auto"),
        ("q", "KeyA", ""),
        ("m", "Semicolon", "sound"),
        (",", "KeyM", ""),
        ("&", "Digit1", "answer-by-digit 1"),
        ("é", "Digit2", "answer-by-digit 2"),
        ("Dead", "Digit3", "answer-by-digit 3"),
    ],
)
def test_keys_on_any_layout(key, code, command):
    assert Player(learn="on").key(key, code) == command


@pytest.mark.parametrize(
    ("key", "code", "seat"),
    [
        (" ", "Space", 0),
        ("Enter", "Enter", 1),
        ("a", "KeyA", 0),
        ("L", "KeyL", 1),
        ("ф", "KeyA", 0),
        ("Д", "KeyL", 1),
        ("a", "KeyQ", 0),
        ("q", "KeyA", 0),
    ],
)
def test_each_person_has_their_own_slap_keys(key, code, seat):
    two, one = Player(speed="on", humans=2).do("flip"), Player(speed="on").do("flip")
    assert (two.key(key, code), one.key(key, code)) == (f"slap {seat}", "slap 0")
    assert two.key(key, code, is_held=True) == f"slap-held {seat}"


def test_a_held_key_repeats_nothing_else():
    player = Player()
    assert [player.key(" ", "Space", True), player.key("a", "KeyA", True)] == ["", ""]


def test_with_shortcuts_off_only_space_enter_and_the_sum_keys_work():
    player = Player(speed="on", humans=2, keys="off").do("flip")
    assert [player.key(key) for key in " alm"] == ["slap 0", "", "", ""]
    assert Player(keys="off", **SUM).flip().key("7", "Digit7") == "type-digit 7"


@pytest.mark.parametrize(
    ("key", "code", "negatives", "command"),
    [
        ("0", "Numpad0", "off", "type-digit 0"),
        ("9", "Digit9", "off", "type-digit 9"),
        ("è", "Digit7", "off", "type-digit 7"),
        ("-", "Digit6", "off", "type-digit 6"),
        ("-", "Digit6", "on", "type-minus"),
        ("6", "Digit6", "on", "type-digit 6"),
        ("Backspace", "Backspace", "off", "erase"),
        ("Enter", "Enter", "off", "check"),
        ("m", "KeyM", "off", "sound"),
    ],
)
def test_keys_while_a_number_is_awaited(key, code, negatives, command):
    assert Player(negatives=negatives, **SUM).flip().key(key, code) == command
