"""The table as plain data. The page draws this, and knows nothing else of the game."""

from war.play.views.dataclass import Dataclass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.play.modes.lesson_view import LessonView
    from war.play.terms import Effect, Mark, State
    from war.play.views.blocks import Block
    from war.play.views.faces import Face, Faces

    Mood = Literal["", "tense", "glad", "sad"]


class Button(Dataclass):
    label: str
    command: str
    is_enabled: bool = True
    is_highlighted: bool = False  # as the one to press
    key: str = ""  # shown on it
    owner: str = ""  # whose it is, where two people each have one


class GameSetup(Dataclass):
    """What stays the same through a game."""

    title: str
    tags: list[str]
    aside: str
    deal: str
    seats: int
    people: int
    opening: int  # cards that a seat turns up at the start of a round
    is_lesson: bool
    is_speed: bool
    sit_opposite: bool
    notes: Literal["none", "line", "fraction"]  # what may stand over a seat's cards
    is_locked: bool
    is_embedded: bool
    in_force: tuple[str, list[str]] | None  # a heading and the rules, unless they are Classic
    deck: list[int]
    faces: Faces


class SeatView(Dataclass):
    name: str
    count: int
    up: list[Face]
    stake: list[Face | None]  # None lies face down
    prizes: list[Face]
    count_label: str
    portrait: str
    mood: Mood
    tally: str  # the aces that it is known to hold, or a pupil's score
    tally_label: str
    mark: Mark
    note: str
    is_person: bool
    is_out: bool
    is_barred: bool
    is_highlighted: bool
    button: Button | None
    command: str  # for a press on the seat
    are_cards_a_button: bool
    answer_key: str  # the key that picks this seat as the winner, while it can be picked
    cards_command: str  # for a press on its cards, where that means something else


class Banner(Dataclass):
    kind: Literal["paused", "slap", "war", "prize", "loss"]
    text: str


class Sweep(Dataclass):
    """Where a pot came from and went to."""

    sources: list[int]
    takers: list[int]
    size: int


class Panel(Dataclass):
    key: str  # another key is another panel, not this one changed
    title: str
    blocks: list[Block]
    values: dict[str, str]  # of its fields, by name


class Notice(Dataclass):
    title: str = ""
    text: str
    button: Button | None = None


class TableView(Dataclass):
    setup: GameSetup
    state: State
    round: int
    winner: str | None
    is_fresh: bool  # a first card still lies ready
    is_auto: bool
    is_at_war: bool
    is_slapping: bool  # a press anywhere on the felt is a slap, and counts on the way down
    has_sound: bool
    keeps_awake: bool
    counter: str
    clock: str
    pot: str
    banner: Banner | None
    caption: str
    spoken: tuple[str, int]
    seats: list[SeatView]
    buttons: dict[str, Button]  # those on show, by their elements' ids
    lesson: LessonView | None
    sweep: Sweep | None  # for a pot that is worth seeing go
    beat: float  # ms that the step on show lasts


class PageView(Dataclass):
    table: TableView
    theme: str
    dialog: Panel | None
    ending: Panel | None
    refusal: Notice | None  # of the address
    notice: Notice | None  # about a download
    effect: Effect | None
    aloud: tuple[str, int] | None  # what the voice says, and which time this is
    is_downloaded: bool  # whether the later download is here
    screen: object  # changes whenever something else may have come under a finger
