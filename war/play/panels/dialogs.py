"""Which panel is open, and the commands that go to it."""

from war.messages import _
from war.play.page.visit import Visit
from war.play.panels.chooser import Chooser
from war.play.panels.ending import ending_of
from war.play.panels.form import Form
from war.play.panels.help import Help
from war.play.panels.house_rules import HouseRules
from war.play.panels.lesson_maker import LessonMaker
from war.play.panels.report import Report
from war.play.panels.settings import Settings
from war.play.panels.story import StorySoFar
from war.play.views.blocks import Dialog
from war.play.views.table import Button, Notice, Panel
from war.text.narrator import sentences
from war.text.refusals import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.panels.ending import Sharing
    from war.play.terms import Action


class Dialogs:
    def __init__(self, visit: Visit, redraw: Action) -> None:
        self._visit = visit
        self._redraw = redraw
        self._open: Dialog | None = None
        self._shared: tuple[int, Sharing] = (0, "no")  # which game, and how far
        self._report: Report | None = None
        settings = Settings(visit, redraw)
        self._makers: dict[str, Callable[[], Dialog]] = {
            "choose": lambda: Chooser(visit, self.close),
            "house-rules": lambda: HouseRules(visit, self.close),
            "make-lesson": lambda: LessonMaker(visit, self.close, self._redraw),
            "story": lambda: StorySoFar(visit, self.report),
            "settings": settings.open,
            "help": lambda: Help(visit),
        }

    def open(self, kind: str) -> None:
        dialog = self._makers[kind]()
        if not (isinstance(dialog, Form) and self._visit.frame.lock):
            self._open = dialog
            self._visit.hold("dialog", True)

    def close(self) -> None:
        if self._open:
            self._open = None
            self._visit.hold("dialog", False)

    def do(self, command: str) -> None:
        if self._open:
            name, _space, value = command.partition(" ")
            self._open.do(name, value)
            self._redraw()

    def report(self) -> Report | None:
        lesson = self._visit.sitting.lesson
        if not (self._report and self._report.lesson is lesson):
            self._report = Report(self._visit, lesson, self._redraw) if lesson else None
        return self._report

    def tell_report(self, command: str) -> None:
        report = self.report()
        if report:
            name, _space, value = command.partition(" ")
            report.do(name, value)
            self._redraw()

    def view(self) -> Panel | None:
        return self._open.view() if self._open else None

    def share(self) -> None:
        """The link is always shown too, since a frame may be refused both sheet and clipboard."""
        visit, game = self._visit, self._visit.games_dealt
        if visit.sitting.is_over and not visit.frame.lock:
            self._note_sharing(game, "shown")
            visit.device.share(
                visit.link(),
                lambda worked: self._note_sharing(game, "copied" if worked else "shown"),
            )

    def ending(self) -> Panel:
        game, sharing = self._shared
        is_this_game = game == self._visit.games_dealt
        return ending_of(self._visit, sharing if is_this_game else "no", self.report())

    def refusal(self) -> Notice:
        error, title = self._visit.refusal, _("This link can’t start a game")
        assert error
        if self._visit.frame.lock:
            advice = _("Please ask whoever gave it to you for another.")
            return Notice(title=title, text=sentences(explain(error), advice))
        button = Button(label=_("Play Classic War"), command="classic")
        return Notice(title=title, text=explain(error), button=button)

    def _note_sharing(self, game: int, sharing: Sharing) -> None:
        self._shared = game, sharing
        self._redraw()
