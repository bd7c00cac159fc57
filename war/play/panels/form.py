"""The base class of the dialogs that deal a game. It holds what was typed, and any refusals."""

from war.messages import _
from war.options.applies import applies
from war.options.checked import Rules
from war.options.declared import RULES
from war.options.errors import OptionError
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.panels.dialog import Dialog, field_for
from war.play.views.blocks import Field, FieldRefusal, Fields
from war.text.refusals import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.play.terms import Action


class Form(Dialog):
    def __init__(self, visit: Visit, close: Action, humans: str) -> None:
        self.visit = visit
        self.close = close
        self.values = {"humans": humans}
        self._errors: list[OptionError] = []
        self._attempts = 0

    def given(self) -> dict[str, str]:
        """Return the options that the form would deal with, as they were typed."""
        raise NotImplementedError

    def do(self, command: Command) -> None:
        if command.name == "set-field":
            self.values[command.field] = command.value
            self._recheck()

    def fill_from(self, rules: Rules) -> None:
        """Fill in every rule, but keep the number of people."""
        for name in RULES:
            if name != "humans":
                text = rules.text(name)
                self.values[name] = "" if text == "none" else text
        self.clear_refusals()

    def applicable(self, names: Sequence[str]) -> list[str]:
        """Return those of `names` that apply to the game. The others are not shown or heeded."""
        return [name for name in names if applies(name, self.values)]

    def fields(self, names: Sequence[str], on_enter: Command | None) -> Fields:
        return Fields(fields=[_field(name, on_enter) for name in self.applicable(names)])

    def check(self) -> Rules | None:
        """Return the rules that the form holds, or refuse each faulty field and return None."""
        rules, self._errors = _read(self.given())
        return rules

    def submit(self) -> Rules | None:
        """Deal what the form holds, and return its rules. Return None if nothing was dealt."""
        self._attempts += 1
        rules = self.check()
        if not rules or not self.visit.may_deal:
            return None
        self.visit.deal(rules)
        self.close()
        return rules

    def refusals(self) -> list[FieldRefusal]:
        return [
            FieldRefusal(
                names=error.names, text=explain(error, in_form=True), attempt=self._attempts
            )
            for error in self._errors
        ]

    def clear_refusals(self) -> None:
        self._errors = []

    def _recheck(self) -> None:
        """Drop the refusals that have been put right. A field that is half typed gets none."""
        if self._errors:
            refused = [error.names[0] for error in self._errors]
            _rules, errors = _read(self.given())
            self._errors = [error for error in errors if error.names[0] in refused]


def _read(given: dict[str, str]) -> tuple[Rules | None, list[OptionError]]:
    """Return the rules that are `given`, or else None and what is wrong with each field."""
    errors: list[OptionError] = []
    rest = dict(given)
    while True:
        try:
            rules = Rules(None, **rest)
        except OptionError as error:
            if error.names[0] not in [earlier.names[0] for earlier in errors]:
                errors.append(error)
            # The search goes on without the option at fault. Of a refused pair that is the
            # second, since other options may depend on the first.
            del rest[error.names[1] if error.problem == "refused-pair" else error.names[0]]
        else:
            return (None if errors else rules), errors


def _field(name: str, on_enter: Command | None) -> Field:
    if name == "humans":
        choices = [("1", _("One person")), ("2", _("Two people"))]
        return Field(name=name, label=_("On this device"), choices=choices)
    return field_for(name, on_enter)
