"""A lesson at the table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.play.fakes import Player
from tests.play.tables import addresses, play_out
from tests.positions import WAR
from tests.strategies import typed
from war import Game
from war.diagrams import Array, Bar, Blocks, Counters, NumberLine, RankScale

SUMS = {"cards": "3S 4S 5S 6S / 2H 9H AH 3H", "math": "add", "learn": "on", "ask": "answer"}
RANKS = [*"23456789", "10", *"JQKA"]


def asked(**query):
    return Player(**{"learn": "on", **query}).flip()


def test_a_wrong_answer_explains_asks_again_and_changes_nothing():
    player = asked(cards="7S 2S / 9H 3H", questions=2, sound="on")
    assert (player.lesson.explanation, player.buttons["primary"].is_enabled) == (None, False)
    assert player.commands("cards_command") == ["answer 0", "answer 1"]
    for misses, wrong in enumerate(("answer 0", "answer-tie", "answer 0"), 1):
        player.do(wrong, "flip", "answer 2", "type-digit 1")
        assert (player.state, player.lesson.misses, player.lesson.praise) == ("ask", misses, 0)
        assert player.lesson.explanation
    player.do("answer 1").landed()
    assert (player.counts, player.lesson.explanation) == ([1, 3], None)
    assert player.caption == "Yes! 9 beats 7. Computer takes 2 cards."
    assert (player.lesson.steps, bool(player.lesson.praise)) == (["missed", "to-come"], True)
    assert player.commands("cards_command") == ["", ""]
    player.flip().do("answer 1").until("over")
    assert (player.lesson.steps, player.lesson.asked, player.lesson.right) == (
        ["missed", "right"],
        2,
        1,
    )
    assert player.sounds == [
        "flip",
        "wrong",
        "wrong",
        "wrong",
        "right",
        "flip",
        "right",
        "game-won",
    ]


def test_after_two_misses_the_winner_is_shown():
    player = asked(cards="7S 2S / 9H 3H").do("answer 0")
    assert player.caption == "Not quite. Look at the picture, and try again."
    assert player.each("is_highlighted") == [False, False]
    player.wait(500).do("answer 0").wait(500).do("answer 0")
    assert player.heard[-2:] == ["9 beats 7. Tap the winner."] * 2
    assert (player.each("is_highlighted"), player.buttons["tie"].is_highlighted) == (
        [False, True],
        False,
    )


def test_a_double_tap_or_a_quick_run_of_them_is_one_miss():
    player = asked(cards="7S 2S / 9H 3H")
    for _ in range(4):
        player.do("answer 0").wait(300)
    assert player.lesson.misses == 1


def test_a_right_answer_is_a_new_screen_so_that_its_double_tap_flips_nothing():
    player = asked(cards="9S 2S / 7H 3H")
    assert player.view.screen != player.do("answer 0").view.screen


@pytest.mark.parametrize(
    ("query", "digit", "outcome"),
    [
        ("cards=2S/AH math=compare", "2", "unclear"),
        ("cards=2S/AH math=compare", "1", "right"),
        ("cards=3S/TH math=compare", "1", "unclear"),
        ("cards=3S/7H math=compare", "7", "unclear"),
        ("cards=3S/7H math=compare", "1", "missed"),
        ("cards=2S/2H math=compare", "2", "unclear"),
        ("cards=3S,4S/6H,9H math=add", "1", "unclear"),
        ("cards=2S,9S/3H,AH math=place", "1", "unclear"),
        ("cards=7S/AH", "1", "missed"),
    ],
)
def test_a_digit_that_may_be_the_winning_number_is_no_miss(query, digit, outcome):
    player = asked(**typed(query)).do(f"answer-by-digit {digit}")
    seen = {
        "right": player.lesson.right == 1,
        "missed": player.lesson.misses == 1,
        "unclear": "keys pick a player" in player.heard[-1],
    }
    assert [name for name, is_so in seen.items() if is_so] == [outcome]


def test_the_keys_that_answer_are_shown_while_they_work():
    player = asked(cards="7S 2S / 9H 3H")
    assert (player.each("answer_key"), player.buttons["tie"].key) == (["1", "2"], "T")
    assert player.do("answer-by-digit 2").each("answer_key") == ["", ""]
    player = asked(keys="off")
    assert (player.each("answer_key"), player.buttons["tie"].key) == (["", ""], "")


@pytest.mark.parametrize("cards", [WAR, "5S / 5H 2H", "5S / 5H"])
def test_a_tie_on_the_last_question_is_praised_as_a_tie(cards):
    player = asked(cards=cards, questions=1).do("answer-tie")
    assert (player.caption, player.shown) == ("Yes! A tie on 5. War!", ["5S", "5H"])
    assert "Yes!" not in player.until_cue("result").caption
    assert player.until("over").panel.title.startswith("1 of 1")


def test_each_reveal_of_a_war_is_asked_and_a_missed_tie_points_to_tie():
    player = asked(cards=WAR, sound="on")
    assert not player.buttons["tie"].is_highlighted
    assert player.do("answer 0").buttons["tie"].is_highlighted
    assert player.do("answer 1").caption == "It’s a tie. Tap Tie."
    player.press("Tie")
    assert (player.sounds[-1], bool(player.lesson.praise), player.pot) == ("right", True, "")
    assert (player.until("ask").lesson.asked, player.shown) == (2, ["KS", "QH"])
    assert player.do("answer 0").landed().counts == [11, 1]


def test_each_question_is_a_new_screen_even_at_turbo():
    player = asked(cards=WAR, pace="turbo")
    screen = player.view.screen
    assert player.do("answer 0").view.screen == screen
    assert (player.do("answer-tie").state, player.view.screen != screen) == ("ask", True)


def test_a_question_that_came_while_the_tab_was_hidden_is_heard():
    player = Player(cards="7S / 9H", learn="on").do("flip", "hidden")
    assert player.heard[-1].startswith("You: 7. Computer: 9. Which card")


def test_nothing_gives_the_answer_away():
    player = Player(cards="3S 4S / 2H 9H", math="add", learn="on").do("flip")
    assert player.each("note") == player.until("ask").each("note") == ["3 + 4", "2 + 9"]
    assert player.each("mark") == player.each("mood") == ["", ""]
    assert player.heard[-1].startswith("You: 3 + 4. Computer: 2 + 9. Which sum is bigger?")
    assert (player.lesson.has_keypad, player.lesson.keys, player.lesson.sum) == (False, [], "")
    assert player.do("answer 0").each("note") == ["3 + 4 = 7", "2 + 9 = 11"]
    assert player.do("answer 1").each("note") == ["3 + 4 = 7", "2 + 9 = 11"]


def test_the_child_says_the_sum_and_then_the_winner():
    player = asked(sound="on", **SUMS).do("answer 1", "check")
    assert (player.state, player.lesson.sum, player.caption) == (
        "answer",
        "3 + 4",
        "What is 3 + 4?",
    )
    assert ("tie" in player.buttons, player.lesson.has_keypad) == (False, True)
    assert (player.lesson.misses, player.lesson.praise) == (0, 0)
    player.enter(7)
    assert (player.state, player.each("note")) == ("ask", ["3 + 4 = 7", "2 + 9"])
    assert (player.sounds, bool(player.lesson.praise)) == (["flip", "right"], True)
    assert player.heard[-1].startswith("You: 3 + 4. Computer: 2 + 9. Which sum")
    assert (player.lesson.right, player.do("answer 1").lesson.right) == (0, 1)


def test_after_two_misses_the_sum_is_told():
    player = asked(**SUMS).enter(8)
    assert (player.lesson.told, player.lesson.entry, player.seats[0].note) == ("", "", "3 + 4")
    [row] = player.lesson.explanation.rows
    assert (row.seat, row.label, row.diagram) == (0, "", Counters(3, added=4))
    player.enter(0)
    assert (player.lesson.told, player.caption) == ("7", "It is 3 + 4 = 7. Now you enter it.")
    assert player.each("is_highlighted") == [False, False]
    assert player.enter(7).do("answer 1").lesson.steps == ["missed"]


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        ("1 2 3 4", "123"),
        ("0 0 7", "7"),
        ("1 0 0", "100"),
        ("1 2 3 erase", "12"),
        ("erase", ""),
        ("- 4", "−4"),
        ("4 - 2", "−42"),
        ("- 4 -", "4"),
        ("- enter", "−"),
    ],
)
def test_typing(keys, entry):
    others = {"-": "type-minus", "erase": "erase", "enter": "check"}
    player = asked(**SUMS).do(*[others.get(key, f"type-digit {key}") for key in keys.split()])
    assert (player.lesson.entry, player.lesson.misses) == (entry, 0)


def test_the_keypad_has_a_minus_only_where_answers_can_be_negative():
    keys = {key.label: key.command for key in asked(**SUMS).lesson.keys}
    assert list(keys) == [*"1234567890", "Delete", "Check"]
    player = asked(**SUMS | {"cards": "3S 9H / 2S 2C", "negatives": "on"})
    keys = {key.label: key.command for key in player.lesson.keys}
    player.do(*[keys[label] for label in ("Minus", "5", "Delete", "6", "Check")])
    assert (player.state, player.lesson.misses) == ("ask", 0)


def test_nothing_is_answered_during_a_pause():
    player = asked(**SUMS).do("host-pause").enter(7).do("host-resume")
    assert player.state == "answer"
    assert player.enter(7).do("host-pause", "answer 1", "host-resume").state == "ask"


def test_two_pupils_each_answer_for_their_own_cards_and_take_turns_at_the_winner():
    player = asked(humans=2, questions=2, **SUMS)
    assert player.caption == "Player 1: What is 3 + 4?"
    assert (player.enter(7).caption, player.lesson.pupil) == ("Player 2: What is 2 + 9?", 1)
    assert player.each("tally") == ["0 of 0", "0 of 0"]
    assert player.enter(12).enter(11).caption.startswith("Player 1: Which sum")
    assert player.do("answer 1").each("tally") == ["1 of 1", "0 of 1"]
    assert player.flip().enter(11).enter(4).caption.startswith("Player 2: Which sum")
    assert player.do("answer 0").each("tally") == ["2 of 2", "1 of 2"]
    assert asked(humans=2, players=3).each("tally")[2] == ""


@pytest.mark.parametrize(
    ("query", "picture", "labels", "diagrams"),
    [
        ("cards=3S/5H math=compare", "counters", "5 3", [Counters(5), Counters(3)]),
        (
            "cards=3H/5S math=compare negatives=on",
            "line",
            "5 −3",
            [NumberLine([5]), NumberLine([-3])],
        ),
        (
            "cards=3S,9S/5H,4H math=subtract",
            "counters",
            "1 6",
            [Counters(1, taken=4), Counters(6, taken=3)],
        ),
        ("cards=5S,6S/2H,3H math=multiply", "array", "6 30", [Array(2, 3), Array(5, 6)]),
        ("cards=2S,9S/3H,AH math=place", "blocks", "31 29", [Blocks(3, 1), Blocks(2, 9)]),
        ("cards=4S,2S/2H,3H math=fraction", "bars", "2/3 2/4", [Bar(2, 3), Bar(2, 4)]),
        ("cards=KS/9H", "ranks", "9 K", [RankScale(RANKS, 8), RankScale(RANKS, 12)]),
    ],
)
def test_the_picture_fits_the_topic(query, picture, labels, diagrams):
    shown = asked(**typed(query)).do("answer-tie").lesson.explanation
    assert (shown.picture, [row.label for row in shown.rows]) == (picture, labels.split())
    assert [row.diagram for row in shown.rows] == diagrams
    assert [(row.seat, row.portrait) for row in shown.rows] == [(1, "robot"), (0, "fox")]


def test_a_double_war_is_explained_by_totals_even_for_a_single_last_card():
    player = asked(cards="5S KS / 5H 2H 3H", double="on").do("answer-tie").until("ask")
    shown = player.do("answer 1").lesson.explanation
    assert (shown.picture, [row.label for row in shown.rows]) == ("counters", ["5", "13"])


@pytest.mark.parametrize(
    ("cards", "right", "scale", "places"),
    [
        ("6S / AH", "answer 0", "7 8 9 10 J Q K A 6", [8, 9]),
        ("6S / KH", "answer 1", "6 7 8 9 10 J Q K A", [8, 1]),
        ("6S 7S / 6H 8H / AD 9D", "answer-tie", "7 8 9 10 J Q K A 6", [8, 9, 9]),
    ],
)
def test_the_rank_line_puts_a_six_above_the_ace_that_it_beats(cards, right, scale, places):
    wrong = "answer 0" if right == "answer 1" else "answer 1"
    player = asked(cards=cards, deck=36, upset="on").do(wrong)
    shown = player.lesson.explanation
    assert [row.diagram for row in shown.rows] == [RankScale(scale.split(), n) for n in places]
    assert player.do(right).state != "ask"


def test_cards_that_run_out_are_dealt_again():
    player = Player(cards="AS / KH", learn="on", questions=3)
    assert (player.counter, player.lesson.steps) == ("Question 1 of 3", ["to-come"] * 3)
    player.flip().do("answer 0").landed()
    assert (player.state, player.caption.endswith("The cards are dealt again.")) == ("ready", True)
    player.flip()
    assert (player.counter, player.counts, player.each("tally")) == (
        "Question 2 of 3",
        [0, 0],
        ["", ""],
    )


def test_a_round_limit_still_holds_once_the_cards_were_dealt_again():
    query = {"cards": "AS KS / 2H 3H", "learn": "on", "questions": 20, "rounds": 3}
    end = play_out(Player(**query), query).told("end")[0]
    assert (end["reason"], end["rounds"], end["asked"]) == ("round-limit", 3, 3)


def test_an_open_ended_lesson_shows_its_latest_twenty_steps():
    query = {"learn": "on", "deal": "long", "rounds": 25, "pace": "turbo"}
    player = play_out(Player(**query), query)
    assert (player.lesson.steps, player.counter) == (["right"] * 20, "Round 25 of 25")


@settings(max_examples=50)
@given(addresses(learn=True), st.integers(1, 2))
def test_a_lesson_has_exactly_its_questions_and_answers_never_change_the_cards(query, slips):
    query.pop("rounds", None)
    perfect, poor = [play_out(Player(**query), query, n) for n in (0, slips)]
    ends = [player.told("end")[0] for player in (perfect, poor)]
    assert (ends[0]["reason"], ends[0]["asked"]) == ("question-limit", query["questions"])
    assert (ends[0].pop("right"), ends[1].pop("right")) == (query["questions"], 0)
    for end in ends:
        assert sum(pupil["asked"] for pupil in end.pop("pupils")) >= query["questions"]
    assert (ends[0], perfect.counts, perfect.shown) == (ends[1], poor.counts, poor.shown)


def test_a_lesson_plays_the_game_that_its_deal_gives():
    query = {"deal": "monday", "math": "add", "rounds": 6}
    game = Game(**query)
    game.finish()
    player = play_out(Player(learn="on", **query), query, slips=1)
    assert player.counts == [len(pile) for pile in game.piles]


def test_the_voice_reads_questions_and_results_without_the_rest():
    assert asked(**SUMS).view.aloud is None
    player = asked(voice="on", questions=1, **SUMS)
    assert player.view.aloud[0] == "What is 3 + 4?"
    assert player.enter(7).view.aloud[0] == "Which sum is bigger? Tap it, or tap Tie."
    assert player.do("answer 1").view.aloud[0] == "Yes! 11 beats 7. Computer takes 4 cards."
    assert player.until("over").view.aloud[0].startswith("1 of 1")
    assert player.do("host-mute").view.aloud is None
