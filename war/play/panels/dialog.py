"""The base class of every dialog, and the fields and words that several dialogs share."""

from war.messages import _
from war.options.declared import BY_NAME
from war.play.commands import Command
from war.play.views.blocks import Field, Panel
from war.play.views.button import Button
from war.text.options import help_line, label, value_name


class Dialog:
    """The game is paused for as long as a dialog is open."""

    def view(self) -> Panel:
        raise NotImplementedError

    def do(self, command: Command) -> None:
        """Carry out one of this dialog's own commands, and ignore those of other dialogs."""


def back_button(command: Command) -> Button:
    return Button(label=_("Back"), command=command)


def copying_refused() -> str:
    return _("Copying is not allowed here. Select this and copy it yourself.")


def field_for(name: str, on_enter: Command | None = None) -> Field:
    """Return the form field for the option `name`."""
    return Field(
        name=name,
        label=label(name),
        choices=[(value, value_name(value, name)) for value in BY_NAME[name].choices()],
        help=help_line(name),
        hint=_("As usual") if name == "numbers" else _("None"),
        # A phone's number pad has no dash, space or comma for these two.
        keypad="text" if name in ("numbers", "table") else "decimal",
        command=on_enter,
    )
