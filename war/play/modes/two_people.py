"""Two people at one device, who may each turn their own card by tapping their own pile."""

from war.engine.round import Round
from war.messages import _
from war.play.commands import Command
from war.play.table.mode import Mode
from war.play.table.sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.play.terms import StepOrStop
    from war.play.views.table import TableView

_PEOPLE = (0, 1)


class TwoPeople(Mode):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.scene)
        self._sitting = sitting
        self._first_seat: int | None = None  # the seat whose tap is starting the next round

    def lay_out(self, played: Round) -> Iterator[StepOrStop]:
        first_seat = self._first_seat
        self._first_seat = None
        yield from self._scene.lay_out(played, first_seat)
        self._scene.settle(played)

    def do(self, command: Command) -> None:
        if command.name == "turn":
            self._turn_card(int(command.value))

    def caption(self, usual: str) -> str:
        if self._scene.step != "turn":
            return usual
        other_seat = 1 - self._scene.reveal[0].seat
        return _("{name}, turn your card!", name=self._sitting.narrator.names[other_seat])

    def adjust_view(self, view: TableView, shortcuts_are_on: bool) -> None:
        for seat in _PEOPLE:
            view.seats[seat].command = Command("turn", str(seat))

    def _turn_card(self, seat: int) -> None:
        sitting = self._sitting
        scene = self._scene
        are_both_in = all([sitting.game.piles[person] for person in _PEOPLE])
        if scene.step == "turn":
            # One person has turned, and only the other person's tap goes on from there.
            if not scene.places[seat].up:
                sitting.flip()
        elif not are_both_in:
            sitting.flip()
        elif sitting.state == "ready":
            self._first_seat = seat
            sitting.stepper.flip()
        elif scene.wars or sitting.flipper or sitting.is_decided:
            # A tap hurries a war or the ending, and stops Auto Play. It does not hurry an
            # ordinary round, because the next would then begin without the other person.
            sitting.flip()
