"""How long each step of a round stays on show, in milliseconds."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.options.checked import Pace, Rules
    from war.play.terms import Beat

# These are the lengths at the normal pace. Those that follow each change some of them.
_USUAL: dict[Beat, int] = {
    "reveal": 440,
    "tie": 850,
    "down": 300,
    "breath": 400,
    "win": 380,
    "take": 320,
    "rest": 80,
    "celebration": 2200,
}
_IN_WAR: dict[Beat, int] = {"reveal": 700, "win": 1300, "take": 520, "rest": 500}
_WITH_SUMS: dict[Beat, int] = {"win": 950}  # The sums go when the cards do, and take time to read.
_IN_SPEED_WAR: dict[Beat, int] = {"reveal": 220, "breath": 0, "win": 90, "take": 170, "rest": 0}

_SCALES: dict[Pace, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.42, "turbo": 0.0}
# Speed War at the normal pace is already close to the limit of three flashes a second.
_LEAST_SCALE_IN_SPEED_WAR = 0.72


def pace_in_force(preferred: Pace, is_speed_war: bool) -> Pace:
    """Return the pace to play at. Speed War has no turbo, which would leave no time to slap."""
    if is_speed_war and preferred == "turbo":
        return "fast"
    return preferred


def beat_length(beat: Beat, pace: Pace, is_in_war: bool, rules: Rules) -> float:
    length = _USUAL[beat]
    is_result_of_war = is_in_war and beat in ("win", "take", "rest")
    if rules.speed and not is_result_of_war:
        length = _IN_SPEED_WAR.get(beat, length)
    elif is_in_war:
        length = _IN_WAR.get(beat, length)
    elif rules.learn or rules.table or rules.scoring.opening == 2:
        length = _WITH_SUMS.get(beat, length)

    scale = _SCALES[pace]
    if rules.speed:
        scale = max(scale, _LEAST_SCALE_IN_SPEED_WAR)
    return length * scale
