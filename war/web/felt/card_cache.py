"""Keeps one element for each card face, which is made once and used again in every round."""

import war.web.felt.art as art
from war.web.browser.dom import create_element, listen, target_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import HTMLElement

    from war.play.views.faces import Face


class CardCache:
    def __init__(self) -> None:
        self._elements: dict[str, HTMLElement] = {}

    def element_for(self, face: Face) -> HTMLElement:
        if face.key not in self._elements:
            card = create_element(art.card(face))
            self._elements[face.key] = card
            if face.drawing == "court":
                # A picture that fails to load is removed, since the browser's mark for a broken
                # picture would spoil the drawing beneath it.
                listen(card, "error", lambda event: target_of(event).remove(), capture=True)
        return self._elements[face.key]
