"""The caption under the table, and the part of it that a screen reader or the voice says."""

from war.engine.round import Round
from war.messages import _
from war.play.rounds.scene import Scene
from war.play.rounds.timeline import Timeline
from war.play.table.mode import Mode
from war.text.narrator import Narrator, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Cue

# Under Auto Play, a war or the counts are announced only after this many milliseconds of silence.
BETWEEN_WARS = 1500
BETWEEN_COUNTS = 20_000


class Commentary:
    def __init__(self, scene: Scene, mode: Mode, narrator: Narrator, timeline: Timeline) -> None:
        self.for_screen_reader = narrator.invitation()
        self.for_voice = ""
        self.times_spoken = 1  # This lets the page notice when the same words are said again.
        self._scene = scene
        self._mode = mode
        self._narrator = narrator
        self._timeline = timeline
        self._spoken_at = timeline.now()
        self._is_time_up = False
        # A result is slow to put into words and is drawn several times, so the last one is kept.
        self._result_is_for: tuple[Round, list[str]] | None = None  # a round, and the names
        self._result_caption = ""

    def caption(self) -> str:
        """Return the words for the cards that are on show."""
        scene = self._scene
        played = scene.round
        if not played:
            return self._narrator.invitation()
        if not scene.is_settled:
            time_up = _("Time is up. Finish this round.") if self._is_time_up else ""
            tie = self._narrator.tie(played, scene.wars) if scene.wars else ""
            return sentences(time_up, self._mode.caption(tie))
        if self._result_is_for != (played, self._narrator.names):
            self._result_is_for = (played, self._narrator.names)
            self._result_caption = self._mode.caption(self._narrator.result(played))
        return self._result_caption

    def announce_time_up(self) -> None:
        """Say, just once, that the clock has run out in the middle of a round."""
        if not self._is_time_up:
            self._is_time_up = True
            if not self._scene.is_settled:
                self._speak_caption()

    def announce(self, cue: Cue, is_by_hand: bool) -> None:
        """Say what has just happened in mid-round, if a person needs to hear it."""
        if cue == "ask" or cue == "right":
            caption = self.caption()
            is_asking_who_wins = self._mode.waiting_for() == "ask"
            cards = self._narrator.laid(self._scene.reveal) if is_asking_who_wins else ""
            self._speak(sentences(cards, caption), caption)
        elif cue == "hint" or cue == "early" or cue == "turn":
            self._speak_caption()
        elif cue == "tie" or cue == "open":
            is_of_interest = is_by_hand or self._mode.involves_person()
            if is_of_interest:
                self._speak_caption()

    def announce_result(self, is_by_hand: bool) -> None:
        """Say how a round ended. Under Auto Play that is only wars, and now and then the counts."""
        played = self._scene.round
        assert played
        silence = self._timeline.now() - self._spoken_at
        if is_by_hand or played.slappers or (played.wars and silence >= BETWEEN_WARS):
            caption = self.caption()
        elif silence >= BETWEEN_COUNTS:
            caption = ""
        else:
            return
        number = _("Round {round}.", round=played.number)
        self._speak(sentences(number, caption, self._narrator.counts(played.counts)), caption)

    def _speak_caption(self) -> None:
        caption = self.caption()
        self._speak(caption, caption)

    def _speak(self, for_screen_reader: str, for_voice: str) -> None:
        self.for_screen_reader = for_screen_reader
        self.for_voice = for_voice
        self.times_spoken += 1
        self._spoken_at = self._timeline.now()
