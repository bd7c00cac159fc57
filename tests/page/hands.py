"""Presses at a place on the screen, which land on whatever is there by then."""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Any number at once, which Playwright's own touchscreen cannot do."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._down = {}

    def put(self, place, finger=0):
        self._down[finger] = {"id": finger, "x": place[0], "y": place[1]}
        self._send("touchStart", list(self._down.values()))

    def move(self, place, finger=0):
        self._down[finger] = {"id": finger, "x": place[0], "y": place[1]}
        self._send("touchMove", list(self._down.values()))

    def lift(self, finger=0):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, place, finger=1):
        self.put(place, finger)
        self.lift(finger)

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def presser(page, way):
    """A function that presses at a place, by `way`: mouse or touch."""
    press = page.mouse.click if way == "mouse" else page.touchscreen.tap
    return lambda place: press(*place)
