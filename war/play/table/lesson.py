"""The questions of a lesson, and how they were answered. Answers never change who takes the cards.

Each reveal is one question. It always asks who wins, and may first ask what a pupil's cards make.
"""

from war.engine.game import Game
from war.engine.round import Lay
from war.options.checked import Rules

MISSES_BEFORE_TELLING = 2


class Part:
    """One part of a question: what the cards of `lay` make or, if there is no `lay`, who wins."""

    def __init__(
        self, reveal: list[Lay], pupil: int, lay: Lay | None, correct_answer: int | None
    ) -> None:
        self.reveal = reveal
        self.pupil = pupil
        self.lay = lay  # the cards to work out, or None if this part asks who wins
        self.correct_answer = correct_answer  # a number, the winner's seat, or None for a tie
        self.wrong_answers: list[int | None] = []
        self.is_done = False

    @property
    def is_answer_told(self) -> bool:
        """Whether the pupil has missed so often that the answer is shown to them."""
        return len(self.wrong_answers) >= MISSES_BEFORE_TELLING


class Lesson:
    def __init__(self, rules: Rules) -> None:
        self.questions: list[list[Part]] = []
        self.part: Part | None = None  # the part that is being asked
        self.right = 0  # the number of questions that were right first time
        self._rules = rules

    @property
    def asked(self) -> int:
        return len(self.questions)

    def ask(self, reveal: list[Lay], leaders: list[int]) -> None:
        """Begin a question about a reveal, in which the seats `leaders` are highest."""
        rules = self._rules
        parts = []
        for lay in reveal:
            if rules.ask == "answer" and rules.is_person(lay.seat):
                answer = rules.scoring.answer(lay.up)
                if answer is not None:
                    parts.append(Part(reveal, lay.seat, lay, answer))

        pupil = self.asked % rules.humans  # Two pupils take turns at naming the winner.
        winner = leaders[0] if len(leaders) == 1 else None
        parts.append(Part(reveal, pupil, None, winner))
        self.questions.append(parts)
        self.part = parts[0]

    def mark(self, given: int | None) -> bool:
        """Mark an answer to the part that is being asked, and return whether it is right."""
        part = self.part
        assert part
        if given != part.correct_answer:
            part.wrong_answers.append(given)
            return False

        part.is_done = True
        question = self.questions[-1]
        parts_left = [each for each in question if not each.is_done]
        if parts_left:
            self.part = parts_left[0]
        else:
            self.part = None
            if is_right_first_time(question):
                self.right += 1
        return True

    def score_of(self, pupil: int) -> tuple[int, int]:
        """Return how many questions a pupil got right first time, and how many they finished."""
        right = finished = 0
        for question in self.questions:
            their_parts = [part for part in question if part.pupil == pupil]
            if their_parts and their_parts[-1].is_done:
                finished += 1
                if is_right_first_time(their_parts):
                    right += 1
        return right, finished

    def is_all_right(self) -> bool:
        return all([right == asked for right, asked in self.scores()])

    def scores(self) -> list[tuple[int, int]]:
        return [self.score_of(pupil) for pupil in range(self._rules.humans)]


def is_right_first_time(parts: list[Part]) -> bool:
    return not any([part.wrong_answers for part in parts])


def end_or_deal_again(game: Game, rules: Rules, asked: int) -> bool:
    """Make a game last exactly as long as its lesson. Call this after every round.

    The game is ended at the last question, and dealt again if it ends before that.
    The result says whether it was dealt again.
    """
    if not rules.questions:
        return False
    if asked >= rules.questions:
        game.call_off("question-limit")
    elif game.rounds == rules.rounds:
        game.call_off("round-limit")
    elif game.outcome:
        game.deal_again()
        return True
    return False
