"""The parts of the page that come with the later download."""

from functools import partial

from war.play.portraits import PEOPLE
from war.web.browser.dom import create, document, find, listen
from war.web.browser.outlets import WakeLock
from war.web.browser.sound import Speaker
from war.web.browser.timers import Chores
from war.web.browser.voice import Voice
from war.web.felt.backs import keep_backs_opaque
from war.web.panels.dialog import DialogBox, Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.view import PageView


class Later:
    def __init__(self, do: Callable[[str], None]) -> None:
        # Faces, pictures and type. Nothing waits for them.
        art = find("#art")
        self._chores = Chores()
        listen(art, "load", lambda _event: self._chores.plan([self._decode_pictures_ahead], 300))
        art.setAttribute("href", art.getAttribute("data-href") or "")
        find("#full-screen").hidden = not getattr(document, "fullscreenEnabled", False)
        keep_backs_opaque()
        self._ending = Ending(do)
        self._dialog = DialogBox(do)
        self._speaker = Speaker()
        self._voice = Voice(do)
        self._wake_lock = WakeLock()

    def _decode_pictures_ahead(self) -> None:
        """Each would cost a dialog some milliseconds on its first use, so that is here, unseen."""
        from war.play.panels.chooser import PICTURES

        holder = create('<div class="unseen" aria-hidden="true"></div>')
        find("#status").after(holder)

        def use(markup: str) -> None:
            holder.innerHTML = markup
            holder.getBoundingClientRect()

        marks = [f'class="icon" data-icon="{name}"' for name in ("crown", "close")]
        marks += [f'class="portrait" data-mood="{m}"' for m in ("tense", "glad", "sad", "king")]
        marks += [f'class="art" data-art="{name}"' for name in PICTURES + list(PEOPLE) + ["star"]]
        uses: list[Callable[[], object]] = [partial(use, f"<i {mark}></i>") for mark in marks]
        self._chores.plan(uses + [lambda: holder.remove()])

    def draw(self, view: PageView) -> None:
        self._ending.draw(view.ending)
        self._dialog.draw(view.dialog)
        self._wake_lock.want(view.table.keeps_awake)
        if view.dialog and view.dialog.key == "settings":
            self._voice.expect_voices()
        self._voice.say(view.aloud)
        if view.effect:
            self._speaker.play(view.effect)
