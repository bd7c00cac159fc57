import pytest

from tests.play.fakes import Player
from tests.positions import PLAIN, SIX_WARS, SPLITS, WAR
from tests.strategies import names
from war import Game


def test_a_war_is_shown_step_by_step():
    player = Player(cards=WAR).round()
    assert player.cues[2:] == ["reveal", "tie", "down", "down", "down", "reveal", "result"]
    assert player.commentary.caption == (
        "King beats queen. You win the war and 10 cards. You took an ace!"
    )
    assert names(player.scene.places[1].stake) == "5H 2H AH 4H"


def test_a_press_during_a_plain_round_flips_the_next():
    player = Player(cards=PLAIN)
    player.flip()
    player.flip()
    assert (player.game.rounds, player.state, len(player.story.recent)) == (2, "playing", 1)


@pytest.mark.parametrize("wait", [0, 500, 1500, 9000])
def test_a_press_during_a_war_hurries_it_and_no_more(wait):
    player = Player(cards=SIX_WARS)
    player.flip()
    player.timer.wait(wait)
    player.flip()
    assert (player.game.rounds, player.state, player.counts) == (1, "ready", [51, 1])


def test_stopping_auto_play_lets_the_round_finish():
    player = Player(cards=WAR)
    player.toggle_auto()
    player.timer.wait(1000)
    player.toggle_auto()
    assert player.state == "playing"
    player.timer.wait(60_000)
    assert (player.game.rounds, player.state, player.counts) == (1, "ready", [11, 1])


def test_hiding_stops_auto_play_for_good():
    player = Player(cards=WAR)
    player.toggle_auto()
    player.set_hidden(True)
    assert not player.timer.alarm
    player.set_hidden(False)
    player.timer.wait(60_000)
    assert (player.game.rounds, player.auto) == (1, False)


def test_each_hold_lifts_only_itself_and_auto_play_then_goes_on():
    player = Player(deal="x", minutes=5)
    player.toggle_auto()
    player.visit.hold("host", True)
    player.visit.toggle_pause()
    player.visit.toggle_pause()
    player.timer.wait(9000)
    assert (player.state, player.game.rounds, player.clock.seconds) == ("paused", 1, 300)
    player.visit.hold("host", False)
    player.timer.wait(9000)
    assert player.game.rounds > 1


def test_the_paces_differ_and_none_changes_cards_over_three_times_a_second():
    rounds = []
    for pace in ("slow", "normal", "fast", "turbo"):
        player = Player(cards="5S 2S / 3S 6S 4S", pickup="winner", rounds=9000, pace=pace)
        player.toggle_auto()
        shown = set()
        for _ in range(1000):
            player.timer.wait(10)
            shown.add(player.scene.round.number)
        assert len(shown) <= 30
        rounds.append(player.game.rounds)
    assert rounds == sorted(set(rounds))
    assert rounds[-1] >= 200


@pytest.mark.parametrize("flips", [0, 1, 5])
def test_skipping_gives_what_flipping_gives(flips):
    flipped, skipped = Player(deal="same", players=3), Player(deal="same", players=3)
    while flipped.state != "over":
        flipped.flip()
    for _ in range(flips):
        skipped.flip()
    skipped.toggle_skip()
    skipped.until("over")
    assert skipped.game.piles == flipped.game.piles
    assert skipped.story.points() == flipped.story.points()
    assert skipped.commentary.caption == flipped.commentary.caption


def test_a_long_skip_shows_progress_and_can_be_stopped():
    player = Player(cards=SPLITS)
    player.toggle_skip()
    player.timer.ring()
    assert f"round {player.game.rounds:,} of 100,000" in player.commentary.caption
    player.toggle_skip()
    assert (player.state, player.timer.alarm) == ("ready", None)
    assert "dealt back" in player.commentary.caption


@pytest.mark.parametrize("query", [{"speed": "on"}, {"learn": "on"}, {"minutes": 1}])
def test_no_skipping_where_the_player_or_the_clock_decides(query):
    player = Player(**query)
    player.toggle_skip()
    assert (player.can_skip, player.game.rounds) == (False, 0)


def test_the_chart_stays_small_and_keeps_every_war():
    player = Player(cards=SPLITS, rounds=20_001)
    player.toggle_skip()
    points = player.until("over").story.points()
    assert 120 <= len(points) <= 241
    assert (points[-1][0], sum(wars for _, _, wars in points)) == (20_001, 20_001)


def test_an_ace_is_placed_only_once_it_is_seen_and_a_split_hides_it_again():
    player = Player(cards=WAR)
    player.flip()
    player.timer.wait(2000)
    assert player.story.aces_seen_with(0) == player.story.aces_seen_with(1) == []
    assert names(player.until("ready").story.aces_seen_with(0)) == "AH"
    player = Player(cards="AS / AH").round()
    assert player.story.aces_seen_with(0) == player.story.aces_seen_with(1) == []


def test_the_summary():
    player = Player(deal="summary")
    player.toggle_skip()
    outcome = player.until("over").game.outcome
    rounds = list(Game(deal="summary"))
    facts = dict(player.narrator.facts(outcome, player.story))
    assert facts["Wars"] == str(sum(played.wars for played in rounds))
    assert facts["Biggest pot"] == str(max(len(played.pot) for played in rounds))
    assert facts["Winner’s low"] == str(min(26, *(r.counts[outcome.winner] for r in rounds)))
    aces = names(Game(deal="summary").piles[0]).count("A")
    assert facts["Aces dealt"] == f"{aces} v {4 - aces}"


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"cards": "AS / KH"}, "You win! You took all the cards in 1 round."),
        ({"cards": "2S / KH", "humans": 2}, "Player 2 wins! Player 2 took all the cards"),
        ({"cards": PLAIN, "rounds": 2}, "It’s a draw. The round limit was reached after 2 rounds."),
        ({"cards": PLAIN, "rounds": 1}, "You hold the most cards: 4."),
        ({"cards": "5S 2S / 3S 6S 4S", "pickup": "winner"}, "a loop of 6 rounds"),
    ],
)
def test_every_ending_says_why(query, said):
    player = Player(**query)
    player.toggle_auto()
    assert said in player.until("over").commentary.spoken


def test_a_screen_reader_hears_each_hand_flip_but_little_of_auto_play():
    player = Player(deal="talk")
    for _ in range(20):
        player.round()
    assert sum(said.startswith("Round") for said in player.spoken) == 20
    player.spoken.clear()
    wars = player.game.wars
    player.toggle_auto()
    player.timer.wait(60_000)
    assert player.game.rounds > 50
    assert 2 <= len(player.spoken) <= player.game.wars - wars + 4
