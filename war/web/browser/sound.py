"""Short effects, synthesised, so that sound costs no download."""

from war.web.browser.dom import attempt, untyped
from war.web.browser.timers import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.play.terms import Effect

    Note = tuple[str, float, float, float, float]  # wave, first and last pitch, start, length


def _tune(pitches: tuple[int, ...], step: float) -> list[Note]:
    return [("triangle", pitch, pitch, n * step, step * 2.2) for n, pitch in enumerate(pitches)]


_EFFECTS: dict[Effect, list[Note]] = {
    "flip": [("triangle", 900, 180, 0, 0.06)],
    "down": [("sine", 260, 110, 0, 0.08)],
    "war": [("triangle", 170, 70, start, 0.2) for start in (0, 0.16, 0.32)],
    "open": [("square", 880, 880, 0, 0.09)],
    "early": [("sawtooth", 160, 120, 0, 0.2)],
    "right": _tune((784, 988, 1319), 0.07),
    "wrong": [("sine", 300, 260, 0, 0.14), ("sine", 260, 240, 0.13, 0.18)],
    "taken": _tune((659, 880), 0.06),
    "lost": _tune((330,), 0.06),
    "capture": _tune((523, 659, 784, 1047), 0.07),
    "captured": _tune((392, 330, 262), 0.09),
    "win": _tune((523, 659, 784, 1047, 784, 1047, 1319), 0.12),
    "loss": _tune((392, 349, 311, 262), 0.2),
}
_VOLUME = 0.16
_REST_AFTER = 4000  # a running audio context keeps the device busy


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._timer = Timer()

    def play(self, effect: Effect) -> None:
        if not self._context:
            self._context = untyped.warAudio = untyped.AudioContext.new()
        if self._context.state != "running":
            attempt("warAudio.resume")
        for note in _EFFECTS[effect]:
            _sound(self._context, note)
        self._timer.set(_REST_AFTER, lambda: attempt("warAudio.suspend"))


def _sound(context: Any, note: Note) -> None:
    wave, first_pitch, last_pitch, delay, length = note
    start = context.currentTime + delay
    oscillator, envelope = context.createOscillator(), context.createGain()
    oscillator.type = wave
    oscillator.frequency.setValueAtTime(first_pitch, start)
    oscillator.frequency.exponentialRampToValueAtTime(last_pitch, start + length)
    envelope.gain.setValueAtTime(_VOLUME, start)
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length)
    oscillator.connect(envelope).connect(context.destination)
    oscillator.start(start)
    oscillator.stop(start + length)
