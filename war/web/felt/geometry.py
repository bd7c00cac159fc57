"""Places on the felt. Lengths are in pixels, from the felt's top left corner."""

CARD_HEIGHT = 1.4  # as a multiple of the card's width


class Box:
    """A rectangle. `x` and `y` are its centre."""

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height


class Pose:
    """How a card lies. `x` and `y` are its centre, and `angle` is in degrees."""

    def __init__(self, x: float, y: float, width: float, angle: float = 0) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.angle = angle


def clamp(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))
