"""The features that come with the background download: dialogs, the ending, sound and speech."""

from functools import partial

from war.play.presenters.pictures import PICTURES
from war.web.browser.dom import create_element, document, find, listen
from war.web.browser.screen import WakeLock
from war.web.browser.sound import Speaker
from war.web.browser.timers import BackgroundTasks
from war.web.browser.voice import Voice
from war.web.felt.backs import keep_backs_opaque
from war.web.felt.celebration import Celebration
from war.web.panels.dialog import DialogBox, Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import PageView
    from war.web.browser.commands import Do
    from war.web.browser.timers import Task


class DeferredFeatures:
    """Draws the parts of the view that a first flip does not need."""

    def __init__(self, do: Do) -> None:
        self._tasks = BackgroundTasks()
        self._load_art()
        find("#full-screen").hidden = not getattr(document, "fullscreenEnabled", False)
        keep_backs_opaque()
        self._ending = Ending(do)
        self._celebration = Celebration()
        self._dialog = DialogBox(do)
        self._speaker = Speaker()
        self._voice = Voice(do)
        self._wake_lock = WakeLock()

    def draw(self, view: PageView) -> None:
        self._ending.draw(view.ending)
        self._celebration.draw(view)
        self._dialog.draw(view.dialog)
        self._wake_lock.keep_awake(view.table.keeps_awake)
        if view.dialog and view.dialog.key == "settings":
            self._voice.load_voices()
        self._voice.say(view.aloud)
        if view.effect:
            self._speaker.play(view.effect)

    def _load_art(self) -> None:
        """Fetch the stylesheet that holds the portraits, pictures and font. Nothing waits on it."""
        link = find("#art")
        listen(link, "load", lambda _event: self._tasks.schedule([self._decode_pictures], 300))
        link.setAttribute("href", link.getAttribute("data-href") or "")

    def _decode_pictures(self) -> None:
        """Lay out each picture once, out of sight, so that the browser decodes it now.

        Otherwise each picture would delay the first dialog that shows it by some milliseconds.
        """
        holder = create_element('<div class="unseen" aria-hidden="true"></div>')
        find("#status").after(holder)

        def lay_out(markup: str) -> None:
            holder.innerHTML = markup
            holder.getBoundingClientRect()

        tasks: list[Task] = [partial(lay_out, markup) for markup in _markup_of_each_picture()]
        tasks.append(lambda: holder.remove())
        self._tasks.schedule(tasks)


def _markup_of_each_picture() -> list[str]:
    markups = []
    for name in ("crown", "close"):
        markups.append(f'<i class="icon" data-icon="{name}"></i>')
    for name in PICTURES:
        markups.append(f'<i class="art" data-art="{name}"></i>')
    return markups
