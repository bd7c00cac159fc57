import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import rules, tie_heavy
from war import Game, OptionError, Options
from war.options.declared import BY_NAME, from_query
from war.options.kinds import LanguageChoice
from war.text.refusals import explain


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
        *[("lang", typed, "fr") for typed in ("fr", "FR", "fr-MC")],
        ("lang", "pt_CV", "pt"),
        ("questions", "10", 10),
    ],
)
def test_values_as_people_type_them(name, typed, value):
    assert getattr(read((name.upper(), typed)), name) == value


@pytest.mark.parametrize(
    "typed",
    [
        *["2-6", "2–6", "2 — 6", "2 to 6", "2..6", "2, 6", "2 3 4 5 6", "(2, 6)"],
        *[(2, 6), [2, 3, 4, 5, 6], range(2, 7)],
    ],
)
def test_numbers_as_people_give_them(typed):
    options = Options(math="add", numbers=typed)
    assert (options.numbers, options.text("numbers")) == ((2, 6), "2-6")


@pytest.mark.parametrize(
    "typed", ["2,5,10", "2, 5 10", "2, 5 and 10", "2;5;10", [2, 5, 10], ("2", 5, 10), {10, 5, 2}]
)
def test_tables_as_people_give_them(typed):
    options = Options(math="multiply", table=typed)
    assert (options.table, options.text("table")) == ((2, 5, 10), "2,5,10")


def test_the_page_can_change_the_list_of_languages():
    codes = ["en"]
    option = LanguageChoice("lang", codes)
    codes += ["nl", "zh-TW"]
    assert [option.read(typed) for typed in ("nl-BE", "zh_tw")] == ["nl", "zh-TW"]
    assert not option.can_read("fr")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(typed, "pt-BR") for typed in ("pt_BR", "pt-BR", "PT-br")],
        *[(typed, "pt") for typed in ("pt", "pt-PT")],
        *[(typed, "zh-TW") for typed in ("zh", "zh-HK")],
        ("fr-CA", "fr"),
    ],
)
def test_a_language_is_read_as_the_nearest_that_there_is(typed, code):
    assert LanguageChoice("lang", ["en", "fr", "pt", "pt-BR", "zh-TW"]).read(typed) == code


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"negatives": True}, "“Negative numbers”.*“Maths” to be Compare, Add(,| or) Multiply"),
        ({"math": "add", "deck": 36}, "“Maths” and “Cards in the deck”.*its own deck"),
        ({"cards": "X1 / AS"}, "needs “Jokers” on"),
    ],
)
def test_a_form_refuses_by_its_labels(given, message):
    with pytest.raises(OptionError) as refused:
        Options(**given)
    assert re.search(message, explain(refused.value, in_form=True))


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
        ({"cards": "AS / 1H"}, "cards.*“1h” is ambiguous"),
        ({"cards": "AS / X1"}, "cards.*X1.*jokers"),
        ({"cards": "AS / KH", "math": "add"}, "cards.*KH.*math"),
        ({"math": "compare", "jokers": "on"}, "math.*jokers"),
        ({"math": "add", "double": "on"}, "math.*double"),
        *[
            ({"math": "add", "numbers": bad}, "numbers.*three numbers or more within 1-12")
            for bad in ("1-2", "0-5", "1-13", "9-1", "5", "1,2,5", "-3-3", "1-5-9", "x")
        ],
        *[
            ({"math": "multiply", "table": bad}, "table.*one to four numbers from 2 to 12")
            for bad in ("1", "13", "2,3,4,5,6", "2-5", "2.5", ",")
        ],
        ({"math": "place", "numbers": "1-10"}, "“numbers”.*9 is the most"),
        ({"numbers": "1-5"}, "numbers.*math"),
        ({"math": "add", "table": "2"}, "table.*math.* multiply"),
        ({"math": "subtract", "negatives": "on"}, "negatives.*compare, add(,| or) multiply"),
        ({"math": "multiply", "table": "2", "negatives": "on"}, "table.*negatives.*suit"),
        ({"math": "add", "deck": "36"}, "math.*deck"),
        ({"math": "add", "upset": "on"}, "math.*upset"),
        ({"double": "on", "upset": "on"}, "double.*upset"),
        ({"deck": "36", "cards": "5S / 6S"}, "cards.*5S.*“deck”"),
        ({"lang": "xx-FR"}, "lang.*xx-fr.*auto, en"),
        ({"questions": "101"}, "questions.*1 to 100"),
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
    assert read(*options.query()) == options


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
