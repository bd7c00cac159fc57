"""The way in and out of a visit: every input is one of these commands, and `view` is the answer."""

from war.messages import _
from war.play.keys import key_command
from war.play.page.visit import Visit
from war.play.presenters.table import setup_of, table_of
from war.play.views.table import Button, Notice, PageView, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from war.play.device import Device
    from war.play.panels.dialogs import Dialogs
    from war.play.terms import Cue, Effect

    # When a command may run: with the first download, only with the rest, or in a refused game too.
    Needs = Literal["first", "rest", "always"]


class Controller:
    def __init__(self, device: Device, show: Callable[[Cue], None]) -> None:
        self.visit = visit = Visit(device, show)
        self._show = show
        self._rest: Literal["coming", "here", "failed"] = "coming"
        self._waiting = ""  # a command that needs the rest
        self._dialogs: Dialogs | None = None
        self._heading_of = 0
        # A command is a name, and what follows its first space is its value.
        self._commands: dict[str, tuple[Needs, Callable[[str], None]]] = {
            "flip": ("first", lambda _v: visit.sitting.flip()),
            "turn": ("first", lambda seat: visit.sitting.turn(int(seat))),
            "type": ("first", lambda key: visit.sitting.type(key)),
            "slap": ("first", lambda seat: visit.sitting.slap(int(seat))),
            "slap-held": ("first", lambda seat: visit.sitting.slap(int(seat), key_held=True)),
            "answer": ("first", lambda v: visit.sitting.answer(None if v == "tie" else int(v))),
            "digit": ("first", lambda digit: visit.sitting.answer_by_digit(digit)),
            "pause": ("first", lambda _v: visit.toggle_pause()),
            "new": ("first", lambda _v: self._if_may_deal(visit.new_game)),
            "sound": ("first", lambda _v: self._toggle_sound()),
            "auto": ("rest", lambda _v: visit.sitting.toggle_auto()),
            "skip": ("rest", lambda _v: visit.sitting.toggle_skip()),
            "continue": ("rest", lambda _v: self._if_may_deal(visit.continue_game)),
            "choose": ("rest", lambda _v: self._panels().open("choose")),
            "house-rules": ("rest", lambda _v: self._panels().open("house-rules")),
            "make-lesson": ("rest", lambda _v: self._panels().open("make-lesson")),
            "report": ("rest", lambda command: self._panels().tell_report(command)),
            "full-screen": ("rest", lambda _v: device.toggle_full_screen()),
            "story": ("rest", lambda _v: self._panels().open("story")),
            "settings": ("rest", lambda _v: self._panels().open("settings")),
            "help": ("rest", lambda _v: self._panels().open("help")),
            "close": ("rest", lambda _v: self._panels().close()),
            "dialog": ("rest", lambda command: self._panels().do(command)),
            "share": ("rest", lambda _v: self._panels().share()),
            "classic": ("always", lambda _v: visit.play_classic()),
            "retry": ("always", lambda _v: self._download()),
            "hidden": ("always", lambda _v: visit.set_hidden(True)),
            "seen": ("always", lambda _v: visit.set_hidden(False)),
            "redraw": ("always", lambda _v: show("")),
            "return": ("always", lambda _v: self._start_over()),
            "host-pause": ("always", lambda _v: visit.hold("host", True)),
            "host-resume": ("always", lambda _v: visit.hold("host", False)),
            "host-new": ("first", lambda _v: visit.new_game()),
            "host-mute": ("always", lambda _v: visit.mute(True)),
            "host-unmute": ("always", lambda _v: visit.mute(False)),
        }

    def start(self) -> None:
        self.visit.start()
        self._download()

    def do(self, command: str) -> None:
        """One that is unknown, or that makes no sense just now, does nothing."""
        name, _space, value = command.partition(" ")
        if name not in self._commands:
            return
        needs, action = self._commands[name]
        if needs != "always":
            if self.visit.refusal:
                return
            if needs == "rest" and self._rest != "here":
                self._waiting = command
                self._download()
                return
            if self._waiting:  # its turn has come, or the player has moved on
                self._waiting = ""
                self._show("")
        action(value)

    def command_for_key(self, key: str, code: str, is_held: bool) -> str:
        """Of held keys only a slap repeats, so that holding one down is slapping early."""
        command = key_command(self.visit.sitting, key, code, self.visit.preferences.keys)
        if is_held:
            return command.replace("slap", "slap-held") if command.startswith("slap") else ""
        return command

    def view(self, cue: Cue = "") -> PageView:
        visit = self.visit
        if self._heading_of != visit.games_dealt:
            self._heading_of, self._heading = visit.games_dealt, setup_of(visit)
        is_over, is_here = visit.sitting.is_over, self._rest == "here"
        dialog = self._dialogs.view() if self._dialogs else None
        ending = self._panels().ending() if is_over and is_here else None
        refusal = self._panels().refusal() if visit.refusal and is_here else None
        is_needed = bool(self._waiting or is_over or visit.refusal)
        return PageView(
            table=table_of(visit, self._heading, ending),
            theme=visit.preferences.theme,
            dialog=dialog,
            ending=ending,
            refusal=refusal,
            notice=self._notice() if is_needed and not is_here else None,
            effect=self._effect(cue),
            aloud=self._aloud(ending),
            is_downloaded=is_here,
            screen=(visit.games_dealt, dialog and dialog.key, is_over, visit.sitting.judge.turn),
        )

    def _toggle_sound(self) -> None:
        self.visit.prefer("sound", not self.visit.preferences.sound)

    def _if_may_deal(self, action: Callable[[], None]) -> None:
        if self.visit.may_deal:
            action()

    def _start_over(self) -> None:
        """Back or Forward has brought the old page out of the browser's cache."""
        if self._dialogs:
            self._dialogs.close()
        if not self.visit.sitting.lesson:
            self.visit.start()

    def _panels(self) -> Dialogs:
        if not self._dialogs:
            from war.play.panels.dialogs import Dialogs

            self._dialogs = Dialogs(self.visit, lambda: self._show(""))
        return self._dialogs

    def _download(self) -> None:
        if self._rest != "here":
            self._rest = "coming"
            if self._waiting or self.visit.sitting.is_over or self.visit.refusal:
                self._show("")
            self.visit.device.download_in_background(self._downloaded)

    def _downloaded(self, arrived: bool) -> None:
        if self._rest == "here":
            return
        self._rest = "here" if arrived else "failed"
        if arrived:
            self.visit.on_rule_code_arrived()
            self.do(self._waiting)
        self._show("")

    def _notice(self) -> Notice:
        if self._rest == "coming":
            return Notice(text=_("Loading…"))
        return Notice(
            text=_("Part of the game could not be downloaded. Check your connection."),
            button=Button(label=_("Try Again"), command="retry"),
        )

    def _aloud(self, ending: Panel | None) -> tuple[str, int] | None:
        visit = self.visit
        if visit.is_muted or not visit.preferences.voice:
            return None
        commentary = visit.sitting.commentary
        return (ending.title, 0) if ending else (commentary.aloud, commentary.times_spoken)

    def _effect(self, cue: Cue) -> Effect | None:
        visit = self.visit
        if not cue or visit.is_muted or not visit.preferences.sound or self._rest != "here":
            return None
        from war.play.presenters.sounds import effect_of

        return effect_of(visit.sitting, cue)
