"""Writes commands into elements' attributes, and reads them back when an element is pressed.

A command's name goes into `data-do` and its value into `data-value`. A form field has its name in
`data-enter` instead, because it sends its command on Enter and not on a press.
"""

from war.play.commands import Command
from war.web.browser.dom import CachedElement, escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from js import HTMLElement

    Do = Callable[[Command], None]  # This hands a command to the controller.


def command_attributes(command: Command, attribute: str = "data-do") -> str:
    """Return the markup of the attributes that give an element this command."""
    markup = f'{attribute}="{command.name}"'
    if command.value:
        markup += f' data-value="{escape(command.value)}"'
    return markup


def set_command(element: CachedElement, command: Command | None) -> None:
    """Give an element a command, or take its command away."""
    element.set("data-do", command.name if command else None)
    element.set("data-value", command.value if command and command.value else None)


def read_command(element: HTMLElement, attribute: str = "data-do") -> Command:
    # The type checker cannot see the names in index.html, so a test checks those.
    name: Any = element.getAttribute(attribute)
    return Command(name, element.getAttribute("data-value") or "")


def is_slap(command: Command | None) -> bool:
    return command is not None and command.name in ("slap", "slap-held")
