"""Knows which panel is open over the table, and passes commands on to it."""

from war.messages import _
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.panels.chooser import Chooser
from war.play.panels.dialog import Dialog
from war.play.panels.ending import ending_of
from war.play.panels.form import Form
from war.play.panels.help import Help
from war.play.panels.house_rules import HouseRules
from war.play.panels.lesson_maker import LessonMaker
from war.play.panels.report import Report
from war.play.panels.settings import Settings
from war.play.panels.story import StorySoFar
from war.play.views.blocks import Panel
from war.play.views.button import Button
from war.play.views.table import Notice
from war.text.narrator import sentences
from war.text.refusals import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.panels.ending import Sharing
    from war.play.terms import Action, DialogName


class Panels:
    def __init__(self, visit: Visit, redraw: Action) -> None:
        self._visit = visit
        self._redraw = redraw
        self._dialog: Dialog | None = None
        self._open_name: DialogName | None = None
        self._report: Report | None = None
        self._shared_game = 0  # the game that Share was last pressed for, counted from 1
        self._sharing: Sharing = "no"
        settings = Settings(visit, redraw)
        self._openers: dict[DialogName, Callable[[], Dialog]] = {
            "choose": lambda: Chooser(visit, self.close, self._humans(), self._open_name),
            "house-rules": lambda: HouseRules(visit, self.close, self._humans()),
            "make-lesson": lambda: LessonMaker(visit, self.close, self._humans(), redraw),
            "story": lambda: StorySoFar(visit, self._lesson_report),
            "settings": settings.open,
            "help": lambda: Help(visit),
        }

    def open(self, name: DialogName) -> None:
        dialog = self._openers[name]()
        if isinstance(dialog, Form) and self._visit.frame.lock:
            return  # A form would deal another game, which a locked link does not allow.
        self._dialog = dialog
        self._open_name = name
        self._visit.set_paused("dialog", True)

    def close(self) -> None:
        if self._dialog:
            self._dialog = None
            self._open_name = None
            self._visit.set_paused("dialog", False)

    def do(self, command: Command) -> None:
        """Pass a command to the open dialog or, if there is none, to a lesson's result."""
        panel = self._dialog or self._lesson_report()
        if panel:
            panel.do(command)
            self._redraw()

    def dialog(self) -> Panel | None:
        return self._dialog.view() if self._dialog else None

    def ending(self) -> Panel:
        is_this_game = self._shared_game == self._visit.games_dealt
        sharing = self._sharing if is_this_game else "no"
        return ending_of(self._visit, sharing, self._lesson_report())

    def refusal(self) -> Notice:
        error = self._visit.refusal
        assert error
        title = _("This link can’t start a game")
        if self._visit.frame.lock:
            advice = _("Please ask whoever gave it to you for another.")
            return Notice(title=title, text=sentences(explain(error), advice))
        button = Button(label=_("Play Classic War"), command=Command("classic"))
        return Notice(title=title, text=explain(error), button=button)

    def share(self) -> None:
        visit = self._visit
        if not visit.sitting.is_over or visit.frame.lock:
            return
        game = visit.games_dealt

        def show_link(was_copied: bool) -> None:
            self._shared_game = game
            self._sharing = "copied" if was_copied else "shown"
            self._redraw()

        # The link is always shown, since a frame may be denied both sharing and the clipboard.
        show_link(False)
        visit.device.share(visit.link(), show_link)

    def _humans(self) -> str:
        """Return how many people the next form is for. The choice carries from form to form."""
        if isinstance(self._dialog, Form):
            return self._dialog.values["humans"]
        return self._visit.rules.text("humans")

    def _lesson_report(self) -> Report | None:
        """Return the report on the lesson at the table. It lasts as long as that lesson does."""
        lesson = self._visit.sitting.lesson
        if not lesson:
            self._report = None
        elif not self._report or self._report.lesson is not lesson:
            self._report = Report(self._visit, lesson, self._redraw)
        return self._report
