"""What a program may do with the package either works or is refused clearly."""

import copy
import inspect
import pickle
import re

import pytest

import war
from war import Game, OptionError, Options, card_name
from war.engine.stream import deal_code

COPIERS = [copy.copy, copy.deepcopy, lambda original: pickle.loads(pickle.dumps(original))]


@pytest.mark.parametrize("first", ["hello", 3, {"players": 3}, ""])
def test_options_need_their_names(first):
    with pytest.raises(TypeError, match="deal='hello'"):
        Game(first)


@pytest.mark.parametrize(
    "cards", [[["AS"], ["KH"]], ("as", "K♥"), [[48], (45,)], [iter(["A"]), [45]]]
)
def test_piles_as_python_values(cards):
    assert Game(cards=cards).piles == [[48], [45]]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        *[({"cards": [[0], [bad]]}, f"“{bad}” is not a card") for bad in (-3, 54, 1.0, None, True)],
        ({"cards": [[0], [[1]]]}, "is not a card"),
        ({"cards": [[0], [0]]}, "2S appears twice"),
        ({"cards": [[0], []]}, "no card"),
        *[({"cards": bad}, "cards.*not one of its values") for bad in (5, [1, 2], b"AS/KH", True)],
        *[({"rounds": bad}, "rounds") for bad in (-1, 0, 2.5, True, float("inf"), [3])],
        *[({"players": bad}, "players") for bad in (1, True, [2])],
        ({"math": True}, "math"),
        ({"math": "add", "numbers": range(10**12)}, "numbers"),
        ({"math": "multiply", "table": [2, None]}, "table"),
    ],
)
def test_bad_python_values(given, message):
    with pytest.raises(OptionError, match=message):
        Game(**given)


@pytest.mark.parametrize("card", [-1, 54])
def test_only_cards_have_names(card):
    assert (card_name(0), card_name(53)) == ("2S", "X2")
    with pytest.raises(ValueError, match=f"from 0 to 53, not {card}"):
        card_name(card)


@pytest.mark.parametrize("name", ["piles", "aside", "deal", "options"])
def test_the_parts_of_a_game_cannot_be_replaced(name):
    with pytest.raises(AttributeError, match=f"{name} cannot be replaced"):
        setattr(Game(), name, [[0], [1]])


@pytest.mark.parametrize(
    "meddle",
    [
        lambda game: game.piles[0].clear(),
        lambda game: game.piles[1].append(-3),
        lambda game: setattr(game, "rounds", 10**6),
    ],
)
def test_a_game_that_was_changed_by_hand_is_not_played(meddle):
    game = Game()
    meddle(game)
    with pytest.raises(ValueError, match="changed by hand"):
        game.finish()


def test_a_fresh_game():
    game = Game()
    assert (game.rounds, game.wars, game.outcome) == (0, 0, None)
    assert re.fullmatch("[0-9a-z]{13}", game.deal)
    assert deal_code(bytes([0, 31, 32, 255, 18])) == "0z0zj"


def test_a_finished_game_has_no_more_rounds():
    game = Game(cards="AS / KH")
    assert game.finish() is game.finish()
    assert list(game) == []
    with pytest.raises(ValueError, match=r"^the game is over$"):
        game.play_round()


def test_options_cannot_be_changed():
    options = Options(rounds=5)
    with pytest.raises(AttributeError, match=r"Options\(options, rounds="):
        options.rounds = -1
    with pytest.raises(AttributeError, match="cannot be changed"):
        del options.rounds
    assert Options(options, rounds=None) == Options() != options


def test_equal_things_compare_equal():
    assert len({Options(players=3, jokers=True), Options(jokers="ON", players="3")}) == 1
    outcomes = [Game(deal=code).finish() for code in ("hello", "HELLO", "other")]
    assert outcomes[0] == outcomes[1] != outcomes[2] != "other"
    assert len(set(outcomes)) == 2


def test_what_things_print_as():
    game = Game(cards="AS / KH", deal="x")
    assert repr(game.options) == "Options(cards='AS / KH', deal='x')"
    assert repr(game.play_round()) == "Round(1, winner=0, wars=0, counts=[2, 0])"
    assert repr(game.outcome) == "Outcome(winner=0, reason='all-cards', rounds=1)"


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize(
    "given", [{}, {"pickup": "seat"}, {"math": "fraction"}, {"upset": True}, {"speed": True}]
)
def test_a_copy_of_a_game_plays_on_by_itself(copier, given):
    game = Game(deal="hello", **given)
    while not (played := game.play_round(wait_for_slap=True)).wars:
        pass
    assert copier(played).reveals()[1][0].up == played.reveals()[1][0].up
    twin = copier(game)
    for each in (twin, game):
        assert (each.rounds, each.counts()) == (played.number, played.counts)
        if played.slappers:
            each.slap(1)
        each.finish()
    assert (twin.outcome, twin.piles, twin.wars) == (game.outcome, game.piles, game.wars)


@pytest.mark.parametrize("copier", COPIERS)
def test_copies_of_options_outcomes_and_errors(copier):
    options = Options(math="multiply", table=[2, 5], deal="x")
    outcome = Game(options).finish()
    assert (copier(options), copier(outcome)) == (options, outcome)
    assert Game(copier(options)).finish() == outcome
    with pytest.raises(OptionError) as refused:
        Options(players=5)
    twin = copier(refused.value)
    assert str(twin) == str(refused.value)
    assert twin.args == ("unknown-value", ("players",), {"value": "5"})


@pytest.mark.parametrize("name", war.__all__)
def test_every_public_signature_can_be_inspected(name):
    """Editors and mocks read signatures, which fails on a type that only mypy has imported."""
    public = getattr(war, name)
    methods = [method for _, method in inspect.getmembers(public, inspect.isfunction)]
    for function in [public, *methods]:
        assert inspect.signature(function).parameters
