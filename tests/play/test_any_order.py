"""In any order of commands and alarms, the table stays true to the game."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.play.fakes import Device, Player
from tests.play.tables import addresses, move
from war.engine.cards import NAMES
from war.engine.game import Game
from war.play.views.blocks import KeptGames, Switch

paces = st.sampled_from(["slow", "normal", "fast", "turbo"])
AT_THE_TABLE = [
    *["flip", "auto", "skip", "pause", "turn 0", "turn 1", "sound", "answer-tie"],
    *[f"{name} {seat}" for name in ("slap", "slap-held", "answer") for seat in (0, 1, 3)],
    *[f"answer-by-digit {digit}" for digit in (0, 1, 2, 7)],
    *["type-digit 0", "type-digit 7", "type-minus", "erase", "check"],
]
FROM_AROUND_IT = [
    *["new", "continue", "share", "copy", "classic", "retry", "redraw", "full-screen"],
    *["hidden", "seen", "return", "host-new", "host-pause", "host-mute", "host-unmute"],
    *["choose", "house-rules", "make-lesson", "story", "settings", "help"],
]
# So that no run is spent on one long skip.
MOST_ROUNDS = 150


class AnyOrder(RuleBasedStateMachine):
    @initialize(query=addresses(), pace=paces, minutes=st.sampled_from(["none", "none", 0.1]))
    def sit_down(self, query, pace, minutes):
        codes = query.pop("deal")
        query.setdefault("rounds", MOST_ROUNDS)
        device = Device([*query.items(), ("pace", pace), ("minutes", minutes)])
        device.codes = codes
        self.player = Player(device=device)
        self.deals_ended = set()

    @property
    def sitting(self):
        return self.player.controller.visit.sitting

    @rule(commands=st.lists(st.sampled_from(AT_THE_TABLE), min_size=1, max_size=3))
    def press(self, commands):
        for command in commands:
            before = self.sitting.game.rounds
            self.player.do(command)
            assert command != "flip" or self.sitting.game.rounds - before in (0, 1)

    @rule(seat=st.integers(0, 1))
    def tap_a_seat(self, seat):
        command = self.player.seats[seat].command
        if command:
            self.player.do(command)

    @rule(command=st.sampled_from(FROM_AROUND_IT))
    def interrupt(self, command):
        self.player.do(command)

    @precondition(lambda self: self.player.state != "paused")
    @rule(moves=st.integers(1, 5))
    def play_properly(self, moves):
        for _ in range(moves):
            move(self.player, dict(self.player.device.address))

    @precondition(lambda self: self.player.state == "paused")
    @rule()
    def carry_on(self):
        self.player.do("close", "host-resume", "seen")

    @precondition(lambda self: self.player.panel)
    @rule(choice=st.integers(0, 30))
    def press_in_the_panel(self, choice):
        offered = [*self.player.panel_buttons.values(), *self.player.tiles.values()]
        offered += self.player.blocks(Switch)
        offered += [game for block in self.player.blocks(KeptGames) for game in block.games]
        self.player.do(offered[choice % len(offered)].command if offered else "close")

    @rule(pace=paces)
    def change_pace(self, pace):
        self.player.do("settings").fill(pace=pace).do("close")

    @rule()
    def start_again_and_think_better_of_it(self):
        self.player.do("new", "continue")

    @rule()
    def skip_and_think_better_of_it(self):
        self.player.do("skip").wait(50)
        self.a_game_starts_once_and_ends_once()
        self.player.do("undo-skip")

    @rule(ms=st.sampled_from([50, 400, 4000]))
    def wait(self, ms):
        self.player.wait(ms)

    @invariant()
    def the_view_is_fresh_and_true(self):
        player, game = self.player, self.sitting.game
        if self.sitting.is_flipped_by("skip"):  # which draws nothing for its first moments
            return
        fresh = player.controller.view()
        fresh.table.clock = player.clock  # which is drawn a millisecond after each second
        assert vars(fresh.table) == vars(player.view.table)
        assert fresh.dialog == player.view.dialog
        assert (fresh.ending is not None) == (player.state == "over") == bool(player.winner)
        self._every_card_is_in_a_pile_or_on_the_table(game)
        if self.sitting.scene.is_settled:
            assert (player.pot, player.is_at_war) == ("", False)
            assert not player.banner
        else:
            assert " take" not in player.caption
            assert "won" not in player.each("mark")

    def _every_card_is_in_a_pile_or_on_the_table(self, game):
        player, dealt = self.player, sum(self._twin().counts())
        assert sum(player.each("share")) == pytest.approx(1)
        if player.step == "rest":
            assert sum(player.counts) == dealt
            assert player.counts == game.counts() or "dealt again" in player.caption
            return
        on_table = [face for seat in player.seats for face in seat.up + seat.stake]
        assert sum(player.counts) + len(on_table) == dealt
        assert min(player.counts) >= 0
        assert player.pot in ("", f"{len(on_table)} at stake")
        played = self.sitting.scene.round
        secret = {NAMES[card] for tie in played.ties for card in tie.down + tie.given_up}
        face_down = {face.code for seat in player.seats for face in seat.face_down}
        if self.sitting.scene.is_settled and played.winner is not None:
            assert not face_down
        else:
            assert face_down == secret & {face.code for face in on_table}

    def _twin(self):
        return Game(self.sitting.rules, self.player.setup.deal)

    @invariant()
    def the_game_is_the_one_that_the_deal_gives(self):
        game, twin = self.sitting.game, self._twin()
        if not self.sitting.rules.speed:
            for _ in range(game.rounds):
                if twin.outcome:
                    twin.deal_again()
                twin.play_round()
            assert twin.piles == game.piles or (twin.outcome and self.sitting.rules.questions)

    @invariant()
    def the_story_has_each_shown_round_once(self):
        numbers = [played.number for played in self.sitting.story.recent]
        last = self.sitting.game.rounds
        if not self.sitting.scene.is_settled:
            last -= 1
        assert numbers == list(range(max(1, last - 11), last + 1))

    @invariant()
    def play_never_stalls_and_never_runs_idle(self):
        player = self.player
        game_timer = player.device.timers[0]
        if self.sitting.state == "playing":
            assert game_timer.alarm
        elif player.state in ("paused", "over") or not (player.clock or player.state == "slap"):
            assert not game_timer.alarm

    @invariant()
    def a_game_starts_once_and_ends_once(self):
        messages, deal = self.player.device.messages, self.player.setup.deal
        told = [message["type"] for message in messages if message.get("deal") == deal]
        if not (self.sitting.rules.deal or self.sitting.is_flipped_by("skip")):
            if self.player.winner or deal in self.deals_ended:
                self.deals_ended.add(deal)  # The player may yet go back from Skip to End.
                assert told == ["start", "end"]
            else:
                assert told == (["start"] if self.player.round else [])

    def teardown(self):
        if hasattr(self, "player"):
            self.player.do("host-pause").wait(1000)
            assert not self.player.is_ticking


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=60, stateful_step_count=40)
