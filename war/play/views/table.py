"""The page and its table as plain data. `war.web` draws these, and decides nothing."""

from war.play.views.dataclass import Dataclass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from war.play.commands import Command
    from war.play.terms import Effect, Mark, Mood, State, Step
    from war.play.views.blocks import Panel
    from war.play.views.button import Button
    from war.play.views.faces import Face, Faces
    from war.play.views.lesson import LessonView

    # Each of these is the id of a button in index.html.
    ButtonId = Literal["primary", "auto", "skip", "pause", "new", "tie", "continue"]


class GameSetup(Dataclass):
    """The facts about a game that stay the same from its deal to its ending."""

    title: str
    tags: list[str]  # a few words for each rule that the title leaves out
    aside: str  # how many cards were left over from the deal, in words
    deal: str
    seats: int
    people: int
    most_up: int  # the most cards that a seat turns up at once
    is_lesson: bool
    is_speed: bool
    sit_opposite: bool  # whether two people face each other, if the screen has room
    notes: Literal["none", "line", "fraction"]  # the kind of note to leave room for by the cards
    is_locked: bool
    is_embedded: bool
    in_force: tuple[str, list[str]] | None  # a heading and the rules, unless they are Classic's
    deck: list[int]
    faces: Faces


class SeatView(Dataclass):
    name: str
    portrait: str
    mood: Mood
    is_person: bool
    is_out: bool
    count: int  # the cards in its pile
    count_label: str
    share: float  # the part of all the cards in play that it holds, from 0 to 1
    up: list[Face]  # the cards that it turned up last
    stake: list[Face]  # its other cards in the pot, in the order laid
    face_down: list[Face]  # the cards of that stake that nobody has seen yet
    stacked: int  # how many of that stake lie beneath the rest, from earlier wars
    fan_size: int  # how many of that stake will be fanned out in the present war
    mark: Mark
    note: str  # the words under its cards, such as a sum
    remark: str  # the words by its name, such as a reaction time
    tally: str  # the aces that it is known to hold, or a pupil's score
    tally_label: str
    games_won: int | None  # the running score, where two people keep one
    command: Command | None  # for a press anywhere on the seat

    is_awaited: bool = False  # whether the round waits for this person to turn their cards

    # Speed War sets these.
    is_barred: bool = False  # whether it slapped too early
    button: Button | None = None

    # A lesson sets these.
    are_cards_a_button: bool = False
    cards_command: Command | None = None  # for a press on its cards
    answer_key: str = ""  # the key that picks this seat as the winner
    is_highlighted: bool = False  # whether it is pointed out as the right answer


class Banner(Dataclass):
    """A call that stands in the middle of the table."""

    kind: Literal["slap", "war"]
    text: str


class News(Dataclass):
    """A few words that stand beside the round's number."""

    kind: Literal["paused", "pot", "prize", "loss"]
    text: str


class TableView(Dataclass):
    setup: GameSetup
    state: State
    round: int
    winner: str | None  # a seat's number or "draw", once the game is over
    champion: int | None  # the seat to celebrate, from the moment that it has won the game
    champion_cards: list[int]  # the cards that it holds, from the top of its pile
    has_confetti: bool  # whether a person has won, or a lesson has gone as well as it could
    is_before_first_flip: bool
    is_auto: bool
    is_at_war: bool
    has_sound: bool
    keeps_awake: bool  # whether the screen must be kept from going to sleep
    counter: str  # which round or question this is, in words
    clock: str
    news: News | None
    banner: Banner | None
    caption: str
    spoken: tuple[str, int]  # words for a screen reader, and a number that changes to repeat them
    seats: list[SeatView]
    buttons: dict[ButtonId, Button]  # those that are on show
    round_on_show: int  # This trails `round` while rounds are played out of sight.
    takers: list[int]  # the seats that this round's pot goes to, once the engine knows
    prizes: list[Face]  # the best cards that changed hands in this round's war
    is_pot_in_middle: bool  # whether the cards in play have yet to leave for those seats
    step: Step
    step_ms: float  # how long the step on show lasts

    caption_for: int | None = None  # the seat that the caption speaks to, if it is only one
    is_slapping: bool = False  # whether a press anywhere on the felt is a slap
    lesson: LessonView | None = None


class Notice(Dataclass):
    title: str = ""
    text: str
    button: Button | None = None


class PageView(Dataclass):
    table: TableView
    theme: str
    dialog: Panel | None
    ending: Panel | None
    refusal: Notice | None  # why the address cannot start a game
    notice: Notice | None  # news of a download that the player is waiting for
    effect: Effect | None  # a sound to play now
    aloud: tuple[str, int] | None  # words for the voice, and a number that changes to repeat them
    is_downloaded: bool  # whether the background download has arrived
    screen: object  # This changes whenever another control may have come under a finger.
