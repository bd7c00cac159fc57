"""Who flips when the player does not: Auto Play with its turbo, and Skip to End."""

from war.engine.round import Round
from war.engine.values import MOST_ROUNDS
from war.messages import _
from war.play.rounds.stepper import Stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import FlipperKind

# Turbo plays rounds in batches and changes the cards on show only now and then, because nothing
# may flash more than three times a second. Times are in milliseconds.
TURBO_TICK = 100
TURBO_BATCH = 4
LEAST_BETWEEN_CARDS = 340

SLICE = 20  # long work gives the page back after this, well short of a noticeable stall
QUIET = 200  # nobody has time to read the progress of shorter work
_ROUNDS_PER_LOOK = 8  # reading the time costs about as much as a round
_MOST_LOOKS = 80  # bounds the garbage, which MicroPython collects only between slices


class Flipper:
    kind: FlipperKind
    can_stop = True

    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._game = stepper.game
        self._unshown: Round | None = None
        self._quiet_until = stepper.timeline.now() + QUIET

    def start(self) -> None:
        raise NotImplementedError

    def next_round(self) -> None:
        """A round has just been settled on the table."""

    def progress(self) -> str:
        return ""

    def catch_up(self) -> None:
        """Put the latest round on the table, if it was played here and is not there yet."""
        played, self._unshown = self._unshown, None
        if played and played.number == self._game.rounds:
            self._stepper.judge.begin_round()
            for _step in self._stepper.scene.stage(played):
                pass
            self._stepper.scene.settle(played)
            self._stepper.audience.round_settled()

    def _play_unseen(self, count: int) -> None:
        game, story = self._game, self._stepper.story
        for _round in range(count):
            if game.outcome:
                break
            self._unshown = game.play_round()
            story.add(self._unshown)
        self._stepper.scene.set_counts(game.counts())

    def _play_slice(self) -> None:
        now = self._stepper.timeline.now
        deadline = now() + SLICE
        for _look in range(_MOST_LOOKS):
            self._play_unseen(_ROUNDS_PER_LOOK)
            if self._is_done() or now() >= deadline:
                break

    def _is_done(self) -> bool:
        return bool(self._game.outcome)

    def _is_quiet(self) -> bool:
        return self._stepper.timeline.now() < self._quiet_until


class AutoPlay(Flipper):
    kind: FlipperKind = "auto"
    _next_showing = 0.0

    def start(self) -> None:
        stepper = self._stepper
        if stepper.scene.step == "turn":
            stepper.step()
        elif not stepper.scene.settled:
            stepper.audience.changed()
        elif stepper.pace == "turbo":  # a whole batch would hold up the answer to the press
            self.next_round()
            stepper.audience.changed()
        else:
            stepper.flip()

    def next_round(self) -> None:
        self._stepper.after("result", self._flip)

    def _flip(self) -> None:
        stepper = self._stepper
        if stepper.pace != "turbo":
            stepper.flip()
            return
        self._play_unseen(TURBO_BATCH)
        now = stepper.timeline.now()
        if self._game.outcome or now >= self._next_showing:
            self._next_showing = now + LEAST_BETWEEN_CARDS
            self.catch_up()
        if not self._game.outcome:
            stepper.later(TURBO_TICK, self._flip)
        stepper.audience.changed()


class SpeedPlay(AutoPlay):
    kind = "speed"
    can_stop = False


class Skip(Flipper):
    kind = "skip"

    def start(self) -> None:
        if not self._stepper.scene.settled:
            self._stepper.advance(hurry=True)
        self._go_on()

    def progress(self) -> str:
        if self._game.outcome:
            return ""
        most = self._stepper.rules.rounds or MOST_ROUNDS
        return _("Skipping… round {round} of {most} at most.", round=self._game.rounds, most=most)

    def _go_on(self) -> None:
        stepper = self._stepper
        self._play_slice()
        if self._game.outcome:
            self.catch_up()
            return
        stepper.later(0, self._go_on)
        if not self._is_quiet():
            stepper.audience.changed()
