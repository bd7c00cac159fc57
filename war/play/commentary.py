"""What is written under the table, and the smaller part of it that a screen reader says."""

from war import words
from war.engine.game import Outcome
from war.engine.record import Round
from war.play.narrator import Narrator
from war.play.scene import Scene
from war.play.timeline import Timeline

# Milliseconds between announcements while cards flip by themselves.
BETWEEN_WARS = 1500
BETWEEN_COUNTS = 20_000


class Commentary:
    def __init__(self, narrator: Narrator, timeline: Timeline) -> None:
        self.narrator = narrator
        self._timeline = timeline
        self.say(narrator.invitation())

    def say(self, caption: str, spoken: str = "") -> None:
        self.caption = caption
        self._speak(spoken or caption)

    def tie(self, scene: Scene, unattended: bool, advice: str) -> None:
        self.caption = f"{self.narrator.tie(scene)} {advice}".strip()
        if advice or not unattended:
            self._speak(self.caption)

    def question(self, scene: Scene) -> None:
        question = self.narrator.question(scene.reveal)
        self.say(question, f"{self.narrator.laid(scene.reveal)} {question}")

    def result(self, played: Round, caption: str, unattended: bool) -> None:
        self.caption = caption
        silence = self._timeline.now() - self._spoken_at
        if not unattended or played.slappers or (played.wars and silence >= BETWEEN_WARS):
            self._speak(self._standing(played, caption))
        elif silence >= BETWEEN_COUNTS:
            self._speak(self._standing(played, ""))

    def ending(self, outcome: Outcome) -> None:
        """The caption keeps the last round, since the ending has a panel of its own."""
        verdict = self.narrator.verdict(outcome)
        stop = "" if verdict.endswith("!") else "."
        self._speak(f"{verdict}{stop} {self.narrator.reason(outcome)}")

    def _standing(self, played: Round, caption: str) -> str:
        parts = [words.SPOKEN_ROUND.format(round=played.number), caption]
        return " ".join([part for part in parts if part] + [self.narrator.counts(played.counts)])

    def _speak(self, text: str) -> None:
        self.spoken = text
        self._spoken_at = self._timeline.now()
