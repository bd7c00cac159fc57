"""How long things take, in milliseconds."""

# At the normal pace: how long each step of a round is on show before the next.
_BEATS = {
    "reveal": 320,
    "war-reveal": 560,
    "tie": 900,
    "down": 260,
    "result": 680,
    "war-result": 1900,
    "speed-reveal": 260,
    "speed-result": 230,
    "last-result": 1100,
}
_SCALES = {"slow": 1.7, "normal": 1.0, "fast": 0.42, "turbo": 0.0}

# Turbo plays rounds in batches and changes the cards on show only now and then, because nothing
# may flash more than three times a second.
TURBO_TICK = 100
TURBO_BATCH = 4
LEAST_BETWEEN_CARDS = 340

# Skip to End gives the page back after this long, well short of a noticeable stall.
SKIP_SLICE = 10


def beat(name: str, pace: str, in_war: bool, speed: bool) -> float:
    if speed and not (in_war and name == "result"):
        key = f"speed-{name}"
    else:
        key = f"war-{name}" if in_war else name
    length = _BEATS.get(key) or _BEATS[name]
    # Speed War's own beats are already close to the limit on flashing.
    return length * max(_SCALES[pace], 0.72 if speed else 0)
