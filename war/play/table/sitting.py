"""A sitting is one game at the table. It knows who is flipping, and when the game is over.

Its stepper shows each round, and its mode holds all that differs between the ways of playing.
"""

from war.engine.game import Game
from war.engine.round import Round
from war.options.checked import Rules
from war.play.rounds.stepper import Stepper
from war.play.rounds.timeline import Timeline
from war.play.table.commentary import Commentary
from war.play.table.mode import Mode
from war.play.views.faces import Faces
from war.text.narrator import Narrator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from war.options.checked import Pace
    from war.play.flippers.flipper import Flipper
    from war.play.rounds.clock import Clock
    from war.play.terms import Cue, FlipperKind, State, StepOrStop


class Sitting:
    """`show` is called after every change."""

    def __init__(
        self,
        rules: Rules,
        deal: str,
        timeline: Timeline,
        make_mode: Callable[[Sitting], Mode],
        preferred_pace: Callable[[], Pace],
        show: Callable[[Cue], None],
    ) -> None:
        self.rules = rules
        self.timeline = timeline
        self.game = Game(rules, deal)
        self.stepper = Stepper(self.game, rules, timeline, preferred_pace, self)
        self.scene = self.stepper.scene
        self.story = self.stepper.story
        self.cards_in_play = sum(self.game.counts())
        self.faces = Faces(rules)
        self.narrator = Narrator(rules)
        self.flipper: Flipper | None = None  # There is none while the player flips by hand.
        self.clock: Clock | None = None
        self.is_over = False  # whether the ending is on show
        self.finished_on = ""  # the date on which the last round was played
        self._show = show

        self.mode = make_mode(self)
        self.lesson = self.mode.lesson
        self.commentary = Commentary(self.scene, self.mode, self.narrator, timeline)
        if rules.minutes:
            self._set_up_clock(rules.minutes * 60_000)

        self.can_auto_play = self.mode.can_auto_play
        self.can_pause = self.mode.can_pause or bool(rules.minutes)
        is_prearranged = bool(rules.deal or rules.cards)
        self.counts_for_record = rules.humans == 1 and not (is_prearranged or rules.minutes)

    @property
    def state(self) -> State:
        pauses = self.timeline.pauses
        if pauses and not self.is_over:
            return "error" if "error" in pauses else "paused"
        return self._state_unless_paused()

    @property
    def is_decided(self) -> bool:
        """Whether the last round has been settled. The ending follows a moment later."""
        return self.scene.is_settled and bool(self.game.outcome)

    @property
    def can_skip(self) -> bool:
        return self.mode.can_skip() and not self.rules.minutes

    @property
    def is_being_restored(self) -> bool:
        return self.is_flipped_by("replay")

    @property
    def is_played_out_of_sight(self) -> bool:
        """Whether rounds are being skipped, or played back to restore a game."""
        return self.flipper is not None and not self.flipper.is_watched

    def is_flipped_by(self, kind: FlipperKind) -> bool:
        return self.flipper is not None and self.flipper.kind == kind

    # The controller and the visit call these.

    def flip(self) -> None:
        """Answer a press on Flip Card, which moves the game on from wherever it stands."""
        if not self._may_flip():
            return
        was_skipping = self.is_played_out_of_sight
        self._stop_flipper()
        own_flipper = self.mode.own_flipper()
        if self.is_decided:
            self._end()
        elif own_flipper:
            self._start_flipper(own_flipper)
        elif was_skipping or self.mode.waiting_for():
            # A press during Skip to End only stops it, and a question must be answered first.
            self.on_change()
        elif self.scene.is_settled:
            self.stepper.flip()
        elif self.scene.step == "turn":
            self.stepper.show_next_step()
        else:
            self._hurry_round()

    def toggle_auto_play(self) -> None:
        from war.play.flippers.auto_play import AutoPlay

        if self.can_auto_play:
            self._toggle_flipper(AutoPlay(self.stepper))

    def toggle_skip(self) -> None:
        from war.play.flippers.skip import Skip

        if not self.can_skip:
            return
        if self.is_flipped_by("speed") and self.state != "paused":
            self._stop_flipper()  # Nothing else can take Speed War's flipping over.
        self._toggle_flipper(Skip(self.stepper))

    def set_hidden(self, is_hidden: bool) -> None:
        """Take note of whether the tab is out of sight. No game plays on while it is."""
        if self.is_over:
            return
        if self.clock:
            self.clock.set_stopped("hidden", is_hidden)
        if is_hidden and not self.is_being_restored:
            self._come_to_rest()
        self.on_change()

    def restore(self, rounds: int, decisions: list[str], ms_left: float) -> None:
        """Bring a fresh sitting to the point at which a saved game was left."""
        from war.play.flippers.replay import Replay

        self.mode.decisions_to_replay = list(decisions)
        self.clock = None  # Playing the rounds back must not use up the game's time.
        replay = Replay(self.stepper, self.mode, rounds, lambda: self._on_restored(ms_left))
        self._start_flipper(replay)

    # The stepper, the flippers and the mode call these.

    def lay_out(self, played: Round) -> Iterator[StepOrStop]:
        return self.mode.lay_out(played)

    def play_unseen(self) -> Round:
        return self.mode.play_unseen(self.game)

    def on_change(self, cue: Cue = "") -> None:
        if self.clock and not self.is_decided:
            if self._state_unless_paused() == "playing":
                self.clock.note_playing()
            else:
                self.clock.note_waiting((self.game.rounds, self.scene.step, self.mode.prompt_count))
        self.commentary.announce(cue, is_by_hand=not self.flipper)
        self._show(cue)

    def on_round_settled(self) -> None:
        if self.is_being_restored:
            return
        self.commentary.announce_result(is_by_hand=not self.flipper)
        if self._is_time_up():
            self.game.call_time()
        if self.game.outcome and self.clock:
            self.clock.set_stopped("over", True)

    def on_pot_landed(self) -> None:
        if self.is_being_restored:
            return
        if self.game.outcome:
            self._plan_ending()
        elif self.flipper:
            self.flipper.on_pot_landed()

    def _state_unless_paused(self) -> State:
        if self.is_over:
            return "over"
        awaited = self.mode.waiting_for()
        if awaited:
            return awaited
        is_being_laid_out = self.scene.step not in ("rest", "turn")
        if self.flipper or self.is_decided or is_being_laid_out:
            return "playing"
        return "ready"

    def _hurry_round(self) -> None:
        """Finish the round on the table. The next one follows at once, unless it was a war."""
        cue = self.stepper.advance(hurry=True)
        if self.scene.is_settled and not self.scene.wars and not self.is_decided:
            self.stepper.flip()
        else:
            self.on_change(cue)

    def _come_to_rest(self) -> None:
        if self.flipper and not self.flipper.can_stop:
            self.timeline.set_paused("player", True)
            return
        self._stop_flipper()
        if self.state == "playing" and not self.scene.is_settled:
            cue = self.stepper.advance(hurry=True)
            self.commentary.announce(cue, is_by_hand=True)
        if not self.is_decided:
            self.stepper.finish_take()

    def _toggle_flipper(self, flipper: Flipper) -> None:
        if self.is_flipped_by(flipper.kind):
            self._stop_flipper()
            self.on_change()
        elif self._may_flip():
            self._stop_flipper()
            if self.is_decided:
                self._end()
            else:
                self._start_flipper(flipper)

    def _may_flip(self) -> bool:
        if self.flipper and not self.flipper.can_stop:
            return False
        return self.state not in ("over", "paused", "error")

    def _start_flipper(self, flipper: Flipper) -> None:
        self.flipper = flipper
        flipper.start()

    def _stop_flipper(self) -> None:
        """Start no more rounds. One that is being laid out still plays to its end."""
        flipper = self.flipper
        self.flipper = None
        if flipper and self.scene.is_settled and not self.game.outcome:
            self.stepper.cancel_plan()
            flipper.show_latest_round()

    def _on_restored(self, ms_left: float) -> None:
        if self.rules.minutes:
            self._set_up_clock(ms_left)
        self.flipper = self.mode.own_flipper()
        if self.flipper and not self.game.outcome:
            # Cards that flip by themselves stay paused until the player has a finger ready.
            self.timeline.set_paused("player", True)
        if self.scene.is_settled:
            self.stepper.finish_take()
            self.on_round_settled()
            self.on_pot_landed()
            if self.is_decided:  # The last round was seen when it was first played.
                self._end()
        elif self.mode.waiting_for():
            self.commentary.announce("ask", is_by_hand=True)

    def _set_up_clock(self, ms_left: float) -> None:
        from war.play.rounds.clock import Clock

        self.clock = Clock(ms_left, self.timeline, self._on_tick)

    def _is_time_up(self) -> bool:
        return self.clock is not None and self.clock.seconds == 0

    def _on_tick(self) -> None:
        if not self._is_time_up():
            self.on_change()
        elif self.scene.is_settled and not self.game.outcome:
            self._stop_flipper()
            self.game.call_time()
            if self.scene.is_at_rest:  # Otherwise this is done when the pot lands.
                self._plan_ending()
            self.on_change()
        else:
            self.commentary.announce_time_up()
            self.on_change()

    def _plan_ending(self) -> None:
        """Let the winner be celebrated on the table before the summary covers it."""
        delay = self.stepper.length_of("celebration")
        if self.is_played_out_of_sight:
            delay = 0  # The ending is still drawn in a task of its own, so that nothing stalls.
        self.stepper.plan(delay, self._end)

    def _end(self) -> None:
        self.stepper.finish_take()
        self.timeline.cancel_all()
        self.flipper = None
        self.is_over = True
        self._show("over")
