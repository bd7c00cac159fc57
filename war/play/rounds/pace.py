"""How long things take, in milliseconds."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.options.checked import Pace
    from war.play.terms import Beat

DOUBLE_TAP = 500  # A second press within this time was begun before the first was answered.

# At the normal pace: how long each step of a round is on show before the next.
_BEATS = {"reveal": 320, "tie": 900, "down": 260, "result": 680, "last-result": 1100}
_IN_WAR = {"reveal": 560, "result": 1900}
_IN_SPEED_WAR = {"reveal": 260, "result": 230}
_SCALES = {"slow": 1.7, "normal": 1.0, "fast": 0.42, "turbo": 0.0}
_LEAST_SPEED_SCALE = 0.72  # Speed War's own beats are already close to the limit on flashing


def in_force(preferred: Pace, speed: bool) -> Pace:
    return "fast" if speed and preferred == "turbo" else preferred


def beat(name: Beat, pace: Pace, in_war: bool, speed: bool) -> float:
    quickened = speed and not (in_war and name == "result")
    beats = _IN_SPEED_WAR if quickened else _IN_WAR if in_war else _BEATS
    return beats.get(name, _BEATS[name]) * max(_SCALES[pace], _LEAST_SPEED_SCALE * speed)
