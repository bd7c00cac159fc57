"""A command is what a press, a key or a message from the host asks the game to do."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import CommandName

# A second press within this many milliseconds was begun before the first one was answered.
DOUBLE_TAP = 500


class Command:
    """terms.py lists the names, so the type checker refuses one that is misspelt."""

    def __init__(self, name: CommandName, value: str = "", field: str = "") -> None:
        self.name = name
        self.value = value  # a seat, a digit, a game's key, or a field's new text
        self.field = field  # the form field that has changed, if any has

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Command) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        return f"Command({self.name!r}, {self.value!r}, {self.field!r})"
