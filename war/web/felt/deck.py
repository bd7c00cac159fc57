"""One element for each card face, made once and used again in every round."""

import war.web.felt.art as art
from war.web.browser.dom import create, listen, target_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import HTMLElement

    from war.play.faces import Face


class Deck:
    def __init__(self) -> None:
        self._cards: dict[str, HTMLElement] = {}

    def card(self, face: Face) -> HTMLElement:
        if face.key not in self._cards:
            card = self._cards[face.key] = create(art.card(face))
            if face.drawing == "court":
                # The browser's mark for a broken picture would spoil the drawn face beneath.
                listen(card, "error", lambda event: target_of(event).remove(), early=True)
        return self._cards[face.key]
