import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import rules, tie_heavy
from war import Game, OptionError, Options
from war.engine.options import BY_NAME, from_query


def read(*pairs):
    return Options(**from_query(pairs))


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        *[("jokers", on, True) for on in ("on", "ON", "True", "yes", " 1 ")],
        *[("keys", off, False) for off in ("off", "FALSE", "No", "0")],
        ("math", " Add", "add"),
        ("players", "3 ", 3),
        *[("rounds", typed, 1000) for typed in ("1000", "1,000", "1 000", "1_000", "01000")],
        ("rounds", "None", None),
        *[("minutes", typed, 0.5) for typed in ("0.5", ".5", "0,5")],
        ("deal", "  Hello É ", "hello É"),
        ("deal", "", None),
    ],
)
def test_values_as_people_type_them(name, typed, value):
    assert getattr(read((name.upper(), typed)), name) == value


@pytest.mark.parametrize(
    "typed",
    [
        "as th/2c 3d",
        "A♠, 10♥ / 2♣, 3♦",
        "A♠\ufe0f 10♡/2♧\t3d",
        " AS,10H, /\n2C;3D ",
        "as\xa0th/2c 3d",
    ],
)
def test_cards_as_people_type_them(typed):
    assert read(("cards", typed)).text("cards") == "AS TH / 2C 3D"


def test_cards_set_the_players():
    assert read(("players", "2"), ("cards", "AS/KS/QS")).players == 3


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        ({"players": "5"}, "players.*“5”.*2, 3 or 4"),
        ({"jokers": "maybe"}, "jokers.*off or on"),
        *[({"rounds": bad}, "rounds.*1 to 100000") for bad in ("0", "100001", "1.5", "1,5", "٣")],
        *[({"minutes": bad}, "minutes.*0.1 to 240") for bad in ("nan", "0", "241", "1,000")],
        ({"deal": "x" * 65}, "deal.*64"),
        ({"deal": "\udcff"}, "deal.*not text"),
        ({"cards": "AS / KH" + " " * 2000}, "cards.*2,000"),
        ({"cards": "AS as / KH"}, "cards.*AS appears twice"),
        ({"cards": "AS KH"}, "cards.*piles is 1"),
        ({"cards": "AS / "}, "cards.*no card"),
        ({"cards": "AS / 1H"}, "cards.*“1h” is not a card"),
        ({"cards": "AS / X1"}, "cards.*X1.*jokers"),
        ({"cards": "AS / KH", "math": "add"}, "cards.*KH.*math"),
        ({"math": "compare", "jokers": "on"}, "math.*jokers"),
        ({"math": "add", "double": "on"}, "math.*double"),
        ({"learn": "on", "speed": "on"}, "learn.*speed"),
    ],
)
def test_refusals_name_the_option_and_the_cause(pairs, message):
    with pytest.raises(OptionError, match=message):
        read(*pairs.items())


def test_an_option_given_twice_must_agree():
    assert read(("jokers", "on"), ("JOKERS", "yes")).jokers
    with pytest.raises(OptionError, match="twice"):
        read(("players", "3"), ("players", "4"))


def test_unknown_parameters_are_ignored_but_unknown_keywords_are_not():
    assert from_query([("utm_source", "x"), ("\udcff", "x")]) == {}
    with pytest.raises(OptionError, match="plyers"):
        Game(plyers=3)


@given(rules() | tie_heavy())
def test_options_survive_being_written_into_a_link(options):
    assert vars(read(*options.written(BY_NAME))) == vars(options)


any_text = st.text(st.characters()) | st.text("0123456789AKXSH♠ ,./-+e_{}onfadd", max_size=12)


@given(st.lists(st.tuples(st.sampled_from(sorted(BY_NAME)) | any_text, any_text), max_size=3))
@settings(max_examples=1500)
def test_any_text_gives_a_game_or_a_clear_message(pairs):
    try:
        outcome = Game(read(*pairs)).play_round().number
    except OptionError as error:
        outcome = str(error)
    assert outcome == 1 or any(f"“{name}”" in outcome for name in from_query_names(pairs))


def from_query_names(pairs):
    return [name for pair in pairs for name in from_query([pair])]
