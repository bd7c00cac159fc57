"""What is written under the table, and the smaller part of it that a screen reader says."""

from war.engine.round import Round
from war.messages import _
from war.play.rounds.stepper import Stepper
from war.text.narrator import Narrator, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Cue

# Milliseconds between announcements while cards flip by themselves.
BETWEEN_WARS = 1500
BETWEEN_COUNTS = 20_000


class Commentary:
    def __init__(self, stepper: Stepper, narrator: Narrator) -> None:
        self.times_spoken = 0  # which tells the same words twice from once
        self._stepper = stepper
        self._narrator = narrator
        self._is_time_up = False
        self._told: tuple[Round | None, str] = (None, "")
        self.speak(narrator.invitation(), "")

    def caption(self) -> str:
        """Always of the cards that are on show."""
        scene, judge, narrator = self._stepper.scene, self._stepper.judge, self._narrator
        played = scene.round
        if not played:
            return narrator.invitation()
        if not scene.settled:
            time_up = _("Time is up. Finish this round.") if self._is_time_up else ""
            return sentences(time_up, self._remark(played))
        if self._told[0] is not played:
            self._told = played, judge.around_result(narrator.result(played))
        return self._told[1]

    def call_time(self) -> None:
        """Say, once, that the clock has run out in the middle of a round."""
        if not self._is_time_up:
            self._is_time_up = True
            if not self._stepper.scene.settled:
                self.speak(self.caption(), self.caption())

    def announce(self, cue: Cue, unattended: bool) -> None:
        """Whatever asks something of the player is said."""
        stepper = self._stepper
        is_asked = any([stepper.judge.may_act(seat) for seat in range(stepper.rules.humans)])
        if cue in ("ask", "right"):
            compared = stepper.scene.reveal if stepper.judge.waiting == "ask" else []
            self.speak(sentences(self._narrator.laid(compared), self.caption()), self.caption())
        elif cue in ("hint", "early") or (cue in ("tie", "open") and (is_asked or not unattended)):
            self.speak(self.caption(), self.caption())

    def announce_result(self, unattended: bool) -> None:
        played = self._stepper.scene.round
        assert played
        silence = self._stepper.timeline.now() - self._spoken_at
        in_full = not unattended or played.slappers or (played.wars and silence >= BETWEEN_WARS)
        if in_full or silence >= BETWEEN_COUNTS:
            number = _("Round {round}.", round=played.number)
            counts = self._narrator.counts(played.counts)
            caption = self.caption() if in_full else ""
            self.speak(sentences(number, caption, counts), caption)

    def speak(self, text: str, aloud: str) -> None:
        """For a screen reader, and the shorter form for the game's own voice."""
        self.spoken, self.aloud = text, aloud
        self.times_spoken += 1
        self._spoken_at = self._stepper.timeline.now()

    def _remark(self, played: Round) -> str:
        scene, narrator = self._stepper.scene, self._narrator
        if scene.step == "turn":
            return _("{name}, turn your card!", name=narrator.names[1 - scene.reveal[0].seat])
        return self._stepper.judge.remark(narrator.tie(played, scene.wars) if scene.wars else "")
