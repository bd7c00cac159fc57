"""Brings back an unfinished game, by playing its deal again with the decisions that were made."""

from war.messages import _
from war.play.flippers.flipper import Flipper
from war.play.rounds.stepper import Stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Action


class Replay(Flipper):
    kind = "replay"
    can_stop = False

    def __init__(self, stepper: Stepper, rounds: int, on_done: Action) -> None:
        super().__init__(stepper)
        self._rounds = rounds
        self._on_done = on_done
        self._has_told = False

    def start(self) -> None:
        self._play_slice()
        if self._is_done():
            self._finish()
        else:
            self._stepper.later(0, self._go_on)

    def progress(self) -> str:
        return _("Bringing back your game…")

    def _go_on(self) -> None:
        if self._has_told or self._is_quiet():
            self._play_slice()
        else:  # drawing gets a task of its own
            self._has_told = True
            self._stepper.audience.changed()
        self._stepper.later(0, self._finish if self._is_done() else self._go_on)

    def _finish(self) -> None:
        self.catch_up()
        self._on_done()
        self._stepper.audience.changed()

    def _is_done(self) -> bool:
        game = self._game
        return game.rounds >= self._rounds or bool(game.outcome or self._stepper.judge.waiting)

    def _play_unseen(self, count: int) -> None:
        stepper = self._stepper
        for _round in range(count):
            if self._is_done():
                break
            played = stepper.play_round()
            if stepper.judge.has_say(played):
                stepper.stage(played)
                # A pot that nobody had slapped yet is laid again, so that it comes as no surprise.
                stepper.advance(hurry=bool(stepper.judge.script) or not played.slappers)
            else:
                self._unshown = played
                stepper.story.add(played)
                stepper.scene.set_counts(played.counts)
