"""Saves the games that are played on this page, and says which saved ones it may bring back."""

import json

from war.options.checked import Frame, Rules
from war.play.memory import Memory
from war.play.saved import Saved, same_rules, sealed, unsealed
from war.play.sitting import Sitting
from war.play.unfinished import FEW_ROUNDS, Unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Device


class Keeper:
    """`frame` and `opened_with` are what the address asked for when the page was opened."""

    def __init__(self, device: "Device", memory: Memory, frame: Frame, opened_with: Rules) -> None:
        self._device = device
        self._unfinished = Unfinished(memory)
        self._is_locked = frame.lock
        self._is_bound = frame.lock or frame.embed
        self._opened_with = opened_with

    def position(self, sitting: Sitting) -> Saved:
        return Saved(
            rules=[list(pair) for pair in sitting.rules.query()],
            deal=sitting.game.deal,
            rounds=sitting.game.rounds,
            log=" ".join(sitting.judge.log),
            ms_left=int(sitting.clock.ms_left) if sitting.clock else 0,
            is_bound=self._is_bound,
            is_decided=sitting.is_decided,
            opened_with=self._opened_with.query(),
            date=self._device.today(),
        )

    def save(self, sitting: Sitting) -> None:
        self.note_lesson(sitting)
        self._unfinished.keep(self.position(sitting))

    def finish(self, sitting: Sitting) -> bool:
        """The result says whether the game is still to be added to the record."""
        self.note_lesson(sitting)
        return self._unfinished.finish(self.position(sitting), sitting.counts_for_record)

    def note_lesson(self, sitting: Sitting) -> None:
        """A tab remembers its own lesson, finished or not, so that a reload can bring it back."""
        if sitting.lesson:
            self._device.tab_storage.set(_tab_key(sitting.rules), sealed(self.position(sitting)))

    def interrupted_lesson(self) -> Saved | None:
        """The lesson that the page should open on without being asked, if there is one."""
        device, rules = self._device, self._opened_with
        if not rules.learn:
            return None
        if device.was_reloaded():
            noted = unsealed(device.tab_storage.get(_tab_key(rules)) or "")
            if noted:
                return noted
        # A child whose tab was closed opens the teacher's link again, in a new tab.
        if rules.deal or rules.cards:
            for game in self._games_here(rules):
                if same_rules(game.rules, rules.query()) and game.date == device.today():
                    return game
        return None

    def other_games(self, sitting: Sitting) -> list[Saved]:
        """The games that could take the place of the one on the table, the latest first."""
        games = self._games_here(sitting.rules)
        if not (games and sitting.game.rounds):
            return games
        now = self.position(sitting)
        return [game for game in games if not game.is_same_game(now) or game.rounds > now.rounds]

    def last_game(self, sitting: Sitting, can_read_all_rules: bool) -> Saved | None:
        """The game for Continue Last Game. One that is barely begun never hides a longer one."""
        games = self.other_games(sitting)
        for game in [game for game in games if game.rounds > FEW_ROUNDS] + games:
            if not game.rules or same_rules(game.rules, sitting.rules.query()):
                return game
            if not can_read_all_rules:
                return None
            if game.playable_rules():
                return game
        return None

    def _games_here(self, rules: Rules) -> list[Saved]:
        """A locked link or an embed has its own games. All other pages share theirs."""
        games = [game for game in self._unfinished.games() if game.is_bound == self._is_bound]
        if not self._is_bound:
            return games
        addresses = [self._opened_with.query(), rules.query()]

        def belongs_here(game: Saved) -> bool:
            if any([same_rules(game.rules, address) for address in addresses]):
                return True
            # An embed that is not locked has a chooser, so its games may have any rules.
            if self._is_locked or game.opened_with is None:
                return False
            return same_rules(game.opened_with, addresses[0])

        return [game for game in games if belongs_here(game)]


def _tab_key(rules: Rules) -> str:
    """One tab may hold several lessons, in frames or in its history."""
    return "war.lesson " + json.dumps(rules.query())
