"""Saves the games that are played on this page, and says which saved games it may restore."""

import json

from war.options.checked import Frame, Rules
from war.play.storage.memory import Memory
from war.play.storage.saved_game import SavedGame, from_text, same_rules, to_text
from war.play.storage.unfinished import FEW_ROUNDS, Unfinished
from war.play.table.sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.device import Device
    from war.play.storage.saved_game import Pairs


class Saves:
    """`frame` and `opened_with` are what the address asked for when the page was opened."""

    def __init__(self, device: Device, memory: Memory, frame: Frame, opened_with: Rules) -> None:
        self._device = device
        self._unfinished = Unfinished(memory)
        self._is_locked = frame.lock
        self._is_bound = frame.lock or frame.embed
        self._opened_with: Pairs = opened_with.query()
        # This says whether the game on the table was skipped to its end, and then taken back.
        self.has_ended_before = False

    def take_over_from_other_language(self, handed_over: SavedGame) -> None:
        """Keep the address that the visit began at, before the player changed the language."""
        if handed_over.opened_with is not None:
            self._opened_with = handed_over.opened_with

    def snapshot(self, sitting: Sitting) -> SavedGame:
        return SavedGame(
            rules=[list(pair) for pair in sitting.rules.query()],
            deal=sitting.game.deal,
            rounds=sitting.game.rounds,
            log=" ".join(sitting.mode.decisions),
            ms_left=int(sitting.clock.ms_left) if sitting.clock else 0,
            is_bound=self._is_bound,
            is_decided=sitting.is_decided,
            has_ended_before=self.has_ended_before,
            opened_with=self._opened_with,
            date=sitting.finished_on or self._device.today(),
        )

    def save(self, sitting: Sitting) -> None:
        if sitting.lesson:
            self.remember_in_tab(sitting)
        self._unfinished.keep(self.snapshot(sitting))

    def finish(self, sitting: Sitting) -> None:
        """Take a finished game off the list of unfinished ones."""
        self.remember_in_tab(sitting)
        self._unfinished.forget(self.snapshot(sitting))

    def mark_as_counted(self, sitting: Sitting) -> bool:
        """Note that a game is going into the record. Return False if it is there already."""
        return self._unfinished.mark_as_counted(sitting.game.deal)

    def remember_in_tab(self, sitting: Sitting) -> None:
        """Make the tab remember its lesson, finished or not, so that a reload can restore it.

        It is stored under two addresses, because a page reloads at the address of the game on its
        table, but a frame reloads at the address that it was first given. A game that is not a
        lesson clears what the tab remembered.
        """
        text = to_text(self.snapshot(sitting)) if sitting.lesson else ""
        for address in (sitting.rules.query(), self._opened_with):
            self._device.tab_storage.set(self._tab_key(address), text)

    def interrupted_lesson(self, rules: Rules) -> SavedGame | None:
        """Return the lesson that this tab was showing before it was reloaded, if there was one.

        Another tab's lesson is left alone, since it may well be another pupil's.
        """
        device = self._device
        arrival = device.arrival()
        if arrival == "link":
            return None
        remembered = from_text(device.tab_storage.get(self._tab_key(rules.query())) or "")
        if remembered:
            return remembered
        # A phone that discards a tab may lose what the tab had remembered as well.
        if arrival == "return" and rules.learn:
            for game in self._games_here(rules):
                if same_rules(game.rules, rules.query()) and game.date == device.today():
                    return game
        return None

    def other_games(self, sitting: Sitting) -> list[SavedGame]:
        """Return the games that could take the place of the one on the table, the latest first."""
        games = self._games_here(sitting.rules)
        if not games or not sitting.game.rounds:
            return games
        now = self.snapshot(sitting)
        return [game for game in games if not game.is_same_game(now) or game.rounds > now.rounds]

    def game_to_continue(self, sitting: Sitting, is_all_downloaded: bool) -> SavedGame | None:
        """Return the game for Continue Last Game, if there is one."""
        games = self.other_games(sitting)
        # A game that is barely begun never hides a longer one.
        longer_games = [game for game in games if game.rounds > FEW_ROUNDS]
        for game in longer_games + games:
            if not game.rules or same_rules(game.rules, sitting.rules.query()):
                return game
            if (
                not is_all_downloaded
            ):  # Its rules cannot even be checked until their modules are here.
                return None
            if game.playable_rules():
                return game
        return None

    def _games_here(self, rules: Rules) -> list[SavedGame]:
        """Return this page's games. A locked link or an embed has its own, and others share."""
        games = [game for game in self._unfinished.games() if game.is_bound == self._is_bound]
        if not self._is_bound:
            return games
        addresses = [self._opened_with, rules.query()]

        def belongs_here(game: SavedGame) -> bool:
            if any([same_rules(game.rules, address) for address in addresses]):
                return True
            # An embed that is not locked has a chooser, so its games may have any rules.
            if self._is_locked or game.opened_with is None:
                return False
            return same_rules(game.opened_with, self._opened_with)

        return [game for game in games if belongs_here(game)]

    def _tab_key(self, address: Pairs) -> str:
        """Return a key for each address, as one tab may hold several lessons in its frames."""
        return "war.lesson " + json.dumps([self._is_bound, self._is_locked, address])
