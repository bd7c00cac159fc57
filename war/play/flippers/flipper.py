"""What all flippers share. A flipper starts round after round without waiting for a press."""

from war.engine.round import Round
from war.play.rounds.stepper import Stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import FlipperKind

# Long work is done in slices of this many milliseconds, so that the page never seems to stall.
_SLICE_LENGTH = 20
# Reading the time costs about as much as a round, so a slice reads it only between batches.
_ROUNDS_PER_BATCH = 8
# MicroPython collects garbage only between slices, so the work of one slice is limited too.
_MOST_BATCHES_PER_SLICE = 80
# Progress is shown only after this many milliseconds, as nobody could read it in shorter work.
_PROGRESS_DELAY = 200


class Flipper:
    kind: FlipperKind
    can_stop = True  # whether the player may take the flipping back
    is_watched = True  # whether its rounds are meant to be seen

    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._game = stepper.game
        self._unshown: Round | None = None  # the latest round that was played out of sight
        self._progress_due_at = stepper.timeline.now() + _PROGRESS_DELAY

    def start(self) -> None:
        raise NotImplementedError

    def on_pot_landed(self) -> None:
        """A round has just come to rest on the table, and the game goes on."""

    def progress(self) -> str:
        """Return what the caption should say in place of its usual words, if anything."""
        return ""

    def show_latest_round(self) -> None:
        """Put the latest round on the table, if it was played out of sight."""
        played = self._unshown
        self._unshown = None
        if played and played.number == self._game.rounds:
            scene = self._stepper.scene
            for _step in scene.lay_out(played):
                pass  # Running through all the steps at once lays the round out.
            scene.settle(played)
            self._stepper.finish_take()
            self._stepper.sitting.on_round_settled()
            self._stepper.sitting.on_pot_landed()

    def _play_unseen(self, count: int) -> None:
        game = self._game
        story = self._stepper.story
        play_round = self._stepper.sitting.play_unseen
        self._stepper.finish_take()
        for _round in range(count):
            if game.outcome:
                break
            self._unshown = play_round()
            story.add(self._unshown)
        self._stepper.scene.set_counts(game.counts())

    def _play_slice(self) -> None:
        now = self._stepper.timeline.now
        deadline = now() + _SLICE_LENGTH
        for _batch in range(_MOST_BATCHES_PER_SLICE):
            self._play_unseen(_ROUNDS_PER_BATCH)
            if self._is_done() or now() >= deadline:
                break

    def _is_done(self) -> bool:
        return bool(self._game.outcome)

    def _is_progress_due(self) -> bool:
        return self._stepper.timeline.now() >= self._progress_due_at
