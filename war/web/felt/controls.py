"""Draws the table's buttons. Each is a fixed element, whose label and command change."""

from war.web.browser.commands import set_command
from war.web.browser.dom import CachedElement, escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.button import Button
    from war.play.views.table import ButtonId

_BUTTON_IDS: tuple[ButtonId, ...] = ("primary", "auto", "skip", "pause", "new", "tie", "continue")


def draw_button(element: CachedElement, button: Button | None) -> None:
    """Make an element show a button, or hide it if there is none."""
    element.set_visible(button is not None)
    if button:
        key = f' <kbd aria-hidden="true">{button.key}</kbd>' if button.key else ""
        owner = f" <small>{escape(button.owner)}</small>" if button.owner else ""
        element.set_html(f"<span>{escape(button.label)}</span>{key}{owner}")
        set_command(element, button.command)
        if element.element.hasAttribute("data-icon"):
            element.set("title", button.label)  # A narrow screen shows only the icon.
        element.set("aria-keyshortcuts", button.key or None)
        element.set("data-highlighted", button.is_highlighted)
        if button.is_pressed is not None:
            element.set("aria-pressed", "true" if button.is_pressed else "false")
        # Unlike `disabled`, this lets the button keep the focus.
        element.set("aria-disabled", None if button.is_enabled else "true")


class Controls:
    def __init__(self) -> None:
        self._buttons = {name: CachedElement(f"#{name}") for name in _BUTTON_IDS}
        self._sound = CachedElement("#sound")
        self._sound_icon = CachedElement("#sound .icon")

    def draw(self, buttons: dict[ButtonId, Button], has_sound: bool) -> None:
        self._sound.set("aria-pressed", "true" if has_sound else "false")
        self._sound_icon.set("data-icon", "sound" if has_sound else "muted")
        for name, element in self._buttons.items():
            button = buttons.get(name)
            if element.store_if_changed("button", button):
                draw_button(element, button)
