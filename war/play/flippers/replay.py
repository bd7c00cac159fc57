"""Restores a saved game, by playing its deal again with the decisions that people made in it."""

from war.engine.round import Round
from war.messages import _
from war.play.flippers.flipper import Flipper
from war.play.rounds.stepper import Stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from war.play.terms import Action, State

    class Mode(Protocol):
        """This is what a replay needs of the game's mode."""

        decisions_to_replay: list[str]

        def needs_decision(self, played: Round) -> bool: ...
        def waiting_for(self) -> State | None: ...


class Replay(Flipper):
    """It stops after `rounds` rounds, or at the first decision that nobody had made yet."""

    kind = "replay"
    can_stop = False
    is_watched = False

    def __init__(self, stepper: Stepper, mode: Mode, rounds: int, on_done: Action) -> None:
        super().__init__(stepper)
        self._mode = mode
        self._rounds = rounds
        self._on_done = on_done
        self._has_shown_progress = False

    def start(self) -> None:
        self._play_slice()
        if self._is_done():
            self._finish()
        else:
            self._do_soon(self._replay_further)

    def progress(self) -> str:
        return _("Bringing back your game…")

    def _replay_further(self) -> None:
        # Drawing takes the place of a slice, since both together would stall the page.
        if self._is_progress_due() and not self._has_shown_progress:
            self._has_shown_progress = True
            self._stepper.sitting.on_change()
        else:
            self._play_slice()
        self._do_soon(self._finish if self._is_done() else self._replay_further)

    def _do_soon(self, action: Action) -> None:
        # This must not replace the stepper's plan. The saved game may have stopped in a war in
        # Speed War, and then that war's next step is planned already.
        self._stepper.timeline.after("replay", 0, action)

    def _finish(self) -> None:
        self.show_latest_round()
        self._on_done()
        self._stepper.sitting.on_change()

    def _is_done(self) -> bool:
        game = self._game
        return game.rounds >= self._rounds or bool(game.outcome or self._mode.waiting_for())

    def _play_unseen(self, count: int) -> None:
        stepper = self._stepper
        for _round in range(count):
            if self._is_done():
                break
            played = stepper.play_round()
            if self._mode.needs_decision(played):
                # A pot that nobody had slapped yet is laid at the usual pace, so that the moment
                # to slap comes as no surprise.
                awaits_slap = bool(played.slappers) and not self._mode.decisions_to_replay
                stepper.begin(played)
                stepper.advance(hurry=not awaits_slap)
            else:
                self._unshown = played
                stepper.story.add(played)
                stepper.scene.set_counts(played.counts)
