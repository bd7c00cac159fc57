"""A lesson's report, the lessons that the device keeps, and Make a Lesson."""

from urllib.parse import parse_qsl

import pytest

from tests.play.fakes import Player, Storage
from tests.play.tables import move, play_out
from tests.strategies import typed
from war.options.games import GAMES
from war.play.views.blocks import Link, Paragraph, QrCode, Refusal, Subheading, TextToCopy, Verdict

SUMS = typed("cards=3S,4S,5S,6S/2H,9H,AH,3H math=add learn=on ask=answer questions=2")
ONE = typed("cards=3S/5H math=compare learn=on questions=1")


def recent(player):
    return player.do("settings").pairs("recent")


def link_of(maker):
    return dict(parse_qsl(maker.block(Link).address.partition("?")[2]))


@pytest.mark.parametrize(("right", "stars"), [(0, 0), (1, 1), (4, 2), (5, 3), (9, 4), (10, 5)])
def test_the_result_leads_with_how_the_child_did(right, stars):
    query = ONE | {"questions": 10, "pace": "turbo"}
    player = Player(**query)
    for number in range(10):
        move(player.flip(), query, slips=number >= right)
    lead = player.until("over").panel.blocks[0]
    assert (lead.text, lead.stars, lead.most_stars) == (f"{right} of 10", stars, 5)
    assert player.has_confetti == (lead.story == "All right first time!") == (right == 10)
    assert ("right first time" in lead.story.lower()) == (right > 0)
    assert player.texts(Paragraph)[0] == "Computer holds the most cards: 2."
    assert (len(player.pairs("missed")), player.told("end")[0]["right"]) == (10 - right, right)


def test_the_report_can_be_seen_during_a_lesson_and_printed_or_copied():
    player = Player(**SUMS).flip().enter(8).enter(6).enter(7).do("answer-tie", "answer 0")
    missed = [
        ("3 + 4", "Answered 8, 6. Right: 7."),
        ("3 + 4 or 2 + 9", "Answered Tie, 3 + 4. Right: 2 + 9."),
    ]
    player.do("answer 1").flip().do("story").fill(name="Ada L")
    assert player.texts(Subheading)[:2] == ["Right first time so far: 0 of 1", "Missed"]
    assert player.pairs("missed") == missed
    player.do("close").enter(11).do("answer 0").until("over").press("Print").press("Copy as Text")
    assert (player.panel.values, player.device.asked_to) == ({"name": "Ada L"}, ["print"])
    heading = ["Ada L", "Learn Adding · on 2026-03-02", "1 of 2"]
    assert player.device.clipboard.splitlines() == heading + [": ".join(row) for row in missed]
    player.device.end_copying(True)
    assert "Copied" in player.panel_buttons
    assert "Copy as Text" in player.fill(name="Bo").panel_buttons
    assert "Ada" not in str(player.storage)
    again = play_out(player.press("Play Again"), SUMS)
    assert (again.panel.values, again.pairs("missed")) == ({"name": ""}, [])


def test_two_pupils_each_have_a_score_and_their_own_misses():
    player = Player(humans=2, **SUMS).flip().enter(7).enter(12)
    play_out(player, SUMS)
    assert player.pairs("missed") == [("Player 2: 2 + 9", "Answered 12. Right: 11.")]
    scores = ["Player 1: 2 of 2.", "Player 2: 1 of 2."]
    assert player.block(Verdict).text.splitlines() == scores
    assert player.press("Copy as Text").device.clipboard.splitlines()[1:3] == scores
    assert player.do("story").texts(Subheading)[0].endswith(" ".join(scores))
    assert [(score, about[-8:]) for score, about in recent(player)] == [
        ("2 of 2", "Player 1"),
        ("1 of 2", "Player 2"),
    ]
    assert player.told("end")[0]["pupils"] == [{"asked": 2, "right": 2}, {"asked": 2, "right": 1}]


def test_a_refusal_to_print_or_copy_is_said_and_the_text_can_still_be_had():
    player = play_out(Player(**SUMS), SUMS)
    player.press("Print").device.end_printing(False)
    assert "Printing is not allowed" in player.block(Refusal).text
    player.press("Copy as Text").device.end_copying(False)
    assert (player.block(TextToCopy).text, player.blocks(Refusal)) == (player.device.clipboard, [])
    player.do("make-lesson").press("Copy Link").device.end_copying(False)
    assert "Copying is not allowed" in player.block(Link).about


