"""Make a Lesson: a teacher picks what is asked, sees the questions, and gets a locked link."""

from war.engine.game import Game
from war.engine.values import OptionError
from war.messages import _, number
from war.options.checked import Rules
from war.options.declared import RULES
from war.options.games import BY_KEY, GAMES
from war.play.modes.lesson import go_on
from war.play.page.address import query_to_share
from war.play.panels.form import Form
from war.play.panels.report import comparison
from war.play.views.blocks import (
    Block,
    Buttons,
    Field,
    Link,
    Pairs,
    QrCode,
    Subheading,
    copying_refused,
)
from war.play.views.table import Button, Panel
from war.text.narrator import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit
    from war.play.terms import Action

_FIELDS = ("math", "numbers", "table", "negatives", "questions", "humans", "ask")
_CODE_LENGTH = 6  # short enough to copy from the board, and it keeps the QR code coarse


class LessonMaker(Form):
    def __init__(self, visit: Visit, close: Action, redraw: Action) -> None:
        super().__init__(visit, close)
        self._redraw = redraw
        self._copying = ("", False)  # the link that was last to be copied, and whether it was
        self._code = visit.device.fresh_code()[:_CODE_LENGTH]
        self.set("lesson", "learn-add")

    def set(self, field: str, text: str) -> None:
        super().set(field, text)
        if field == "lesson":
            rules = Rules(None, humans=self.values.get("humans"), **BY_KEY[text].rules)
            self.fill_from(rules, RULES)

    def act(self, name: str, value: str) -> None:
        rules = self._rules()
        if name == "redeal":
            self._code = self.visit.device.fresh_code()[:_CODE_LENGTH]
        elif name == "try" and rules:
            self.deal(rules)
        elif name == "copy" and rules:
            link = self._link(rules)
            self.visit.device.copy(link, lambda worked: self._note_copying(link, worked))

    def view(self) -> Panel:
        rules = self._rules()
        fields = self.fields(_FIELDS, "")
        lessons = [
            (game.key, f"{_(game.title)} ({_('Age {age}+', age=game.age)})")
            for game in GAMES
            if game.age
        ]
        fields.fields.insert(0, Field(name="lesson", label=_("Start from"), choices=lessons))
        blocks: list[Block] = [fields]
        blocks += self._lesson(rules) if rules else self.refusal()
        return Panel(key="make-lesson", title=_("Make a Lesson"), blocks=blocks, values=self.values)

    def _rules(self) -> Rules | None:
        given = {name: self.values[name] for name in self.shown(_FIELDS)}
        given["questions"] = given["questions"].strip() or "10"
        self.error = None
        try:
            return Rules(None, learn=True, deal=self._code, **given)
        except OptionError as error:
            self.error = error
            return None

    def _link(self, rules: Rules) -> str:
        return self.visit.device.link(query_to_share(self.visit.device, rules, is_locked=True))

    def _lesson(self, rules: Rules) -> list[Block]:
        link = self._link(rules)
        about = _("Everyone who opens this link gets the same questions.")
        buttons = [
            Button(label=_("Copy Link"), command="dialog copy"),
            Button(label=_("Other Questions"), command="dialog redeal"),
            Button(label=_("Try It"), command="dialog try", is_enabled=self.visit.may_deal),
        ]
        failure = _("Part of the game could not be downloaded. Check your connection.")
        if self._copying == (link, True):
            about = sentences(_("Link copied."), about)
        elif self._copying == (link, False):
            about = copying_refused()
        listed = [(f"{number(n + 1)}.", text) for n, text in enumerate(questions_of(rules))]
        return [
            Link(address=link, about=about, is_lesson=True),
            Buttons(buttons=buttons),
            QrCode(address=link, label=_("The link as a QR code"), failure=failure),
            Subheading(text=_("Questions")),
            Pairs(style="questions", pairs=listed),
        ]

    def _note_copying(self, link: str, worked: bool) -> None:
        self._copying = link, worked
        self._redraw()


def questions_of(rules: Rules) -> list[str]:
    game = Game(rules, rules.deal or "")
    questions: list[str] = []
    while not game.outcome:
        questions += [comparison(rules, lays) for lays in game.play_round().reveals()]
        go_on(game, rules, len(questions))
    return questions[: rules.questions]
