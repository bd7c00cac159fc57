"""Movement. The table is already in its new state: an animation only shows how it got there."""

import js

from war.web.dom import to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Box = tuple[float, float, float]

_EASE_OUT = "cubic-bezier(.25,.7,.3,1)"
_AT_REST = "translate(0,0) scale(1)"
_REDUCED = js.matchMedia("(prefers-reduced-motion: reduce)")


def is_wanted() -> bool:
    return not _REDUCED.matches


def box(element: "Any") -> "Box":
    """The centre, on the document, and the width."""
    rect = element.getBoundingClientRect()
    width = rect.width
    return rect.x + width / 2, rect.y + rect.height / 2 + js.scrollY, width or 1


def now() -> float:
    """The time that animations go by."""
    return float(js.performance.now())


def travel(element: "Any", start: "Box", end: "Box", length: float) -> None:
    """Bring `element` from `start` to `end`, where it already is."""
    _animate(element, {"transform": [_offset(start, end), "none"]}, length)


def turn(element: "Any", start: "Box", end: "Box", length: float, since: float, back: bool) -> None:
    """One side of a card that turns in flight. Its back rests at `start`, its face at `end`."""
    moves = [_AT_REST, _offset(end, start)] if back else [_offset(start, end), _AT_REST]
    angles = (0, -180) if back else (180, 0)
    keyframes = {
        "transform": [f"{m} perspective(900px) rotateY({a}deg)" for m, a in zip(moves, angles)],
        "opacity": ["1", "1"],
    }
    _animate(element, keyframes, length, easing="cubic-bezier(.35,.15,.3,1)").startTime = since


def sweep(ghost: "Any", start: "Box", end: "Box", length: float, delay: float) -> None:
    """Slide an otherwise unseen card back out from under a reveal and into a pile."""
    keyframes = {"transform": [_offset(start, end), "none"], "opacity": [0, 1, 1, 1, 1]}
    _animate(ghost, keyframes, length, delay, "cubic-bezier(.5,0,.3,1)")


def pop(element: "Any", length: float, size: float = 0.3) -> None:
    keyframes = {"transform": [f"scale({size})", "scale(1.15)", "scale(1)"]}
    _animate(element, keyframes, length)


def turn_over(element: "Any", length: float) -> None:
    _animate(element, {"transform": ["scaleY(0)", "none"]}, length)


def shake(element: "Any") -> None:
    _animate(element, {"transform": [f"translateX({x}px)" for x in (0, -7, 6, -4, 0)]}, 320)


def scatter(element: "Any", across: int, up: int) -> None:
    """Throw a piece of confetti."""
    path = [(0.0, 0.0, 0), (across * 0.7, -up, 200), (across, 260.0 - up, 540)]
    moves = [f"translate({x}px,{y}px) rotate({turn}deg) scale(1.4)" for x, y, turn in path]
    _animate(element, {"transform": moves, "opacity": [1, 1, 1, 0]}, 1700, easing="ease-out")


def stop_all(within: "Any") -> None:
    for animation in within.getAnimations(to_js({"subtree": True})):
        animation.cancel()


def _offset(start: "Box", end: "Box") -> str:
    across, down = int(start[0] - end[0]), int(start[1] - end[1])
    return f"translate({across}px,{down}px) scale({start[2] / end[2]:.2f})"


def _animate(
    element: "Any", keyframes: object, length: float, delay: float = 0, easing: str = _EASE_OUT
) -> "Any":
    timing = {"duration": length, "delay": delay, "easing": easing}
    return element.animate(to_js(keyframes), to_js(timing))
