"""What a game leaves behind as it goes: its saved copy, the record, and messages to the host."""

from war.options.declared import RULES
from war.play.storage.memory import Memory
from war.play.storage.saved_game import SavedGame
from war.play.storage.saves import Saves
from war.play.table.sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.device import Device, Timer

SAVE_DELAY = 120  # ms, which keeps writing out of the way of a press and of the frame after it


class Recorder:
    """For one sitting. `follow` works from the state, so it may be called at any time."""

    def __init__(
        self, sitting: Sitting, keeper: Saves, memory: Memory, device: Device, timer: Timer
    ) -> None:
        self._sitting = sitting
        self._keeper = keeper
        self._memory = memory
        self._device = device
        self._timer = timer
        self._saved_at: object = None
        self._save_is_due = False
        self._skips_first_save = False
        self._told_start = self._recorded = self._told_end = False

    def take_up(self, saved: SavedGame, was_asked_for: bool) -> None:
        """The game began at another table, and what was told or recorded there is not repeated.

        One that came back by itself has not been played here, and another tab may have finished it.
        """
        self._told_start = True
        self._recorded = self._told_end = saved.is_decided
        self._skips_first_save = not was_asked_for
        if saved.is_decided:
            self._sitting.finished_on = saved.date

    def follow(self) -> None:
        sitting = self._sitting
        if not sitting.game.rounds or sitting.flipped_by("replay"):
            return
        if self._skips_first_save:
            self._skips_first_save = False
            self._saved_at = self._progress()
        if not self._told_start:
            self._told_start = True
            self._tell("start")
        if sitting.is_decided:
            self._record()
            if sitting.is_over:
                self._tell_end()
        elif self._saved_at != self._progress() and not self._save_is_due:
            self._save_is_due = True
            self._timer.set(SAVE_DELAY, self.save)

    def save(self) -> None:
        sitting = self._sitting
        self._timer.clear()
        self._save_is_due = False
        is_under_way = sitting.game.rounds and not sitting.is_decided
        # A tab that has played nothing since its last save must not undo what another has done.
        is_unsaved = self._saved_at != self._progress()
        if is_under_way and is_unsaved and not sitting.flipped_by("replay"):
            self._saved_at = self._progress()
            self._keeper.save(sitting)

    def leave(self) -> None:
        """The table is about to be dealt afresh, or left."""
        self.follow()
        self.save()
        if self._recorded:
            self._tell_end()

    def _progress(self) -> object:
        sitting = self._sitting
        return sitting.game.rounds, len(sitting.judge.log), sitting.clock and sitting.clock.seconds

    def _record(self) -> None:
        sitting = self._sitting
        outcome, lesson = sitting.game.outcome, sitting.lesson
        if not outcome or self._recorded:
            return
        self._recorded = True
        sitting.finished_on = self._device.today()
        is_new = self._keeper.finish(sitting)
        if is_new:
            won = outcome.winner == 0
            self._memory.add_to_record(1, won, outcome.rounds, sitting.story.biggest_war)
        if lesson and (is_new or not sitting.counts_for_record):
            from war.play.storage.lessons import add_lesson

            add_lesson(self._memory, sitting.rules, sitting.finished_on, lesson.scores())

    def _tell_end(self) -> None:
        game, lesson = self._sitting.game, self._sitting.lesson
        end = game.outcome
        if end and not self._told_end:
            self._told_end = True
            about: dict[str, object] = {
                "winner": end.winner,
                "reason": end.reason,
                "rounds": end.rounds,
            }
            if lesson:
                about.update(asked=lesson.asked, right=lesson.right)
                about["pupils"] = [{"asked": a, "right": r} for r, a in lesson.scores()]
            self._tell("end", wars=game.wars, **about)

    def _tell(self, kind: str, **details: object) -> None:
        sitting = self._sitting
        options = {name: getattr(sitting.rules, name) for name in RULES}
        self._device.tell_host(dict(details, type=kind, deal=sitting.game.deal, options=options))
