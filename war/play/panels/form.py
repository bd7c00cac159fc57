"""The base class of the dialogs that deal a game. It holds what was typed, and any refusal."""

from war.messages import _
from war.options.applies import applies
from war.options.checked import Rules
from war.options.errors import OptionError
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.panels.dialog import Dialog, field_for
from war.play.views.blocks import Block, Field, Fields, Refusal
from war.text.refusals import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.play.terms import Action


class Form(Dialog):
    def __init__(self, visit: Visit, close: Action) -> None:
        self.visit = visit
        self.close = close
        self.values: dict[str, str] = {}
        self.error: OptionError | None = None
        self._attempts = 0

    def do(self, command: Command) -> None:
        if command.name == "set-field":
            self.values[command.field] = command.value

    def fill_from(self, rules: Rules, names: Sequence[str]) -> None:
        for name in names:
            text = rules.text(name)
            self.values[name] = "" if text == "none" else text

    def applicable(self, names: Sequence[str]) -> list[str]:
        """Return those of `names` that apply to the game. The others are not shown or heeded."""
        return [name for name in names if applies(name, self.values)]

    def fields(self, names: Sequence[str], on_enter: Command | None) -> Fields:
        return Fields(fields=[self._field(name, on_enter) for name in self.applicable(names)])

    def deal(self, rules: Rules) -> None:
        if self.visit.may_deal:
            self.visit.deal(rules)
            self.close()

    def refuse(self, error: OptionError) -> None:
        self.error = error
        self._attempts += 1

    def is_refused(self, name: str) -> bool:
        return self.error is not None and name in self.error.names

    def refusal_blocks(self) -> list[Block]:
        if not self.error:
            return []
        return [Refusal(text=explain(self.error, in_form=True), attempt=self._attempts)]

    def _field(self, name: str, on_enter: Command | None) -> Field:
        if name == "humans":
            choices = [("1", _("One person")), ("2", _("Two people"))]
            return Field(name=name, label=_("On this device"), choices=choices)
        return field_for(name, on_enter, self.is_refused(name))
