from itertools import chain

from tests.engine.micropython import on_cpython, on_micropython
from tests.engine.test_positions import READ, REFUSED
from tests.pinned import PINNED

PLAY = """
from war.engine.game import Game
from war.options.checked import Rules
from war.text.narrator import Narrator
from war.text.rules import sentences, tags

for given in GAMES:
    rules = Rules(None, **given)
    game = Game(rules, rules.deal)
    played = game.play_round()
    narrator = Narrator(rules)
    print(narrator.laid(played.reveals()[0]), narrator.result(played))
    print(game.finish(), game.wars, *(tags(rules) + sentences(rules)))
    game.deal_again()
    print(game.piles)
"""
OPTIONS = """
from war.options.checked import Rules
from war.options.errors import OptionError
from war.text.refusals import explain

for given in GIVEN:
    try:
        print(Rules(None, **given).query())
    except OptionError as error:
        print(explain(error))
"""


def test_options_are_read_and_refused_alike():
    given = [{"cards": typed} for typed in [*chain(*READ.values()), *dict(REFUSED)]]
    given += [{"math": "add", "numbers": typed} for typed in ("1–9", "2 to 6", "1..5", "٣-9")]
    given += [{"math": "multiply", "table": typed} for typed in ("2, 5\u200310", [3, 4], "2-5")]
    script = f"GIVEN = {given!r}\n{OPTIONS}"
    assert on_cpython(script) == on_micropython(script)


def test_games_and_their_words_are_the_same():
    script = f"GAMES = {[given for given, *_ in PINNED]!r}\n{PLAY}"
    assert on_cpython(script) == on_micropython(script)
