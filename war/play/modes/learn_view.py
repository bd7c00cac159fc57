"""Turns the view of an ordinary table into the view of a lesson."""

from war.messages import _
from war.play.commands import Command
from war.play.modes.explanation import explanation_of
from war.play.table.lesson import Lesson, Part, is_right_first_time
from war.play.table.sitting import Sitting
from war.play.views.button import Button
from war.play.views.lesson import LessonView
from war.play.views.table import SeatView, TableView
from war.text.narrator import score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.lesson import Explanation, Progress

# A lesson that has no last question shows its progress through only this many of the latest.
_MOST_STEPS = 20


def add_lesson_to_view(
    view: TableView, sitting: Sitting, lesson: Lesson, entry: str, shortcuts_are_on: bool
) -> None:
    """`entry` is what the pupil has typed on the keypad."""
    view.lesson = _lesson_view(view, sitting, lesson, entry)
    if view.news and view.news.kind == "pot":
        view.news = None
    view.has_confetti = sitting.is_over and lesson.is_all_right()
    limit = sitting.rules.questions
    if limit:
        number = max(1, lesson.asked)
        view.counter = _("Question {number} of {limit}", number=number, limit=limit)
    for seat, seat_view in enumerate(view.seats):
        _adjust_seat(seat_view, seat, sitting, lesson)
    if view.state == "ask":
        _offer_answers(view, sitting, shortcuts_are_on)
    if lesson.part and not lesson.part.lay:
        _highlight_right_answer(view, lesson.part)


def _adjust_seat(view: SeatView, seat: int, sitting: Sitting, lesson: Lesson) -> None:
    view.are_cards_a_button = True
    if sitting.scene.is_settled:
        view.mood = ""  # A lesson is about the answers, so nobody is glad or sad about the cards.

    if sitting.rules.humans == 2:
        view.tally = view.tally_label = ""
        if view.is_person:
            view.tally = score_text(*lesson.score_of(seat))
            view.tally_label = _("Right first time.")

    up = sitting.scene.places[seat].up
    if view.note and up and _is_result_hidden(seat, sitting, lesson):
        view.note = sitting.rules.scoring.written(up)


def _is_result_hidden(seat: int, sitting: Sitting, lesson: Lesson) -> bool:
    """Return whether this seat's result must be hidden, since it would give an answer away."""
    part = lesson.part
    if not part:
        return sitting.scene.step == "reveal"  # The question is about to be asked.
    if part.wrong_answers and not part.lay:
        return False  # Seeing the results helps a pupil who has named the wrong winner.
    seats_worked_out = [each.lay.seat for each in lesson.questions[-1] if each.lay and each.is_done]
    return seat not in seats_worked_out


def _offer_answers(view: TableView, sitting: Sitting, shortcuts_are_on: bool) -> None:
    view.buttons["tie"] = Button(
        label=_("Tie"), command=Command("answer-tie"), key="T" if shortcuts_are_on else ""
    )
    for lay in sitting.scene.reveal:
        seat_view = view.seats[lay.seat]
        seat_view.cards_command = Command("answer", str(lay.seat))
        if shortcuts_are_on:
            seat_view.answer_key = str(lay.seat + 1)


def _highlight_right_answer(view: TableView, part: Part) -> None:
    """Point out the winner's cards once the answer is told, but Tie after a single miss."""
    if part.correct_answer is not None:
        view.seats[part.correct_answer].is_highlighted = part.is_answer_told
    elif "tie" in view.buttons:
        view.buttons["tie"].is_highlighted = bool(part.wrong_answers)


def _lesson_view(table: TableView, sitting: Sitting, lesson: Lesson, entry: str) -> LessonView:
    rules = sitting.rules
    view = LessonView(
        asked=lesson.asked,
        right=lesson.right,
        steps=_progress(lesson, rules.questions),
        has_keypad=rules.asks_for_answers,
        sum="",
        entry=entry.replace("-", "−"),
        told="",
        pupil=0,
        keys=[],
        explanation=None,
        praise=len(sitting.mode.decisions) if _is_praise_due(sitting, lesson) else 0,
        misses=0,
    )
    part = lesson.part
    if not part:
        return view
    view.pupil = part.pupil
    view.misses = len(part.wrong_answers)
    if part.wrong_answers:
        view.explanation = _explanation(part, table, sitting)
    if part.lay:
        view.sum = rules.scoring.written(part.lay.up)
        view.keys = _keypad(rules.negatives)
        if part.is_answer_told:
            view.told = rules.scoring.result(part.lay.up)
    return view


def _progress(lesson: Lesson, limit: int | None) -> list[Progress]:
    steps: list[Progress] = []
    for question in lesson.questions:
        if question[-1].is_done:
            steps.append("right" if is_right_first_time(question) else "missed")
    if not limit:
        return steps[-_MOST_STEPS:]
    while len(steps) < limit:
        steps.append("to-come")
    return steps


def _is_praise_due(sitting: Sitting, lesson: Lesson) -> bool:
    """Return whether the last thing that the pupil did was to give a right answer."""
    if sitting.scene.step == "tie" or sitting.scene.is_settled:
        return True  # A lesson gets to these steps only through a right answer.
    part = lesson.part
    if not part or part.wrong_answers:
        return False
    return any([earlier.is_done for earlier in lesson.questions[-1]])


def _explanation(part: Part, table: TableView, sitting: Sitting) -> Explanation:
    scoring = sitting.rules.scoring
    portraits = [seat.portrait for seat in table.seats]
    if part.lay:
        return explanation_of(scoring, [part.lay], portraits, hides_results=True)
    return explanation_of(scoring, part.reveal, portraits, hides_results=False)


def _keypad(has_minus: bool) -> list[Button]:
    keys = [Button(label=digit, command=Command("type-digit", digit)) for digit in "1234567890"]
    if has_minus:
        keys.append(Button(label=_("Minus"), command=Command("type-minus")))
    keys.append(Button(label=_("Delete"), command=Command("erase")))
    keys.append(Button(label=_("Check"), command=Command("check")))
    return keys
