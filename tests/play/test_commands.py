"""A command that is misspelt, or that nothing handles, is noticed."""

import re
import subprocess
import sys
from typing import get_args

import pytest

from tests.play.fakes import Player
from war.play.commands import Command
from war.play.terms import CommandName, ModeCommandName, PanelCommandName
from war.site.sources import PACKAGE, ROOT

NAMES = get_args(CommandName)


@pytest.mark.parametrize("name", NAMES)
def test_the_controller_takes_every_command(name):
    assert Player().do(Command(name)).state in ("ready", "playing", "paused")


@pytest.mark.parametrize("query", [{}, {"players": 9}])
def test_an_unknown_command_raises_even_where_nothing_can_be_played(query):
    with pytest.raises(ValueError, match="there is no command 'flop'"):
        Player(**query).do("flop")


@pytest.mark.parametrize(
    ("names", "folder"), [(ModeCommandName, "modes"), (PanelCommandName, "panels")]
)
def test_each_command_that_is_passed_on_is_looked_for_where_it_goes(names, folder):
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / "play" / folder).glob("*.py"))
    assert set(re.findall(r'command\.name [=!]= "([\w-]+)"', source)) == set(get_args(names))


def test_every_command_in_the_page_exists():
    in_page = re.findall(r'data-do="([^"]*)"', (ROOT / "index.html").read_text("utf-8"))
    assert "flip" in in_page
    assert set(in_page) <= set(NAMES)


@pytest.mark.slow
def test_the_type_checker_refuses_a_misspelt_command(tmp_path):
    mistakes = tmp_path / "mistakes.py"
    mistakes.write_text(
        "from war.play.commands import Command\n"
        'made = Command("flop")\n'
        'is_slap = Command("flip").name == "slop"\n'
    )
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, mistakes]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert re.findall(r"mistakes.py:(\d+): error", checked.stdout) == ["2", "3"]
