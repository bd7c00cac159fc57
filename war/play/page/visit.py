"""One visit to the page: game after game, and what lasts from each to the next."""

from war.options.checked import Preferences, Rules
from war.options.declared import LANGUAGES
from war.play.page.address import Request, drop_what_is_refused, query_to_share, rewrite
from war.play.page.portraits import chosen_faces, portraits_for
from war.play.rounds.timeline import Timeline
from war.play.storage.memory import Memory
from war.play.storage.recorder import Recorder
from war.play.storage.saved_game import SavedGame, from_text, same_rules, to_text
from war.play.storage.saves import Saves
from war.play.storage.unfinished import FEW_ROUNDS
from war.play.table.sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.device import Device
    from war.play.terms import Cue, Hold


class Visit:
    """`start` deals the first game. `show` is told of every change."""

    sitting: Sitting

    def __init__(self, device: Device, show: Callable[[Cue], None]) -> None:
        self.device = device
        LANGUAGES.extend([code for code, _name in device.languages() if code not in LANGUAGES])
        self.memory = Memory(device.storage)
        self.games_dealt = 0
        self.is_muted = False  # by the host page, whatever the player chose
        self._timeline = Timeline(device.new_timer())
        self.holds = self._timeline.holds
        self._save_timer = device.new_timer()
        self._recorder: Recorder | None = None
        self._offer: SavedGame | None = None  # the game for Continue Last Game
        self._was_continued = False  # whether the player chose to bring this game back
        self._has_all_rule_code = False
        self._lesson_awaiting_code: SavedGame | None = None
        self._next_language = ""  # whose page is being opened in place of this one
        self._show = show

    @property
    def rules(self) -> Rules:
        return self.sitting.rules

    @property
    def may_deal(self) -> bool:
        """Whether the player may start another game."""
        return "host" not in self.holds and "error" not in self.holds

    @property
    def can_continue(self) -> bool:
        """Continue Last Game stays on offer through the first rounds of a fresh game."""
        offer, game = self._offer, self.sitting.game
        if not offer or not self.may_deal or game.rounds > FEW_ROUNDS:
            return False
        # A link that names its deal may be replaying the very game that is on offer.
        return offer.deal != game.deal or offer.rounds > game.rounds

    def start(self) -> None:
        """Deal the game that the address asks for. A refused one is held."""
        request = Request(self.device.query(), Preferences.among(self.memory.preferences()))
        self.refusal = request.refusal
        self.preferences = request.preferences
        self.frame = request.frame
        self._keeper = Saves(self.device, self.memory, request.frame, request.rules)
        self._timeline.hold("error", bool(self.refusal))
        # The page of another language may have left a note: see `_open_next_language`.
        note = self.device.take_handover().split("\n")
        saved = from_text(note[0])
        if saved and same_rules(saved.rules, request.rules.query()):
            self._keeper.take_over_from_other_language(saved)
        else:
            saved = self._keeper.interrupted_lesson(request.rules)
        if saved and not same_rules(saved.rules, request.rules.query()):
            # A frame reloads at its first address, which did not fetch the code for this lesson.
            self._lesson_awaiting_code, saved = saved, None
        self._deal(request.rules, saved)
        if "muted" in note:
            self.mute(True)
        if "paused" in note:
            self.hold("host", True)
        if not self.refusal:
            self.device.tell_host({"type": "ready"})

    def on_rule_code_arrived(self) -> None:
        """The code for every rule has arrived, so a kept game under any rules can be offered."""
        self._has_all_rule_code = True
        lesson, self._lesson_awaiting_code = self._lesson_awaiting_code, None
        rules = lesson.playable_rules() if lesson else None
        if rules and not self.sitting.game.rounds:
            rewrite(self.device, Rules.NAMES, rules.query())
            self._deal(rules, lesson)
        elif not self._was_continued:
            self._find_offer()

    def play_classic(self) -> None:
        if self.refusal and not self.frame.lock:
            drop_what_is_refused(self.device)
            self.start()

    def new_game(self) -> None:
        """A locked link stays the same lesson."""
        self.deal(self.rules if self.frame.lock else Rules(self.rules, deal=None, cards=None))

    def deal(self, rules: Rules, saved: SavedGame | None = None) -> None:
        self._lesson_awaiting_code = None
        rewrite(self.device, Rules.NAMES, rules.query())
        self._deal(rules, saved, was_asked_for=True)

    def continue_game(self) -> None:
        if self.can_continue:
            self._find_offer()  # afresh, since another tab may have played on
            if self._offer:
                self.bring_back(self._offer)
            else:
                self._show("")

    def kept_games(self) -> list[SavedGame]:
        """Every unfinished game that can be brought back here, the latest first."""
        return [game for game in self._keeper.other_games(self.sitting) if game.playable_rules()]

    def bring_back(self, saved: SavedGame) -> None:
        rules = saved.playable_rules()
        assert rules
        self.deal(rules, saved)

    def prefer(self, name: str, value: object) -> None:
        self.preferences = Preferences(self.preferences, **{name: value})
        self.memory.prefer(name, self.preferences.text(name))
        rewrite(self.device, [name], [])  # or the address would undo it at the next load
        self._show("right" if name == "sound" else "")  # heard only if sound is now on

    def choose_face(self, field: str, face: str) -> None:
        self.memory.prefer(field, face)
        self._seat_faces()

    def change_language(self, code: str) -> None:
        self.prefer("lang", code)
        self.sitting.set_hidden(True)
        self._leave_table()
        self._next_language = code
        self._open_next_language()

    def hold(self, reason: Hold, held: bool) -> None:
        """Each reason lifts only its own hold."""
        self._timeline.hold(reason, held)
        self._changed("")
        if reason == "host":
            self._open_next_language()

    def mute(self, is_muted: bool) -> None:
        self.is_muted = is_muted
        self._show("")
        self._open_next_language()

    def toggle_pause(self) -> None:
        if self.sitting.can_pause and not self.sitting.is_over:
            self.hold("player", "player" not in self.holds)

    def set_hidden(self, hidden: bool) -> None:
        self.sitting.set_hidden(hidden)
        if hidden and self._recorder:
            self._recorder.save()  # a hidden tab may be dropped without warning

    def link(self) -> str:
        """The address of this very game."""
        rules = Rules(self.rules, deal=self.sitting.game.deal)
        return self.device.link(query_to_share(self.device, rules, is_locked=False))

    def _seat_faces(self) -> None:
        chosen = chosen_faces(self.memory.read("war.preferences"))
        self.portraits = portraits_for(self.rules, chosen)

    def _open_next_language(self) -> None:
        """Each language has a page, which is handed the game and the host's wishes in a note.

        If those wishes change while that page is on its way, it is asked for again.
        """
        if not self._next_language:
            return
        # A game that is half brought back is still stored whole, and will be offered again.
        is_whole = not self.sitting.flipped_by("replay")
        note = [to_text(self._keeper.position(self.sitting)) if is_whole else ""]
        if self.is_muted:
            note.append("muted")
        if "host" in self.holds:
            note.append("paused")
        self.device.go_to_language(self._next_language, "\n".join(note))

    def _find_offer(self) -> None:
        self._offer = self._keeper.last_game(self.sitting, self._has_all_rule_code)

    def _leave_table(self) -> None:
        if self._recorder:
            self._recorder.leave()

    def _deal(self, rules: Rules, saved: SavedGame | None, was_asked_for: bool = False) -> None:
        self._leave_table()
        self._timeline.cancel_all()
        self._timeline.hold("player", False)
        code = saved.deal if saved else rules.deal or self.device.fresh_code()
        self.sitting = sitting = Sitting(
            rules, code, self._timeline, lambda: self.preferences.pace, self._changed
        )
        self._recorder = Recorder(sitting, self._keeper, self.memory, self.device, self._save_timer)
        self.device.set_own_link(query_to_share(self.device, rules, self.frame.lock))
        self.games_dealt += 1
        self._seat_faces()
        self._offer = None
        self._was_continued = was_asked_for and saved is not None
        if saved and saved.rounds:
            self._recorder.take_up(saved, was_asked_for)
            sitting.bring_back(saved.rounds, saved.log.split(), saved.ms_left)
            if not was_asked_for:
                self._find_offer()
                self._show("")
        else:
            if not self._lesson_awaiting_code:
                self._keeper.note_in_tab(sitting)
            self._find_offer()
            sitting.changed("deal")

    def _changed(self, cue: Cue) -> None:
        if self._recorder:
            self._recorder.follow()
        self._show(cue)
