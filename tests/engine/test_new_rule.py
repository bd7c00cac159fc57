"""A rule that has just been declared is asked for each thing that it still lacks."""

import re
from annotationlib import Format
from inspect import get_annotations

import pytest

from tests.strategies import is_accepted
from war import Options
from war.options.checked import Rules
from war.options.declared import BY_NAME, RULES
from war.site.sources import ROOT
from war.text.options import help_line, label
from war.text.rules import sentences

ENGINE_RULES = [name for name in RULES if not BY_NAME[name].page_only]
# Some rules take effect only beside others, so each is tried in all of these games.
SETTINGS = [{}, {"math": "multiply"}, {"math": "add", "learn": True}]
# These values suit the rules that have too many to list.
SAMPLE_VALUES = ["5", "2-6"]


@pytest.mark.parametrize("name", RULES)
def test_a_rule_has_a_type(name):
    types = get_annotations(Rules, format=Format.STRING)
    assert name in types, f"Give “{name}” a type in Rules, in war/options/checked.py."


# The forms have their own words for `humans`.
@pytest.mark.parametrize("name", [name for name in RULES if name != "humans"])
def test_a_rule_has_a_label_and_a_line_of_help(name):
    advice = f"Give “{name}” a label and a line of help in war/text/options.py."
    assert label(name) != name, advice
    assert help_line(name), advice


def changes_the_help(name):
    for setting in SETTINGS:
        usual = sentences(Options(**setting))
        for value in BY_NAME[name].choices() or SAMPLE_VALUES:
            given = setting | {name: value}
            if is_accepted(**given) and sentences(Options(**given)) != usual:
                return True
    return False


# How quickly the computer slaps is no part of how to play.
@pytest.mark.parametrize("name", [name for name in RULES if name != "cpu"])
def test_how_to_play_tells_of_a_rule(name):
    assert changes_the_help(name), f"Give “{name}” a sentence in war/text/rules.py."


# The naive rules count the piles, and so never read `players`.
@pytest.mark.parametrize("name", [name for name in ENGINE_RULES if name != "players"])
def test_the_engine_is_checked_under_a_rule(name):
    naive = (ROOT / "tests/engine/naive.py").read_text("utf-8")
    assert re.search(rf"\.{name}\b", naive), f"Play “{name}” in tests/engine/naive.py too."
    strategies = (ROOT / "tests/strategies.py").read_text("utf-8")
    assert re.search(rf'"{name}"|\b{name}=', strategies), f"Draw “{name}” in tests/strategies.py."
