"""The way in and out of the game: `do` takes every command, and `view` says what to draw."""

from war.messages import _
from war.play.commands import Command
from war.play.keys import MAIN_KEYS, Key
from war.play.page.visit import Visit
from war.play.presenters.table import setup_of, table_of
from war.play.views.button import Button
from war.play.views.table import Notice, PageView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from war.play.device import Device
    from war.play.panels.panels import Panels
    from war.play.terms import CommandName, Cue, Effect
    from war.play.views.blocks import Panel

    Handlers = dict[CommandName, Callable[[Command], None]]


class Controller:
    """`show` is called after every change, and should then draw the `view`."""

    def __init__(self, device: Device, show: Callable[[Cue], None]) -> None:
        self.visit = Visit(device, show)
        self._show = show
        # Dialogs, the ending and Auto Play are downloaded in the background, after the table.
        self._download: Literal["under way", "done", "failed"] = "under way"
        self._command_awaiting_download: Command | None = None
        self._panels: Panels | None = None
        # The setup is worked out once a game, and this is the count of games at which it last was.
        self._setup_game_number = 0
        self._page_handlers = self._handlers_for_page()
        self._table_handlers = self._handlers_for_table()
        self._download_handlers = self._handlers_that_need_download()

    def start(self) -> None:
        self.visit.start()
        self._start_download()

    def do(self, command: Command) -> None:
        """Carry out a command. One that makes no sense just now does nothing."""
        name = command.name
        if name in self._page_handlers:
            self._page_handlers[name](command)
        elif name in self._table_handlers:
            self._do_in_game(command, self._table_handlers[name])
        elif name in self._download_handlers:
            self._do_once_downloaded(command)
        else:
            raise ValueError(f"there is no command {name!r}")

    def command_for_key(self, name: str, code: str, is_held: bool) -> Command | None:
        key = Key(name, code, is_held, self.visit.preferences.keys)
        if name in MAIN_KEYS and self.visit.is_paused_by("player"):
            return None if is_held else Command("pause")  # The big button is Resume.
        return self.visit.sitting.mode.command_for_key(key)

    def view(self, cue: Cue = "") -> PageView:
        visit = self.visit
        sitting = visit.sitting
        if self._setup_game_number != visit.games_dealt:
            self._setup_game_number = visit.games_dealt
            self._setup = setup_of(visit)

        dialog = self._panels.dialog() if self._panels else None
        ending = refusal = notice = None
        if self._download == "done":
            if sitting.is_over:
                ending = self._get_panels().ending()
            if visit.refusal:
                refusal = self._get_panels().refusal()
        elif self._is_download_awaited():
            notice = self._download_notice()

        dialog_key = dialog.key if dialog else None
        return PageView(
            table=table_of(visit, self._setup, ending),
            theme=visit.preferences.theme,
            dialog=dialog,
            ending=ending,
            refusal=refusal,
            notice=notice,
            effect=self._sound_effect(cue),
            aloud=self._words_to_say(ending),
            is_downloaded=self._download == "done",
            screen=(visit.games_dealt, dialog_key, sitting.is_over, sitting.mode.prompt_count),
        )

    def _handlers_for_page(self) -> Handlers:
        """These commands work at any time, even when the address has been refused."""
        visit = self.visit
        return {
            "classic": lambda _command: visit.play_classic(),
            "retry": lambda _command: self._start_download(),
            "hidden": lambda _command: visit.set_hidden(True),
            "seen": lambda _command: visit.set_hidden(False),
            "redraw": lambda _command: self._redraw(),
            "return": lambda _command: self._start_over(),
            "host-pause": lambda _command: visit.set_paused("host", True),
            "host-resume": lambda _command: visit.set_paused("host", False),
            "host-mute": lambda _command: visit.set_muted(True),
            "host-unmute": lambda _command: visit.set_muted(False),
        }

    def _handlers_for_table(self) -> Handlers:
        """These commands work as soon as there is a game on the table."""
        visit = self.visit
        return {
            "flip": lambda _command: visit.sitting.flip(),
            "pause": lambda _command: visit.toggle_pause(),
            "sound": lambda _command: visit.prefer("sound", not visit.preferences.sound),
            "new": self._new_game_unless_host_has_paused,
            "host-new": lambda _command: visit.new_game(),
            "turn": self._pass_to_mode,
            "slap": self._pass_to_mode,
            "slap-held": self._pass_to_mode,
            "answer": self._pass_to_mode,
            "answer-tie": self._pass_to_mode,
            "answer-by-digit": self._pass_to_mode,
            "type-digit": self._pass_to_mode,
            "type-minus": self._pass_to_mode,
            "erase": self._pass_to_mode,
            "check": self._pass_to_mode,
        }

    def _handlers_that_need_download(self) -> Handlers:
        """These commands wait until the background download has arrived."""
        visit = self.visit
        return {
            "auto": lambda _command: visit.sitting.toggle_auto_play(),
            "skip": lambda _command: visit.toggle_skip(),
            "undo-skip": lambda _command: visit.undo_skip(),
            "continue": lambda _command: visit.continue_game(),
            "full-screen": lambda _command: visit.device.toggle_full_screen(),
            "choose": lambda _command: self._get_panels().open("choose"),
            "house-rules": lambda _command: self._get_panels().open("house-rules"),
            "make-lesson": lambda _command: self._get_panels().open("make-lesson"),
            "story": lambda _command: self._get_panels().open("story"),
            "settings": lambda _command: self._get_panels().open("settings"),
            "help": lambda _command: self._get_panels().open("help"),
            "close": lambda _command: self._get_panels().close(),
            "share": lambda _command: self._get_panels().share(),
            "set-field": self._pass_to_panel,
            "browse-field": self._pass_to_panel,
            "pick-game": self._pass_to_panel,
            "pick-setting": self._pass_to_panel,
            "show-page": self._pass_to_panel,
            "toggle-two-people": self._pass_to_panel,
            "reset-rules": self._pass_to_panel,
            "restore-game": self._pass_to_panel,
            "deal": self._pass_to_panel,
            "redeal": self._pass_to_panel,
            "copy": self._pass_to_panel,
            "print": self._pass_to_panel,
            "change-language": self._pass_to_panel,
            "clear-record": self._pass_to_panel,
            "restore-record": self._pass_to_panel,
            "clear-lessons": self._pass_to_panel,
            "restore-lessons": self._pass_to_panel,
            "clear-score": self._pass_to_panel,
            "restore-score": self._pass_to_panel,
        }

    def _do_in_game(self, command: Command, handler: Callable[[Command], None]) -> None:
        if self.visit.refusal:
            return
        # Either the waiting command is being carried out now, or the player has moved on from it.
        if self._command_awaiting_download:
            self._command_awaiting_download = None
            self._redraw()
        handler(command)

    def _do_once_downloaded(self, command: Command) -> None:
        if self._download == "done":
            self._do_in_game(command, self._download_handlers[command.name])
        elif not self.visit.refusal:
            self._command_awaiting_download = command
            self._start_download()

    def _pass_to_mode(self, command: Command) -> None:
        sitting = self.visit.sitting
        if sitting.state != "paused":
            sitting.mode.do(command)

    def _pass_to_panel(self, command: Command) -> None:
        self._get_panels().do(command)

    def _new_game_unless_host_has_paused(self, _command: Command) -> None:
        if self.visit.may_deal:
            self.visit.new_game()

    def _start_over(self) -> None:
        """Behave as a freshly loaded page would. A lesson stays, since a reload restores it too."""
        if self._panels:
            self._panels.close()
        if not self.visit.sitting.lesson:
            self.visit.start()

    def _redraw(self) -> None:
        self._show("")

    def _get_panels(self) -> Panels:
        if not self._panels:
            from war.play.panels.panels import Panels

            self._panels = Panels(self.visit, self._redraw)
        return self._panels

    def _start_download(self) -> None:
        if self._download == "done":
            return
        self._download = "under way"
        if self._is_download_awaited():
            self._redraw()
        self.visit.device.download_in_background(self._on_download_ended)

    def _on_download_ended(self, has_arrived: bool) -> None:
        if self._download == "done":
            return
        if has_arrived:
            self._download = "done"
            self.visit.on_all_downloaded()
            if self._command_awaiting_download:
                self.do(self._command_awaiting_download)
        else:
            self._download = "failed"
        self._redraw()

    def _is_download_awaited(self) -> bool:
        visit = self.visit
        return bool(self._command_awaiting_download or visit.sitting.is_over or visit.refusal)

    def _download_notice(self) -> Notice:
        if self._download == "under way":
            return Notice(text=_("Loading…"))
        return Notice(
            text=_("Part of the game could not be downloaded. Check your connection."),
            button=Button(label=_("Try Again"), command=Command("retry")),
        )

    def _words_to_say(self, ending: Panel | None) -> tuple[str, int] | None:
        visit = self.visit
        if visit.is_muted or not visit.preferences.voice:
            return None
        if ending:
            return ending.title, 0
        commentary = visit.sitting.commentary
        return commentary.for_voice, commentary.times_spoken

    def _sound_effect(self, cue: Cue) -> Effect | None:
        visit = self.visit
        is_silent = visit.is_muted or not visit.preferences.sound
        if not cue or is_silent or self._download != "done":
            return None
        from war.play.presenters.sounds import effect_of

        return effect_of(visit.sitting, cue)
