"""The buttons under the table. Each keeps its place, whatever it says."""

from war import words
from war.play.sitting import Sitting
from war.web.dom import Node, document, each, focus

SLAP_KEYS = ("A", "L")


class Controls:
    def __init__(self) -> None:
        for element in each(document, "[data-say]"):
            element.textContent = words.LABELS[element.getAttribute("data-say")]
        self._primary = Node("#primary")
        self._main = Node(".main")
        self._second = Node("#second")
        self._auto = Node("#auto")
        self._skip = Node("#skip")
        self._pause = Node("#pause")
        self._tie = Node("#tie")

    def focus(self) -> None:
        focus(self._primary.element)

    def draw(self, sitting: Sitting, cue: str, holds: set[str]) -> None:
        state, labels = sitting.state, words.LABELS
        # In Learn mode the hint hides Flip Card, and an answer takes away what was pressed.
        if cue == "hint" and document.activeElement.id == "primary":
            focus(Node(".spot[role]").element)
        self._main.set("data-hidden", bool(sitting.lesson and sitting.lesson.explaining))
        answered = self._tie.changed("asking", state == "ask") and state != "ask"
        if answered and document.activeElement.matches(".spot, #tie"):
            self.focus()
        live = state not in ("over", "paused")
        two_slaps = sitting.slapping and sitting.options.humans == 2
        self._second.show(two_slaps)
        for seat, button in enumerate((self._primary, self._second)):
            if two_slaps:
                owner = f'<span class="unseen">{sitting.narrator.names[seat]}</span>'
                button.html(f"{words.SLAP} <kbd>{SLAP_KEYS[seat]}</kbd> {owner}")
            elif seat == 0:
                button.html(words.SLAP if sitting.slapping else labels["flip"])
            button.enable(live and state != "ask")
        self._tie.show(state == "ask")

        self._auto.show(sitting.can_auto)
        self._auto.text(words.STOP_AUTO if sitting.auto else labels["auto"])
        self._auto.enable(live or sitting.auto)
        self._skip.show(sitting.can_skip)
        self._skip.text(words.STOP_SKIP if sitting.skipping else labels["skip"])
        self._skip.enable(live)
        self._pause.show(sitting.can_pause)
        self._pause.text(words.RESUME if "player" in holds else labels["pause"])
        self._pause.enable(state != "over")
