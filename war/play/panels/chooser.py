"""The Choose a Game dialog, which has a tile for each named game and lists the unfinished ones."""

import war.text.rules as wording
from war.messages import N_, _, ngettext
from war.options.checked import Rules
from war.options.errors import OptionError
from war.options.games import BY_KEY, GAMES, NamedGame, named_game
from war.play.commands import Command
from war.play.panels.dialog import field_for
from war.play.panels.form import Form
from war.play.storage.memory import PREFERENCES
from war.play.storage.saved_game import SavedGame
from war.play.views.blocks import (
    Block,
    Buttons,
    Checkboxes,
    Fields,
    KeptGame,
    KeptGames,
    Panel,
    Subheading,
    Tile,
    Tiles,
)
from war.play.views.button import Button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit
    from war.play.terms import Action

_GROUPS = (
    ("play", N_("More ways to play")),
    ("learn", N_("Lessons")),
    ("maths", N_("Maths War")),
    ("world", N_("Round the world")),
)
_ALWAYS_FEATURED = ["classic", "quick", "learn-five"]
# Each of these games has one option that can be set in the chooser itself.
_OWN_OPTION = {"timed": "minutes", "speed": "cpu"}


class Chooser(Form):
    def __init__(self, visit: Visit, close: Action) -> None:
        super().__init__(visit, close)
        rules = visit.rules
        self.values = {
            "two": "on" if rules.humans == 2 else "off",
            "minutes": rules.text("minutes") if rules.minutes else BY_KEY["timed"].rules["minutes"],
            "cpu": rules.cpu,
        }
        self._current = named_game(rules)
        self._featured = _featured_keys(visit)
        self._unfinished = visit.unfinished_games()
        self._unfinished_rows = [
            self._unfinished_row(index, game) for index, game in enumerate(self._unfinished)
        ]

    def do(self, command: Command) -> None:
        if command.name == "pick-game":
            self._pick(BY_KEY[command.value])
        elif command.name == "restore-game":
            self._restore(self._unfinished[int(command.value)])
        else:
            super().do(command)

    def view(self) -> Panel:
        blocks: list[Block] = [Tiles(tiles=[self._tile(BY_KEY[key]) for key in self._featured])]
        if self._unfinished_rows:
            blocks.append(Subheading(text=_("Unfinished games")))
            blocks.append(KeptGames(games=self._unfinished_rows))
        blocks.append(Checkboxes(boxes=[("two", _("Two people on this device"))]))
        other_dialogs = [
            Button(label=_("House Rules"), command=Command("house-rules")),
            Button(label=_("Make a Lesson"), command=Command("make-lesson")),
        ]
        blocks.append(Buttons(buttons=other_dialogs))

        not_featured = [game for game in GAMES if game.key not in self._featured]
        for group, title in _GROUPS:
            blocks.append(Subheading(text=_(title)))
            tiles = [self._tile(game) for game in not_featured if game.group == group]
            blocks.append(Tiles(tiles=tiles))
            if group == "play":
                blocks.append(self._own_option_fields())
                blocks += self.refusal_blocks()
        return Panel(key="choose", title=_("Choose a Game"), blocks=blocks, values=self.values)

    def _pick(self, game: NamedGame) -> None:
        if not self.visit.may_deal:
            return
        try:
            self.deal(self._rules_of(game))
        except OptionError as error:
            self.refuse(error)
        else:
            self.visit.memory.prefer("last_game", game.key)

    def _restore(self, listed: SavedGame) -> None:
        if not self.visit.may_deal:
            return
        # The game is read again, since another tab may have played on while the chooser was open.
        stored = [game for game in self.visit.unfinished_games() if game.is_same_game(listed)]
        self.visit.restore(stored[0] if stored else listed)
        self.close()

    def _rules_of(self, game: NamedGame) -> Rules:
        rules = dict(game.rules)
        rules["humans"] = "2" if self.values["two"] == "on" else "1"
        option = _OWN_OPTION.get(game.key)
        if option and self.values[option].strip():
            rules[option] = self.values[option]
        return Rules(None, **rules)

    def _time_limit(self, game: NamedGame) -> object:
        """Return the minutes that a timed game would get, or its usual ones if that is refused."""
        try:
            return self._rules_of(game).minutes or game.minutes
        except OptionError:
            return game.minutes

    def _unfinished_row(self, index: int, game: SavedGame) -> KeptGame:
        rules = game.playable_rules()
        assert rules
        details = wording.tags(rules)
        if game.date:
            details.append(self.visit.device.date_text(game.date))
        return KeptGame(
            deal=game.deal,
            title=" · ".join([wording.title(rules), _("Round {round}", round=game.rounds)]),
            details=" · ".join(details),
            command=Command("restore-game", str(index)),
        )

    def _own_option_fields(self) -> Fields:
        minutes = field_for("minutes", Command("pick-game", "timed"), self.is_refused("minutes"))
        minutes.label = _("Minutes")
        minutes.help = _("For Timed War.")
        cpu = field_for("cpu", Command("pick-game", "speed"), self.is_refused("cpu"))
        cpu.help = _("For Speed War.")
        return Fields(fields=[minutes, cpu])

    def _tile(self, game: NamedGame) -> Tile:
        if "minutes" in game.given_rules:
            length = _("{minutes} min", minutes=self._time_limit(game))
        else:
            length = ngettext("about {count} min", "about {count} min", game.minutes)
        if game.age:
            length = _("Age {age}+", age=game.age) + " · " + length
        return Tile(
            title=_(game.title),
            blurb=_(game.blurb),
            length=length,
            art=game.art,
            command=Command("pick-game", game.key),
            is_current=game is self._current,
        )


def _featured_keys(visit: Visit) -> list[str]:
    """Return the games to list first: the last one picked, this language's own, and a few more."""
    keys = []
    last = visit.memory.read(PREFERENCES).get("last_game")
    if isinstance(last, str) and last in BY_KEY:
        keys.append(last)
    # A game that is local to fr is local to fr-CA too.
    tag = visit.device.language
    base_language = tag.split("-")[0]
    local = [game.key for game in GAMES if tag in game.languages or base_language in game.languages]
    for key in local + _ALWAYS_FEATURED:
        if key not in keys:
            keys.append(key)
    return keys
