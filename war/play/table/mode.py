"""Who decides a reveal. Here the cards do; in race.py a slap does; lesson.py asks the player."""

from war.engine.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.rounds.scene import Scene
    from war.play.terms import Cue, State


class Judge:
    def __init__(self, scene: Scene) -> None:
        self.waiting: State | None = None
        self.turn = 0  # goes up whenever a question is asked or has been answered
        # What people decided, in order. With the rules and the deal code, that is the whole game.
        self.log: list[str] = []
        self.script: list[str] = []  # an earlier log that is still to be played back
        self._scene = scene

    def has_say(self, played: Round) -> bool:
        return False

    def begin_round(self) -> None:
        pass

    def hear_tie(self) -> None:
        pass

    def hear_reveal(self) -> Cue:
        """Starts `waiting` and returns a cue, if someone must decide before the round goes on."""
        return ""

    def decide(self, played: Round) -> Round:
        return played

    def close_round(self) -> None:
        pass

    def slap(self, seat: int, key_held: bool) -> Cue:
        return ""

    def answer(self, seat: int | None) -> Cue:
        return ""

    def type(self, key: str) -> Cue:
        return ""

    def remark(self, tie: str) -> str:
        """The caption in mid-round, given the sentence for any tie so far."""
        return tie

    def around_result(self, result: str) -> str:
        """The caption once a round is settled."""
        return result

    def note(self, seat: int) -> str:
        return ""

    def may_act(self, seat: int) -> bool:
        """Whether this seat may slap, or may be given as the answer."""
        return False

    def is_barred(self, seat: int) -> bool:
        return False

    def hides_results(self, seat: int) -> bool:
        return False

    def points_at(self, seat: int | None) -> bool:
        return False
