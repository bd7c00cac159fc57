"""Draws a lesson's progress bar, its keypad, and the picture after a wrong answer."""

import war.web.felt.motion as motion
from war.web.browser.commands import command_attributes
from war.web.browser.dom import CachedElement, escape, find
from war.web.felt.pictures import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import CommandName
    from war.play.views.button import Button
    from war.play.views.lesson import LessonView

_STEP_MARKUP = {step: f'<i class="{step}"></i>' for step in ("right", "missed", "to-come")}
# These keys show a symbol, and keep their label for screen readers.
_KEY_SYMBOLS: dict[CommandName, str] = {
    "type-minus": '<b aria-hidden="true">−</b>',
    "erase": '<i class="icon" data-icon="erase"></i>',
    "check": '<i class="icon" data-icon="check"></i>',
}


class LessonControls:
    def __init__(self) -> None:
        self._root = CachedElement("#war")
        self._steps = CachedElement("#steps")
        self._praise = CachedElement("#praise")
        self._picture = CachedElement("#hint")
        self._keypad = CachedElement("#keypad")

    def draw(self, view: LessonView | None) -> None:
        """Draw the lesson, or clear it away if the game is not a lesson."""
        is_explaining = view is not None and view.explanation is not None
        is_asking_sum = view is not None and view.sum != ""
        self._root.set("data-keypad", view is not None and view.has_keypad)
        self._root.set("data-explaining", is_explaining)
        self._root.set("data-lesson-in-foot", is_explaining or is_asking_sum)
        self._draw_progress(view)
        self._draw_explanation(view)
        self._praise.set_visible(view is not None and view.praise != 0)
        self._keypad.set_visible(is_asking_sum)
        if view and is_asking_sum:
            self._draw_keypad(view)
        else:
            self._keypad.set_html("")
        if view and motion.is_allowed():
            self._animate_feedback(view)

    def _draw_progress(self, view: LessonView | None) -> None:
        steps = view.steps if view else []
        self._steps.set_visible(view is not None)
        if self._steps.store_if_changed("steps", steps):
            self._steps.set_html("".join([_STEP_MARKUP[step] for step in steps]))

    def _draw_explanation(self, view: LessonView | None) -> None:
        explanation = view.explanation if view else None
        self._picture.set_visible(explanation is not None)
        if self._picture.store_if_changed("explanation", explanation):
            self._picture.set_html(picture(explanation) if explanation else "")

    def _draw_keypad(self, view: LessonView) -> None:
        # The minus key stands beside the answer, apart from the other keys.
        minus = "".join([_key_markup(key) for key in view.keys if key.command.name == "type-minus"])
        keys = "".join([_key_markup(key) for key in view.keys if key.command.name != "type-minus"])
        self._keypad.set_html(
            f'<p class="sum of-{view.pupil}" dir="ltr" style="--letters:{len(view.sum)}">'
            f"<span>{escape(view.sum)} =</span>"
            # This role makes a screen reader pass digits on. Otherwise 1 would jump to a heading.
            f'<b id="entry" role="textbox" tabindex="-1" aria-label="{escape(view.sum)}"></b>'
            f"{minus}</p>"
            f'<div class="keys" dir="ltr">{keys}</div>'
        )
        entry = find("#entry")
        entry.textContent = view.entry
        entry.setAttribute("data-told", view.told)

    def _animate_feedback(self, view: LessonView) -> None:
        """Pop the praise after a right answer, and shake the entry or picture after a wrong one."""
        if self._praise.store_if_changed("praise", view.praise) and view.praise:
            motion.pop(self._praise.element, 420)
        if self._picture.store_if_changed("misses", view.misses) and view.misses:
            motion.shake(find("#entry") or self._picture.element)


def _key_markup(key: Button) -> str:
    content = escape(key.label)
    if key.command.name in _KEY_SYMBOLS:
        content = f'{_KEY_SYMBOLS[key.command.name]}<span class="unseen">{content}</span>'
    return f"<button {command_attributes(key.command)}>{content}</button>"
