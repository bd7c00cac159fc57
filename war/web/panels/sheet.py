"""Draws a panel's blocks into a scrolling element, and sends a command when a field changes.

A block that has not changed keeps its element, and so keeps its focus and any typed text.
"""

from war.play.commands import Command
from war.web.browser.commands import read_command
from war.web.browser.dom import (
    create_element,
    document,
    find,
    find_all,
    focus,
    focused_element,
    listen,
    target_of,
)
from war.web.panels.markup import markup_of
from war.web.panels.refusals import FieldRefusals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from js import Event, HTMLElement, KeyboardEvent

    from war.play.views.blocks import Block, Panel
    from war.web.browser.commands import Do

    DrawnBlocks = list[tuple[Block, HTMLElement]]

# A block that is scrolled into view is given this many pixels of room.
_ROOM_ABOVE = 8
_ROOM_BELOW = 70  # This clears the buttons that stick to the bottom of the sheet.


class Sheet:
    def __init__(self, container: HTMLElement, do: Do) -> None:
        self.container = container
        self._do = do
        self._drawn: DrawnBlocks = []
        self._values: dict[str, str] = {}
        self._refusals = FieldRefusals(container)
        # This is true while a key is down that would step through a closed list's choices.
        self._is_stepping_by_key = False
        listen(container, "input", self._on_input)
        listen(container, "keydown", self._on_key)
        listen(container, "keyup", self._on_key)

    def clear(self) -> None:
        self._drawn = []
        self._refusals.forget()
        self.container.innerHTML = ""

    def draw(self, panel: Panel) -> None:
        if self._drawn:
            self._update(panel)
        else:
            markups = [markup_of(block, panel.values) for block in panel.blocks]
            self.container.innerHTML = "".join(markups)
            self._drawn = list(zip(panel.blocks, find_all(":scope > *", self.container)))
        self._values = dict(panel.values)
        refused_field = self._refusals.draw(panel.refusals)
        if refused_field:
            focus(find("[name]", refused_field))
            self._scroll_into_view(refused_field)

    def take_focus(self, panel: Panel) -> None:
        """Put the focus in a panel that has just been drawn afresh."""
        self.container.scrollTop = 0
        if panel.focus:
            for button in find_all("[data-do]", self.container):
                if read_command(button) == panel.focus:
                    focus(button)
                    self._scroll_into_view(button)
                    return
        focus(self.container)

    def _update(self, panel: Panel) -> None:
        """Bring a panel that is already on show up to date, and look after the focus."""
        focused = focused_element()
        had_focus = self.container.contains(focused)
        added = self._replace_changed_blocks(panel)
        if had_focus and not document.contains(focused):
            self._focus_replacement_of(focused)
        for element in added:
            if element.hasAttribute("data-notable"):
                self._scroll_into_view(element)
                _select_text_to_copy(element)
        for name, value in panel.values.items():
            if value != self._values.get(name):
                self._set_field(name, value)

    def _replace_changed_blocks(self, panel: Panel) -> list[HTMLElement]:
        """Add and remove elements to match the panel's blocks, and return those that were added."""
        unused = self._drawn
        self._drawn = []
        added = []
        for block in panel.blocks:
            element = _take_element_of(block, unused)
            if element is None:
                element = create_element(markup_of(block, panel.values))
                added.append(element)
                if self._drawn:
                    _block, previous = self._drawn[-1]
                    previous.after(element)
                else:
                    self.container.prepend(element)
            self._drawn.append((block, element))
        for _block, element in unused:
            element.remove()
        return added

    def _focus_replacement_of(self, removed: Any) -> None:
        """Give the focus and the text selection of a removed control to the one in its place."""
        replacement: Any = self._replacement_of(removed)
        focus(replacement)
        if removed.matches('[type="text"]') and replacement.matches('[type="text"]'):
            replacement.setSelectionRange(removed.selectionStart, removed.selectionEnd)

    def _replacement_of(self, removed: HTMLElement) -> HTMLElement:
        """Return the control that does the job of a removed one, or else the sheet itself."""

        def identity(control: HTMLElement) -> list[str | None]:
            attributes = ["name", "data-do", "data-value"]
            if removed.matches('[type="radio"]'):
                attributes.append("value")  # The radio buttons of a group all have one name.
            return [control.getAttribute(name) or None for name in attributes]

        wanted = identity(removed)
        controls = find_all("[name], [data-do]", self.container)
        matches = [control for control in controls if identity(control) == wanted]
        return matches[0] if matches else self.container

    def _scroll_into_view(self, element: HTMLElement) -> None:
        """Scroll the sheet to an element. `scrollIntoView` would scroll the host's page too."""
        rect = element.getBoundingClientRect()
        visible = self.container.getBoundingClientRect()
        to_reach_top = rect.top - visible.top - _ROOM_ABOVE
        to_show_bottom = max(0, rect.bottom - visible.bottom + _ROOM_BELOW)
        self.container.scrollBy(0, min(to_reach_top, to_show_bottom))

    def _set_field(self, name: str, value: str) -> None:
        fields: list[Any] = find_all(f'[name="{name}"]', self.container)
        for field in fields:
            if field.type == "radio":
                field.checked = field.value == value
            elif field.value != value:
                field.value = value

    def _on_key(self, event: KeyboardEvent) -> None:
        opens_list = event.altKey or getattr(event, "key", "") in (" ", "Enter")
        self._is_stepping_by_key = event.type == "keydown" and not opens_list

    def _on_input(self, event: Event) -> None:
        field: Any = target_of(event)
        # Choosing from a list with this attribute leaves the page, so a key that steps through
        # it only browses.
        is_browsing = self._is_stepping_by_key and field.hasAttribute("data-needs-confirming")
        self._is_stepping_by_key = False
        self._do(Command("browse-field" if is_browsing else "set-field", field.value, field.name))


def _take_element_of(block: Block, drawn: DrawnBlocks) -> HTMLElement | None:
    """Remove the first block that equals `block` from `drawn`, and return its element."""
    for index, (drawn_block, element) in enumerate(drawn):
        if drawn_block == block:
            del drawn[index]
            return element
    return None


def _select_text_to_copy(within: HTMLElement) -> None:
    for field in find_all("[readonly]", within):
        focus(field)
        field.select()  # type: ignore[attr-defined]
