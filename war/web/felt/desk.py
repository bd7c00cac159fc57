"""A lesson on the page: its progress, the keypad, and the picture after a wrong answer."""

import war.web.felt.motion as motion
from war.web.browser.dom import Node, escape, find
from war.web.felt.pictures import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.learn.desk import DeskView
    from war.play.view import Button

_STEPS = {step: f'<i class="{step}"></i>' for step in ("right", "missed", "to-come")}
_SIGNS = {
    "type -": '<b aria-hidden="true">−</b>',
    "type erase": '<i class="icon" data-icon="erase"></i>',
    "type enter": '<i class="icon" data-icon="check"></i>',
}


class Desk:
    def __init__(self) -> None:
        self._root = Node("#war")
        self._steps = Node("#steps")
        self._praise = Node("#praise")
        self._picture = Node("#hint")
        self._keypad = Node("#keypad")

    def draw(self, view: DeskView | None) -> None:
        steps, explanation = view.steps if view else [], view.explanation if view else None
        self._root.set("data-keypad", bool(view and view.has_keypad))
        self._root.set("data-explaining", bool(explanation))
        self._root.set("data-desk-in-use", bool(explanation or (view and view.sum)))
        self._steps.show(view)
        if self._steps.changed("steps", steps):
            self._steps.html("".join([_STEPS[step] for step in steps]))
        self._picture.show(explanation)
        if self._picture.changed("explanation", explanation):
            self._picture.html(picture(explanation) if explanation else "")
        self._praise.show(view and view.praise)
        self._draw_keypad(view)
        if view and motion.is_wanted():
            if self._praise.changed("praise", view.praise) and view.praise:
                motion.pop(self._praise.element, 420)
            if self._picture.changed("misses", view.misses) and view.misses:
                motion.shake(find("#entry") or self._picture.element)

    def _draw_keypad(self, view: DeskView | None) -> None:
        keypad = self._keypad
        keypad.show(view and view.sum)
        if not (view and view.sum):
            keypad.html("")
            return
        minus = "".join([_key(key) for key in view.keys if key.command == "type -"])
        keys = "".join([_key(key) for key in view.keys if key.command != "type -"])
        keypad.html(
            f'<p class="sum of-{view.pupil}" dir="ltr" style="--letters:{len(view.sum)}">'
            f"<span>{escape(view.sum)} =</span>"
            # This role has a screen reader pass digits on. Otherwise 1 would jump to a heading.
            f'<b id="entry" role="textbox" tabindex="-1" aria-label="{escape(view.sum)}"></b>'
            f"{minus}</p>"
            f'<div class="keys" dir="ltr">{keys}</div>'
        )
        entry = find("#entry")
        entry.textContent = view.entry
        entry.setAttribute("data-told", view.told)


def _key(key: Button) -> str:
    sign, label = _SIGNS.get(key.command), escape(key.label)
    content = f'{sign}<span class="unseen">{label}</span>' if sign else label
    return f'<button data-do="{key.command}">{content}</button>'
