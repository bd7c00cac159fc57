"""Plays the sound effects. They are synthesised, so that sound costs no download."""

from war.web.browser.dom import try_call, untyped_window
from war.web.browser.timers import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.play.terms import Effect

_VOLUME = 0.16
# A running audio context keeps the device busy, so it is suspended after this much silence.
_SUSPEND_AFTER_MS = 4000


class Tone:
    """A tone that slides from one pitch to another as it fades. Times are in seconds."""

    def __init__(
        self, wave: str, from_hz: float, to_hz: float, length: float, delay: float = 0
    ) -> None:
        self.wave = wave
        self.from_hz = from_hz
        self.to_hz = to_hz
        self.length = length
        self.delay = delay


def _tune(pitches: list[int], interval: float) -> list[Tone]:
    """Return steady tones that begin `interval` seconds apart, and overlap."""
    return [
        Tone("triangle", pitch, pitch, length=interval * 2.2, delay=index * interval)
        for index, pitch in enumerate(pitches)
    ]


_EFFECTS: dict[Effect, list[Tone]] = {
    "flip": [Tone("triangle", 900, 180, length=0.06)],
    "down": [Tone("sine", 260, 110, length=0.08)],
    "war": [Tone("triangle", 170, 70, length=0.2, delay=delay) for delay in (0, 0.16, 0.32)],
    "open": [Tone("square", 880, 880, length=0.09)],
    "early": [Tone("sawtooth", 160, 120, length=0.2)],
    "right": _tune([784, 988, 1319], 0.07),
    "wrong": [Tone("sine", 300, 260, length=0.14), Tone("sine", 260, 240, length=0.18, delay=0.13)],
    "round-won": _tune([659, 880], 0.06),
    "round-lost": _tune([330], 0.06),
    "war-won": _tune([523, 659, 784, 1047], 0.07),
    "war-lost": _tune([392, 330, 262], 0.09),
    "game-won": _tune([523, 659, 784, 1047, 784, 1047, 1319], 0.12),
    "game-lost": _tune([392, 349, 311, 262], 0.2),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._suspend_timer = Timer()

    def play(self, effect: Effect) -> None:
        if not self._context:
            self._context = untyped_window.AudioContext.new()
            untyped_window.warAudio = self._context  # `try_call` reaches only what is global.
        if self._context.state != "running":
            try_call("warAudio.resume")
        for tone in _EFFECTS[effect]:
            _play_tone(self._context, tone)
        self._suspend_timer.set(_SUSPEND_AFTER_MS, lambda: try_call("warAudio.suspend"))


def _play_tone(context: Any, tone: Tone) -> None:
    start = context.currentTime + tone.delay
    end = start + tone.length
    oscillator = context.createOscillator()
    envelope = context.createGain()
    oscillator.type = tone.wave
    oscillator.frequency.setValueAtTime(tone.from_hz, start)
    oscillator.frequency.exponentialRampToValueAtTime(tone.to_hz, end)
    envelope.gain.setValueAtTime(_VOLUME, start)
    envelope.gain.exponentialRampToValueAtTime(0.001, end)
    oscillator.connect(envelope).connect(context.destination)
    oscillator.start(start)
    oscillator.stop(end)
