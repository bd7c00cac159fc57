"""Keeps an element's children equal to a panel's blocks, and leaves alone those that are."""

from war.web.browser.dom import create, document, each, focus, focused, listen, target_of
from war.web.panels.markup import markup_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from js import Event, HTMLElement, KeyboardEvent

    from war.play.panels.blocks import Block
    from war.play.view import Panel


class Sheet:
    def __init__(self, holder: HTMLElement, do: Callable[[str], None]) -> None:
        self.holder = holder
        self._do = do
        self._drawn: list[tuple[Block, HTMLElement]] = []
        self._values: dict[str, str] = {}
        self._is_stepping = False  # whether a key is down that changes a closed list's value
        listen(holder, "input", self._on_input)
        listen(holder, "keydown", self._on_key)
        listen(holder, "keyup", self._on_key)

    def clear(self) -> None:
        self._drawn = []
        self.holder.innerHTML = ""

    def draw(self, panel: Panel) -> None:
        if not self._drawn:
            self.holder.innerHTML = "".join([markup_of(b, panel.values) for b in panel.blocks])
            self._drawn = list(zip(panel.blocks, each(":scope > *", self.holder)))
        else:
            self._redraw(panel)
            for name, value in panel.values.items():
                if value != self._values.get(name):
                    self._fill(name, value)
        self._values = dict(panel.values)

    def _redraw(self, panel: Panel) -> None:
        active = focused()
        had_focus = self.holder.contains(active)
        left, self._drawn, added = self._drawn, [], []
        for block in panel.blocks:
            same = [index for index, (old, _node) in enumerate(left) if old == block]
            if same:
                node = left.pop(same[0])[1]
            else:
                node = create(markup_of(block, panel.values))
                added.append(node)
                if self._drawn:
                    self._drawn[-1][1].after(node)
                else:
                    self.holder.prepend(node)
            self._drawn.append((block, node))
        for _block, node in left:
            node.remove()
        if had_focus and not document.contains(active):
            self._hand_on_focus(active)
        for node in added:
            if node.hasAttribute("data-notable"):
                self._bring_into_view(node)

    def _hand_on_focus(self, gone: Any) -> None:
        twin: Any = self._twin_of(gone)
        focus(twin)
        if gone.matches('[type="text"]') and twin.matches('[type="text"]'):
            twin.setSelectionRange(gone.selectionStart, gone.selectionEnd)

    def _twin_of(self, gone: HTMLElement) -> HTMLElement:
        def identity(control: HTMLElement) -> list[str | None]:
            names = ["name", "data-do"] + ["value"] * gone.matches('[type="radio"]')
            return [control.getAttribute(name) or None for name in names]

        wanted = identity(gone)
        twins = [c for c in each("[name], [data-do]", self.holder) if identity(c) == wanted]
        return twins[0] if twins else self.holder

    def _bring_into_view(self, node: HTMLElement) -> None:
        """Not by scrollIntoView, which would scroll the host's page too."""
        box, frame = node.getBoundingClientRect(), self.holder.getBoundingClientRect()
        self.holder.scrollBy(
            0, min(box.top - frame.top - 8, max(0, box.bottom - frame.bottom + 70))
        )
        for field in each("[readonly]", node):
            focus(field)
            field.select()  # type: ignore[attr-defined]

    def _fill(self, name: str, value: str) -> None:
        fields: list[Any] = each(f'[name="{name}"]', self.holder)
        for field in fields:
            if field.type in ("radio", "checkbox"):
                field.checked = field.value == value
            elif field.value != value:
                field.value = value

    def _on_key(self, event: KeyboardEvent) -> None:
        opens_list = event.altKey or getattr(event, "key", "") in (" ", "Enter")
        self._is_stepping = event.type == "keydown" and not opens_list

    def _on_input(self, event: Event) -> None:
        field: Any = target_of(event)
        value = "off" if field.type == "checkbox" and not field.checked else field.value
        verb = "browse" if self._is_stepping and field.hasAttribute("data-final") else "set"
        self._is_stepping = False
        self._do(f"{self.holder.getAttribute('data-sends')} {verb} {field.name} {value}")
