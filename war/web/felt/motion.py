"""The table's animations. Their durations are in milliseconds.

An animation holds no state: it only shows how the table gets from one view to the next. Those of
a card name where it comes from, and end wherever the card now lies.
"""

from war.web.browser.dom import to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Animation, HTMLElement

_EASE_OUT = "cubic-bezier(.25,.7,.3,1)"
_EASE_IN_OUT = "cubic-bezier(.5,0,.25,1)"
_EASE_OF_FLIP = "cubic-bezier(.3,.3,.3,1)"
_REDUCED_MOTION = window.matchMedia("(prefers-reduced-motion: reduce)")


class Timing:
    def __init__(self, duration: float, delay: float = 0) -> None:
        self.duration = duration
        self.delay = delay


def is_allowed() -> bool:
    """Say whether to animate, which is so unless the player has asked for reduced motion."""
    return not _REDUCED_MOTION.matches


def slide(card: HTMLElement, start: str, timing: Timing) -> list[Animation]:
    """Move a card from the transform `start`."""
    keyframes = [{"transform": start, "offset": 0}]
    return [_animate(card, keyframes, timing, _EASE_IN_OUT)]


def turn(
    card: HTMLElement, back: HTMLElement, start: str, halfway: str, timing: Timing
) -> list[Animation]:
    """Move a card from the transform `start`, and turn it face up as it passes `halfway`.

    The card is one flat element. It swings until it is edge on, loses its back, and swings on.
    """
    keyframes = [
        {"transform": f"{start} perspective(14em) rotateY(0deg)", "offset": 0},
        {"transform": f"{halfway} perspective(14em) rotateY(-90deg)", "offset": 0.5},
        {"transform": f"{halfway} perspective(14em) rotateY(90deg)", "offset": 0.5},
    ]
    opacities = {"opacity": [1, 1, 0, 0], "offset": [0, 0.5, 0.5, 1]}
    return [
        _animate(card, keyframes, timing, _EASE_OF_FLIP),
        _animate(back, opacities, timing, _EASE_OF_FLIP),
    ]


def hop(card: HTMLElement, start: str, peak: str, timing: Timing) -> list[Animation]:
    keyframes = [
        {"transform": start, "offset": 0, "easing": "ease-out"},
        {"transform": peak, "offset": 0.45, "easing": "ease-in"},
    ]
    return [_animate(card, keyframes, timing, "linear")]


def tuck(card: HTMLElement, start: str, duration: float) -> list[Animation]:
    """Slide a card from the transform `start` to under a pile, where it is no longer drawn."""
    keyframes = [
        {"transform": start, "opacity": 1, "offset": 0},
        {"opacity": 1, "offset": 0.9},
    ]
    return [_animate(card, keyframes, Timing(duration), _EASE_OUT)]


def pop(element: HTMLElement, duration: float, from_scale: float = 0.3) -> None:
    """Grow an element to a little over its size, and let it settle."""
    keyframes = {"transform": [f"scale({from_scale})", "scale(1.12)", "scale(1)"]}
    _animate(element, keyframes, Timing(duration), _EASE_OUT)


def shake(element: HTMLElement) -> None:
    keyframes = {"transform": [f"translateX({x}px)" for x in (0, -7, 6, -4, 0)]}
    _animate(element, keyframes, Timing(320), _EASE_OUT)


def _animate(element: HTMLElement, keyframes: object, timing: Timing, easing: str) -> Animation:
    options = {
        "duration": timing.duration,
        "delay": timing.delay,
        "easing": easing,
        "fill": "backwards",
    }
    return element.animate(to_js(keyframes), to_js(options))
