"""A button, on the table or in a panel."""

from war.play.commands import Command
from war.play.views.dataclass import Dataclass


class Button(Dataclass):
    label: str
    command: Command
    is_enabled: bool = True
    is_highlighted: bool = False  # whether it is pointed out as the one to press
    is_pressed: bool | None = None  # This is None unless the button is an on/off switch.
    key: str = ""  # the shortcut that is shown on it
    owner: str = ""  # whose it is, where two people each have one
