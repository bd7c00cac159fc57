"""A mode is a way of playing. This is Classic War's, and those in modes/ override parts of it."""

from war.engine.game import Game
from war.engine.round import Round
from war.play.commands import Command
from war.play.keys import Key, usual_command
from war.play.rounds.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from war.play.flippers.flipper import Flipper
    from war.play.table.lesson import Lesson
    from war.play.terms import State, StepOrStop
    from war.play.views.table import TableView


class Mode:
    can_auto_play = True
    can_pause = False

    def __init__(self, scene: Scene) -> None:
        self.lesson: Lesson | None = None
        # This goes up whenever a question is asked or answered, and so the controls change.
        self.prompt_count = 0
        # These are the slaps or answers so far. With the rules and the deal they fix the game.
        self.decisions: list[str] = []
        self.decisions_to_replay: list[str] = []
        self._scene = scene

    # A mode decides how a round is played.

    def lay_out(self, played: Round) -> Iterator[StepOrStop]:
        """Lay a round on the table and settle it. Yield after each step, and to wait for people."""
        yield from self._scene.lay_out(played)
        self._scene.settle(played)

    def play_unseen(self, game: Game) -> Round:
        """Play a round that nobody watches, and so that waits for nobody."""
        return game.play_round()

    def can_skip(self) -> bool:
        return self.can_auto_play

    def needs_decision(self, played: Round) -> bool:
        """Return whether `lay_out` stops in this round for a slap or an answer."""
        return False

    def waiting_for(self) -> State | None:
        """Return the table's state while the round is stopped for a slap or an answer."""
        return None

    def involves_person(self) -> bool:
        """Return whether a person has a part in this round, although it was flipped for them."""
        return False

    def own_flipper(self) -> Flipper | None:
        """Return a flipper for Flip Card to start, in a mode whose cards flip by themselves."""
        return None

    # A mode may have commands and keys of its own.

    def do(self, command: Command) -> None:
        """Carry out one of this mode's own commands, and ignore those of other modes."""

    def command_for_key(self, key: Key) -> Command | None:
        return usual_command(key)

    # A mode may change what is said and shown.

    def caption(self, usual: str) -> str:
        """Return the words under the table. `usual` tells of the latest tie or of the result."""
        return usual

    def adjust_view(self, view: TableView, shortcuts_are_on: bool) -> None:
        """Change the view that Classic War would show into this mode's own."""
