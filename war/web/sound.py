"""Short effects, synthesised, so that sound costs no download."""

import js

from war.play.effects import effect_of
from war.play.sitting import Sitting
from war.web.browser import Timer
from war.web.dom import attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Note = tuple[str, float, float, float, float]  # wave, first and last pitch, start, length


def _tune(pitches: tuple[int, ...], step: float) -> "list[Note]":
    return [("triangle", pitch, pitch, n * step, step * 2.2) for n, pitch in enumerate(pitches)]


_EFFECTS: "dict[str, list[Note]]" = {
    "flip": [("triangle", 900, 180, 0, 0.06)],
    "down": [("sine", 260, 110, 0, 0.08)],
    "war": [("triangle", 170, 70, start, 0.2) for start in (0, 0.16, 0.32)],
    "open": [("square", 880, 880, 0, 0.09)],
    "early": [("sawtooth", 160, 120, 0, 0.2)],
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
        self._muted = False  # by the host page, whatever the player chose
        self._was_on = False
        self._context: Any = None
        self._timer = Timer()

    def mute(self, muted: bool) -> None:
        self._muted = muted

    def follow(self, sitting: Sitting, cue: str, is_on: bool) -> None:
        switched_on, self._was_on = is_on and not self._was_on and not cue, is_on
        effect = "taken" if switched_on else effect_of(sitting, cue)
        if effect and is_on and not self._muted:
            self._play(effect)

    def _play(self, effect: str) -> None:
        if not self._context:
            self._context = js.warAudio = js.AudioContext.new()
        if self._context.state != "running":
            attempt("warAudio.resume")
        for note in _EFFECTS[effect]:
            _sound(self._context, note)
        self._timer.set(_REST_AFTER, lambda: attempt("warAudio.suspend"))


def _sound(context: "Any", note: "Note") -> None:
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
