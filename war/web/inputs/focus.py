"""Keeps the keyboard's focus on the table when the control that had it goes away."""

from war.web.browser.dom import document, each, focus, focused
from war.web.browser.timers import AfterPaint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.view import PageView

# The first of these that is on show is where play goes on.
_PLACES_TO_PLAY = ("#entry", ".spot[tabindex]", "#primary", ".seat button")


class FocusKeeper:
    def __init__(self) -> None:
        self._after_paint = AfterPaint()
        self._controls: object = None
        self._game: object = None
        self._was_on_table = False
        # This is set when a game is picked from a control that is about to go away.
        self._must_focus_new_game = False

    def before_drawing(self, view: PageView) -> None:
        table = view.table
        lesson = table.desk and (table.state, table.desk.misses)
        controls = view.screen, sorted(table.buttons), lesson, view.notice, view.refusal
        self._was_on_table = False
        if controls != self._controls and document.hasFocus():
            self._was_on_table = bool(focused().closest("#war"))
            if table.heading is not self._game:
                self._must_focus_new_game = bool(focused().closest("dialog, #ending, #continue"))
        self._controls, self._game = controls, table.heading

    def after_drawing(self, view: PageView) -> None:
        if view.dialog or view.table.state == "over":  # Each of these takes the focus for itself.
            self._after_paint.clear()
        elif self._was_on_table:
            if self._must_focus_new_game:
                self._must_focus_new_game = False
                focus_on_play()
            self._after_paint.then(_restore_if_lost)  # To look now would force a layout.


def focus_on_play() -> None:
    for selector in _PLACES_TO_PLAY:
        for control in each(selector):
            if control.offsetWidth:
                focus(control)
                return


def _restore_if_lost() -> None:
    if document.hasFocus() and (focused().matches("body") or not focused().offsetWidth):
        focus_on_play()
