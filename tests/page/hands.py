"""Presses at a place on the screen, which land on whatever is there by then."""


def middle(locator):
    """Gives the x and y of an element's centre."""
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Touches the screen with several fingers at once, which Playwright's touchscreen cannot."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._touching = {}

    def put(self, place, finger=0):
        self._place_finger("touchStart", place, finger)

    def move(self, place, finger=0):
        self._place_finger("touchMove", place, finger)

    def lift(self, finger=0):
        self._send("touchEnd", [self._touching.pop(finger)])

    def tap(self, place, finger=1):
        """Taps with the second finger by default, so that the first can stay down."""
        self.put(place, finger)
        self.lift(finger)

    def _place_finger(self, kind, place, finger):
        x, y = place
        self._touching[finger] = {"id": finger, "x": x, "y": y}
        self._send(kind, list(self._touching.values()))

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
