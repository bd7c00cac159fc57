"""The buttons under the table. Each keeps its place, whatever it says."""

from war import words
from war.play.sitting import Sitting
from war.web.dom import Node, document, each

SLAP_KEYS = ("A", "L")


class Controls:
    def __init__(self) -> None:
        for element in each(document, "[data-say]"):
            element.textContent = words.LABELS[element.getAttribute("data-say")]
        self.primary = Node("#primary")
        self._second = Node("#second")
        self._auto = Node("#auto")
        self._skip = Node("#skip")
        self._pause = Node("#pause")
        self._tie = Node("#tie")

    def draw(self, sitting: Sitting, holds: set[str]) -> None:
        state, labels = sitting.state, words.LABELS
        live = state not in ("over", "paused")
        two_slaps = sitting.slapping and sitting.options.humans == 2
        self._second.show(two_slaps)
        for seat, button in enumerate((self.primary, self._second)):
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
