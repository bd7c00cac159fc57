"""Two people at one device, who may each turn their own cards by tapping their own pile."""

from war.engine.round import Lay, Round
from war.messages import _
from war.play.commands import Command
from war.play.table.mode import Mode
from war.play.table.sitting import Sitting
from war.text.narrator import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.play.terms import LayingStep, StepOrStop
    from war.play.views.table import TableView

_PEOPLE = (0, 1)
# At any pace, a tap on a pile leaves a tie or a result on show for at least this many milliseconds.
TIME_TO_SEE_RESULT = 700
TIME_TO_SEE_WAR_RESULT = 1800


class TwoPeople(Mode):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.scene)
        self._sitting = sitting
        self._tapped: int | None = None  # the seat whose tap is moving the round on right now
        self._is_by_taps = False  # whether the people are turning this round's cards themselves
        self._awaited: list[int] = []  # the people who have still to turn their cards
        self._ignores_taps_until = 0.0

    def lay_out(self, played: Round) -> Iterator[StepOrStop]:
        self._is_by_taps = self._tapped is not None
        self._ignores_taps_until = 0
        for step in self._scene.lay_out(played, self._wait_for_taps):
            if step == "tie":
                self._ignore_taps_for(TIME_TO_SEE_RESULT)
            yield step
        self._scene.settle(played)
        self._ignore_taps_for(TIME_TO_SEE_WAR_RESULT if played.wars else TIME_TO_SEE_RESULT)

    def do(self, command: Command) -> None:
        if command.name == "turn":
            self._on_tap(int(command.value))

    def caption(self, usual: str) -> str:
        if not self._awaited:
            return usual
        if len(self._awaited) == 2:
            return sentences(usual, _("Turn your cards!"))
        return _("{name}, turn your card!", name=self._sitting.narrator.names[self._awaited[0]])

    def adjust_view(self, view: TableView, shortcuts_are_on: bool) -> None:
        for seat in _PEOPLE:
            view.seats[seat].command = Command("turn", str(seat))
            view.seats[seat].is_awaited = seat in self._awaited
        if len(self._awaited) == 1:
            view.caption_for = self._awaited[0]

    def _wait_for_taps(self, lays: list[Lay]) -> Iterator[LayingStep]:
        """Hold a reveal back until each person in it has turned their own cards."""
        if not self._is_by_taps or self._sitting.flipper:
            return
        self._awaited = [lay.seat for lay in lays if lay.seat in _PEOPLE]
        while self._awaited:
            if self._tapped is None:
                yield "turn"
            if self._tapped is None:
                # Flip Card or Auto Play has moved the round on, and plays the rest of it.
                self._is_by_taps = False
                self._awaited = []
                return
            self._awaited.remove(self._tapped)
            for lay in lays:
                if lay.seat == self._tapped:
                    self._scene.turn_up(lay)
            self._tapped = None

    def _ignore_taps_for(self, duration: float) -> None:
        self._ignores_taps_until = self._sitting.timeline.now() + duration

    def _on_tap(self, seat: int) -> None:
        sitting = self._sitting
        if sitting.is_flipped_by("auto"):
            sitting.toggle_auto_play()  # The people take over, from the next round on.
            return
        if sitting.timeline.now() < self._ignores_taps_until:
            return
        if seat in self._awaited:
            self._tapped = seat
            sitting.stepper.show_next_step()
        elif self._scene.step in ("tie", "down", "breath"):
            sitting.on_change(sitting.stepper.advance(hurry=True))
        elif self._scene.is_settled:
            if sitting.game.piles[seat]:
                self._tapped = seat
            sitting.flip()
            self._tapped = None
