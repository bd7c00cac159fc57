"""Fingers and the mouse. A press acts only on what the player could see when they began it."""

from war.play.pace import DOUBLE_TAP
from war.web.browser.dom import (
    Node,
    document,
    each,
    element,
    find,
    focused,
    items,
    listen,
    target_of,
)
from war.web.browser.timers import Timer, now
from war.web.inputs.focus import focus_on_play
from war.web.inputs.settling import Settling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from js import HTMLElement, MouseEvent, PointerEvent, TouchEvent

    from war.play.view import PageView

LONGEST_TAP = 1000  # milliseconds
TAP_DRIFT = 30  # pixels
# People tap these over and over. The empty command is a tap that lands on no control.
_REPEATED_COMMANDS = ("", "flip", "turn", "slap")


class Pointer:
    def __init__(self, do: Callable[[str], None]) -> None:
        self._do = do
        self._screen: object = None
        self._is_slapping = self._is_over = self._is_by_hand = False
        self._begun: tuple[str, object] | None = None  # the command and the screen at the time
        self._last_press: tuple[float, float, float] = (-DOUBLE_TAP, 0, 0)  # when and where
        self._touches: dict[int, tuple[float, float, float, object]] = {}
        self._is_crowded = False
        self._shield = Node("#shield")
        self._shield_timer = Timer()
        self._settling = Settling()
        listen(document, "pointerdown", self._on_down)
        listen(document, "click", self._on_click)
        listen(document, "touchstart", self._on_touch_start)
        listen(document, "touchend", self._on_touch_end)

    def follow(self, view: PageView) -> None:
        self._is_slapping = view.table.is_slapping and not view.dialog
        if view.screen != self._screen:
            self._screen = view.screen
            self._shield_last_press()
        if self._is_over != bool(view.ending):
            self._is_over = bool(view.ending)
            if self._is_over:
                self._settling.start()
            else:
                self._settling.stop()

    def _on_down(self, event: PointerEvent) -> None:
        target = target_of(event)
        # A screen reader's click imitates a mouse, but nothing presses on its button.
        self._is_by_hand = event.pressure > 0
        self._settling.note_tap(_command_at(target).split(" ")[0] in _REPEATED_COMMANDS)
        if self._is_slapping and not event.button:
            command = _command_at(target)
            if target.closest("#felt") and not target.closest("button"):
                command = _nearest_seats_command(event)
            if command.startswith("slap"):
                self._do(command)
        self._begun = _command_at(target), self._screen

    def _on_click(self, event: MouseEvent) -> None:
        command = _command_at(target_of(event))
        if not event.detail:  # a key, a screen reader or a program
            self._do(command)
            return
        begun, self._begun = self._begun, None
        if begun is None or (begun == (command, self._screen) and not command.startswith("slap")):
            self._press(target_of(event), event.clientX, event.clientY)
        self._is_by_hand = False

    def _on_touch_start(self, event: TouchEvent) -> None:
        self._is_crowded = event.touches.length > 1
        if not self._is_crowded:
            self._touches.clear()
        began = now()
        for touch in items(event.changedTouches):
            self._touches[touch.identifier] = began, touch.clientX, touch.clientY, self._screen

    def _on_touch_end(self, event: TouchEvent) -> None:
        """A browser makes no click of a tap while another finger is down."""
        for touch in items(event.changedTouches) if self._is_crowded else ():
            began, x, y, screen = self._touches.pop(touch.identifier, (0, 0, 0, None))
            drift = abs(touch.clientX - x) + abs(touch.clientY - y)
            if now() - began < LONGEST_TAP and drift < TAP_DRIFT and screen == self._screen:
                target = element(touch.target)
                command = _command_at(target)
                if event.cancelable:
                    event.preventDefault()
                if target.closest("label, a"):
                    element(target.closest("label, a")).click()
                elif not command.startswith("slap"):
                    self._press(target, x, y)

    def _press(self, target: HTMLElement, x: float, y: float) -> None:
        command = _command_at(target)
        if command:
            self._last_press = now(), x, y
            if self._is_by_hand:
                _leave_button()  # before a dialog notes where to put the focus back
            screen, is_in_panel = self._screen, target.closest("dialog, .panel")
            self._do(command)
            if is_in_panel and screen == self._screen and _command_under(x, y) != command:
                self._shield_last_press()  # The panel's buttons have moved.

    def _shield_last_press(self) -> None:
        """Whatever has just come under the finger cannot be pressed by the rest of a double tap."""
        at, x, y = self._last_press
        left = at + DOUBLE_TAP - now()
        if left > 0:
            # An open dialog lies over all else, so the shield goes inside it.
            (find("dialog[open]") or find("#war")).append(self._shield.element)
            self._shield.set("style", f"left:{x}px;top:{y}px")
            self._shield_timer.set(left, lambda: self._shield.show(False))
        self._shield.show(left > 0)


def _leave_button() -> None:
    """Space should flip next, and not press again what was pressed by hand."""
    if focused().matches("#war button:not(#primary, dialog *, #ending *)"):
        focused().blur()
        focus_on_play()


def _command_under(x: float, y: float) -> str:
    target = element(document.elementFromPoint(x, y))
    return _command_at(target) if target else ""


def _command_at(target: HTMLElement) -> str:
    if target.id == "dialog":  # its backdrop
        return "close"
    control = target.closest("[data-do]")
    if not control or control.hasAttribute("aria-disabled"):
        return ""
    return control.getAttribute("data-do") or ""


def _nearest_seats_command(event: PointerEvent) -> str:
    def distance(seat: HTMLElement) -> float:
        rect = seat.getBoundingClientRect()
        across = max(rect.left - event.clientX, 0, event.clientX - rect.right)
        return across + max(rect.top - event.clientY, 0, event.clientY - rect.bottom)

    return _command_at(min(each(".seat[data-do]"), key=distance))
