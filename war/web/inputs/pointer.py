"""Turns taps and clicks into commands.

A press counts only if the same control of the same screen is under it from start to end, so that
it acts only on what the player could see when they began it.
"""

from war.play.commands import Command
from war.web.browser.commands import is_slap, read_command
from war.web.browser.dom import (
    as_element,
    document,
    find_all,
    focused_element,
    listen,
    target_of,
    to_list,
)
from war.web.browser.timers import now
from war.web.inputs.focus import focus_play_control
from war.web.inputs.tap_guards import DoubleTapShield, EndingGuard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import HTMLElement, MouseEvent, PointerEvent, Touch, TouchEvent

    from war.play.terms import CommandName
    from war.play.views.table import PageView
    from war.web.browser.commands import Do

_LONGEST_TAP_MS = 1000
_MAX_TAP_DRIFT_PX = 30
# People tap these over and over.
_REPEATED_COMMANDS: tuple[CommandName, ...] = ("flip", "turn", "slap")


class _TouchStart:
    """When and where a finger came down, and which screen was on show."""

    def __init__(self, time: float, x: float, y: float, screen: object) -> None:
        self.time = time
        self.x = x
        self.y = y
        self.screen = screen


class Pointer:
    def __init__(self, do: Do) -> None:
        self._do = do
        self._screen: object = None
        self._is_slapping = False
        self._is_ending_shown = False
        self._is_physical_press = False
        # This holds the command under the pointer, and the screen, as the pointer went down.
        self._press_start: tuple[Command | None, object] | None = None
        self._touch_starts: dict[int, _TouchStart] = {}
        self._is_multi_touch = False
        self._shield = DoubleTapShield()
        self._ending_guard = EndingGuard()
        listen(document, "pointerdown", self._on_pointer_down)
        listen(document, "click", self._on_click)
        listen(document, "touchstart", self._on_touch_start)
        listen(document, "touchend", self._on_touch_end)

    def update(self, view: PageView) -> None:
        """Take note of the view that has just been drawn, and guard it against stray taps."""
        self._is_slapping = view.table.is_slapping and not view.dialog
        if view.screen != self._screen:
            self._screen = view.screen
            self._shield.cover_last_press()
        is_ending_shown = view.ending is not None
        if is_ending_shown != self._is_ending_shown:
            self._is_ending_shown = is_ending_shown
            if is_ending_shown:
                self._ending_guard.start()
            else:
                self._ending_guard.stop()

    def _on_pointer_down(self, event: PointerEvent) -> None:
        target = target_of(event)
        # A screen reader's click imitates a mouse, but it comes with no pressure.
        self._is_physical_press = event.pressure > 0
        command = _command_at(target)
        # A tap that lands on no control may be one of a run that has missed its button.
        self._ending_guard.note_tap(is_repeated=not command or command.name in _REPEATED_COMMANDS)
        if self._is_slapping and not event.button:  # The main button is number 0.
            self._slap(event, target)
            command = _command_at(target)  # The slap may have redrawn the control.
        self._press_start = (command, self._screen)

    def _slap(self, event: PointerEvent, target: HTMLElement) -> None:
        """Send a slap as the pointer goes down. One on the felt counts for the nearest seat."""
        command = _command_at(target)
        if target.closest("#felt") and not target.closest("button"):
            command = _command_at(_nearest_seat(event))
        if command and is_slap(command):
            self._do(command)

    def _on_click(self, event: MouseEvent) -> None:
        command = _command_at(target_of(event))
        if not event.detail:  # The click came from a key, a screen reader or a program.
            if command:
                self._do(command)
            return
        start = self._press_start
        self._press_start = None
        is_unchanged = start == (command, self._screen)
        # A click has no start if the pointer went down before Python was listening. A slap was
        # already sent as the pointer went down.
        if start is None or (is_unchanged and not is_slap(command)):
            self._press(target_of(event), event.clientX, event.clientY)
        self._is_physical_press = False

    def _on_touch_start(self, event: TouchEvent) -> None:
        self._is_multi_touch = event.touches.length > 1
        if not self._is_multi_touch:
            self._touch_starts.clear()
        time = now()
        for touch in to_list(event.changedTouches):
            start = _TouchStart(time, touch.clientX, touch.clientY, self._screen)
            self._touch_starts[touch.identifier] = start

    def _on_touch_end(self, event: TouchEvent) -> None:
        """Handle a tap made while another finger is down, for which a browser sends no click."""
        if not self._is_multi_touch:
            return
        for touch in to_list(event.changedTouches):
            start = self._touch_starts.pop(touch.identifier, None)
            if start is None or not self._is_tap(start, touch):
                continue
            target = as_element(touch.target)
            command = _command_at(target)
            if event.cancelable:
                event.preventDefault()
            if target.closest("label, a"):
                as_element(target.closest("label, a")).click()
            elif not is_slap(command):
                self._press(target, start.x, start.y)

    def _is_tap(self, start: _TouchStart, end: Touch) -> bool:
        """Say whether a touch was brief, hardly moved, and began on the present screen."""
        drift = abs(end.clientX - start.x) + abs(end.clientY - start.y)
        is_brief = now() - start.time < _LONGEST_TAP_MS
        return is_brief and drift < _MAX_TAP_DRIFT_PX and start.screen == self._screen

    def _press(self, target: HTMLElement, x: float, y: float) -> None:
        """Send the command of the control that was pressed, if it has one."""
        command = _command_at(target)
        if not command:
            return
        self._shield.note_press(x, y)
        if self._is_physical_press:
            # This must come first, because a dialog notes where to return the focus as it opens.
            _move_focus_off_button()
        screen_before = self._screen
        panel = target.closest("dialog, .panel")
        self._do(command)
        if panel and screen_before == self._screen and _command_at_point(x, y) != command:
            self._shield.cover_last_press()  # The panel's buttons have moved.


def _move_focus_off_button() -> None:
    """Take the focus off a tapped button, so that Space flips and does not press it again."""
    if focused_element().matches("#war button:not(#primary, dialog *, #ending *)"):
        focused_element().blur()
        focus_play_control()


def _command_at(target: HTMLElement) -> Command | None:
    """Return the command for a press on an element, if there is one."""
    if target.id == "dialog":  # A press on the backdrop has the dialog itself as its target.
        return Command("close")
    control = target.closest("[data-do]")
    if not control or control.hasAttribute("aria-disabled"):
        return None
    return read_command(as_element(control))


def _command_at_point(x: float, y: float) -> Command | None:
    target = as_element(document.elementFromPoint(x, y))
    return _command_at(target) if target else None


def _nearest_seat(event: PointerEvent) -> HTMLElement:
    """Return the seat that is nearest to the pointer, of those that can be pressed."""

    def distance(seat: HTMLElement) -> float:
        rect = seat.getBoundingClientRect()
        horizontal = max(rect.left - event.clientX, 0, event.clientX - rect.right)
        vertical = max(rect.top - event.clientY, 0, event.clientY - rect.bottom)
        return horizontal + vertical

    return min(find_all(".seat[data-do]"), key=distance)