def test_the_last_twenty_lessons_are_kept_and_clearing_can_be_undone():
    player = Player(lock="on", **ONE)
    for day in range(1, 23):
        player.device.date = f"2026-03-{day:02}"
        play_out(player, ONE, slips=day == 22).do("new")
    kept = recent(player)
    assert (len(kept), kept[0]) == (20, ("0 of 1", "on 2026-03-22 · Learn Numbers"))
    assert kept[-1] == ("1 of 1", "on 2026-03-03 · Learn Numbers")
    assert player.press("Clear Lessons").pairs("recent") == recent(player.reopen()) == []
    assert not player.panel_buttons["Clear Lessons"].is_enabled
    assert (player.press("Undo").pairs("recent"), "Undo" in player.panel_buttons) == (kept, False)
    assert "Clear Lessons" not in Player().do("settings").panel_buttons


def test_a_lesson_that_two_tabs_finish_is_kept_once():
    query = typed("learn=on questions=2")
    first = Player(**query).flip().do("hidden")
    second = first.reopen().press("Continue Last Game")
    assert [len(recent(play_out(tab, query))) for tab in (first, second)] == [1, 1]


def test_version_1_opens_whole_and_a_damaged_line_is_left_out():
    """The first line is on people's devices. It never changes."""
    stored = (
        '{"version": 1, "lessons": ['
        '{"rules": {"math": "multiply", "table": "3,4", "learn": "on", "ask": "answer", '
        '"questions": "10"}, "date": "2026-01-05", "asked": 10, "right": 9}, '
        '{"rules": {"math": "x"}, "date": "2026-01-05", "asked": 10, "right": 9}, '
        '{"rules": {}, "date": "2026-01-05?", "asked": 10, "right": 9}, '
        '{"rules": {}, "date": "2026-01-05", "asked": "10", "right": 9}]}'
    )
    assert recent(Player(Storage({"war.lessons": stored}))) == [
        ("9 of 10", "on 2026-01-05 · Learn Times Tables · Tables: 3 and 4")
    ]
    assert recent(Player(Storage({"war.lessons": stored.replace("1", "2", 1)}))) == []


@pytest.mark.parametrize(
    "choices",
    [{"lesson": game.key} for game in GAMES if game.age]
    + [{"lesson": "learn-add", "numbers": "1-3", "questions": 25, "humans": 2}],
    ids=str,
)
def test_the_listed_questions_are_those_that_the_link_asks(choices):
    maker = Player().do("choose").press("Make a Lesson").fill(**choices)
    query, listed = link_of(maker), maker.pairs("questions")
    pupil, asked = Player(pace="turbo", **query), []
    while pupil.state != "over":
        if pupil.state == "ask":
            yours, theirs = [part.partition(": ")[2] for part in pupil.heard[-1].split(". ")[:2]]
            asked.append((f"{len(asked) + 1}.", f"{yours} or {theirs}"))
        move(pupil, query)
    assert (listed, len(listed)) == (asked, choices.get("questions", 10))
    assert (pupil.setup.is_locked, pupil.setup.people) == (True, choices.get("humans", 1))


def test_a_lesson_is_copied_dealt_again_and_tried():
    maker = Player().do("make-lesson").fill(humans=2, lesson="learn-tables", questions=" ")
    assert list(maker.fields) == [
        "lesson",
        "math",
        "numbers",
        "table",
        "questions",
        "humans",
        "ask",
    ]
    assert ("learn-five", "Learn 1 to 5 (Age 4+)") in maker.fields["lesson"].choices
    assert link_of(maker) == typed(
        "math=multiply table=2,5,10 humans=2 learn=on ask=answer questions=10 deal=2fresh lock=on "
        "lang=en"
    )
    maker.press("Copy Link").device.end_copying(True)
    link = maker.block(Link)
    assert link.address == maker.device.clipboard == maker.block(QrCode).address
    assert (link.is_lesson, link.about.startswith("Link copied.")) == (True, True)
    assert maker.press("Other Questions").block(Link).about.startswith("Everyone")
    maker.press("Try It")
    assert (maker.view.dialog, maker.setup.deal, maker.state) == (None, "3fresh", "ready")


def test_a_refused_lesson_has_no_link_and_marks_its_field():
    maker = Player().do("make-lesson").fill(math="place", numbers="1-12").do("deal")
    assert (maker.blocks(Link), "9 is the most" in maker.refusals["numbers"]) == ([], True)
    assert maker.fill(numbers="1-9").refusals == {}
