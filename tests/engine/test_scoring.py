"""What a scoring rule tells the page about the cards of a reveal."""

from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import options, rules
from war import Lay
from war.engine.cards import NAMES
from war.messages import Language, use_language
from war.play.modes.explanation import explanation_of


def cards(names):
    return [NAMES.index(name) for name in names.split()]


@pytest.mark.parametrize(
    ("query", "up", "terms", "written", "result", "answer", "picture"),
    [
        ("", "KS", [13], "king", "13", None, "ranks"),
        ("", "TS", [10], "10", "10", None, "ranks"),
        ("double=on", "AS 6H", [14, 6], "14 + 6", "20", 20, "counters"),
        ("double=on", "JS", [11], "jack", "11", None, "ranks"),
        ("math=compare numbers=1-12", "QS", [12], "12", "12", None, "counters"),
        ("math=compare negatives=on", "AD", [-1], "−1", "−1", None, "line"),
        ("math=add", "AS 9H", [1, 9], "1 + 9", "10", 10, "counters"),
        ("math=add", "9H", [9], "9", "9", None, "counters"),
        ("math=add negatives=on", "3H 4D", [-3, -4], "−3 + (−4)", "−7", -7, "line"),
        ("math=subtract", "4S 9H", [9, 4], "9 − 4", "5", 5, "counters"),
        ("math=subtract", "4S 4H", [4, 4], "4 − 4", "0", 0, "counters"),
        ("math=subtract", "4S", [4], "4", "4", None, "counters"),
        ("math=multiply", "7S 8H", [7, 8], "7 × 8", "56", 56, "array"),
        ("math=multiply", "7S", [7], "7", "7", None, "array"),
        ("math=multiply negatives=on", "7S AH", [7, -1], "7 × (−1)", "−7", -7, "line"),
        ("math=multiply table=2,5,10", "7D", [7, 10], "7 × 10", "70", 70, "array"),
        ("math=multiply table=2,5,10", "7C", [7, 2], "7 × 2", "14", 14, "array"),
        ("math=place", "2S 9H", [2, 9], "29", "29", None, "blocks"),
        ("math=place", "9H", [9], "9", "9", None, "blocks"),
        ("math=fraction", "4S 2H", [2, 4], "2/4", "2/4", None, "bars"),
        ("math=fraction", "4S", [1, 4], "1/4", "1/4", None, "bars"),
    ],
)
def test_cards_as_a_sum(query, up, terms, written, result, answer, picture):
    scoring, up = options(query).scoring, cards(up)
    assert (scoring.terms(up), scoring.written(up), scoring.result(up)) == (terms, written, result)
    explanation = explanation_of(scoring, [Lay(0, [], up)], ["fox"], hides_results=False)
    assert (scoring.answer(up), explanation.picture) == (answer, picture)
    assert scoring.worked_out(up) == ("" if answer is None else f"{written} = {result}")


@given(rules(), st.data())
def test_an_answer_is_what_its_terms_and_sign_come_to(any_rules, data):
    scoring = any_rules.scoring
    up = data.draw(st.permutations(scoring.deck))[: data.draw(st.integers(1, scoring.up_in_war))]
    terms = scoring.terms(up)
    by_sign = {"+": sum(terms), "−": terms[0] - terms[-1], "×": prod(terms), "": None}
    # A sign that this test does not know must at least give the score as its answer.
    expected = by_sign.get(scoring.sign, scoring.score(up))
    assert scoring.answer(up) == (expected if len(terms) == 2 else None)


