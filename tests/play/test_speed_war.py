import pytest

from tests.play.fakes import Player
from tests.positions import WAR


def at_the_tie(**query):
    player = Player(**{"cards": WAR, "speed": "on", **query})
    player.flip()
    player.timer.ring()
    assert player.cues[-1] == "tie"
    return player


def race_to_its_end(player):
    while not player.scene.settled:
        player.timer.ring()
    return player.scene.round.winner


def test_cards_flip_by_themselves_twice_a_second_and_never_at_turbo():
    player = Player(cards="5S 2S / 3S 6S 4S", pickup="winner", rounds=999, speed="on")
    player.flip()
    player.timer.wait(10_000)
    assert player.game.rounds in (20, 21)
    assert Player(speed="on", pace="turbo").pace == "fast"


def test_the_first_slap_wins_and_its_time_is_given():
    player = at_the_tie().until("slap")
    player.timer.wait(200)
    player.slap(0)
    assert player.counts == [11, 1]
    assert player.commentary.caption.startswith("You slapped first, in 200 ms.")


def test_an_early_slap_bars_the_seat():
    player = at_the_tie()
    player.slap(0)
    assert player.commentary.caption.startswith("Too early!")
    player.until("slap").slap(0)
    assert race_to_its_end(player) == 1


def test_a_slap_before_the_tie_does_nothing():
    player = Player(cards=WAR, speed="on")
    player.flip()
    player.slap(0)
    player.until("slap").slap(0)
    assert player.counts == [11, 1]


def test_a_held_key_never_wins():
    player = at_the_tie().until("slap")
    player.slap(0, key_held=True)
    assert race_to_its_end(player) == 1


def test_when_everyone_is_barred_the_bar_lifts_after_a_second():
    player = at_the_tie(humans=2)
    player.slap(0)
    player.slap(1)
    player.until("slap").timer.wait(990)
    player.slap(1)
    assert player.state == "slap"
    player.timer.wait(20)
    player.slap(1)
    assert player.counts == [1, 11]


def test_only_a_tied_person_can_slap():
    player = at_the_tie(cards="2S 3S / 5H 2H / 5D 2D").until("slap")
    for seat in range(3):
        player.slap(seat)
    assert player.state == "slap"
    assert race_to_its_end(player) in (1, 2)


@pytest.mark.parametrize(
    ("cpu", "least", "most"), [("easy", 1500, 2600), ("medium", 550, 1000), ("hard", 270, 450)]
)
def test_the_computers_delay_varies_and_pausing_does_not_reset_it(cpu, least, most):
    delays = set()
    for deal in range(20):
        player, played = at_the_tie(cpu=cpu, deal=deal).until("slap"), 0
        while player.state == "slap":
            player.visit.toggle_pause()
            player.timer.wait(5000)
            player.slap(0)
            player.visit.toggle_pause()
            player.timer.wait(10)
            played += 10
        assert player.counts == [1, 11]
        delays.add(played)
    assert least <= min(delays) < max(delays) <= most


def test_hiding_pauses_until_the_player_resumes():
    player = at_the_tie()
    player.set_hidden(True)
    player.set_hidden(False)
    assert (player.state, player.timer.alarm) == ("paused", None)
