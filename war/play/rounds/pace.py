"""How long each step of a round stays on show, in milliseconds."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.options.checked import Pace
    from war.play.terms import Beat

# These are the lengths at the normal pace. A war and Speed War each change some of them.
_USUAL: dict[Beat, int] = {
    "reveal": 320,
    "tie": 900,
    "down": 260,
    "result": 680,
    "last-result": 2200,
}
_IN_WAR: dict[Beat, int] = {"reveal": 560, "result": 1900}
_IN_SPEED_WAR: dict[Beat, int] = {"reveal": 260, "result": 230}

_SCALES: dict[Pace, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.42, "turbo": 0.0}
# Speed War at the normal pace is already close to the limit of three flashes a second.
_LEAST_SCALE_IN_SPEED_WAR = 0.72


def pace_in_force(preferred: Pace, is_speed_war: bool) -> Pace:
    """Return the pace to play at. Speed War has no turbo, which would leave no time to slap."""
    if is_speed_war and preferred == "turbo":
        return "fast"
    return preferred


def beat_length(beat: Beat, pace: Pace, is_in_war: bool, is_speed_war: bool) -> float:
    length = _USUAL[beat]
    is_result_of_war = is_in_war and beat == "result"
    if is_speed_war and not is_result_of_war:
        length = _IN_SPEED_WAR.get(beat, length)
    elif is_in_war:
        length = _IN_WAR.get(beat, length)

    scale = _SCALES[pace]
    if is_speed_war:
        scale = max(scale, _LEAST_SCALE_IN_SPEED_WAR)
    return length * scale
