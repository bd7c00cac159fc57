"""Shows what is wrong with a field, just under that field.

The field's own element is left in place, so that typing and the on-screen keyboard carry on.
"""

from war.web.browser.dom import create_element, escape, find, find_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from js import HTMLElement

    from war.play.views.blocks import FieldRefusal


class FieldRefusals:
    def __init__(self, sheet: HTMLElement) -> None:
        self._sheet = sheet
        self._shown: Sequence[FieldRefusal] = ()

    def forget(self) -> None:
        self._shown = ()

    def draw(self, refusals: Sequence[FieldRefusal]) -> HTMLElement | None:
        """Show just these refusals. Return the field that the player should be taken to, if any."""
        if self._shown:
            self._erase()
        known = [(refusal.names, refusal.attempt) for refusal in self._shown]
        attempts = [refusal.attempt for refusal in self._shown]
        self._shown = refusals
        for refusal in refusals:
            self._add(refusal, is_new=(refusal.names, refusal.attempt) not in known)
        if refusals and refusals[0].attempt and refusals[0].attempt not in attempts:
            return self._field(refusals[0].names[0])
        return None

    def _erase(self) -> None:
        for message in find_all(".field .refusal", self._sheet):
            message.remove()
        for control in find_all("[aria-invalid]", self._sheet):
            control.removeAttribute("aria-invalid")
            control.removeAttribute("aria-describedby")

    def _add(self, refusal: FieldRefusal, is_new: bool) -> None:
        message_id = f"refusal-{refusal.names[0]}"
        # Only a new refusal is an alert, or a screen reader would repeat it at every key.
        role = ' role="alert"' if is_new else ""
        message = f'<p class="refusal" id="{message_id}"{role}>{escape(refusal.text)}</p>'
        self._field(refusal.names[0]).append(create_element(message))
        for name in refusal.names:
            control = find("[name]", self._field(name))
            control.setAttribute("aria-invalid", "true")
            control.setAttribute("aria-describedby", message_id)

    def _field(self, name: str) -> HTMLElement:
        return find(f'[data-field="{name}"]', self._sheet)
