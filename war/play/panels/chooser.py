"""The Choose a Game dialog. It turns its pages, and deals or restores the game that is picked."""

import war.text.rules as wording
from war.messages import _
from war.options.checked import Rules
from war.options.games import BY_KEY, NamedGame
from war.play.commands import Command
from war.play.page.portraits import portraits_for
from war.play.panels.catalogue import Catalogue
from war.play.panels.dialog import back_button
from war.play.panels.form import Form
from war.play.panels.game_settings import SETTING_OF, blocks_to_ask, usual_settings
from war.play.storage.memory import PREFERENCES
from war.play.storage.saved_game import SavedGame
from war.play.views.blocks import Block, Buttons, KeptGame, KeptGames, Panel, Subheading, Switch
from war.play.views.button import Button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit
    from war.play.terms import Action, DialogName


class Chooser(Form):
    """`opened_over` is the dialog that this one replaces, such as House Rules after Back."""

    def __init__(
        self, visit: Visit, close: Action, humans: str, opened_over: DialogName | None
    ) -> None:
        super().__init__(visit, close, humans)
        self.values.update(usual_settings(visit.rules))
        self._catalogue = Catalogue(visit)
        self._page = "first"
        self._picked = BY_KEY["classic"]
        self._is_asking = False  # whether the picked game's setting is asked for, over that page
        # After Back, the focus returns to the button with this command, which led away.
        self._way_in = Command(opened_over) if opened_over else None
        self._unfinished = visit.unfinished_games()
        self._unfinished_rows = [
            self._unfinished_row(index, game) for index, game in enumerate(self._unfinished)
        ]

    def given(self) -> dict[str, str]:
        given = dict(self._picked.rules)
        given["humans"] = self.values["humans"]
        setting = self._setting()
        if setting and self.values[setting].strip():
            given[setting] = self.values[setting]
        return given

    def do(self, command: Command) -> None:
        if command.name == "show-page":
            self._show_page(command.value)
        elif command.name == "restore-game":
            self._restore(self._unfinished[int(command.value)])
        elif self._is_asking:
            self._do_while_asking(command)
        elif command.name == "pick-game":
            self._pick(BY_KEY[command.value])
        elif command.name == "toggle-two-people":
            self.values["humans"] = "1" if self._is_for_two() else "2"

    def view(self) -> Panel:
        if self._is_asking:
            return self._setting_page()
        if self._page == "lessons":
            return self._inner_page(_("Lessons"), self._catalogue.lessons())
        if self._page == "more":
            return self._inner_page(_("More Games"), self._catalogue.more_games())
        return self._first_page()

    def _show_page(self, page: str) -> None:
        if self._is_asking:
            self._way_in = Command("pick-game", self._picked.key)
        elif page == "first":
            self._way_in = Command("show-page", self._page)
        else:
            self._way_in = None
        self._page = page
        self._is_asking = False
        self.clear_refusals()

    def _pick(self, game: NamedGame) -> None:
        if not self.visit.may_deal:
            return
        self._picked = game
        if self._setting():
            self._is_asking = True
        else:
            self._deal()

    def _do_while_asking(self, command: Command) -> None:
        if command.name == "pick-setting":
            self.values[SETTING_OF[self._picked.key]] = command.value
            self._deal()
        elif command.name == "deal":
            self._deal()
        else:
            super().do(command)

    def _deal(self) -> None:
        if self.submit():
            self.visit.memory.prefer("last_game", self._picked.key)

    def _restore(self, listed: SavedGame) -> None:
        if not self.visit.may_deal:
            return
        # The game is read again, since another tab may have played on while the chooser was open.
        stored = [game for game in self.visit.unfinished_games() if game.is_same_game(listed)]
        self.visit.restore(stored[0] if stored else listed)
        self.close()

    def _is_for_two(self) -> bool:
        return self.values["humans"] == "2"

    def _setting(self) -> str | None:
        """Return the option that the picked game asks for, if it has one."""
        setting = SETTING_OF.get(self._picked.key)
        if setting == "cpu" and self._is_for_two():
            return None  # Two people race each other, with no computer.
        return setting

    def _first_page(self) -> Panel:
        other_dialogs = [
            Button(label=_("House Rules"), command=Command("house-rules")),
            Button(label=_("Make a Lesson"), command=Command("make-lesson")),
        ]
        blocks: list[Block] = [self._two_people()]
        blocks += self._catalogue.featured()
        blocks.append(Buttons(buttons=other_dialogs))
        if self._unfinished_rows:
            blocks.append(Subheading(text=_("Unfinished games")))
            blocks.append(KeptGames(games=self._unfinished_rows))
        title = _("Choose a Game")
        return Panel(key="choose", title=title, blocks=blocks, values={}, focus=self._way_in)

    def _inner_page(self, title: str, games: list[Block]) -> Panel:
        blocks: list[Block] = [self._two_people()]
        blocks += games
        return Panel(
            key=f"choose {self._page}",
            title=title,
            blocks=blocks,
            values={},
            back=back_button(Command("show-page", "first")),
            focus=self._way_in,
        )

    def _setting_page(self) -> Panel:
        return Panel(
            key="choose setting",
            title=_(self._picked.title),
            blocks=blocks_to_ask(self._picked, self.visit),
            values=self.values,
            back=back_button(Command("show-page", self._page)),
            refusals=self.refusals(),
        )

    def _two_people(self) -> Switch:
        """Return the switch, with the faces of the two who would play."""
        seats = Rules(None, humans=self.values["humans"])
        return Switch(
            label=_("Two people on this device"),
            pictures=portraits_for(seats, self.visit.memory.read(PREFERENCES)),
            is_on=self._is_for_two(),
            command=Command("toggle-two-people"),
        )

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
