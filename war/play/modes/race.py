"""Speed War: the first slap takes the pot."""

from war.engine.game import Game
from war.engine.round import Round
from war.engine.stream import Stream
from war.messages import _
from war.options.checked import Rules
from war.play.rounds.scene import Scene
from war.play.rounds.timeline import Timeline
from war.play.table.mode import Judge
from war.text.narrator import Narrator, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.terms import Cue

# Milliseconds. An adult takes about 250 to 350 on a touch screen, a small child two or three times.
COMPUTER_DELAYS = {"easy": (1500, 2600), "medium": (550, 1000), "hard": (270, 450)}
BAR_TIME = 1000
_DICE = list(range(32))


class Race(Judge):
    """`on_alarm` follows what no press caused: a computer's slap, or a lifted bar."""

    def __init__(
        self,
        scene: Scene,
        game: Game,
        rules: Rules,
        timeline: Timeline,
        on_alarm: Callable[[Cue], None],
    ) -> None:
        super().__init__(scene)
        self._game = game
        self._rules = rules
        self._timeline = timeline
        self._on_alarm = on_alarm
        self._narrator = Narrator(rules)
        self._luck = Stream(f"{game.deal} slaps")  # its own, so that it cannot change the game
        self.begin_round()

    def has_say(self, played: Round) -> bool:
        return bool(played.slappers)

    def begin_round(self) -> None:
        self._people: list[int] = []  # those in this race
        self._barred: list[int] = []
        self._bar_lifted = False
        self._times: dict[int, int] = {}  # reaction times; the computers' are drawn in advance
        self._opened_at = 0.0
        self._winner: int | None = None

    def hear_tie(self) -> None:
        quickest, slowest = COMPUTER_DELAYS[self._rules.cpu]
        for seat in (self._scene.round and self._scene.round.slappers) or ():
            if self._rules.is_person(seat):
                self._people.append(seat)
            else:
                roll = sum(self._luck.shuffled(_DICE)[:2])  # two dice, so that extremes are rare
                self._times[seat] = quickest + (slowest - quickest) * roll // (2 * _DICE[-1])

    def hear_reveal(self) -> Cue:
        if not self._scene.wars:
            return ""
        if self.script:
            self._times.clear()
            self._win(int(self.script.pop(0)))
            return ""
        self.waiting = "slap"
        self._opened_at = self._timeline.now()
        if self._times:
            delay, seat = min([(delay, seat) for seat, delay in self._times.items()])
            self._timeline.after("race", delay, lambda: self._on_alarm(self._win(seat)))
        elif not self._free():
            self._timeline.after("race", BAR_TIME, self._lift_bar)
        return "open"

    def decide(self, played: Round) -> Round:
        return played if self._winner is None else self._game.slap(self._winner)

    def slap(self, seat: int, key_held: bool) -> Cue:
        """A held key can be early, but never win."""
        if not self.may_act(seat):
            return ""
        if not self.waiting:
            self._barred.append(seat)
            return "early"
        if key_held:
            return ""
        self._times[seat] = round(self._timeline.now() - self._opened_at)
        return self._win(seat)

    def remark(self, tie: str) -> str:
        free, names = self._free(), self._narrator.names
        if self.waiting and self._bar_lifted:
            return _("Everyone was early. Slap now!")
        if self.waiting and free:
            if len(free) == self._rules.humans:
                return _("Slap now!")
            return _("{name}, slap now!", name=names[free[0]])
        if not self._barred:
            return sentences(tie, _("Wait for it…") if free else "")
        if self._narrator.is_you(self._barred[-1]):
            return _("Too early! You can’t slap this pot.")
        return _("Too early! {name} can’t slap this pot.", name=names[self._barred[-1]])

    def around_result(self, result: str) -> str:
        seat = self._winner
        if seat is None or seat not in self._times:
            return result
        name, ms = self._narrator.names[seat], self._times[seat]
        if self._narrator.is_you(seat):
            return sentences(_("You slapped first, in {ms} ms.", ms=ms), result)
        return sentences(_("{name} slapped first, in {ms} ms.", name=name, ms=ms), result)

    def note(self, seat: int) -> str:
        if seat in self._barred:
            return _("Too early")
        if self._winner is not None and seat in self._times:
            return _("{ms} ms", ms=self._times[seat])
        return ""

    def may_act(self, seat: int) -> bool:
        return self._winner is None and seat in self._free()

    def is_barred(self, seat: int) -> bool:
        return seat in self._barred

    def _free(self) -> list[int]:
        return [seat for seat in self._people if seat not in self._barred]

    def _win(self, seat: int) -> Cue:
        self._timeline.cancel("race")
        self.waiting = None
        self._winner = seat
        self.log.append(str(seat))
        return "result"

    def _lift_bar(self) -> None:
        self._barred, self._bar_lifted = [], True
        self._on_alarm("open")