@pytest.mark.parametrize(
    ("query", "ups", "why"),
    [
        ("", "AS / 3H / KH", "Ace beats king and 3."),
        ("", "TS / 9H", "10 beats 9."),
        ("", "QS / JH", "Queen beats jack."),
        ("", "JS / TH", "Jack beats 10."),
        ("jokers=on", "X1 / AH / QH", "Joker beats ace and queen."),
        ("double=on", "KS 2S / AH", "15 beats 14."),
        ("deck=36 upset=on", "6S / KH / AH", "6 beats ace, because it is the lowest card!"),
        ("deck=36 upset=on", "AS / 7H", "Ace beats 7."),
        ("deck=36 upset=on", "KS / 6H", "King beats 6."),
        ("upset=on jokers=on", "X1 / 2H / AH", "Joker beats ace and 2."),
        ("math=compare numbers=1-12", "QS / JH", "12 beats 11."),
        ("math=compare negatives=on", "2H / 9D", "−2 beats −9."),
        ("math=subtract", "2S 3S / 9H 9D", "1 beats 0."),
        ("math=fraction", "2S 4S / 9H / 3H AH", "2/4 beats 1/3 and 1/9."),
    ],
)
def test_why_it_wins(query, ups, why):
    scoring = options(query).scoring
    best, *others = map(cards, ups.split("/"))
    assert scoring.why_it_wins(best, others) == why
    assert scoring.is_upset(best, others) == ("lowest" in why)


@pytest.mark.parametrize(
    ("query", "ups", "tie"),
    [
        ("", "KS / KH", "king"),
        ("double=on", "AS / 8H 6H", "14"),
        ("math=multiply table=2,5", "5S / 2H", "10"),
        ("math=fraction", "2S 4S / 6H 3H / 4D 2D", "2/4 = 3/6"),
        ("math=fraction", "2S 4S / 4D 2D", "2/4"),
    ],
)
def test_what_a_tie_is_on(query, ups, tie):
    assert options(query).scoring.tied_on([cards(up) for up in ups.split("/")]) == tie


@pytest.mark.parametrize(
    ("query", "ups", "invites", "asks"),
    [
        ("", "2S / 3S", "Flip a card. The higher card", "card is higher"),
        ("double=on", "2S 4S / 3S", "Flip a card. The higher card", "total is bigger"),
        ("math=compare", "2S / 3S", "Flip a card. The bigger number", "number is bigger"),
        ("math=add", "2S 4S / 3S", "Two cards each. The bigger sum", "sum is bigger"),
        (
            "math=multiply table=3",
            "2S / 3S",
            "Flip a card. The bigger product",
            "product is bigger",
        ),
    ],
)
def test_the_invitation_and_the_question(query, ups, invites, asks):
    scoring = options(query).scoring
    assert scoring.invitation() == f"{invites} wins."
    question = scoring.question([cards(up) for up in ups.split("/")])
    assert question == f"Which {asks}? Tap it, or tap Tie."


def test_ranks_are_translated_and_have_a_form_for_being_beaten():
    scoring = options("jokers=on").scoring
    ups = [cards(name) for name in ("JS", "QS", "KS", "AS", "X1")]
    names = ["jack", "queen", "king", "ace", "joker"]
    assert [scoring.written(up) for up in ups] == names
    forms = ["waleta", "damę", "króla", "asa", "jokera"]
    use_language(
        Language({f"beaten\x04{name}": form for name, form in zip(names, forms, strict=True)})
    )
    try:
        said = scoring.why_it_wins(cards("X2"), ups)
    finally:
        use_language(Language())
    assert said == "Joker beats jokera, asa, króla, damę and waleta."


@pytest.mark.parametrize(
    ("query", "remark"),
    [
        ("math=multiply table=7", "Every card is multiplied by 7."),
        (
            "math=multiply table=2,2,3",
            "Spades are multiplied by 2, hearts by 2, diamonds by 3 and clubs by 2.",
        ),
        (
            "math=fraction",
            "Equal fractions tie, as 1/2 and 2/4 do. A card alone goes under 1: 3 is 1/3.",
        ),
    ],
)
def test_remarks(query, remark):
    assert options(query).scoring.remarks() == [remark]


def test_a_table_changes_the_rule():
    rule = "Everyone flips a card and multiplies it. The bigger product takes the cards."
    assert (
        options("math=multiply table=7").scoring.rule
        == rule
        != options("math=multiply").scoring.rule
    )
