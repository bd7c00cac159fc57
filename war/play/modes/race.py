"""The race to slap one pot in Speed War: who may slap, who was too early, and who was first."""

from war.engine.stream import Stream
from war.options.checked import Rules

# These are the quickest and slowest reactions of the computer, in milliseconds. On a touch screen
# an adult takes about 250 to 350, and a small child two or three times as long.
COMPUTER_DELAYS = {"easy": (1500, 2600), "medium": (550, 1000), "hard": (270, 450)}
_DIE = list(range(32))


class Race:
    def __init__(self) -> None:
        self.people: list[int] = []  # the people's seats that are in this race
        self.barred: list[int] = []  # those of them that slapped too early
        self.was_bar_lifted = False
        self.reaction_times: dict[int, int] = {}  # in milliseconds, by seat
        self.opened_at = 0.0
        self.is_open = False  # whether a slap would win the pot now
        self.winner: int | None = None

    def line_up(self, seats: list[int], rules: Rules, luck: Stream) -> None:
        """Enter the tied seats, and draw each computer's reaction time in advance."""
        quickest, slowest = COMPUTER_DELAYS[rules.cpu]
        for seat in seats:
            if rules.is_person(seat):
                self.people.append(seat)
            else:
                # The sum of two dice makes very quick and very slow reactions rare.
                roll = sum(luck.shuffled(_DIE)[:2])
                self.reaction_times[seat] = quickest + (slowest - quickest) * roll // (2 * _DIE[-1])

    def quickest_computer(self) -> int:
        """Return the seat that slaps first if no person does."""
        _time, seat = min([(time, seat) for seat, time in self.reaction_times.items()])
        return seat

    def people_not_barred(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.barred]

    def may_slap(self, seat: int) -> bool:
        return self.winner is None and seat in self.people_not_barred()

    def lift_bar(self) -> None:
        self.barred = []
        self.was_bar_lifted = True
