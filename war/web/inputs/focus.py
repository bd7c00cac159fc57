"""Keeps the keyboard's focus on the table when the control that had it goes away."""

from war.web.browser.dom import document, find_all, focus, focused_element
from war.web.browser.timers import AfterPaint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import GameSetup, PageView

# The first of these that is visible is the control with which the player carries on.
_PLAY_CONTROLS = ("#entry", ".spot[tabindex]", "#primary", ".seat button")


class FocusKeeper:
    """Notes where the focus is before each drawing, and puts it back if the drawing loses it."""

    def __init__(self) -> None:
        self._after_paint = AfterPaint()
        self._last_controls: object = None
        self._last_setup: GameSetup | None = None
        self._was_on_table = False
        # This is set when a game is picked from a control that is about to go away.
        self._must_focus_new_game = False

    def before_drawing(self, view: PageView) -> None:
        controls = _controls_key(view)
        self._was_on_table = False
        if controls != self._last_controls and document.hasFocus():
            self._was_on_table = bool(focused_element().closest("#war"))
            is_new_game = view.table.setup is not self._last_setup
            if is_new_game:
                picked_in = focused_element().closest("dialog, #ending, #continue")
                self._must_focus_new_game = bool(picked_in)
        self._last_controls = controls
        self._last_setup = view.table.setup

    def after_drawing(self, view: PageView) -> None:
        if view.dialog or view.table.state == "over":
            # A dialog and the ending each take the focus for themselves.
            self._after_paint.clear()
        elif self._was_on_table:
            if self._must_focus_new_game:
                self._must_focus_new_game = False
                focus_play_control()
            # The check waits for the paint, because checking now would force a layout.
            self._after_paint.schedule(_restore_focus_if_lost)


def focus_play_control() -> None:
    """Focus the control with which the player makes their next move."""
    for selector in _PLAY_CONTROLS:
        for control in find_all(selector):
            if control.offsetWidth:
                focus(control)
                return


def _controls_key(view: PageView) -> object:
    """Return a value that changes whenever a control may have come or gone."""
    table = view.table
    lesson_stage = (table.state, table.lesson.misses) if table.lesson else None
    return view.screen, sorted(table.buttons), lesson_stage, view.notice, view.refusal


def _restore_focus_if_lost() -> None:
    if not document.hasFocus():
        return
    if focused_element().matches("body") or not focused_element().offsetWidth:
        focus_play_control()
