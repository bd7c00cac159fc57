"""A panel is a dialog or the ending. These are the blocks that panels are made of, as plain data.

war/web/panels/markup.py draws each kind of block.
"""

from war.play.commands import Command
from war.play.views.button import Button
from war.play.views.dataclass import Dataclass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Block(Dataclass):
    pass


class Panel(Dataclass):
    key: str  # A panel with another key is drawn afresh, and one with the same key is updated.
    title: str
    blocks: list[Block]
    values: dict[str, str]  # what its fields hold, by their names


class Subheading(Block):
    text: str


class Paragraph(Block):
    text: str
    style: str = ""


class Bullets(Block):
    items: list[str]


class Pairs(Block):
    """A list of terms, each with its description."""

    style: str
    pairs: list[tuple[str, str]]


class Buttons(Block):
    buttons: list[Button]
    has_primary: bool = False  # whether the first button stands out as the one to press


class Field(Block):
    """A list to choose from or, if there are no `choices`, a box to type in."""

    name: str
    label: str
    choices: Sequence[tuple[str, str]] = ()  # each value, and what it is called
    keypad: str = "decimal"  # the on-screen keyboard to ask for
    help: str = ""
    hint: str = ""  # what an empty field means
    command: Command | None = None  # for the Enter key
    is_refused: bool = False
    # Where choosing leaves the page, an arrow key that steps through the list must not choose.
    needs_confirming: bool = False


class Fields(Block):
    fields: list[Field]


class Radios(Block):
    field: Field
    as_pictures: bool = False  # whether each value is shown as the picture of that name


class Checkboxes(Block):
    boxes: list[tuple[str, str]]  # each box's name and label


class Tile(Dataclass):
    """A named game in the chooser."""

    title: str
    blurb: str
    length: str
    art: str
    command: Command
    is_current: bool


class Tiles(Block):
    tiles: list[Tile]


class KeptGame(Dataclass):
    """An unfinished game in the chooser."""

    deal: str
    title: str
    details: str
    command: Command


class KeptGames(Block):
    games: list[KeptGame]


class Refusal(Block):
    text: str
    attempt: int  # A new number makes a screen reader say the same refusal again.


class Chart(Block):
    """Each seat's cards over the rounds."""

    title: str
    ends: tuple[str, str]  # the words under the first and the last round
    label: str  # for a screen reader
    names: list[str]
    wars_label: str
    points: list[tuple[int, list[int], int]]  # a round, the counts, and the wars since the last


class Portrait(Dataclass):
    seat: int
    art: str
    mood: str = ""


class Verdict(Block):
    """The head of the ending: who won, or how well a lesson went."""

    text: str
    story: str
    portraits: list[Portrait]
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
    failure: str  # what to say if the library that draws it cannot be downloaded


class Manual(Block):
    """The article under the table, which an embed can show only in a dialog."""
