"""Learn mode: each reveal stops for a question, and the round goes on once it is answered."""

from war.engine.round import Round
from war.messages import _
from war.play.commands import DOUBLE_TAP, Command
from war.play.keys import Key, usual_command
from war.play.modes.learn_view import add_lesson_to_view
from war.play.table.lesson import Lesson, Part, end_or_deal_again
from war.play.table.mode import Mode
from war.play.table.sitting import Sitting
from war.text.narrator import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.play.terms import State, StepOrStop
    from war.play.views.table import TableView

_MOST_DIGITS = 3
_KEYPAD_KEYS = {
    "Enter": Command("check"),
    "Backspace": Command("erase"),
    "Delete": Command("erase"),
    "-": Command("type-minus"),
    "−": Command("type-minus"),
}


class Learn(Mode):
    can_auto_play = False
    lesson: Lesson

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.scene)
        self.lesson = Lesson(sitting.rules)
        self._sitting = sitting
        self._rules = sitting.rules
        self._entry = ""  # what has been typed on the keypad
        self._was_dealt_again = False
        self._winner_named_at = -float(DOUBLE_TAP)
        self._was_digit_unclear = False

    def lay_out(self, played: Round) -> Iterator[StepOrStop]:
        for step in self._scene.lay_out(played):
            # If the last question begins a war, that war is played out without more questions.
            limit = self._rules.questions
            has_questions_left = limit is None or self.lesson.asked < limit
            if step == "compare" and has_questions_left:
                self._ask()
                if self.lesson.part:
                    yield "ask"  # The round waits here until `_answer` moves it on.
            else:
                yield step
        self._scene.settle(played)
        game = self._sitting.game
        self._was_dealt_again = end_or_deal_again(game, self._rules, self.lesson.asked)

    def needs_decision(self, played: Round) -> bool:
        return True

    def waiting_for(self) -> State | None:
        part = self.lesson.part
        if not part:
            return None
        return "answer" if part.lay else "ask"

    def do(self, command: Command) -> None:
        if self.waiting_for() == "answer":
            self._use_keypad(command)
        elif self.waiting_for() == "ask":
            if command.name == "answer":
                self._name_winner(int(command.value))
            elif command.name == "answer-tie":
                self._name_winner(None)
            elif command.name == "answer-by-digit":
                self._name_winner_by_digit(command.value)

    def command_for_key(self, key: Key) -> Command | None:
        if key.is_held:
            return None
        if self._sitting.state == "answer":
            # On AZERTY the key in the place of 6 types a minus sign, which negatives need.
            is_minus = key.name == "-" and self._rules.negatives
            if key.digit and not is_minus:
                return Command("type-digit", key.digit)
            if key.name in _KEYPAD_KEYS:
                return _KEYPAD_KEYS[key.name]
        if key.is_shortcut and key.digit:
            return Command("answer-by-digit", key.digit)
        if key.is_shortcut and key.letter() == "t":
            return Command("answer-tie")
        return usual_command(key)

    def caption(self, usual: str) -> str:
        if self.lesson.part:
            return self._prompt(self.lesson.part)
        answered = self._answer_on_show()
        if not self._scene.is_settled:
            has_named_tie = answered and self._scene.step == "tie"
            return sentences(_("Yes!") if has_named_tie else "", usual)
        has_named_winner = answered and answered.correct_answer is not None
        dealt_again = _("The cards are dealt again.") if self._was_dealt_again else ""
        return sentences(_("Yes!") if has_named_winner else "", usual, dealt_again)

    def adjust_view(self, view: TableView, shortcuts_are_on: bool) -> None:
        add_lesson_to_view(view, self._sitting, self.lesson, self._entry, shortcuts_are_on)

    def _ask(self) -> None:
        self.lesson.ask(self._scene.reveal, self._scene.leaders)
        self.prompt_count += 1
        while self.decisions_to_replay and self.lesson.part:
            decision = self.decisions_to_replay.pop(0)
            self._mark(None if decision == "tie" else int(decision))

    def _use_keypad(self, command: Command) -> None:
        digits = self._entry.lstrip("-")
        sign = "-" if self._entry.startswith("-") else ""
        if command.name == "check":
            if digits:
                self._answer(int(self._entry))
            return
        if command.name == "erase":
            self._entry = self._entry[:-1]
        elif command.name == "type-minus":
            self._entry = digits if sign else "-" + digits
        elif command.name != "type-digit":
            return
        elif len(digits) < _MOST_DIGITS:
            self._entry = sign + digits.lstrip("0") + command.value
        self._sitting.on_change("typed")

    def _name_winner(self, seat: int | None) -> None:
        """Take the pupil's choice of winner, which is None for a tie."""
        part = self.lesson.part
        assert part
        if seat is not None and not self._is_in_reveal(seat):
            return
        now = self._sitting.timeline.now()
        is_soon_after_last = now - self._winner_named_at < DOUBLE_TAP
        self._winner_named_at = now
        # A double tap on a wrong answer counts as one miss.
        if not (is_soon_after_last and part.wrong_answers and part.wrong_answers[-1] == seat):
            self._answer(seat)

    def _name_winner_by_digit(self, digit: str) -> None:
        """Take the key 1 as naming the first seat, and so on.

        A digit that does not name the winner counts as a miss only if it names another seat, and
        the pupil cannot have been typing the winning number.
        """
        assert self.lesson.part
        seat = int(digit) - 1
        is_clearly_wrong = self._is_in_reveal(seat) and not self._is_in_winning_number(digit)
        if seat == self.lesson.part.correct_answer or is_clearly_wrong:
            self._name_winner(seat)
        else:
            self._was_digit_unclear = True
            self._sitting.on_change("ask")

    def _is_in_reveal(self, seat: int) -> bool:
        return seat in [lay.seat for lay in self._scene.reveal]

    def _is_in_winning_number(self, digit: str) -> bool:
        """Return whether the highest cards show this digit, or their result does."""
        scoring = self._rules.scoring
        for lay in self._scene.reveal:
            is_highest = lay.seat in self._scene.leaders
            if is_highest and digit in scoring.written(lay.up) + scoring.tied_on([lay.up]):
                return True
        return False

    def _answer(self, given: int | None) -> None:
        if not self._mark(given):
            self._sitting.on_change("hint")
        elif self.lesson.part:
            self._sitting.on_change("right")
        else:
            self._sitting.stepper.show_next_step()

    def _mark(self, given: int | None) -> bool:
        self.decisions.append("tie" if given is None else str(given))
        self._entry = ""
        self._was_digit_unclear = False
        is_right = self.lesson.mark(given)
        if is_right:
            self.prompt_count += 1
        return is_right

    def _answer_on_show(self) -> Part | None:
        """Return the part that was answered last, as long as its cards are still face up."""
        if not self.lesson.questions:
            return None
        part = self.lesson.questions[-1][-1]
        return part if part.reveal is self._scene.reveal else None

    def _prompt(self, part: Part) -> str:
        scoring = self._rules.scoring
        if self._was_digit_unclear:
            return _("Number keys pick a player. Press the key by the winner’s name.")
        if part.is_answer_told:
            return self._tell_answer(part)
        if part.wrong_answers:
            return _("Not quite. Look at the picture, and try again.")
        if part.lay:
            question = _("What is {sum}?", sum=scoring.written(part.lay.up))
        else:
            question = scoring.question([lay.up for lay in part.reveal])
        if self._rules.humans == 1:
            return question
        name = self._sitting.narrator.names[part.pupil]
        return _("{name}: {question}", name=name, question=question)

    def _tell_answer(self, part: Part) -> str:
        scoring = self._rules.scoring
        if part.lay:
            return _("It is {sum}. Now you enter it.", sum=scoring.worked_out(part.lay.up))
        if part.correct_answer is None:
            return _("It’s a tie. Tap Tie.")
        cards_by_seat = {lay.seat: lay.up for lay in part.reveal}
        winning_cards = cards_by_seat.pop(part.correct_answer)
        why = scoring.why_it_wins(winning_cards, list(cards_by_seat.values()))
        return sentences(why, _("Tap the winner."))
