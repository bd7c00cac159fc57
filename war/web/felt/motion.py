"""The table's animations. Their durations are in milliseconds.

An animation holds no state: it only shows how the table gets from one view to the next.
"""

from war.web.browser.dom import to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Animation, HTMLElement

_EASE_OUT = "cubic-bezier(.25,.7,.3,1)"
_REDUCED_MOTION = window.matchMedia("(prefers-reduced-motion: reduce)")


class Box:
    """Where something lies: its centre on the document, and its width, in pixels."""

    def __init__(self, x: float, y: float, width: float) -> None:
        self.x = x
        self.y = y
        self.width = width


def is_allowed() -> bool:
    """Say whether to animate, which is so unless the player has asked for reduced motion."""
    return not _REDUCED_MOTION.matches


def measure(element: HTMLElement) -> Box:
    rect = element.getBoundingClientRect()
    width = rect.width
    x = rect.x + width / 2
    y = rect.y + rect.height / 2 + window.scrollY
    return Box(x, y, width or 1)  # A hidden element has no width, and scaling divides by it.


def transform_to(target: Box, rests_at: Box, direction: int) -> str:
    """Return the CSS transform that puts an element over `target`.

    `direction` is -1 if the element is in a seat that is upside down, and otherwise 1.
    """
    across = int(target.x - rests_at.x) * direction
    down = int(target.y - rests_at.y) * direction
    return f"translate({across}px,{down}px) scale({target.width / rests_at.width:.2f})"


def slide_in(element: HTMLElement, start: str, duration: float) -> None:
    """Move an element from the transform `start` to where it rests."""
    _animate(element, {"transform": [start, "none"]}, duration)


def turn_back(back: HTMLElement, path: tuple[str, str], duration: float, start_time: float) -> None:
    """Fly a card's back between two transforms, while it turns away from the player."""
    _turn(back, path, (0, -180), duration).startTime = start_time


def turn_face(face: HTMLElement, path: tuple[str, str], duration: float, start_time: float) -> None:
    """Fly a card's face between two transforms, while it turns towards the player."""
    _turn(face, path, (180, 0), duration).startTime = start_time


def sweep(back: HTMLElement, start: str, duration: float, delay: float) -> None:
    """Slide a card back, which is invisible at rest, from the transform `start` into its pile."""
    keyframes = {"transform": [start, "none"], "opacity": [0, 1, 1, 1, 1]}
    _animate(back, keyframes, duration, delay, "cubic-bezier(.5,0,.3,1)")


def pop(element: HTMLElement, duration: float, from_scale: float = 0.3) -> None:
    """Grow an element to a little over its size, and let it settle."""
    _animate(element, {"transform": [f"scale({from_scale})", "scale(1.12)", "scale(1)"]}, duration)


def shake(element: HTMLElement) -> None:
    _animate(element, {"transform": [f"translateX({x}px)" for x in (0, -7, 6, -4, 0)]}, 320)


def stop_all(within: HTMLElement) -> None:
    for animation in within.getAnimations(to_js({"subtree": True})):
        animation.cancel()


def _turn(
    element: HTMLElement, path: tuple[str, str], angles: tuple[int, int], duration: float
) -> Animation:
    transforms = [
        f"{position} perspective(900px) rotateY({angle}deg)"
        for position, angle in zip(path, angles)
    ]
    keyframes = {"transform": transforms, "opacity": ["1", "1"]}
    return _animate(element, keyframes, duration, easing="cubic-bezier(.35,.15,.3,1)")


def _animate(
    element: HTMLElement,
    keyframes: object,
    duration: float,
    delay: float = 0,
    easing: str = _EASE_OUT,
) -> Animation:
    timing = {"duration": duration, "delay": delay, "easing": easing}
    return element.animate(to_js(keyframes), to_js(timing))
