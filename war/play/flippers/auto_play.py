"""Auto Play, which flips again as soon as each round has been seen."""

from war.play.flippers.flipper import Flipper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import FlipperKind

# Turbo plays rounds in batches, and changes the cards on show only now and then, because nothing
# may flash more than three times a second. Times are in milliseconds.
TURBO_TICK = 100
TURBO_BATCH = 4
LEAST_BETWEEN_CARDS = 340


class AutoPlay(Flipper):
    kind: FlipperKind = "auto"
    _next_cards_due_at = 0.0

    def start(self) -> None:
        stepper = self._stepper
        if stepper.scene.step == "turn":
            stepper.show_next_step()
        elif not stepper.scene.is_settled:
            stepper.sitting.on_change()
        elif stepper.pace == "turbo":
            # The first batch is put off, since playing it now would delay the answer to the press.
            self._plan_next_flip()
            stepper.sitting.on_change()
        else:
            stepper.flip()

    def on_pot_landed(self) -> None:
        self._plan_next_flip()

    def _plan_next_flip(self) -> None:
        self._stepper.plan(self._stepper.length_of("rest"), self._flip)

    def _flip(self) -> None:
        stepper = self._stepper
        if stepper.pace != "turbo":
            stepper.flip()
            return
        self._play_unseen(TURBO_BATCH)
        now = stepper.timeline.now()
        if self._game.outcome or now >= self._next_cards_due_at:
            self._next_cards_due_at = now + LEAST_BETWEEN_CARDS
            self.show_latest_round()
        if not self._game.outcome:
            stepper.plan(TURBO_TICK, self._flip)
        stepper.sitting.on_change()
