"""The questions of a lesson, and how the answers went. They never change who takes the cards."""

from war.engine.game import Game
from war.engine.round import Lay, Round
from war.messages import _
from war.options.checked import Rules
from war.play.rounds.pace import DOUBLE_TAP
from war.play.rounds.scene import Scene
from war.play.rounds.timeline import Timeline
from war.play.table.mode import Judge
from war.text.narrator import Narrator, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Cue

MISSES_BEFORE_TELLING = 2
_LONGEST_ENTRY = 3  # digits


class Part:
    """One thing that a pupil is asked: what the cards of `lay` come to, or else who wins."""

    def __init__(self, reveal: list[Lay], pupil: int, lay: Lay | None, right: int | None) -> None:
        self.reveal = reveal
        self.pupil = pupil
        self.lay = lay
        self.right = right  # a number, a seat, or None for a tie
        self.wrong: list[int | None] = []
        self.is_done = False


def go_on(game: Game, rules: Rules, asked: int) -> bool:
    """After a round: end the lesson at its last question. True if the cards were dealt again."""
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


class Lesson(Judge):
    def __init__(self, scene: Scene, game: Game, rules: Rules, timeline: Timeline) -> None:
        super().__init__(scene)
        self.questions: list[list[Part]] = []
        self.part: Part | None = None  # the one that is being asked
        self.entry = ""
        self.right = 0  # questions that were right first time
        self._game = game
        self._rules = rules
        self._names = Narrator(rules).names
        self._timeline = timeline
        self._was_dealt_again = False
        self._answered_at = -float(DOUBLE_TAP)
        self._was_digit_unclear = False

    @property
    def asked(self) -> int:
        return len(self.questions)

    @property
    def is_telling(self) -> bool:
        return self.part is not None and len(self.part.wrong) >= MISSES_BEFORE_TELLING

    def score_of(self, pupil: int) -> tuple[int, int]:
        """Right first time, and out of how many that they have finished."""
        theirs = [[part for part in parts if part.pupil == pupil] for parts in self.questions]
        done = [parts for parts in theirs if parts and parts[-1].is_done]
        return len([parts for parts in done if is_flawless(parts)]), len(done)

    def scores(self) -> list[tuple[int, int]]:
        return [self.score_of(pupil) for pupil in range(self._rules.humans)]

    def has_say(self, played: Round) -> bool:
        return True

    def hear_reveal(self) -> Cue:
        if self.asked == self._rules.questions:  # A war that the last question began is not asked.
            return ""
        rules, reveal, leaders = self._rules, self._scene.reveal, self._scene.leaders
        sums = [(lay, rules.scoring.answer(lay.up)) for lay in reveal if rules.is_person(lay.seat)]
        parts = [
            Part(reveal, lay.seat, lay, answer)
            for lay, answer in sums
            if rules.ask == "answer" and answer is not None
        ]
        winner = leaders[0] if len(leaders) == 1 else None
        parts.append(Part(reveal, self.asked % rules.humans, None, winner))  # pupils take turns
        self.questions.append(parts)
        self._ask_next()
        while self.script and self.waiting:
            given = self.script.pop(0)
            self._mark(None if given == "tie" else int(given))
        return "ask" if self.waiting else ""

    def close_round(self) -> None:
        self._was_dealt_again = go_on(self._game, self._rules, self.asked)

    def answer(self, seat: int | None) -> Cue:
        if self.waiting != "ask" or not (seat is None or self.may_act(seat)):
            return ""
        assert self.part
        before, self._answered_at = self._answered_at, self._timeline.now()
        is_repeated = self.part.wrong[-1:] == [seat]
        if is_repeated and self._answered_at - before < DOUBLE_TAP:
            return ""
        return self._mark(seat)

    def answer_by_digit(self, digit: str) -> Cue:
        """The key 1 picks the first seat, but a child may be typing the number that wins."""
        if self.waiting != "ask":
            return ""
        assert self.part
        seat = int(digit) - 1
        is_clearly_wrong = self.may_act(seat) and digit not in self._winning_numbers()
        if seat == self.part.right or is_clearly_wrong:
            return self.answer(seat)
        self._was_digit_unclear = True
        return "ask"

    def type(self, key: str) -> Cue:
        """A digit, `-`, `erase` or `enter`."""
        if self.waiting != "answer":
            return ""
        digits = self.entry.lstrip("-")
        sign = "-" * (self.entry != digits)
        if key == "enter":
            return self._mark(int(self.entry)) if digits else ""
        if key == "erase":
            self.entry = self.entry[:-1]
        elif key == "-":
            self.entry = digits if sign else "-" + digits
        elif len(digits) < _LONGEST_ENTRY:
            self.entry = sign + digits.lstrip("0") + key
        return "typed"

    def remark(self, tie: str) -> str:
        part, scoring = self.part, self._rules.scoring
        if not part:
            is_praised = self._scene.step == "tie" and self._answer_on_show()
            return sentences(_("Yes!"), tie) if is_praised else tie
        if self._was_digit_unclear:
            return _("Number keys pick a player. Press the key by the winner’s name.")
        if self.is_telling and part.lay:
            return _("It is {sum}. Now you enter it.", sum=scoring.worked_out(part.lay.up))
        if self.is_telling:
            return _("It’s a tie. Tap Tie.") if part.right is None else self._who_wins(part)
        if part.wrong:
            return _("Not quite. Look at the picture, and try again.")
        if part.lay:
            question = _("What is {sum}?", sum=scoring.written(part.lay.up))
        else:
            question = scoring.question([lay.up for lay in part.reveal])
        if self._rules.humans == 1:
            return question
        return _("{name}: {question}", name=self._names[part.pupil], question=question)

    def around_result(self, result: str) -> str:
        again = _("The cards are dealt again.") if self._was_dealt_again else ""
        part = self._answer_on_show()
        has_named_winner = part and part.right is not None
        return sentences(_("Yes!") if has_named_winner else "", result, again)

    def may_act(self, seat: int) -> bool:
        return self.waiting == "ask" and seat in [lay.seat for lay in self._scene.reveal]

    def hides_results(self, seat: int) -> bool:
        part = self.part
        if not part:
            return self._scene.step == "reveal"
        if part.lay is None and part.wrong:
            return False
        worked = [each.pupil for each in self.questions[-1] if each.lay and each.is_done]
        return seat not in worked

    def points_at(self, seat: int | None) -> bool:
        """Whether to show that this seat, or with None the Tie button, is the one to press."""
        part = self.part
        if not part or part.lay or part.right != seat:
            return False
        return self.is_telling or (seat is None and bool(part.wrong))

    def _answer_on_show(self) -> Part | None:
        """The last thing that was asked, as long as its cards are still the ones that are up."""
        part = self.questions[-1][-1]
        return part if part.reveal is self._scene.reveal else None

    def _winning_numbers(self) -> str:
        """Each way to write the cards that are highest, such as `3 + 4 7`."""
        scoring, scene = self._rules.scoring, self._scene
        highest = [lay.up for lay in scene.reveal if lay.seat in scene.leaders]
        return " ".join([f"{scoring.written(up)} {scoring.tied_on([up])}" for up in highest])

    def _who_wins(self, part: Part) -> str:
        ups = {lay.seat: lay.up for lay in part.reveal}
        assert part.right is not None
        why = self._rules.scoring.why_it_wins(ups.pop(part.right), list(ups.values()))
        return sentences(why, _("Tap the winner."))

    def _mark(self, given: int | None) -> Cue:
        part = self.part
        assert part
        self.log.append("tie" if given is None else str(given))
        self.entry = ""
        self._was_digit_unclear = False
        if given != part.right:
            part.wrong.append(given)
            return "hint"
        part.is_done = True
        self._ask_next()
        if self.waiting:
            return "right"
        self.right += is_flawless(self.questions[-1])
        return "result"

    def _ask_next(self) -> None:
        left = [part for part in self.questions[-1] if not part.is_done]
        self.part = left[0] if left else None
        self.waiting = None if not left else "answer" if left[0].lay else "ask"
        self.turn += 1


def is_flawless(parts: list[Part]) -> bool:
    return not any([part.wrong for part in parts])
