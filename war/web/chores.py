"""Work that makes later presses quick, done in small pieces between them."""

from war.web.browser import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Chores:
    def __init__(self) -> None:
        self._timer = Timer()
        self._left: list[Callable[[], object]] = []

    def plan(self, chores: "list[Callable[[], object]]") -> None:
        """In place of any that are left."""
        self._left = chores
        self._timer.set(120, self._do_next)

    def _do_next(self) -> None:
        self._left.pop(0)()
        if self._left:
            self._timer.set(5, self._do_next)
