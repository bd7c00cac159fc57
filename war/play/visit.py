"""One visit to the page: game after game, and what lasts from each to the next."""

from war.engine.game import Game
from war.engine.options import BY_NAME, Options, from_query
from war.engine.values import OptionError
from war.play.catalogue import RULES
from war.play.memory import PREFERENCES, Memory
from war.play.sitting import Sitting
from war.play.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def surroundings(query: list[tuple[str, str]]) -> dict[str, str]:
    """What is still usable in a refused address: the options that are not about the game."""
    usable = {}
    for pair in query:
        for name, text in from_query([pair]).items():
            if name in PREFERENCES + ("embed", "lock") and BY_NAME[name].can_read(text):
                usable[name] = text
    return usable


class Visit:
    """`start` deals the first game. `show` gets every sitting's cues, and `deal` for a new one."""

    sitting: Sitting
    options: Options

    def __init__(
        self,
        timeline: Timeline,
        memory: Memory,
        fresh_code: "Callable[[], str]",
        show: "Callable[[str], None]",
    ) -> None:
        self.memory = memory
        self.holds = timeline.holds
        self._timeline = timeline
        self._fresh_code = fresh_code
        self._show = show

    def start(self, query: list[tuple[str, str]]) -> str | None:
        """Deal the game that an address asks for, or return why not.

        A refused address deals Classic War and holds it until the `error` hold is lifted.
        """
        preferred = Options(None, **self.memory.preferences())
        refusal = None
        try:
            options = Options(preferred, **from_query(query))
        except OptionError as error:
            refusal = str(error)
            options = Options(preferred, **surroundings(query))
        self._timeline.hold("error", bool(refusal))
        self._deal(options)
        return refusal

    def new_game(self) -> None:
        self._deal(Options(self.options, deal=None, cards=None))

    def choose(self, rules: dict[str, str]) -> None:
        """Deal a game with just these rules. Raises OptionError and changes nothing if bad."""
        chosen = {name: rules.get(name) for name in RULES}
        self._deal(Options(self.options, deal=None, cards=None, **chosen))

    def prefer(self, name: str, value: object) -> None:
        setattr(self.options, name, BY_NAME[name].read(value))
        self.memory.prefer(name, self.options.text(name))
        self.sitting.set_pace(self.options.pace)
        self._show("")

    def hold(self, reason: str, held: bool) -> None:
        """Pause or resume for the `player`, a `dialog` or the `host`. Each lifts only its own."""
        self._timeline.hold(reason, held)
        self._show("")

    def toggle_pause(self) -> None:
        if self.sitting.can_pause and self.sitting.state != "over":
            self.hold("player", "player" not in self.holds)

    def link_query(self) -> list[tuple[str, str]]:
        """The query that gives this very game."""
        return self.sitting.options.written(RULES + ["cards", "deal"])

    def _deal(self, options: Options) -> None:
        self.options = options
        self._timeline.cancel_all()
        self._timeline.hold("player", False)
        game = Game(options, deal=options.deal or self._fresh_code())
        self.sitting = Sitting(game, self._timeline, self._on_cue)
        self._show("deal")

    def _on_cue(self, cue: str) -> None:
        options, outcome = self.options, self.sitting.game.outcome
        counts = not (options.deal or options.cards or options.minutes or options.humans == 2)
        if cue == "over" and outcome and counts:
            self.memory.add_game(
                outcome.winner == 0, outcome.rounds, self.sitting.story.biggest_war
            )
        self._show(cue)
