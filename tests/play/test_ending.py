"""The panel that closes a game, and the story that leads to it."""

import pytest

import war.engine.game
from tests.play.fakes import Player
from tests.play.tables import LOOP
from tests.positions import PLAIN, SEVEN_WARS, WAR
from war import Game
from war.play.views.blocks import Chart, Link, Paragraph, Verdict


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"cards": "AS / KH"}, "You win! You took all the cards in 1 round."),
        (
            {"cards": "2S / KH", "humans": 2},
            "Player 2 wins! Player 2 took all the cards in 1 round.",
        ),
        (
            {"cards": PLAIN, "rounds": 2},
            "It’s a draw. The round limit was reached after 2 rounds. The biggest piles are level.",
        ),
        (
            {"cards": PLAIN, "rounds": 1},
            "You win! The round limit was reached after 1 round. You hold the most cards: 4.",
        ),
        (LOOP, "It’s a draw. This game is endless: it goes round in a loop of 6 rounds."),
        (
            {"cards": "2S 3S / KH AH"},
            "Computer wins! Computer was never behind. Computer took all the cards in 2 rounds.",
        ),
        (
            {"cards": SEVEN_WARS},
            "You win! One war was for 52 cards! You took all the cards in 1 round.",
        ),
    ],
)
def test_every_ending_says_why(query, said):
    player = Player(**query).finish()
    assert player.heard[-1] == player.panel.title == said


@pytest.mark.parametrize(
    ("query", "winner", "portraits", "has_confetti"),
    [
        ({"cards": "AS / KH"}, "0", [(0, "fox", True)], True),
        ({"cards": "2S / KH"}, "1", [(1, "robot", True)], False),
        ({"cards": "2S / KH", "humans": 2}, "1", [(1, "panda", True)], True),
        (LOOP, "draw", [(0, "fox", False), (1, "robot", False)], False),
        ({"cards": "9S/8H 3H 4H/2D 3D 4D/2C", "rounds": 1}, "0", [(0, "fox", True)], True),
        (
            {"cards": "9S/8H 3H 4H 5H/2D 3D", "rounds": 1},
            "draw",
            [(0, "fox", False), (1, "robot", False)],
            False,
        ),
    ],
)
def test_the_ending_leads_with_the_winners_face(query, winner, portraits, has_confetti):
    player = Player(**query).finish()
    lead = player.panel.blocks[0]
    shown = [(each.seat, each.art, each.is_crowned) for each in lead.portraits]
    assert (player.winner, shown, player.has_confetti) == (winner, portraits, has_confetti)


def test_a_game_that_outlasts_every_round_is_a_draw_between_all_who_are_in(monkeypatch):
    monkeypatch.setattr(war.engine.game, "MOST_ROUNDS", 1)
    lead = Player(cards="9S 2S / 8H 3H / 2D").finish().block(Verdict)
    assert lead.story == "This game is endless: it was still going after round 1."
    assert [portrait.seat for portrait in lead.portraits] == [0, 1]


def test_the_tale_the_figures_and_the_chart_are_true_of_the_game():
    tales = set()
    for deal in range(24):
        player, rounds = Player(deal=deal).finish(), list(Game(deal=str(deal)))
        lows = [min(26, *(played.counts[seat] for played in rounds)) for seat in (0, 1)]
        low, pot = lows[int(player.winner)], max(len(played.pot) for played in rounds)
        tale = player.block(Verdict).story
        kind = next(word for word in ("came back", "One war", "never", "took all") if word in tale)
        assert {
            "came back": low < 13 and f"from just {low} card" in tale,
            "One war": low >= 13 and f"for {pot} cards" in tale,
            "never": low == 26,
            "took all": 13 <= low < 26 and pot <= 14 and f"in {len(rounds)} rounds" in tale,
        }[kind]
        tales.add(kind)
        figures = {
            "Rounds": len(rounds),
            "Wars": sum(played.wars for played in rounds),
            "Biggest pot": pot,
        }
        # What the tale has told is not given again as a figure.
        if kind == "took all":
            del figures["Rounds"]
        elif kind == "One war":
            del figures["Biggest pot"]
        assert {label: int(n.replace(",", "")) for label, n in player.pairs("facts")} == figures
        points = player.block(Chart).points
        assert [min(counts[seat] for _, counts, _ in points) for seat in (0, 1)] == lows
        assert all(counts == rounds[number - 1].counts for number, counts, _ in points[1:])
        assert sum(wars for _, _, wars in points) == sum(played.wars for played in rounds)
    assert len(tales) >= 3


def test_a_game_that_ends_at_a_limit_says_so_and_tells_no_tale():
    lead = Player(cards="AS KS 4S / 2H 3H 5H", rounds=2).finish().block(Verdict)
    assert lead.story == "The round limit was reached after 2 rounds. You hold the most cards: 5."


def test_the_small_print_repeats_nothing_and_has_the_cards_set_aside():
    assert Player(cards="AS / KH").finish().texts(Paragraph) == []
    assert Player(cards="AS KS / 2H 3H").finish().texts(Paragraph) == []
    player = Player(players=3, rounds=1, deal="x").finish()
    (card,) = Game(players=3, deal="x").aside
    assert player.texts(Paragraph) == [f"Set aside: {player.setup.faces[card].label}."]
    assert (player.setup.aside, Player().setup.aside) == ("1 set aside", "")


def test_the_story_has_a_labelled_chart_and_the_latest_rounds_first():
    chart = Player(cards=WAR).flip().do("story").block(Chart)
    assert chart.points == [(0, [6, 6], 0), (1, [11, 1], 1)]
    assert (chart.title, chart.ends) == ("Cards held", ("Start", "Round 1"))
    assert (chart.names, chart.wars_label) == (["You", "Computer"], "A war")
    assert chart.label == "Cards held over 1 round. You: 11 cards. Computer: 1 card."
    recent = Player(deal="x").flip(14).do("flip", "story").pairs("recent")
    assert [label for label, _ in recent] == [f"Round {number}" for number in range(14, 2, -1)]


def test_a_link_carries_the_rules_and_the_deal_only():
    player = Player(jokers="yes", embed="on", pace="fast", humans=2).finish()
    assert player.blocks(Link) == []
    link = player.press("Share").block(Link)
    assert link.address == player.device.clipboard == "war/?jokers=on&humans=2&deal=1fresh"
    assert link.about == "This link replays this very game."
    player.device.end_copying(True)
    assert player.block(Link).about.startswith("Link copied.")
    assert player.press("Play Again").finish().blocks(Link) == []


@pytest.mark.parametrize("query", [{"speed": "on"}, {"minutes": 1}])
def test_a_link_promises_only_the_deal_where_people_or_the_clock_decide(query):
    link = Player(cards="AS / KH", **query).flip().press("Share").block(Link)
    assert (link.about, "cards=AS" in link.address) == ("This link gives the same deal.", True)
