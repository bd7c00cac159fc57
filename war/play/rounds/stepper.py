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
        def on_change(self, cue: Cue = "") -> None: ...
        def on_round_settled(self) -> None: ...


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
        return beat_length(beat, self.pace, self.scene.wars > 0, self.rules.speed)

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
            if step == "turn":
                return "reveal"  # One person's card sounds like any other reveal.
            if step == "ask" or step == "open":
                return step
            if step != "compare" and not hurry and self.pace != "turbo":
                self.plan(self.length_of(step), self.show_next_step)
                return step
        # The steps have run out, which means that the mode has settled the round.
        assert self.scene.round
        self.story.add(self.scene.round)
        self.sitting.on_round_settled()
        return "result"
