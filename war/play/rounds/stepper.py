"""Has the engine play a round, and then shows that round a step at a time, at the game's pace."""

from war.engine.game import Game
from war.engine.round import Round
from war.play.rounds.pace import beat_length, pace_in_force
from war.play.rounds.scene import Scene
from war.play.rounds.story import Story
from war.play.rounds.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from war.options.checked import Pace, Rules
    from war.play.terms import Action, Beat, Cue, StepOrStop

    class Sitting(Protocol):
        """This is what the stepper needs of the sitting that it works for."""

        def lay_out(self, played: Round) -> Iterator[StepOrStop]: ...
        def play_unseen(self) -> Round: ...
        def on_change(self, cue: Cue = "") -> None: ...
        def on_round_settled(self) -> None: ...
        def on_pot_landed(self) -> None: ...


class Stepper:
    def __init__(
        self,
        game: Game,
        rules: Rules,
        timeline: Timeline,
        preferred_pace: Callable[[], Pace],
        sitting: Sitting,
    ) -> None:
        self.game = game
        self.rules = rules
        self.timeline = timeline
        self.sitting = sitting
        self.scene = Scene(game.counts())
        self.story = Story(game.counts(), follows_aces=rules.scoring.has_court_cards)
        self._preferred_pace = preferred_pace
        self._steps: Iterator[StepOrStop] = iter(())

    @property
    def pace(self) -> Pace:
        return pace_in_force(self._preferred_pace(), self.rules.speed)

    def length_of(self, beat: Beat) -> float:
        return beat_length(beat, self.pace, self.scene.wars > 0, self.rules)

    def plan(self, delay: float, action: Action) -> None:
        """Plan the next thing to happen on the table, in place of whatever was planned."""
        self.timeline.after("step", delay, action)

    def cancel_plan(self) -> None:
        self.timeline.cancel("step")

    def flip(self) -> None:
        """Play the next round, and show its first step."""
        self.begin(self.play_round())
        self.show_next_step()

    def play_round(self) -> Round:
        self.finish_take()
        counts = self.game.counts()
        # The piles differ from those on show only when a lesson has dealt the cards again.
        if counts != [place.count for place in self.scene.places]:
            self.scene.set_counts(counts)
            self.story.forget_aces()
        # In Speed War a war comes back unfinished, and that mode finishes it after the slap.
        return self.game.play_round(wait_for_slap=True)

    def begin(self, played: Round) -> None:
        """Make `played` the round to lay out. Nothing moves until `advance` takes its steps."""
        self._steps = self.sitting.lay_out(played)

    def show_next_step(self) -> None:
        self.sitting.on_change(self.advance())

    def advance(self, hurry: bool = False) -> Cue:
        """Move the scene on to the next thing worth showing, and return its cue.

        In a hurry, that is the round's result or the next point at which a person must act.
        """
        self.cancel_plan()
        for step in self._steps:
            # At these three steps nothing is planned, because the round waits for a person.
            if step == "turn" or step == "ask" or step == "open":
                return step
            if step != "compare" and not hurry and self.pace != "turbo":
                self.plan(self.length_of(step), self.show_next_step)
                return step
        # The steps have run out, which means that the mode has settled the round.
        assert self.scene.round
        self.story.add(self.scene.round)
        self.sitting.on_round_settled()
        if self.pace == "turbo":
            self.scene.land_pot()
            self.sitting.on_pot_landed()
        else:
            # The take has a timer of its own, so that it plays out whatever else is called off.
            self.timeline.after("take", self.length_of("win"), self._send_pot)
        return "result"

    def finish_take(self) -> None:
        """Land a pot at once, if it is still on its way. The caller decides what happens next."""
        if self.scene.is_settled and not self.scene.is_at_rest:
            self.timeline.cancel("take")
            self.scene.land_pot()

    def _send_pot(self) -> None:
        self.scene.send_pot()
        self.timeline.after("take", self.length_of("take"), self._land_pot)
        self.sitting.on_change()

    def _land_pot(self) -> None:
        self.scene.land_pot()
        self.sitting.on_pot_landed()
        self.sitting.on_change()
