"""Follows one game as it is played: saves it, records its result, and tells the host's page."""

from war.engine.game import Outcome
from war.options.declared import RULES
from war.play.storage.memory import Memory
from war.play.storage.saved_game import SavedGame
from war.play.storage.saves import Saves
from war.play.table.sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.device import Device, Timer
    from war.play.storage.pair import Pair

# Saving waits this many milliseconds, so that it never delays the answer to a press.
SAVE_DELAY = 120


class Recorder:
    def __init__(
        self,
        sitting: Sitting,
        saves: Saves,
        memory: Memory,
        pair: Pair | None,
        device: Device,
        timer: Timer,
    ) -> None:
        self._sitting = sitting
        self._saves = saves
        self._memory = memory
        self._pair = pair
        self._device = device
        self._timer = timer
        self._saved_progress: object = None
        self._is_save_planned = False
        self._skips_first_save = False
        self._has_told_start = False
        self._has_recorded = False
        self._has_told_end = False

    def resume_from(self, saved: SavedGame, was_asked_for: bool) -> None:
        """Take note that this game is being restored, so that nothing is told or recorded twice."""
        self._has_told_start = True
        # A game that came back by itself is not saved until it is played here, because another
        # tab may have finished it meanwhile.
        self._skips_first_save = not was_asked_for
        self._has_told_end = saved.is_decided or saved.has_ended_before
        if saved.is_decided:
            self._has_recorded = True
            self._sitting.finished_on = saved.date

    def update(self) -> None:
        """Do whatever the game's state calls for and is not done yet. Any time is safe for this."""
        sitting = self._sitting
        if not sitting.game.rounds or sitting.is_being_restored:
            return
        if self._skips_first_save:
            self._skips_first_save = False
            self._saved_progress = self._progress()
        if not self._has_told_start:
            self._has_told_start = True
            self._tell_host({"type": "start"})
        if sitting.is_decided:
            self._record_once()
            if sitting.is_over:
                self._tell_end_once()
        elif self._saved_progress != self._progress() and not self._is_save_planned:
            self._is_save_planned = True
            self._timer.set(SAVE_DELAY, self.save)

    def save(self) -> None:
        sitting = self._sitting
        self._timer.clear()
        self._is_save_planned = False
        if not sitting.game.rounds or sitting.is_decided or sitting.is_being_restored:
            return
        # A tab that has played nothing since its last save must not undo what another has done.
        if self._saved_progress != self._progress():
            self._saved_progress = self._progress()
            self._saves.save(sitting)

    def close(self) -> None:
        """Do at once whatever is still to be done, because the game is about to be left."""
        self.update()
        self.save()
        if self._has_recorded:
            self._tell_end_once()

    def take_back_win(self) -> None:
        """Take this game out of two people's score, where it would give its ending away."""
        outcome = self._sitting.game.outcome
        winner = outcome.winner if outcome else None
        if self._pair and winner is not None and self._sitting.rules.is_person(winner):
            self._pair.take_back_win(winner)

    def _progress(self) -> object:
        """Return a value that changes whenever there is something new to save."""
        sitting = self._sitting
        seconds_left = sitting.clock.seconds if sitting.clock else None
        return sitting.game.rounds, len(sitting.mode.decisions), seconds_left

    def _record_once(self) -> None:
        sitting = self._sitting
        outcome = sitting.game.outcome
        if not outcome or self._has_recorded:
            return
        self._has_recorded = True
        sitting.finished_on = self._device.today()
        self._saves.finish(sitting)
        if self._pair:
            self._add_to_score(self._pair, outcome.winner)
        if self._saves.has_ended_before:
            return
        is_new_to_record = sitting.counts_for_record and self._saves.mark_as_counted(sitting)
        if is_new_to_record:
            self._memory.add_to_record(
                finished=1,
                won=1 if outcome.winner == 0 else 0,
                longest=outcome.rounds,
                biggest_war=sitting.story.biggest_war,
            )
        was_finished_in_other_tab = sitting.counts_for_record and not is_new_to_record
        if sitting.lesson and not was_finished_in_other_tab:
            from war.play.storage.lessons import add_lesson

            add_lesson(self._memory, sitting.rules, sitting.finished_on, sitting.lesson.scores())

    def _add_to_score(self, pair: Pair, winner: int | None) -> None:
        sitting = self._sitting
        # A link that names its deal starts a new game each time. Any other deal is one game.
        is_new = bool(sitting.rules.deal) or self._saves.mark_as_counted(sitting)
        was_taken_back = self._saves.has_ended_before
        if (is_new or was_taken_back) and winner is not None and sitting.rules.is_person(winner):
            pair.add_win(winner)
        else:
            pair.read()  # Another tab may have counted this game.

    def _tell_end_once(self) -> None:
        outcome = self._sitting.game.outcome
        if outcome and not self._has_told_end:
            self._has_told_end = True
            self._tell_host(self._end_message(outcome))

    def _end_message(self, outcome: Outcome) -> dict[str, object]:
        message: dict[str, object] = {
            "type": "end",
            "winner": outcome.winner,
            "reason": outcome.reason,
            "rounds": outcome.rounds,
            "wars": self._sitting.game.wars,
        }
        lesson = self._sitting.lesson
        if lesson:
            message["asked"] = lesson.asked
            message["right"] = lesson.right
            message["pupils"] = [
                {"asked": asked, "right": right} for right, asked in lesson.scores()
            ]
        return message

    def _tell_host(self, message: dict[str, object]) -> None:
        sitting = self._sitting
        message["deal"] = sitting.game.deal
        message["options"] = {name: getattr(sitting.rules, name) for name in RULES}
        self._device.tell_host(message)
