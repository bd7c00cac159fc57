"""A visit is one load of the page. It deals game after game, and holds what outlasts each."""

from war.options.checked import Preferences, Rules
from war.options.declared import add_languages
from war.play.modes.choice import make_mode
from war.play.page.address import Request, drop_what_is_refused, query_to_share, rewrite
from war.play.page.handover import Handover, read_handover
from war.play.page.portraits import portraits_for
from war.play.rounds.timeline import Timeline
from war.play.storage.memory import PREFERENCES, Memory
from war.play.storage.recorder import Recorder
from war.play.storage.saved_game import SavedGame, same_rules
from war.play.storage.saves import Saves
from war.play.storage.unfinished import FEW_ROUNDS
from war.play.table.sitting import Sitting
from war.text.narrator import usual_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from war.play.device import Device
    from war.play.storage.pair import Pair
    from war.play.terms import Cue, PauseReason


class Visit:
    """`start` deals the first game. `show` is called after every change."""

    sitting: Sitting
    pair: Pair | None  # the names and the score, where two people play a game

    def __init__(self, device: Device, show: Callable[[Cue], None]) -> None:
        self.device = device
        add_languages(device.known_languages())
        self.memory = Memory(device.storage)
        self.games_dealt = 0
        self.is_muted = False  # The host's page can mute the game, whatever the player chose.
        self._show = show
        self._timeline = Timeline(device.new_timer())
        self._save_timer = device.new_timer()
        self._recorder: Recorder | None = None
        self._offer: SavedGame | None = None  # the game that Continue Last Game would restore
        self._before_skip: SavedGame | None = None  # the game as it was at Skip to End
        self._was_continued = False  # whether the player chose to restore the game on the table
        self._is_all_downloaded = False
        self._lesson_awaiting_download: SavedGame | None = None
        self._next_language = ""  # the language whose page is being opened in place of this one

    @property
    def rules(self) -> Rules:
        return self.sitting.rules

    @property
    def may_deal(self) -> bool:
        """Whether the player may start another game."""
        return not self.is_paused_by("host") and not self.is_paused_by("error")

    @property
    def can_continue(self) -> bool:
        """Whether Continue Last Game is on offer. It stays through a new game's first rounds."""
        offer = self._offer
        game = self.sitting.game
        if not offer or not self.may_deal or game.rounds > FEW_ROUNDS:
            return False
        # A link that names its deal may be replaying the very game that is on offer.
        return offer.deal != game.deal or offer.rounds > game.rounds

    @property
    def skipped_from(self) -> int | None:
        """The round at which Skip to End was pressed, if that is how this game came to its end."""
        before = self._before_skip
        if before and self.sitting.is_over and before.rounds < self.sitting.game.rounds:
            return before.rounds
        return None

    def games_won(self, seat: int) -> int | None:
        """Return a seat's part of two people's running score, or None if it has no part in one."""
        if not self.pair or not self.rules.is_person(seat):
            return None
        return self.pair.wins[seat]

    def is_paused_by(self, reason: PauseReason) -> bool:
        return reason in self._timeline.pauses

    def start(self) -> None:
        """Deal the game that the address asks for. If the address is refused, nothing can play."""
        request = Request(self.device.query(), Preferences.among(self.memory.preferences()))
        self.refusal = request.refusal
        self.preferences = request.preferences
        self.frame = request.frame
        self._saves = Saves(self.device, self.memory, request.frame, request.rules)
        self._timeline.set_paused("error", self.refusal is not None)

        handover = read_handover(self.device.take_handover())
        self._put_on_table(request.rules, self._game_to_resume(request.rules, handover.game))
        self._before_skip = handover.before_skip
        if handover.is_muted:
            self.set_muted(True)
        if handover.is_paused:
            self.set_paused("host", True)
        if not self.refusal:
            self.device.tell_host({"type": "ready"})

    def on_all_downloaded(self) -> None:
        """Take up the saved games that had to wait for the modules of their rules."""
        self._is_all_downloaded = True
        lesson = self._lesson_awaiting_download
        self._lesson_awaiting_download = None
        rules = lesson.playable_rules() if lesson else None
        if rules and not self.sitting.game.rounds:
            rewrite(self.device, Rules.NAMES, rules.query())
            self._put_on_table(rules, lesson)
        elif not self._was_continued:
            self._find_offer()

    def play_classic(self) -> None:
        if self.refusal and not self.frame.lock:
            drop_what_is_refused(self.device)
            self.start()

    def new_game(self) -> None:
        if self.frame.lock:  # A locked link keeps its deal, so that it stays the same lesson.
            self.deal(self.rules)
        else:
            self.deal(Rules(self.rules, deal=None, cards=None))

    def deal(self, rules: Rules, saved: SavedGame | None = None) -> None:
        """Start the game that the player has chosen, or restore it if it is `saved`."""
        self._lesson_awaiting_download = None
        rewrite(self.device, Rules.NAMES, rules.query())
        self._put_on_table(rules, saved, was_asked_for=True)

    def continue_game(self) -> None:
        if not self.can_continue:
            return
        self._find_offer()  # Another tab may have played on, or finished the game, meanwhile.
        if self._offer:
            self.restore(self._offer)
        else:
            self._show("")

    def toggle_skip(self) -> None:
        before = self._saves.snapshot(self.sitting)
        self.sitting.toggle_skip()
        if self.sitting.is_flipped_by("skip"):
            self._before_skip = before

    def undo_skip(self) -> None:
        """Go back to where Skip to End was pressed. The game stays counted in the record."""
        before = self._before_skip
        if before and self.skipped_from is not None and self.may_deal:
            before.has_ended_before = True
            if self._recorder:
                self._recorder.take_back_win()
            self.deal(self.rules, before)

    def unfinished_games(self) -> list[SavedGame]:
        """Return every game that can be restored here, the latest first."""
        return [game for game in self._saves.other_games(self.sitting) if game.playable_rules()]

    def restore(self, saved: SavedGame) -> None:
        rules = saved.playable_rules()
        assert rules
        self.deal(rules, saved)

    def prefer(self, name: str, value: object) -> None:
        self.preferences = Preferences(self.preferences, **{name: value})
        self.memory.prefer(name, self.preferences.text(name))
        # If the address kept its own value, that would undo the choice at the next load.
        rewrite(self.device, [name], [])
        # This cue plays a chime, so that the player hears that the sound has come on.
        self._show("right" if name == "sound" else "")

    def choose_face(self, field: str, face: str) -> None:
        self.memory.prefer(field, face)
        self._choose_portraits()

    def name_people(self) -> None:
        """Give the narrator the names that two people have chosen."""
        if self.pair:
            from war.text.names import seat_names

            self.sitting.narrator.names = seat_names(usual_names(self.rules), self.pair.names)

    def change_language(self, code: str) -> None:
        self.prefer("lang", code)
        self.sitting.set_hidden(True)
        self._leave_table()
        self._next_language = code
        self._open_next_language()

    def set_paused(self, reason: PauseReason, is_paused: bool) -> None:
        self._timeline.set_paused(reason, is_paused)
        self._on_change("")
        if reason == "host":
            self._open_next_language()

    def set_muted(self, is_muted: bool) -> None:
        self.is_muted = is_muted
        self._show("")
        self._open_next_language()

    def toggle_pause(self) -> None:
        if self.sitting.can_pause and not self.sitting.is_over:
            self.set_paused("player", not self.is_paused_by("player"))

    def set_hidden(self, is_hidden: bool) -> None:
        self.sitting.set_hidden(is_hidden)
        if is_hidden and self._recorder:
            self._recorder.save()  # The browser may discard a hidden tab without warning.

    def link(self) -> str:
        """Return an address that deals this very game."""
        rules = Rules(self.rules, deal=self.sitting.game.deal)
        return self.device.link(query_to_share(self.device, rules, is_locked=False))

    def _game_to_resume(self, rules: Rules, handed_over: SavedGame | None) -> SavedGame | None:
        """Return the game that should come back by itself as the page starts, if there is one."""
        if handed_over and same_rules(handed_over.rules, rules.query()):
            self._saves.take_over_from_other_language(handed_over)
            return handed_over
        lesson = self._saves.interrupted_lesson(rules)
        if lesson and not same_rules(lesson.rules, rules.query()):
            # A frame reloads at its first address, which did not fetch this lesson's modules.
            self._lesson_awaiting_download = lesson
            return None
        return lesson

    def _open_next_language(self) -> None:
        """Go to the chosen language's page, and hand it the game and the host's pause and mute.

        This is called again if the host changes either while that page is on its way.
        """
        if not self._next_language:
            return
        handover = Handover()
        # A game that is half restored is still stored whole, and will be offered again.
        if not self.sitting.is_being_restored:
            handover.game = self._saves.snapshot(self.sitting)
        handover.before_skip = self._before_skip
        handover.is_muted = self.is_muted
        handover.is_paused = self.is_paused_by("host")
        self.device.go_to_language(self._next_language, handover.text())

    def _put_on_table(
        self, rules: Rules, saved: SavedGame | None, was_asked_for: bool = False
    ) -> None:
        """Replace the game on the table. A `saved` one may be asked for, or come back by itself."""
        self._leave_table()
        self._timeline.cancel_all()
        self._timeline.set_paused("player", False)

        code = saved.deal if saved else rules.deal or self.device.fresh_code()
        sitting = self.sitting = Sitting(
            rules, code, self._timeline, make_mode, lambda: self.preferences.pace, self._on_change
        )
        self._saves.has_ended_before = saved is not None and saved.has_ended_before
        self._seat_pair()
        self._recorder = Recorder(
            sitting, self._saves, self.memory, self.pair, self.device, self._save_timer
        )
        self.device.set_own_link(query_to_share(self.device, rules, self.frame.lock))
        self.games_dealt += 1
        self._choose_portraits()
        self._offer = None
        self._before_skip = None
        self._was_continued = was_asked_for and saved is not None

        if saved and (saved.rounds or saved.has_ended_before):
            self._recorder.resume_from(saved, was_asked_for)
        if saved and saved.rounds:
            sitting.restore(saved.rounds, saved.log.split(), saved.ms_left)
            if not was_asked_for:
                self._find_offer()
                self._show("")
        else:
            if not self._lesson_awaiting_download:  # The tab must go on remembering that lesson.
                self._saves.remember_in_tab(sitting)
            self._find_offer()
            sitting.on_change("deal")

    def _seat_pair(self) -> None:
        self.pair = None
        # A lesson promises to keep no names, and has a score of its own.
        if self.rules.humans == 2 and not self.rules.learn:
            from war.play.storage.pair import Pair

            self.pair = Pair(self.memory)
            self.name_people()

    def _choose_portraits(self) -> None:
        self.portraits = portraits_for(self.rules, self.memory.read(PREFERENCES))

    def _find_offer(self) -> None:
        self._offer = self._saves.game_to_continue(self.sitting, self._is_all_downloaded)

    def _leave_table(self) -> None:
        if self._recorder:
            self._recorder.close()

    def _on_change(self, cue: Cue) -> None:
        sitting = self.sitting
        if not sitting.is_played_out_of_sight and not sitting.game.outcome:
            self._before_skip = None  # The skip was stopped, and the player goes on from here.
        if self._recorder:
            self._recorder.update()
        self._show(cue)
