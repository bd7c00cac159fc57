"""The Make a Lesson dialog: a teacher picks what is asked, sees the questions, and gets a link."""

from war.engine.game import Game
from war.messages import _, number
from war.options.checked import Rules
from war.options.games import BY_KEY, GAMES
from war.play.commands import Command
from war.play.page.address import query_to_share
from war.play.panels.dialog import back_button, copying_refused
from war.play.panels.form import Form
from war.play.panels.report import comparison
from war.play.table.lesson import end_or_deal_again
from war.play.views.blocks import Block, Buttons, Field, Link, Pairs, Panel, QrCode, Subheading
from war.play.views.button import Button
from war.text.narrator import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit
    from war.play.terms import Action

_FIELDS = ("math", "numbers", "table", "negatives", "questions", "humans", "ask")
# A deal code of this length is short enough to copy from the board, and keeps the QR code coarse.
_CODE_LENGTH = 6


class LessonMaker(Form):
    def __init__(self, visit: Visit, close: Action, humans: str, redraw: Action) -> None:
        super().__init__(visit, close, humans)
        self._redraw = redraw
        self._link_to_copy = ""  # the link that Copy Link was last pressed for
        self._was_copied = False
        self._code = self._fresh_code()
        self._start_from("learn-add")

    def do(self, command: Command) -> None:
        if command.name == "set-field" and command.field == "lesson":
            self._start_from(command.value)
        elif command.name == "redeal":
            self._code = self._fresh_code()
        elif command.name == "deal":
            self.submit()
        elif command.name == "copy":
            self._copy_link()
        else:
            super().do(command)

    def view(self) -> Panel:
        rules = self.check()
        fields = self.fields(_FIELDS, on_enter=None)
        fields.fields.insert(0, _ready_made_lessons())
        blocks: list[Block] = [fields]
        if rules:
            blocks += self._link_and_questions(rules)
        return Panel(
            key="make-lesson",
            title=_("Make a Lesson"),
            blocks=blocks,
            values=self.values,
            back=back_button(Command("choose")),
            refusals=self.refusals(),
        )

    def given(self) -> dict[str, str]:
        given = {name: self.values[name] for name in self.applicable(_FIELDS)}
        given["questions"] = given["questions"].strip() or "10"
        given["learn"] = "on"
        given["deal"] = self._code
        return given

    def _fresh_code(self) -> str:
        return self.visit.device.fresh_code()[:_CODE_LENGTH]

    def _start_from(self, key: str) -> None:
        """Fill the form from a ready-made lesson, but keep the number of pupils."""
        self.values["lesson"] = key
        self.fill_from(Rules(None, **BY_KEY[key].rules))

    def _link(self, rules: Rules) -> str:
        return self.visit.device.link(query_to_share(self.visit.device, rules, is_locked=True))

    def _copy_link(self) -> None:
        rules = self.check()
        if not rules:
            return
        link = self._link(rules)

        def on_done(was_copied: bool) -> None:
            self._link_to_copy = link
            self._was_copied = was_copied
            self._redraw()

        self.visit.device.copy(link, on_done)

    def _link_and_questions(self, rules: Rules) -> list[Block]:
        link = self._link(rules)
        about = _("Everyone who opens this link gets the same questions.")
        if link == self._link_to_copy:
            about = sentences(_("Link copied."), about) if self._was_copied else copying_refused()
        buttons = [
            Button(label=_("Copy Link"), command=Command("copy")),
            Button(label=_("Other Questions"), command=Command("redeal")),
            Button(label=_("Try It"), command=Command("deal"), is_enabled=self.visit.may_deal),
        ]
        failure = _("Part of the game could not be downloaded. Check your connection.")
        questions = [
            (f"{number(place)}.", text) for place, text in enumerate(questions_of(rules), 1)
        ]
        return [
            Link(address=link, about=about, is_lesson=True),
            Buttons(buttons=buttons),
            QrCode(address=link, label=_("The link as a QR code"), failure=failure),
            Subheading(text=_("Questions")),
            Pairs(style="questions", pairs=questions),
        ]


def questions_of(rules: Rules) -> list[str]:
    """Play a lesson through out of sight, and return what it will ask."""
    game = Game(rules, rules.deal or "")
    questions: list[str] = []
    while not game.outcome:
        questions += [comparison(rules, lays) for lays in game.play_round().reveals()]
        end_or_deal_again(game, rules, len(questions))
    return questions[: rules.questions]


def _ready_made_lessons() -> Field:
    choices = []
    for game in GAMES:
        if game.group == "learn":
            age = _("Age {age}+", age=game.age)
            choices.append((game.key, f"{_(game.title)} ({age})"))
    return Field(name="lesson", label=_("Start from"), choices=choices)
