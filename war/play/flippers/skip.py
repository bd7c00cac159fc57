"""Skip to End, which plays the remaining rounds out of sight."""

from war.engine.values import MOST_ROUNDS
from war.messages import _
from war.play.flippers.flipper import Flipper


class Skip(Flipper):
    kind = "skip"
    is_watched = False

    def start(self) -> None:
        while not self._stepper.scene.is_settled:
            self._stepper.advance(hurry=True)
        if self._game.outcome:  # The round that was on the table has ended the game.
            self._stepper.finish_take()
            self._stepper.sitting.on_pot_landed()
        else:
            self._skip_further()

    def progress(self) -> str:
        if self._game.outcome:
            return ""
        most = self._stepper.rules.rounds or MOST_ROUNDS
        return _("Skipping… round {round} of {most} at most.", round=self._game.rounds, most=most)

    def _skip_further(self) -> None:
        self._play_slice()
        if self._game.outcome:
            self.show_latest_round()
            return
        self._stepper.plan(0, self._skip_further)
        if self._is_progress_due():
            self._stepper.sitting.on_change()
