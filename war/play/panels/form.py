"""What the dialogs that deal a game share: typed values, and a refusal that marks its fields."""

from war.engine.values import OptionError
from war.messages import _
from war.options.applies import applies
from war.options.checked import Rules
from war.play.page.visit import Visit
from war.play.views.blocks import Block, Dialog, Field, Fields, Refusal, field_for
from war.text.refusals import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.play.terms import Action


class Form(Dialog):
    def __init__(self, visit: Visit, close: Action) -> None:
        self.visit = visit
        self.values: dict[str, str] = {}
        self.error: OptionError | None = None
        self._close = close
        self._attempts = 0

    def do(self, name: str, value: str) -> None:
        if name == "set":
            field, _space, text = value.partition(" ")
            self.set(field, text)
        else:
            self.act(name, value)

    def set(self, field: str, text: str) -> None:
        self.values[field] = text

    def act(self, name: str, value: str) -> None:
        raise NotImplementedError

    def fill_from(self, rules: Rules, names: Sequence[str]) -> None:
        self.values.update({name: rules.text(name).replace("none", "") for name in names})

    def shown(self, names: Sequence[str]) -> list[str]:
        """A field that does not apply is neither shown nor heeded."""
        return [name for name in names if applies(name, self.values)]

    def fields(self, names: Sequence[str], command: str) -> Fields:
        return Fields(fields=[self._field(name, command) for name in self.shown(names)])

    def deal(self, rules: Rules) -> None:
        if self.visit.may_deal:
            self.visit.deal(rules)
            self._close()

    def refuse(self, error: OptionError) -> None:
        self.error = error
        self._attempts += 1

    def is_refused(self, name: str) -> bool:
        return self.error is not None and name in self.error.names

    def refusal(self) -> list[Block]:
        if not self.error:
            return []
        return [Refusal(text=explain(self.error, in_form=True), attempt=self._attempts)]

    def _field(self, name: str, command: str) -> Field:
        if name == "humans":
            choices = [("1", _("One person")), ("2", _("Two people"))]
            return Field(name=name, label=_("On this device"), choices=choices)
        return field_for(name, command, self.is_refused(name))
