"""One game at the table: who flips, who decides, and when it is over."""

from war.engine.game import Game
from war.options.checked import Rules
from war.play.rounds.scene import Scene
from war.play.rounds.stepper import Stepper
from war.play.rounds.timeline import Timeline
from war.play.table.commentary import Commentary
from war.play.table.mode import Judge
from war.play.views.faces import Faces
from war.text.narrator import Narrator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.options.checked import Pace
    from war.play.flippers.flipper import Flipper
    from war.play.modes.lesson import Lesson
    from war.play.rounds.clock import Clock
    from war.play.terms import Cue, FlipperKind, State


class Sitting:
    """Commands come in, and `show` is told after each change."""

    def __init__(
        self,
        rules: Rules,
        deal: str,
        timeline: Timeline,
        preferred_pace: Callable[[], Pace],
        show: Callable[[Cue], None],
    ) -> None:
        self.rules = rules
        self.game = game = Game(rules, deal)
        self.scene = scene = Scene(game.counts())
        self.faces = Faces(rules)
        self.narrator = Narrator(rules)
        self.flipper: Flipper | None = None  # none while the player flips by hand
        self.lesson: Lesson | None = None
        self.clock: Clock | None = None
        self.is_over = False
        self.finished_on = ""  # the date of its last round
        self._timeline = timeline
        self._show = show
        self.judge = self._appoint_judge()
        self.stepper = Stepper(game, rules, scene, self.judge, timeline, preferred_pace, self)
        self.story = self.stepper.story
        self.commentary = Commentary(self.stepper, self.narrator)
        self._set_clock((rules.minutes or 0) * 60_000)
        self.can_auto = not (rules.learn or rules.speed)
        self.can_skip = self.can_auto and not rules.minutes
        self.takes_turns = rules.humans == 2 and self.can_auto  # each turns their own card
        is_set_up = rules.deal or rules.cards
        self.counts_for_record = not (is_set_up or rules.minutes or rules.humans > 1)
        self.can_pause = bool(rules.speed or rules.minutes)

    @property
    def state(self) -> State:
        holds = self._timeline.holds
        if holds and not self.is_over:
            return "error" if "error" in holds else "paused"
        return self._unpaused_state()

    @property
    def is_decided(self) -> bool:
        """Whether the last round is on show, be the ending there yet or not."""
        return self.scene.settled and bool(self.game.outcome)

    @property
    def calls_for_slap(self) -> bool:
        """Whether the pot is open to a person."""
        may_slap = [self.judge.may_act(seat) for seat in range(self.rules.humans)]
        return self.judge.waiting == "slap" and any(may_slap)

    def flipped_by(self, kind: FlipperKind) -> bool:
        return self.flipper is not None and self.flipper.kind == kind

    def flip(self) -> None:
        was_skipping = self.flipped_by("skip")
        if not self._take_over():
            return
        if self.is_decided:
            self.end()
        elif self.rules.speed:
            from war.play.flippers.flipper import SpeedPlay

            self._hand_to(SpeedPlay(self.stepper))
        elif was_skipping or self.judge.waiting:
            self.changed()
        elif self.scene.settled:
            self.stepper.flip()
        elif self.scene.step == "turn":
            self.stepper.step()
        else:
            cue = self.stepper.advance(hurry=True)
            if self.state == "ready" and not self.scene.wars:
                self.stepper.flip()
            else:
                self.changed(cue)

    def turn(self, seat: int) -> None:
        """One of two people turns their own card. The round goes on once both have."""
        scene = self.scene
        if scene.step == "turn":
            if not scene.places[seat].up:
                self.flip()
        elif not (self.takes_turns and all(self.game.piles[:2])):
            self.flip()
        elif self.state == "ready":
            self.stepper.flip(seat)
        elif scene.wars or self.flipper or self.is_decided:
            self.flip()

    def toggle_auto(self) -> None:
        from war.play.flippers.flipper import AutoPlay

        if self.can_auto:
            self._toggle(AutoPlay(self.stepper))

    def toggle_skip(self) -> None:
        from war.play.flippers.flipper import Skip

        if self.can_skip:
            self._toggle(Skip(self.stepper))

    def slap(self, seat: int, key_held: bool = False) -> None:
        if self.state != "paused":
            self._judged(self.judge.slap(seat, key_held))

    def answer(self, seat: int | None) -> None:
        """In Learn mode: the seat that the player takes for the winner, or None for a tie."""
        if self.state != "paused":
            self._judged(self.judge.answer(seat))

    def answer_by_digit(self, digit: str) -> None:
        if self.lesson and self.state != "paused":
            self._judged(self.lesson.answer_by_digit(digit))

    def type(self, key: str) -> None:
        if self.state != "paused":
            self._judged(self.judge.type(key))

    def set_hidden(self, hidden: bool) -> None:
        if self.is_over:
            return
        if self.clock:
            self.clock.stop("hidden", hidden)
        if hidden and self.flipped_by("speed"):
            self._timeline.hold("player", True)
        elif hidden and not self.flipped_by("replay"):
            self._stop_flipper()
            if self.state == "playing" and not self.scene.settled:
                self.commentary.announce(self.stepper.advance(hurry=True), False)
        self.changed()

    def bring_back(self, rounds: int, log: list[str], ms_left: float) -> None:
        from war.play.flippers.replay import Replay

        self.judge.script = list(log)
        self.clock = None  # it stands while the rounds are played back
        self._hand_to(Replay(self.stepper, rounds, lambda: self._brought_back(ms_left)))

    def changed(self, cue: Cue = "") -> None:
        if self.clock and not self.is_decided:
            state = self._unpaused_state()
            turn = (self.game.rounds, self.scene.step, self.judge.turn)
            self.clock.follow(None if state == "playing" else turn)
        self.commentary.announce(cue, bool(self.flipper))
        self._show(cue)

    def round_settled(self) -> None:
        if self.flipped_by("replay"):
            return
        self.commentary.announce_result(bool(self.flipper))
        if self.clock and not self.clock.seconds:
            self.game.call_time()
        if not self.game.outcome:
            if self.flipper:
                self.flipper.next_round()
            return
        if self.clock:
            self.clock.stop("over", True)
        # The last round gets its moment on the table, and the ending a task of its own.
        moment = 0 if self.flipped_by("skip") else self.stepper.length_of("last-result")
        self.stepper.later(moment, self.end)

    def end(self) -> None:
        self._timeline.cancel_all()
        self.flipper = None
        self.is_over = True
        self._show("over")

    def _unpaused_state(self) -> State:
        if self.is_over:
            return "over"
        is_busy = self.flipper or self.is_decided or self.scene.step not in ("result", "turn")
        return self.judge.waiting or ("playing" if is_busy else "ready")

    def _appoint_judge(self) -> Judge:
        if self.rules.learn:
            from war.play.modes.lesson import Lesson

            self.lesson = Lesson(self.scene, self.game, self.rules, self._timeline)
            return self.lesson
        if self.rules.speed:
            from war.play.modes.race import Race

            return Race(self.scene, self.game, self.rules, self._timeline, self._judged)
        return Judge(self.scene)

    def _set_clock(self, ms_left: float) -> None:
        if self.rules.minutes:
            from war.play.rounds.clock import Clock

            self.clock = Clock(ms_left, self._timeline, self._on_tick)

    def _judged(self, cue: Cue) -> None:
        if cue == "result":
            self.stepper.step()
        elif cue:
            self.changed(cue)

    def _toggle(self, flipper: Flipper) -> None:
        if self.flipped_by(flipper.kind):
            self._stop_flipper()
            self.changed()
        elif self._take_over():
            if self.is_decided:
                self.end()
            else:
                self._hand_to(flipper)

    def _take_over(self) -> bool:
        """Give the flipping back to the player, if they may have it now."""
        must_go_on = self.flipper and not self.flipper.can_stop
        if must_go_on or self.state in ("over", "paused", "error"):
            return False
        self._stop_flipper()
        return True

    def _hand_to(self, flipper: Flipper) -> None:
        self.flipper = flipper
        flipper.start()

    def _stop_flipper(self) -> None:
        """A round that is on the table plays on."""
        flipper, self.flipper = self.flipper, None
        if flipper and self.scene.settled and not self.game.outcome:
            self.stepper.cancel()
            flipper.catch_up()

    def _brought_back(self, ms_left: float) -> None:
        self.flipper = None
        self._set_clock(ms_left)
        if self.rules.speed:
            from war.play.flippers.flipper import SpeedPlay

            self.flipper = SpeedPlay(self.stepper)
            if not self.game.outcome:
                self._timeline.hold("player", True)  # until they have a finger ready
        if self.scene.settled:
            self.round_settled()
            if self.is_decided:  # Its last round has had its moment on the table already.
                self.end()
        elif self.judge.waiting:
            self.commentary.announce("ask", False)

    def _on_tick(self) -> None:
        if self.clock and not self.clock.seconds and self.scene.settled and not self.game.outcome:
            self._stop_flipper()
            self.game.call_time()
            self.end()
        else:
            if self.clock and not self.clock.seconds:
                self.commentary.call_time()
            self.changed()
