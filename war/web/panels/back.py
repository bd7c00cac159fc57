"""The arrow beside a dialog's title, which leads to the page before."""

from war.web.browser.commands import set_command
from war.web.browser.dom import CachedElement, create_element

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import HTMLElement

    from war.play.views.button import Button


class BackButton:
    def __init__(self, title: HTMLElement) -> None:
        title.before(create_element('<button id="back" class="round" hidden></button>'))
        self._button = CachedElement("#back")

    def draw(self, button: Button | None) -> None:
        self._button.set_visible(button is not None)
        self._button.set("aria-label", button.label if button else None)
        set_command(self._button, button.command if button else None)
