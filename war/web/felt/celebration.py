"""Celebrates the end of a game: the winner's cards fly from their pile, and confetti falls.

It all happens in a layer of its own, over the felt and under the ending. Times are milliseconds.
"""

import math

from _pyscript import js_import
from pyscript.ffi import create_proxy

import war.web.felt.art as art
import war.web.felt.motion as motion
from war.web.browser.dom import create_element, document, find, to_js, untyped_window
from war.web.browser.timers import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from js import HTMLElement

    from war.play.views.faces import Face
    from war.play.views.table import GameSetup, PageView, TableView

_DELAY = 150  # After Skip to End, this lets the ending be painted first.
_MOST_CARDS = 26
_BETWEEN_CARDS = 65
_FLIGHT = 1700
_TIME_TO_SETTLE = 3500  # By this time after the last card is thrown, all has fallen or faded.
_POINTS_PER_FLIGHT = 16
# Multiples of this, less their whole part, spread evenly from 0 to 1 but seem to have no order.
_GOLDEN_RATIO = 0.618


class Celebration:
    def __init__(self) -> None:
        self._layer = create_element('<div id="celebration" aria-hidden="true" hidden></div>')
        find("#ending").before(self._layer)
        self._confetti = _Confetti()
        self._timer = Timer()
        self._game: GameSetup | None = None
        self._has_begun = False

    def draw(self, view: PageView) -> None:
        table = view.table
        if table.setup is not self._game:
            self._game = table.setup
            self._stop()
            self._has_begun = False
        if view.dialog or table.state == "paused":
            self._stop()
        elif not self._has_begun and (table.champion is not None or table.has_confetti):
            self._has_begun = True
            self._timer.set(_DELAY, lambda: self._begin(table))

    def _begin(self, table: TableView) -> None:
        if not motion.is_allowed():
            return
        self._layer.hidden = False
        self._timer.set(_TIME_TO_SETTLE, self._stop)
        if table.champion is not None:
            fountain = _Fountain(self._layer, find(f'[data-seat="{table.champion}"] [data-pile]'))
            cards = table.champion_cards[:_MOST_CARDS]
            self._throw(fountain, [table.setup.faces[card] for card in cards])
        if table.has_confetti:
            self._confetti.fire(self._layer)

    def _throw(self, fountain: _Fountain, faces: list[Face]) -> None:
        """Throw the cards one at a time, since making them all at once would stall the page."""
        if faces:
            fountain.throw(faces[0])
            self._timer.set(_BETWEEN_CARDS, lambda: self._throw(fountain, faces[1:]))
        else:
            self._timer.set(_TIME_TO_SETTLE, self._stop)

    def _stop(self) -> None:
        if self._has_begun:
            self._timer.clear()
            self._confetti.stop()
            self._layer.innerHTML = ""
            self._layer.hidden = True


class _Fountain:
    """Throws cards up from a pile, so that they fall all across the layer. Lengths are pixels."""

    def __init__(self, layer: HTMLElement, pile: HTMLElement) -> None:
        self._layer = layer
        area = layer.getBoundingClientRect()
        source = pile.getBoundingClientRect()
        self._width = area.width or 1  # A hidden frame has no width, and the spin divides by it.
        self._height = area.height
        self._x = source.x + source.width / 2 - area.x
        self._y = source.y + source.height / 2 - area.y
        self._card_width = max(56, min(area.width, area.height) / 7)
        self._pile_scale = source.width / self._card_width
        self._thrown = 0

    def throw(self, face: Face) -> None:
        card = create_element(art.card(face))
        card.setAttribute("style", f"font-size:{self._card_width / 4}px")
        self._layer.append(card)
        self._thrown += 1
        keyframes = {"transform": self._flight(), "opacity": [1, 1]}
        card.animate(to_js(keyframes), _FLIGHT)

    def _flight(self) -> list[str]:
        """Return the transforms along a parabola, from the pile to just below the layer."""
        across = (self._thrown * _GOLDEN_RATIO) % 1
        end_x = self._width * (1.7 * across - 0.35)
        end_y = self._height + self._card_width
        top_y = min(self._y, self._height * (0.1 + 0.09 * (self._thrown % 4)))
        spin = 400 * (end_x - self._x) / self._width

        # A thrown thing falls from the top of its flight by the square of the time since then.
        time_up = math.sqrt(self._y - top_y)
        time_down = math.sqrt(end_y - top_y)
        transforms = []
        for point in range(_POINTS_PER_FLIGHT + 1):
            progress = point / _POINTS_PER_FLIGHT
            x = self._x + (end_x - self._x) * progress
            y = top_y + ((time_up + time_down) * progress - time_up) ** 2
            scale = 1 + (self._pile_scale - 1) * max(0, 1 - 6 * progress)
            angle = int(spin * progress)
            transforms.append(f"translate({x:.0f}px,{y:.0f}px) rotate({angle}deg) scale({scale})")
        return transforms


class _Confetti:
    """Fetches the `canvas-confetti` library. If that fails, the game does without confetti."""

    def __init__(self) -> None:
        self._library: Any = None
        self._cannon: Any = None
        address = untyped_window.URL.new("static/vendor/art/confetti.js", document.baseURI)
        promise: Any = js_import(address.href)
        promise.then(create_proxy(self._on_loaded), create_proxy(lambda _error: None))

    def fire(self, layer: HTMLElement) -> None:
        """Fire from both bottom corners, hard enough to reach the top of the layer."""
        if self._library is None:
            return
        width = layer.offsetWidth
        height = layer.offsetHeight
        canvas = create_element(f'<canvas width="{width}" height="{height}"></canvas>')
        layer.append(canvas)
        # The Content-Security-Policy in docs/hosting.md would refuse the library's worker.
        self._cannon = self._library.create(canvas, to_js({"useWorker": False}))
        tilt = math.degrees(math.atan2(width / 2.6, height))
        size = max(1.3, min(width, height) / 450)
        for x, angle in ((0, 90 - tilt), (1, 90 + tilt)):
            shot = {
                "origin": {"x": x, "y": 1},
                "angle": angle,
                "spread": 55,
                "particleCount": 80,
                "startVelocity": math.sqrt(height**2 + width**2 / 7) / 11,
                "decay": 0.92,
                "gravity": height / 800,
                "scalar": size,
                "ticks": 200,
            }
            self._cannon(to_js(shot))

    def stop(self) -> None:
        if self._cannon is not None:
            self._cannon.reset()
            self._cannon = None

    def _on_loaded(self, modules: Any) -> None:
        self._library = modules[0]
