"""Moves the focus among the buttons with the arrow keys, which are all that a TV remote has.

The focus passes over lists and text fields, which need those keys for themselves.
"""

from war.web.browser.dom import find, find_all, focus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import DOMRect, HTMLElement

_CONTROLS = "button, a[href], .spot[tabindex]"
# If the next control is more pixels out of view than this, an arrow key scrolls instead.
_MAX_SCROLL = 160
_SCROLL_MARGIN = 8


def move_focus(start: HTMLElement, arrow: str) -> bool:
    """Focus the next control in an arrow key's direction, and say whether there was one."""
    controls = _usable_controls()
    if start.matches(_CONTROLS):
        target = _nearest(start, controls, arrow)
    elif arrow == "ArrowUp":
        target = None
    else:
        # The focus is on a panel that has just opened, so it goes to the first control in view.
        in_view = [
            control
            for control in controls
            if start.contains(control) and _scroll_needed(control) >= 0
        ]
        target = in_view[0] if in_view else None
    if target is None:
        return False
    scroll = _scroll_needed(target)
    if abs(scroll) > _MAX_SCROLL:
        return False
    focus(target)
    if scroll:
        target.closest(".sheet").scrollBy(0, scroll)  # type: ignore[union-attr]
    return True


def _usable_controls() -> list[HTMLElement]:
    """Return the visible controls of the open dialog, or of the table if no dialog is open."""
    area = find("dialog[open]") or find("#war")
    return [
        control
        for control in find_all(_CONTROLS, area)
        if control.offsetWidth and not control.closest("[inert]")
    ]


def _nearest(start: HTMLElement, controls: list[HTMLElement], arrow: str) -> HTMLElement | None:
    start_rect = start.getBoundingClientRect()
    nearest = None
    least_distance = float("inf")
    for control in controls:
        distance = _distance(start_rect, control.getBoundingClientRect(), arrow)
        if distance is not None and distance < least_distance:
            nearest = control
            least_distance = distance
    return nearest


def _distance(start: DOMRect, end: DOMRect, arrow: str) -> float | None:
    """Return how far `end` lies in an arrow's direction, or None if it does not lie that way."""
    gaps = {
        "ArrowLeft": start.left - end.right,
        "ArrowRight": end.left - start.right,
        "ArrowUp": start.top - end.bottom,
        "ArrowDown": end.top - start.bottom,
    }
    if gaps[arrow] < -1:
        return None
    if arrow in ("ArrowUp", "ArrowDown"):
        # A control that is straight ahead counts as nearer than one that is off to the side.
        sideways = abs(start.left + start.right - end.left - end.right) / 2
        return gaps[arrow] + sideways / 20
    is_in_same_row = gaps["ArrowUp"] < 0 and gaps["ArrowDown"] < 0
    return gaps[arrow] if is_in_same_row else None


def _scroll_needed(control: HTMLElement) -> float:
    """Return how far a control's panel must scroll to show all of it. Upwards is negative."""
    sheet = control.closest(".sheet")
    if not sheet:
        return 0
    rect = control.getBoundingClientRect()
    visible = sheet.getBoundingClientRect()
    if rect.top < visible.top:
        return rect.top - visible.top - _SCROLL_MARGIN
    if rect.bottom > visible.bottom:
        return rect.bottom - visible.bottom + _SCROLL_MARGIN
    return 0
