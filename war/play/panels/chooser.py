"""Choosing a named game."""

import war.text.rules as wording
from war.engine.values import OptionError
from war.messages import N_, _, ngettext
from war.options.checked import Rules
from war.options.games import BY_KEY, GAMES, NamedGame, named_game
from war.play.panels.form import Form
from war.play.storage.saved_game import SavedGame
from war.play.views.blocks import (
    Block,
    Buttons,
    Checkboxes,
    Fields,
    KeptGame,
    KeptGames,
    Subheading,
    Tile,
    Tiles,
    field_for,
)
from war.play.views.table import Button, Panel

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
_FIRST = ["classic", "quick", "learn-five"]
_OWN_SETTING = {"timed": "minutes", "speed": "cpu"}
PICTURES = [game.art for game in GAMES]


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
        self._kept = visit.kept_games()
        self._kept_rows = [self._kept_row(index, game) for index, game in enumerate(self._kept)]
        last = visit.memory.read("war.preferences").get("last_game")
        local = [game.key for game in GAMES if visit.device.language in game.languages]
        self._first: list[str] = []
        for key in ([last] if isinstance(last, str) and last in BY_KEY else []) + local + _FIRST:
            self._first += [key] * (key not in self._first)

    def act(self, name: str, value: str) -> None:
        if name == "bring-back":
            self._bring_back(self._kept[int(value)])
        elif name == "pick":
            try:
                self.deal(self._rules_of(BY_KEY[value]))
            except OptionError as error:
                self.refuse(error)
            else:
                self.visit.memory.prefer("last_game", value)

    def view(self) -> Panel:
        others = [
            Button(label=_("House Rules"), command="house-rules"),
            Button(label=_("Make a Lesson"), command="make-lesson"),
        ]
        blocks: list[Block] = [
            Tiles(tiles=[self._tile(BY_KEY[key]) for key in self._first]),
            Checkboxes(label="", boxes=[("two", _("Two people on this device"))]),
            Buttons(buttons=others),
        ]
        if self._kept_rows:
            blocks[1:1] = [Subheading(text=_("Unfinished games")), KeptGames(games=self._kept_rows)]
        for group, title in _GROUPS:
            games = [game for game in GAMES if game.group == group and game.key not in self._first]
            blocks += [Subheading(text=_(title)), Tiles(tiles=[self._tile(g) for g in games])]
            if group == "play":
                blocks += [self._own_settings()] + self.refusal()
        return Panel(key="choose", title=_("Choose a Game"), blocks=blocks, values=self.values)

    def _rules_of(self, game: NamedGame) -> Rules:
        rules = dict(game.rules, humans="2" if self.values["two"] == "on" else "1")
        setting = _OWN_SETTING.get(game.key)
        if setting and self.values[setting].strip():
            rules[setting] = self.values[setting]
        return Rules(None, **rules)

    def _minutes(self, game: NamedGame) -> object:
        """The time limit that this tile would deal with, or its usual one if that is refused."""
        try:
            return self._rules_of(game).minutes or game.minutes
        except OptionError:
            return game.minutes

    def _kept_row(self, index: int, game: SavedGame) -> KeptGame:
        rules = game.playable_rules()
        assert rules
        details = wording.tags(rules)
        if game.date:
            details.append(self.visit.device.date_text(game.date))
        return KeptGame(
            deal=game.deal,
            title=" · ".join([wording.title(rules), _("Round {round}", round=game.rounds)]),
            details=" · ".join(details),
            command=f"dialog bring-back {index}",
        )

    def _bring_back(self, listed: SavedGame) -> None:
        """Another tab may have played on since the chooser was opened."""
        if self.visit.may_deal:
            stored = [game for game in self.visit.kept_games() if game.is_same_game(listed)]
            self.visit.bring_back(stored[0] if stored else listed)
            self._close()

    def _own_settings(self) -> Fields:
        fields = [
            field_for(name, f"dialog pick {key}", self.is_refused(name))
            for key, name in sorted(_OWN_SETTING.items(), reverse=True)
        ]
        fields[0].label, fields[0].help = _("Minutes"), _("For Timed War.")
        fields[1].help = _("For Speed War.")
        return Fields(fields=fields)

    def _tile(self, game: NamedGame) -> Tile:
        length = ngettext("about {count} min", "about {count} min", game.minutes)
        if "minutes" in game.rules:
            length = _("{minutes} min", minutes=self._minutes(game))
        if game.age:
            length = _("Age {age}+", age=game.age) + " · " + length
        return Tile(
            title=_(game.title),
            blurb=_(game.blurb),
            length=length,
            art=game.art,
            command=f"dialog pick {game.key}",
            is_current=game is self._current,
        )
