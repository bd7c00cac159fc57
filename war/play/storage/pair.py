"""What the device keeps for two people who share it: their names and their running score."""

from war.play.storage.memory import Memory
from war.text.names import clean_name

_KEY = "war.pair"


class Pair:
    """The table asks for the score at every drawing, so what is stored is read only at a change."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.read()

    def read(self) -> None:
        """Take up what is stored now, which another tab may have changed."""
        self.names = ["", ""]  # A person who has given no name has an empty one.
        self.wins = [0, 0]
        for seat, name in enumerate(self._memory.read_list(_KEY, "names")[:2]):
            if isinstance(name, str):
                self.names[seat] = clean_name(name)
        for seat, wins in enumerate(self._memory.read_list(_KEY, "wins")[:2]):
            if type(wins) is int and wins > 0:
                self.wins[seat] = wins

    def set_name(self, seat: int, typed: str) -> None:
        self.read()
        self.names[seat] = clean_name(typed)
        self._write()

    def add_win(self, seat: int) -> None:
        self.read()
        self.wins[seat] += 1
        self._write()

    def take_back_win(self, seat: int) -> None:
        self.read()
        self.wins[seat] = max(0, self.wins[seat] - 1)  # The score may have been cleared since.
        self._write()

    def clear_score(self) -> list[int]:
        """Start the score again, and return what it was."""
        self.read()
        cleared = self.wins
        self.wins = [0, 0]
        self._write()
        return cleared

    def add_to_score(self, wins: list[int]) -> None:
        self.read()
        self.wins = [self.wins[seat] + wins[seat] for seat in range(2)]
        self._write()

    def _write(self) -> None:
        self._memory.update(_KEY, {"names": self.names, "wins": self.wins})
