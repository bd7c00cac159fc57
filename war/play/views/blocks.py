"""The things that panels are made of. war/web/panels/markup.py draws each."""

from war.messages import _
from war.options.declared import BY_NAME
from war.play.views.dataclass import Dataclass
from war.play.views.table import Button, Panel
from war.text.options import help_line, label, value_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Block(Dataclass):
    pass


class Subheading(Block):
    text: str


class Paragraph(Block):
    text: str
    style: str = ""


class Bullets(Block):
    items: list[str]


class Pairs(Block):
    """Terms and what they stand for: figures, keys, or rounds."""

    style: str
    pairs: list[tuple[str, str]]


class Buttons(Block):
    """The first is the one to press, if `leads`."""

    buttons: list[Button]
    has_primary: bool = False


class Field(Block):
    """Typed text, or one of its `choices`: values and what they are called."""

    name: str
    label: str
    choices: Sequence[tuple[str, str]] = ()
    keypad: str = "decimal"
    help: str = ""
    hint: str = ""  # what an empty field means
    command: str = ""  # for Enter
    is_refused: bool = False
    # Where choosing leaves the page, an arrow key that steps through the list must not choose.
    needs_confirming: bool = False


class Fields(Block):
    fields: list[Field]


class Radios(Block):
    field: Field
    as_pictures: bool = False  # each value names one


class Checkboxes(Block):
    label: str
    boxes: list[tuple[str, str]]  # names and labels


class Tile(Dataclass):
    title: str
    blurb: str
    length: str
    art: str
    command: str
    is_current: bool


class Tiles(Block):
    tiles: list[Tile]


class KeptGame(Dataclass):
    deal: str
    title: str
    details: str
    command: str


class KeptGames(Block):
    games: list[KeptGame]


class Refusal(Block):
    text: str
    attempt: int  # so that the same refusal twice is heard twice


class Chart(Block):
    title: str
    ends: tuple[str, str]
    label: str
    names: list[str]
    wars_label: str
    points: list[tuple[int, list[int], int]]


class Verdict(Block):
    text: str
    story: str
    portraits: list[tuple[int, str, str]]  # seats, their faces and their moods
    is_festive: bool
    stars: int = 0
    most_stars: int = 0


class Link(Block):
    address: str
    about: str
    is_lesson: bool = False


class TextToCopy(Block):
    text: str
    about: str


class QrCode(Block):
    address: str
    label: str
    failure: str


class Manual(Block):
    """The article under the table, for a frame that hides it."""


class Dialog:
    """A panel that pauses the game."""

    def view(self) -> Panel:
        raise NotImplementedError

    def do(self, name: str, value: str) -> None:
        """One of the dialog's own commands. A field that changes sends `set NAME VALUE`."""


def copying_refused() -> str:
    return _("Copying is not allowed here. Select this and copy it yourself.")


def field_for(name: str, command: str = "", is_refused: bool = False) -> Field:
    return Field(
        name=name,
        label=label(name),
        choices=[(value, value_name(value, name)) for value in BY_NAME[name].choices()],
        help=help_line(name),
        hint=_("As usual") if name == "numbers" else _("None"),
        keypad="text" if name in ("numbers", "table") else "decimal",
        command=command,
        is_refused=is_refused,
    )
