"""Any order of commands and timer ticks keeps the table equal to the engine."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.play.fakes import Player
from tests.strategies import rules, tie_heavy
from war import Game, Options
from war.engine.options import BY_NAME
from war.play.scene import FACE_DOWN

paces = st.sampled_from(BY_NAME["pace"].choices)


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        options=tie_heavy() | rules(),
        pace=paces,
        humans=st.sampled_from([1, 2]),
        minutes=st.sampled_from([None, None, 0.1]),
        learn=st.sampled_from([False, False, True]),
    )
    def sit_down(self, options, pace, humans, minutes, learn):
        options = Options(
            options,
            pace=pace,
            humans=humans,
            minutes=minutes,
            learn=learn and not options.speed,
            rounds=options.rounds or (None if minutes else 1500),
        )
        self.player = Player(**dict(options.written(BY_NAME)))

    @rule(command=st.sampled_from(["flip"] * 4 + ["toggle_auto", "toggle_skip"]))
    def press(self, command):
        before = self.player.game.rounds
        getattr(self.player, command)()
        assert command != "flip" or self.player.game.rounds - before in (0, 1)

    @rule(seat=st.integers(0, 3), held=st.booleans())
    def slap(self, seat, held):
        self.player.slap(seat, held)

    @rule(seat=st.sampled_from([None, 0, 1, 2, 3]))
    def answer(self, seat):
        self.player.answer(seat)

    @precondition(lambda self: self.player.timer.alarm)
    @rule()
    def tick(self):
        self.player.timer.ring()

    @rule(ms=st.sampled_from([50, 700, 4000]))
    def wait(self, ms):
        self.player.timer.wait(ms)

    @rule(hidden=st.booleans())
    def hide(self, hidden):
        self.player.set_hidden(hidden)

    @rule(reason=st.sampled_from(["host", "dialog"]), held=st.sampled_from([True, False, False]))
    def hold(self, reason, held):
        self.player.visit.hold(reason, held)

    @rule(command=st.sampled_from(["toggle_pause", "toggle_pause", "new_game"]))
    def pause_or_deal(self, command):
        getattr(self.player.visit, command)()

    @rule(pace=paces)
    def change_pace(self, pace):
        self.player.visit.prefer("pace", pace)

    @invariant()
    def every_card_is_in_a_pile_or_on_the_table(self):
        player = self.player
        dealt = sum(map(len, Game(player.options).piles))
        if player.scene.settled:
            assert player.counts == [len(pile) for pile in player.game.piles]
        else:
            assert player.state not in ("ready", "over")
            assert sum(player.counts) + player.scene.pot == dealt
            assert min(player.counts) >= 0

    @invariant()
    def face_down_cards_stay_secret(self):
        scene = self.player.scene
        if not scene.settled:
            shown = {card for place in scene.places for card in place.up + place.stake}
            down = {card for war in scene.round.ties for card in war.down + war.given_up}
            assert not (shown - {FACE_DOWN}) & down

    @invariant()
    def the_game_is_the_one_that_the_deal_gives(self):
        player = self.player
        if not player.options.speed:
            twin = Game(player.options)
            for _ in range(player.game.rounds):
                twin.play_round()
            assert twin.piles == player.game.piles

    @invariant()
    def the_story_has_each_shown_round_once(self):
        numbers = [played.number for played in self.player.story.recent]
        last = self.player.game.rounds - (not self.player.scene.settled)
        assert numbers == list(range(max(1, last - 11), last + 1))

    @invariant()
    def play_never_stalls_and_never_runs_idle(self):
        player = self.player
        if player.state == "playing":
            assert player.timer.alarm
        elif player.state == "paused" or (player.state != "slap" and not player.clock):
            assert not player.timer.alarm

    @invariant()
    def a_game_ends_once(self):
        cues = self.player.cues
        this_game = cues[len(cues) - cues[::-1].index("deal") :]
        assert this_game.count("over") == (self.player.state == "over")
        assert this_game.count("start") == (self.player.game.rounds > 0)


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=250, stateful_step_count=60)
