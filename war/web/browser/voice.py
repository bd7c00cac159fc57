"""Reads text aloud. It uses only voices on the device, so that no text is sent to a server."""

from war.play.commands import Command
from war.web.browser.dom import find, listen, untyped_window, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.web.browser.commands import Do


def _speech_api() -> Any:
    return getattr(window, "speechSynthesis", None)


def local_voice() -> Any:
    """Return a voice on the device that speaks the page's language, or None.

    A voice of the page's own region, such as pt-BR, is preferred to any other in the language.
    """
    page_tag = find("html").lang.lower()
    if not _speech_api():
        return None
    fallback = None
    for voice in _speech_api().getVoices():
        if not voice.localService:
            continue
        voice_tag = voice.lang.lower().replace("_", "-")  # Android writes pt_BR.
        if voice_tag == page_tag:
            return voice
        if fallback is None and voice_tag.split("-")[0] == page_tag.split("-")[0]:
            fallback = voice
    return fallback


class Voice:
    def __init__(self, do: Do) -> None:
        self._do = do
        self._last_said: tuple[str, int] | None = None
        self._has_asked_for_voices = False

    def load_voices(self) -> None:
        """Ask for the voices, which a browser loads only on demand, and redraw when they come."""
        if not self._has_asked_for_voices and _speech_api():
            self._has_asked_for_voices = True
            listen(_speech_api(), "voiceschanged", lambda _event: self._do(Command("redraw")))
            _speech_api().getVoices()

    def say(self, aloud: tuple[str, int] | None) -> None:
        """Stop speaking and say the text of `aloud`, unless `aloud` is the same as last time.

        The number in `aloud` changes when the same text is to be said again.
        """
        if aloud == self._last_said:
            return
        self._last_said = aloud
        self.load_voices()
        voice = local_voice()
        if not voice:
            return
        _speech_api().cancel()
        text = aloud[0] if aloud else ""
        if text:
            utterance = untyped_window.SpeechSynthesisUtterance.new(text)
            utterance.voice = voice
            utterance.lang = voice.lang
            _speech_api().speak(utterance)
