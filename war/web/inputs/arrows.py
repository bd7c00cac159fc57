"""Arrow keys move among the buttons, since they are all that a television's remote has.

They pass over lists and fields, which need those keys for themselves.
"""

from war.web.browser.dom import each, find, focus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import DOMRect, HTMLElement

_STOPS = 'button, a[href], [type="checkbox"], .spot[tabindex]'
# If the next control is more pixels out of view than this, an arrow key scrolls instead.
_REACH = 160
_MARGIN = 8


def move_focus(start: HTMLElement, arrow: str) -> bool:
    """The result is False if there is nothing to move to in that direction."""
    area = find("dialog[open]") or find("#war")
    stops = [
        stop for stop in each(_STOPS, area) if stop.offsetWidth and not stop.closest("[inert]")
    ]
    if start.matches(_STOPS):
        here = start.getBoundingClientRect()
        distances = [_distance(here, stop.getBoundingClientRect(), arrow) for stop in stops]
    elif arrow == "ArrowUp":
        return False
    else:  # A panel has just opened, and its first button in view is the way in.
        stops = [stop for stop in stops if start.contains(stop) and _overhang(stop) >= 0]
        distances = list(range(len(stops)))
    ahead = [(distance, index) for index, distance in enumerate(distances) if distance is not None]
    if not ahead:
        return False
    nearest = stops[min(ahead)[1]]
    overhang = _overhang(nearest)
    if abs(overhang) > _REACH:
        return False
    focus(nearest)
    if overhang:
        nearest.closest(".sheet").scrollBy(0, overhang)  # type: ignore[union-attr]
    return True


def _distance(start: DOMRect, end: DOMRect, arrow: str) -> float | None:
    """None unless `end` lies that way. What is straight ahead counts as nearer."""
    gaps = {
        "ArrowLeft": start.left - end.right,
        "ArrowRight": end.left - start.right,
        "ArrowUp": start.top - end.bottom,
        "ArrowDown": end.top - start.bottom,
    }
    if gaps[arrow] < -1:
        return None
    if arrow in ("ArrowUp", "ArrowDown"):
        aside = abs(start.left + start.right - end.left - end.right) / 2
        return gaps[arrow] + aside / 20
    is_in_same_row = gaps["ArrowUp"] < 0 and gaps["ArrowDown"] < 0
    return gaps[arrow] if is_in_same_row else None


def _overhang(control: HTMLElement) -> float:
    """How far its panel must scroll to show all of it. Upwards is negative."""
    sheet = control.closest(".sheet")
    if not sheet:
        return 0
    box, view = control.getBoundingClientRect(), sheet.getBoundingClientRect()
    if box.top < view.top:
        return box.top - view.top - _MARGIN
    return box.bottom - view.bottom + _MARGIN if box.bottom > view.bottom else 0
