"""Speed War: the cards flip by themselves, and in a war the first slap takes the pot."""

from war.engine.game import Game
from war.engine.round import Round
from war.engine.stream import Stream
from war.messages import _
from war.play.commands import Command
from war.play.flippers.auto_play import AutoPlay
from war.play.keys import MAIN_KEYS, Key, usual_command
from war.play.modes.race import Race
from war.play.table.mode import Mode
from war.play.table.sitting import Sitting
from war.play.views.button import Button
from war.play.views.table import Banner, SeatView, TableView
from war.text.narrator import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.play.terms import State, StepOrStop

SLAP_KEYS = ("a", "l")  # for Player 1 and Player 2
# If everybody slapped too early, they may slap again this many milliseconds after the pot opens.
BAR_TIME = 1000


class SpeedPlay(AutoPlay):
    """This is Auto Play that the player can pause but cannot stop."""

    kind = "speed"
    can_stop = False


class SpeedWar(Mode):
    can_auto_play = False
    can_pause = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.scene)
        self._sitting = sitting
        self._rules = sitting.rules
        self._timeline = sitting.timeline
        # The computer's reactions have a stream of their own, so that they cannot change the deal.
        self._luck = Stream(f"{sitting.game.deal} slaps")
        self._race = Race()

    def lay_out(self, played: Round) -> Iterator[StepOrStop]:
        race = self._race = Race()
        for step in self._scene.lay_out(played):
            if step == "tie" and played.slappers:
                race.line_up(played.slappers, self._rules, self._luck)
            is_pot_ready = step == "compare" and self._scene.wars > 0
            if is_pot_ready and self.decisions_to_replay:
                race.reaction_times.clear()  # A saved game does not say how quick a slap was.
                self._close_race(int(self.decisions_to_replay.pop(0)))
            elif is_pot_ready:
                self._open_pot()
                yield "open"  # The round waits here until `_on_first_slap` moves it on.
                if race.is_open:  # Skip to End has moved it on, and does not wait for the race.
                    self._close_race(race.quickest_computer())
            else:
                yield step
        # The engine leaves a war unfinished until it is told who slapped first.
        if race.winner is not None:
            played = self._sitting.game.slap(race.winner)
        self._scene.settle(played)

    def play_unseen(self, game: Game) -> Round:
        race = self._race = Race()
        played = game.play_round(wait_for_slap=True)
        if not played.slappers:
            return played
        race.line_up(played.slappers, self._rules, self._luck)
        winner = race.quickest_computer()
        self._close_race(winner)
        return game.slap(winner)

    def can_skip(self) -> bool:
        """The game can be skipped once only computers are left to slap."""
        return all([self._scene.is_out(seat) for seat in range(self._rules.humans)])

    def needs_decision(self, played: Round) -> bool:
        return bool(played.slappers)

    def waiting_for(self) -> State | None:
        return "slap" if self._race.is_open else None

    def involves_person(self) -> bool:
        return self._race.winner is None and bool(self._race.people_not_barred())

    def own_flipper(self) -> SpeedPlay:
        return SpeedPlay(self._sitting.stepper)

    def do(self, command: Command) -> None:
        if command.name != "slap" and command.name != "slap-held":
            return
        race = self._race
        seat = int(command.value)
        if not race.may_slap(seat):
            return
        if not race.is_open:
            race.barred.append(seat)
            self._sitting.on_change("early")
        elif command.name == "slap":  # Holding a key down can be too early, but it never wins.
            race.reaction_times[seat] = round(self._timeline.now() - race.opened_at)
            self._on_first_slap(seat)

    def command_for_key(self, key: Key) -> Command | None:
        person = _person_for_key(key)
        if person is None or not self._has_started():
            return usual_command(key)
        seat = person if self._rules.humans == 2 else 0
        return Command("slap-held" if key.is_held else "slap", str(seat))

    def caption(self, usual: str) -> str:
        if self._scene.is_settled:
            return sentences(self._who_was_first(), usual)
        race = self._race
        narrator = self._sitting.narrator
        may_slap = race.people_not_barred()
        if race.is_open and race.was_bar_lifted:
            return _("Everyone was early. Slap now!")
        if race.is_open and len(may_slap) == self._rules.humans:
            return _("Slap now!")
        if race.is_open and may_slap:
            return _("{name}, slap now!", name=narrator.names[may_slap[0]])
        if race.barred and narrator.is_you(race.barred[-1]):
            return _("Too early! You can’t slap this pot.")
        if race.barred:
            return _("Too early! {name} can’t slap this pot.", name=narrator.names[race.barred[-1]])
        if may_slap:
            return sentences(usual, _("Wait for it…"))
        return usual

    def adjust_view(self, view: TableView, shortcuts_are_on: bool) -> None:
        if self._race.is_open:
            if view.state == "paused":
                view.caption = ""  # It would call for a slap that cannot be made.
            elif self.involves_person():
                view.banner = Banner(kind="slap", text=_("Slap!"))

        if self._has_started():
            view.is_slapping = True
            for seat in range(self._rules.humans):
                view.seats[seat].command = Command("slap", str(seat))
        if self._has_started() and "player" not in self._timeline.pauses:
            if self._rules.humans == 1:
                view.buttons["primary"] = self._slap_button(view, 0)
            else:
                del view.buttons["primary"]
                del view.buttons["new"]  # It would lie under Player 2's hand.

        if self._rules.humans == 2:  # Two people each have a button at their own seat.
            for seat in range(2):
                button = self._slap_button(view, seat)
                button.owner = view.seats[seat].name
                button.key = SLAP_KEYS[seat].upper() if shortcuts_are_on else ""
                view.seats[seat].button = button

        for seat, seat_view in enumerate(view.seats):
            self._adjust_remark(seat, seat_view)

    def _has_started(self) -> bool:
        return self._sitting.is_flipped_by("speed")

    def _open_pot(self) -> None:
        race = self._race
        race.is_open = True
        race.opened_at = self._timeline.now()
        if race.reaction_times:  # So far these are only the computers'.
            seat = race.quickest_computer()
            self._timeline.after(
                "race", race.reaction_times[seat], lambda: self._on_first_slap(seat)
            )
        elif not race.people_not_barred():
            self._timeline.after("race", BAR_TIME, self._lift_bar)

    def _lift_bar(self) -> None:
        self._race.lift_bar()
        self._sitting.on_change("open")

    def _on_first_slap(self, seat: int) -> None:
        self._close_race(seat)
        self._sitting.stepper.show_next_step()

    def _close_race(self, seat: int) -> None:
        self._timeline.cancel("race")
        self._race.is_open = False
        self._race.winner = seat
        self.decisions.append(str(seat))

    def _who_was_first(self) -> str:
        seat = self._race.winner
        if seat is None or seat not in self._race.reaction_times:
            return ""
        narrator = self._sitting.narrator
        ms = self._race.reaction_times[seat]
        if narrator.is_you(seat):
            return _("You slapped first, in {ms} ms.", ms=ms)
        return _("{name} slapped first, in {ms} ms.", name=narrator.names[seat], ms=ms)

    def _slap_button(self, view: TableView, seat: int) -> Button:
        sits_out_war = view.is_at_war and not self._race.may_slap(seat)
        sits_out = sits_out_war or view.seats[seat].is_out
        return Button(
            label=_("Slap"),
            command=Command("slap", str(seat)),
            is_enabled=self._has_started() and view.state != "paused" and not sits_out,
        )

    def _adjust_remark(self, seat: int, view: SeatView) -> None:
        race = self._race
        says_out = view.is_out and self._rules.players > 2
        if seat in race.barred:
            view.is_barred = True
            view.remark = _("Too early")
        elif race.winner is not None and seat in race.reaction_times and not says_out:
            view.remark = _("{ms} ms", ms=race.reaction_times[seat])


def _person_for_key(key: Key) -> int | None:
    """Return 0 for one of Player 1's slap keys, 1 for one of Player 2's, or None."""
    if key.name in MAIN_KEYS:
        return MAIN_KEYS.index(key.name)
    if key.is_shortcut:
        for letter in (key.typed, key.in_english):
            if letter in SLAP_KEYS:
                return SLAP_KEYS.index(letter)
    return None
