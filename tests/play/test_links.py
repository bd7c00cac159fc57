"""Links as they come out of a message, and the links that the game makes."""

import pytest

from tests.play.fakes import Device, Player
from tests.play.tables import play_out
from tests.strategies import typed
from war.play.views.blocks import Link


@pytest.mark.parametrize("marks", [".", ",", ")", "/", ").", "...", "!", '">'])
@pytest.mark.parametrize(
    "query",
    [
        "players=3",
        "minutes=0.5",
        "lock=on",
        "math=multiply table=2,5",
        "cards=AS,KS/2H,3H",
        'cards=[["AS","KS"],["2H","3H"]]',
    ],
)
def test_marks_that_close_a_sentence_are_not_part_of_an_option(query, marks):
    meant, sent = (Player(**typed(text)).controller.visit for text in (query, query + marks))
    assert (sent.refusal, sent.rules, sent.frame) == (None, meant.rules, meant.frame)


def test_a_deal_code_stays_as_it_was_typed():
    assert Player(deal="why not?!").setup.deal == "why not?!"


@pytest.mark.parametrize("value", ["9.", ".", "3.5."])
def test_a_value_that_is_wrong_anyway_is_refused_as_it_was_written(value):
    assert f"“{value}”" in Player(players=value).view.refusal.text


def test_a_lesson_keeps_its_language_and_a_game_does_not():
    def in_french(query):
        return Player(device=Device(query.items(), language="fr"))

    game = in_french({"rounds": 1, "lang": "fr"}).finish().press("Share")
    assert game.block(Link).address == "war/?rounds=1&deal=1fresh"
    assert game.do("make-lesson").block(Link).address.endswith("&lock=on&lang=fr")
    query = typed("learn=on questions=1")
    lesson = play_out(in_french(query), query).press("Share")
    assert lesson.block(Link).address.endswith("&lang=fr")
