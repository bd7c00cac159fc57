"""Lays each round out a step at a time, at the pace, and stops where the judge must wait."""

import war.play.rounds.pace as pace
from war.engine.game import Game
from war.engine.round import Round
from war.play.rounds.scene import Scene
from war.play.rounds.story import Story
from war.play.rounds.timeline import Timeline
from war.play.table.mode import Judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from war.options.checked import Pace, Rules
    from war.play.terms import Action, Beat, Cue, Step

    class Audience(Protocol):
        def changed(self, cue: Cue = "") -> None: ...
        def round_settled(self) -> None: ...


class Stepper:
    def __init__(
        self,
        game: Game,
        rules: Rules,
        scene: Scene,
        judge: Judge,
        timeline: Timeline,
        preferred_pace: Callable[[], Pace],
        audience: Audience,
    ) -> None:
        self.game = game
        self.rules = rules
        self.scene = scene
        self.judge = judge
        self.story = Story(game, rules.scoring.has_pictures)
        self.timeline = timeline
        self.audience = audience
        self._preferred_pace = preferred_pace
        self._steps: Iterator[Step] = iter(())

    @property
    def pace(self) -> Pace:
        return pace.in_force(self._preferred_pace(), self.rules.speed)

    def length_of(self, beat: Beat) -> float:
        return pace.beat(beat, self.pace, self.scene.wars > 0, self.rules.speed)

    def after(self, beat: Beat, action: Action) -> None:
        """There is one next thing: this replaces any other."""
        self.later(self.length_of(beat), action)

    def later(self, delay: float, action: Action) -> None:
        self.timeline.after("step", delay, action)

    def cancel(self) -> None:
        self.timeline.cancel("step")

    def flip(self, first: int | None = None) -> None:
        self.stage(self.play_round(), first)
        self.step()

    def play_round(self) -> Round:
        counts = self.game.counts()
        if counts != [place.count for place in self.scene.places]:  # a lesson has dealt again
            self.scene.set_counts(counts)
            self.story.forget_aces()
        return self.game.play_round(wait_for_slap=True)

    def stage(self, played: Round, first: int | None = None) -> None:
        self.judge.begin_round()
        self._steps = self.scene.stage(played, first)

    def step(self) -> None:
        self.audience.changed(self.advance())

    def advance(self, hurry: bool = False) -> Cue:
        """Move the scene on to the next thing worth showing, and return its cue."""
        self.cancel()
        for step in self._steps:
            if step == "judge":
                cue = self.judge.hear_reveal()
                if cue:
                    return cue
                continue
            if step == "turn":
                return "reveal"
            if step == "tie":
                self.judge.hear_tie()
            if not (hurry or self.pace == "turbo"):
                self.after(step, self.step)
                return step
        assert self.scene.round
        played = self.judge.decide(self.scene.round)
        self.scene.settle(played)
        self.story.add(played)
        self.judge.close_round()
        self.audience.round_settled()
        return "result"
