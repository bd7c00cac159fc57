"""Movement. The table is already in its new state: an animation only shows how it got there."""

from war.web.browser.dom import to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Animation, HTMLElement

    Box = tuple[float, float, float]  # the centre, on the document, and the width

_EASE_OUT = "cubic-bezier(.25,.7,.3,1)"
_REDUCED = window.matchMedia("(prefers-reduced-motion: reduce)")


def is_wanted() -> bool:
    return not _REDUCED.matches


def box(element: HTMLElement) -> Box:
    rect = element.getBoundingClientRect()
    width = rect.width
    return rect.x + width / 2, rect.y + rect.height / 2 + window.scrollY, width or 1


def offset(place: Box, rest: Box, facing: int) -> str:
    """Puts what lies at `rest` over `place`. `facing` is -1 within a seat that is upside down."""
    across, down = int(place[0] - rest[0]) * facing, int(place[1] - rest[1]) * facing
    return f"translate({across}px,{down}px) scale({place[2] / rest[2]:.2f})"


def arrive(element: HTMLElement, start: str, length: float) -> None:
    _animate(element, {"transform": [start, "none"]}, length)


def turn(
    element: HTMLElement, path: tuple[str, str], length: float, since: float, is_back: bool
) -> None:
    """One side of a card that turns in flight, as if it had set off at `since`."""
    angles = (0, -180) if is_back else (180, 0)
    keyframes = {
        "transform": [f"{at} perspective(900px) rotateY({a}deg)" for at, a in zip(path, angles)],
        "opacity": ["1", "1"],
    }
    _animate(element, keyframes, length, easing="cubic-bezier(.35,.15,.3,1)").startTime = since


def sweep(ghost: HTMLElement, start: str, length: float, delay: float) -> None:
    """Slide an otherwise unseen card back out from under a reveal and into a pile."""
    keyframes = {"transform": [start, "none"], "opacity": [0, 1, 1, 1, 1]}
    _animate(ghost, keyframes, length, delay, "cubic-bezier(.5,0,.3,1)")


def pop(element: HTMLElement, length: float, size: float = 0.3) -> None:
    _animate(element, {"transform": [f"scale({size})", "scale(1.12)", "scale(1)"]}, length)


def shake(element: HTMLElement) -> None:
    _animate(element, {"transform": [f"translateX({x}px)" for x in (0, -7, 6, -4, 0)]}, 320)


def stop_all(within: HTMLElement) -> None:
    for animation in within.getAnimations(to_js({"subtree": True})):
        animation.cancel()


def _animate(
    element: HTMLElement,
    keyframes: object,
    length: float,
    delay: float = 0,
    easing: str = _EASE_OUT,
) -> Animation:
    timing = {"duration": length, "delay": delay, "easing": easing}
    return element.animate(to_js(keyframes), to_js(timing))
