"""Playing rounds without showing each one, for turbo and for Skip to End."""

from war.engine.game import Game
from war.engine.record import Round
from war.play import pace
from war.play.scene import Scene
from war.play.story import Story
from war.play.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ROUNDS_PER_LOOK = 8  # reading the time costs about as much as a round
_MOST_LOOKS = 80  # bounds the garbage, which MicroPython collects only between slices


class FastForward:
    def __init__(
        self,
        game: Game,
        scene: Scene,
        story: Story,
        timeline: Timeline,
        on_shown: "Callable[[Round], None]",
    ) -> None:
        self._game = game
        self._scene = scene
        self._story = story
        self._timeline = timeline
        self._on_shown = on_shown
        self._unshown: Round | None = None
        self._next_showing = 0.0

    def turbo(self) -> None:
        self._play(pace.TURBO_BATCH)
        if self._timeline.now() >= self._next_showing:
            self._next_showing = self._timeline.now() + pace.LEAST_BETWEEN_CARDS
            self.catch_up()

    def skip(self) -> None:
        deadline = self._timeline.now() + pace.SKIP_SLICE
        for _ in range(_MOST_LOOKS):
            self._play(_ROUNDS_PER_LOOK)
            if self._game.outcome or self._timeline.now() >= deadline:
                break

    def catch_up(self) -> None:
        """Put the latest round on the table, if it was played here and is not there yet."""
        played, self._unshown = self._unshown, None
        if played and played.number == self._game.rounds:
            for _ in self._scene.stage(played):
                pass
            self._scene.settle(played)
            self._on_shown(played)

    def _play(self, count: int) -> None:
        game, story = self._game, self._story
        for _ in range(count):
            if game.outcome:
                break
            self._unshown = game.play_round()
            story.add(self._unshown)
        self._scene.set_counts(game.counts())
