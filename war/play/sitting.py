"""One game at the table. Commands come in; `show` is told after each change, with a cue."""

from war import words
from war.engine.game import Game
from war.engine.options import MOST_ROUNDS
from war.engine.record import Round
from war.engine.stream import Stream
from war.play import pace
from war.play.clock import Clock
from war.play.commentary import Commentary
from war.play.forward import FastForward
from war.play.lesson import Lesson
from war.play.narrator import Narrator
from war.play.race import Race
from war.play.scene import Scene
from war.play.story import Story
from war.play.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class Sitting:
    """The cues: start, reveal, tie, down, ask, hint, open, early, result, over; "" for the rest."""

    def __init__(self, game: Game, timeline: Timeline, show: "Callable[[str], None]") -> None:
        self.game = game
        self.options = options = game.options
        self.scene = Scene(game)
        self.story = Story(game)
        self.narrator = Narrator(game)
        self.commentary = Commentary(self.narrator, timeline)
        self.clock = Clock(options.minutes, timeline, self._on_tick) if options.minutes else None
        self.lesson = Lesson() if options.learn else None
        self.race: Race | None = None
        self.can_auto = not (options.learn or options.speed)
        self.can_skip = self.can_auto and not self.clock
        self.can_pause = options.speed or bool(self.clock)
        self.auto = False
        self.skipping = False
        self.set_pace(options.pace)
        self._timeline = timeline
        self._show = show
        self._luck = Stream(f"{game.deal} slaps")  # its own, so that it cannot change the game
        self._phase = "ready"
        self._steps: Iterator[str] = iter(())
        self._ahead = FastForward(game, self.scene, self.story, timeline, self._comment_on)

    @property
    def state(self) -> str:
        holds = self._timeline.holds
        if holds and self._phase != "over":
            return "error" if "error" in holds else "paused"
        return "playing" if self._phase == "ready" and self.unattended else self._phase

    @property
    def slapping(self) -> bool:
        """Whether this is Speed War, under way."""
        return self.options.speed and self.game.rounds > 0

    @property
    def unattended(self) -> bool:
        """Whether cards flip by themselves."""
        return self.auto or self.skipping or self.slapping

    def set_pace(self, name: str) -> None:
        self.pace = "fast" if name == "turbo" and self.options.speed else name

    def length_of(self, step: str) -> float:
        return pace.beat(step, self.pace, self.scene.wars > 0, self.options.speed)

    def flip(self) -> None:
        if self.state not in ("ready", "playing") or self.slapping:
            return
        was_skipping = self.skipping
        self._take_over()
        if self._is_decided() and self.scene.settled:
            self._end()
        elif was_skipping:
            self._show("")
        elif self._phase == "ready":
            self._begin_round()
        else:
            cue = self._advance(hurry=True)
            if self._phase == "ready" and not self.scene.wars:
                self._begin_round()
            else:
                self._show(cue)

    def toggle_auto(self) -> None:
        if not self.can_auto or self._phase == "over":
            return
        starting = not self.auto and self.state != "paused"
        self._take_over()
        self.auto = starting
        if not starting or self._phase != "ready":
            self._show("")
        elif self.pace == "turbo":  # a whole batch would hold up the answer to the press
            self._after("result", self._begin_round)
            self._show("")
        else:
            self._begin_round()

    def toggle_skip(self) -> None:
        if not self.can_skip or self.state in ("over", "paused"):
            return
        starting = not self.skipping
        self._take_over()
        self.skipping = starting
        if not starting:
            self._show("")
            return
        if not self.scene.settled:
            self._advance(hurry=True)
        self._hurry_on()

    def slap(self, seat: int, key_held: bool = False) -> None:
        if self.state not in ("playing", "slap") or self.scene.settled:
            return
        if self.race and self.race.slap(seat, key_held):
            self.commentary.say(self.narrator.about(seat, words.TOO_EARLY))
            self._show("early")

    def answer(self, seat: int | None) -> None:
        """In Learn mode: the seat that the player takes for the winner, or None for a tie."""
        if self.state != "ask" or not self.lesson or not self.lesson.offers(seat):
            return
        if self.lesson.is_right(seat):
            self._player_acted()
            self._show(self._advance())
        else:
            self.scene.show_totals()
            self.commentary.say(words.ASK_AGAIN)
            self._show("hint")

    def set_hidden(self, hidden: bool) -> None:
        if self.clock:
            self.clock.stop("hidden", hidden)
        if not hidden or self._phase == "over":
            return
        if self.slapping:
            self._timeline.hold("player", True)
        else:
            self._take_over()
            if self._phase == "playing" and not self.scene.settled and self.state != "paused":
                self._advance(hurry=True)
        self._show("")

    def _take_over(self) -> None:
        """Stop flipping unattended. A round that is on the table plays on."""
        if self.unattended and self._phase == "ready":
            self._timeline.cancel("step")
            self._ahead.catch_up()
            self._await_player()
        self.auto = self.skipping = False

    def _begin_round(self) -> None:
        self._player_acted()
        if self.auto and self.pace == "turbo":
            self._hurry_on()
            return
        self._announce_start()
        self.race = None
        self._steps = self.scene.stage(self.game.play_round(wait_for_slap=True))
        self._show(self._advance())

    def _advance(self, hurry: bool = False) -> str:
        """Move the scene on to the next thing worth showing, and return its cue."""
        self._timeline.cancel("step")
        self._phase = "playing"
        played = self.scene.round
        assert played
        for step in self._steps:
            if step == "judge":
                if self.lesson:
                    return self._ask(self.lesson)
                if self.race:
                    return self._open_pot(self.race)
                continue
            if step == "tie":
                self._declare_war(played)
            if not hurry and self.pace != "turbo":
                self._after(step, lambda: self._show(self._advance()))
                return step
        return self._settle(played)

    def _ask(self, lesson: Lesson) -> str:
        self._phase = "ask"
        lesson.ask(self.scene.reveal, self.scene.leaders)
        self.commentary.question(self.scene)
        self._await_player()
        return "ask"

    def _declare_war(self, played: Round) -> None:
        if played.slappers:
            self.race = Race(played.slappers, self.options, self._luck, self._timeline, self._raced)
        advice = words.WAIT_FOR_IT if self.race and self.race.has_person() else ""
        self.commentary.tie(self.scene, self.unattended, advice)

    def _open_pot(self, race: Race) -> str:
        self._phase = "slap"
        race.open()
        if race.has_person():
            self.commentary.say(words.SLAP_NOW)
        return "open"

    def _raced(self) -> None:
        assert self.race
        if self.race.winner is None:
            self.commentary.say(words.BAR_LIFTED)
            self._show("open")
        else:
            self._show(self._settle(self.game.slap(self.race.winner)))

    def _settle(self, played: Round) -> str:
        self.scene.settle(played)
        self.story.add(played)
        self._comment_on(played)
        if self._is_decided():
            self._end_soon()
        else:
            self._phase = "ready"
            if self.unattended:
                self._after("result", self._begin_round)
            else:
                self._await_player()
        return "result"

    def _comment_on(self, played: Round) -> None:
        reaction = self.race.times[played.takers[0]] if self.race else None
        caption = self.narrator.result(played, reaction)
        praise = f"{words.RIGHT} " if self.lesson else ""
        self.commentary.result(played, praise + caption, self.unattended)

    def _hurry_on(self) -> None:
        """One batch of Skip to End or of turbo Auto Play."""
        self._announce_start()
        if self.skipping:
            self._ahead.skip()
            most = self.options.rounds or MOST_ROUNDS
            self.commentary.caption = words.SKIPPING.format(round=self.game.rounds, most=most)
            self._timeline.after("step", 0, self._hurry_on)
        else:
            self._ahead.turbo()
            self._timeline.after("step", pace.TURBO_TICK, self._begin_round)
        if self._is_decided():
            self._ahead.catch_up()
            if self.skipping:
                self._end()
                return
            self._end_soon()
        self._show("")

    def _is_decided(self) -> bool:
        return bool(self.game.outcome or (self.clock and not self.clock.seconds))

    def _on_tick(self) -> None:
        if self._is_decided() and self._phase == "ready":
            self._take_over()
            self._end()
        else:
            self._show("")

    def _end_soon(self) -> None:
        """The last round gets its moment on the table, and the ending a task of its own."""
        self._phase = "playing"
        self._after("last-result", self._end)

    def _end(self) -> None:
        if self.clock:
            if not self.clock.seconds:
                self.game.call_time()
            self.clock.stop("over", True)
        assert self.game.outcome
        self._timeline.cancel_all()
        self._phase = "over"
        self.auto = self.skipping = False
        self.commentary.ending(self.game.outcome)
        self._show("over")

    def _announce_start(self) -> None:
        if not self.game.rounds:
            self._show("start")

    def _after(self, step: str, action: "Callable[[], None]") -> None:
        self._timeline.after("step", self.length_of(step), action)

    def _player_acted(self) -> None:
        if self.clock:
            self.clock.player_acted()

    def _await_player(self) -> None:
        if self.clock:
            self.clock.await_player()
