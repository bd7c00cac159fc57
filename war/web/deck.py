"""One element for each card face, made once and used again in every round."""

from war.engine.cards import JACK, KING, RANK_OF
from war.web import art
from war.web.dom import create, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Deck:
    def __init__(self) -> None:
        self._faces: dict[int, Any] = {}

    def prepare(self, rank: int) -> None:
        """Make the faces of one rank ahead of their first flip."""
        for card in range(len(RANK_OF)):
            if RANK_OF[card] == rank:
                self.face(card, rank)

    def face(self, card: int, value: int) -> "Any":
        key = card * 16 + value
        if key not in self._faces:
            element = self._faces[key] = create(art.face(card, value))
            if JACK <= RANK_OF[card] <= KING:
                # The browser's mark for a broken picture would spoil the drawn face beneath.
                listen(element, "error", lambda event: event.target.remove(), early=True)
        return self._faces[key]
