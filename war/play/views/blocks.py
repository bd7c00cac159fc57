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


class FieldRefusal(Dataclass):
    """What is wrong with a field. It is not a block, so it comes and goes while someone types."""

    names: Sequence[str]  # the fields at fault. It is shown at the first.
    text: str
    attempt: int  # A new number above 0 takes the player to the field, and says it again.


class Panel(Dataclass):
    key: str  # A panel with another key is drawn afresh, and one with the same key is updated.
    title: str
    blocks: list[Block]
    values: dict[str, str]  # what its fields hold, by their names
    back: Button | None = None  # It stands beside the title, and leads to the page before.
    refusals: Sequence[FieldRefusal] = ()
    # The button with this command takes the focus as the panel opens, in place of the panel.
    focus: Command | None = None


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
    # Where choosing leaves the page, an arrow key that steps through the list must not choose.
    needs_confirming: bool = False


class Fields(Block):
    fields: list[Field]


class Radios(Block):
    field: Field
    as_pictures: bool = False  # whether each value is shown as the picture of that name


class Switch(Block):
    """A button that is on or off."""

    label: str
    pictures: Sequence[str]
    is_on: bool
    command: Command


class Tile(Dataclass):
    """Something to pick in the chooser, such as a game."""

    title: str
    command: Command
    is_current: bool
    art: str = ""
    rule: str = ""
    age: str = ""


class Tiles(Block):
    tiles: list[Tile]
    style: str = ""


class Subject(Dataclass):
    """All that the chooser offers on one topic."""

    lesson: Tile
    other_lessons: list[Tile]
    game: Tile | None  # the topic as a game with no questions


class Subjects(Block):
    subjects: list[Subject]
    game_label: str  # what each subject's game is called, since the lesson's tile has the topic


class Folder(Dataclass):
    """A tile that leads to more tiles, and shows some of their pictures."""

    title: str
    pictures: Sequence[str]
    command: Command


class Folders(Block):
    folders: list[Folder]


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
    is_crowned: bool = False


class Verdict(Block):
    """The head of the ending: who won, or how well a lesson went."""

    text: str
    story: str
    portraits: list[Portrait]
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
