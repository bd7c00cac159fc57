"""The table's buttons. Each keeps its place, whatever it says."""

from war.web.browser.dom import Node, escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.view import Button


def draw_button(node: Node, button: Button | None) -> None:
    node.show(button)
    if button:
        key = f' <kbd aria-hidden="true">{button.key}</kbd>' if button.key else ""
        owner = f" <small>{escape(button.owner)}</small>" if button.owner else ""
        node.html(f"<span>{escape(button.label)}</span>{key}{owner}")
        node.set("data-do", button.command)
        node.set("aria-keyshortcuts", button.key or None)
        node.set("data-shown", button.is_shown)
        # Unlike `disabled`, this lets the button keep the focus.
        node.set("aria-disabled", None if button.is_live else "true")


class Controls:
    def __init__(self) -> None:
        names = ("primary", "auto", "skip", "pause", "new", "tie", "continue")
        self._nodes = {name: Node(f"#{name}") for name in names}
        self._sound = Node("#sound")
        self._sound_icon = Node("#sound .icon")

    def draw(self, buttons: dict[str, Button], has_sound: bool) -> None:
        self._sound.set("aria-pressed", "true" if has_sound else "false")
        self._sound_icon.set("data-icon", "sound" if has_sound else "muted")
        for name, node in self._nodes.items():
            if node.changed("button", buttons.get(name)):
                draw_button(node, buttons.get(name))
