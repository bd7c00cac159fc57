"""Reading aloud, with the device's own voices only, so that no word leaves it."""

from war.web.browser.dom import find, listen, untyped, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _speech() -> Any:
    return getattr(window, "speechSynthesis", None)


def local_voice() -> Any:
    language = find("html").lang
    for voice in _speech().getVoices() if _speech() else ():
        if voice.localService and voice.lang.lower()[:2] == language:
            return voice
    return None


class Voice:
    def __init__(self, do: Callable[[str], None]) -> None:
        self._do = do
        self._said: tuple[str, int] | None = None
        self._is_listening = False

    def expect_voices(self) -> None:
        """They load late, and only once they are asked for."""
        if not self._is_listening and _speech():
            self._is_listening = True
            listen(_speech(), "voiceschanged", lambda _event: self._do("redraw"))
            _speech().getVoices()

    def say(self, aloud: tuple[str, int] | None) -> None:
        if aloud == self._said:
            return
        self._said = aloud
        self.expect_voices()
        voice = local_voice()
        if voice:
            _speech().cancel()
        if voice and aloud and aloud[0]:
            words = untyped.SpeechSynthesisUtterance.new(aloud[0])
            words.voice, words.lang = voice, voice.lang
            _speech().speak(words)
