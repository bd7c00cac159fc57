"""One playing card on the felt. It is the same element from its pile until it goes under one."""

import war.web.felt.art as art
import war.web.felt.motion as motion
from war.web.browser.dom import as_element, create_element, listen, target_of
from war.web.felt.geometry import CARD_HEIGHT, Pose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Animation, HTMLElement

    from war.play.views.faces import Face
    from war.web.felt.motion import Timing


class Placing:
    """Where a card should lie now, and how it should look there."""

    def __init__(self, face: Face, seat: int, pose: Pose, layer: int) -> None:
        self.face = face
        self.seat = seat  # the seat that laid it
        self.pose = pose
        self.layer = layer  # A card lies over those with a lower layer.
        self.is_face_up = True
        self.is_buried = False  # whether it lies in the stack of earlier wars
        self.looks: list[str] = []  # These are classes from cards.css.


class Card:
    """A card with no `face` is only a back. It stands in for a card that nobody may see yet."""

    def __init__(self, face: Face | None) -> None:
        self._face = face
        self.is_face_up = face is not None
        self._element = create_element(art.card(face) if face else art.unseen_card())
        self._back = as_element(self._element.lastChild)
        self._plain_classes = self._element.className
        self._classes = self._plain_classes
        self._style = ""
        self.pose = Pose(0, 0, 1)
        self._full_width = 1.0  # how wide the element is before it is scaled
        self._is_new = True
        self._has_won = False
        self._animations: list[Animation] = []
        if face and face.drawing == "court":
            # A picture that fails to load is removed, since the browser's mark for a broken
            # picture would spoil the drawing beneath it.
            listen(self._element, "error", lambda event: target_of(event).remove(), capture=True)

    def enter(self, start: Pose, holder: HTMLElement) -> None:
        """Bring the card on to the table, face down for now."""
        self.pose = start
        self._is_new = True
        self._has_won = False
        self._style = ""
        holder.append(self._element)

    def place(self, placing: Placing, full_width: float, timing: Timing | None) -> None:
        """Put the card where it now belongs. With a `timing`, show it getting there."""
        start = self.pose
        end = placing.pose
        is_turning = self._is_new and self.is_face_up
        is_hopping = "won" in placing.looks and not self._has_won
        self._full_width = full_width
        self.pose = end
        self._is_new = False
        self._has_won = "won" in placing.looks
        self._set_looks(placing.looks)
        has_moved = self._set_style(f"transform:{self._transform(end)};z-index:{placing.layer}")
        if is_turning:
            self._show_identity(placing.seat)
        if not timing or not (is_turning or is_hopping or has_moved):
            return

        self.stop_moving()
        element = self._element
        origin = self._transform(start)
        if is_turning:
            halfway = self._transform(_in_the_air(start, end))
            self._animations = motion.turn(element, self._back, origin, halfway, timing)
        elif has_moved:
            self._animations = motion.slide(element, origin, timing)
        else:
            peak = Pose(end.x, end.y - end.width * CARD_HEIGHT / 9, end.width * 1.1, end.angle - 3)
            self._animations = motion.hop(element, origin, self._transform(peak), timing)

    def show_face(self, is_shown: bool) -> None:
        self._element.toggleAttribute("data-blank", not is_shown)

    def leave_play(self) -> None:
        """Take away the marks of a card that is face up on the table."""
        element = self._element
        element.removeAttribute("data-card")
        element.removeAttribute("data-by")
        element.setAttribute("aria-hidden", "true")

    def go_under(self, pile: Pose, duration: float) -> None:
        """Slide the card under a pile. It stays there unseen until `remove` is called."""
        self.stop_moving()
        self._set_looks(["gone"])
        self._set_style(f"transform:{self._transform(pile)}")
        self._animations = motion.tuck(self._element, self._transform(self.pose), duration)

    def remove(self) -> None:
        self.stop_moving()
        self._element.remove()

    def stop_moving(self) -> None:
        for animation in self._animations:
            animation.cancel()
        self._animations = []

    def _show_identity(self, seat: int) -> None:
        assert self._face
        element = self._element
        element.setAttribute("data-card", self._face.code)
        element.setAttribute("data-by", str(seat))
        element.removeAttribute("aria-hidden")

    def _set_looks(self, looks: list[str]) -> None:
        classes = f"{self._plain_classes} {' '.join(looks)}"
        if classes != self._classes:
            self._classes = classes
            self._element.className = classes

    def _set_style(self, style: str) -> bool:
        """Set the element's style, and say whether that has changed it."""
        if style == self._style:
            return False
        self._style = style
        self._element.setAttribute("style", style)
        return True

    def _transform(self, pose: Pose) -> str:
        scale = pose.width / self._full_width
        return (
            f"translate({int(pose.x)}px,{int(pose.y)}px) rotate({pose.angle}deg) scale({scale:.3f})"
        )


def _in_the_air(start: Pose, end: Pose) -> Pose:
    """Return the pose of a card halfway through its flip, when it is nearest to the eye."""
    width = (start.width + end.width) / 2 * 1.18
    angle = (start.angle + end.angle) / 2 + (end.x - start.x) / end.width * 4
    return Pose((start.x + end.x) / 2, (start.y + end.y) / 2, width, round(angle))
