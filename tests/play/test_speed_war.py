import pytest

from tests.play.fakes import Player, written
from tests.play.tables import LOOP
from tests.positions import WAR


def at_the_tie(**query):
    return Player(**{"cards": WAR, "speed": "on", **query}).do("flip").until_cue("tie")


def winner_of_the_race(player):
    assert player.state == "slap"
    return player.until_cue("result").takers[0]


@pytest.mark.parametrize(("pace", "rounds"), [("normal", 21), ("fast", 29), ("turbo", 29)])
def test_cards_flip_by_themselves_twice_a_second_and_never_at_turbo(pace, rounds):
    player = Player(rounds=999, speed="on", pace=pace, **LOOP)
    assert (player.is_slapping, player.keeps_awake) == (False, False)
    assert player.caption.startswith("Flip to start.")
    player.press("Flip Card").do("flip").wait(10_000)
    assert (player.round, player.is_slapping, player.keeps_awake) == (rounds, True, True)


def test_the_first_slap_wins_and_its_time_is_given():
    player = at_the_tie(sound="on")
    assert player.caption == player.heard[-1] == "A tie on 5. War! Wait for it…"
    player.until("slap")
    assert (player.announced, player.sounds[-1]) == (("slap", "Slap!"), "open")
    assert player.caption == player.heard[-1] == "Slap now!"
    player.wait(200).press("Slap")
    assert (player.landed().counts, player.seats[0].remark) == ([11, 1], "200 ms")
    assert player.caption == "You slapped first, in 200 ms. You take 10 cards. You took an ace!"
    assert player.caption in player.heard[-1]


def test_the_computers_slap_is_called_off_by_a_persons():
    player = at_the_tie().until("slap").do("slap 0", "slap 0").wait(2000)
    assert (player.round, player.counts, player.cues.count("result")) == (1, [11, 1], 1)
    assert player.caption.startswith("You slapped first, in 0 ms.")


def test_the_quickest_computer_wins():
    for deal in range(8):
        player = at_the_tie(cards="2S 3S / 5H 2H 3H / 5D 2D 3D", down=0, deal=deal).until("slap")
        opened = player.device.time
        winner = winner_of_the_race(player)
        times = [int(note.removesuffix(" ms")) for note in player.each("remark")[1:]]
        assert times[winner - 1] == min(times) == player.device.time - opened


def test_an_early_slap_bars_the_seat():
    player = at_the_tie(sound="on").do("slap 0")
    assert player.caption == player.heard[-1] == "Too early! You can’t slap this pot."
    assert (player.each("remark"), player.each("is_barred")) == (["Too early", ""], [True, False])
    player.until("slap").do("slap 0")
    assert (player.banner, player.buttons["primary"].is_enabled) == (None, False)
    assert player.sounds == ["flip", "war", "early", "down", "down", "down", "flip"]
    assert winner_of_the_race(player) == 1
    assert player.until_cue("reveal").each("is_barred") == [False, False]


def test_a_slap_before_the_tie_does_nothing():
    player = Player(cards=WAR, speed="on").do("flip").press("Slap")
    assert player.until("slap").do("slap 0").landed().counts == [11, 1]


def test_a_held_key_can_be_early_but_never_wins():
    assert at_the_tie().do("slap-held 0").seats[0].is_barred
    assert winner_of_the_race(at_the_tie().until("slap").do("slap-held 0")) == 1


def test_when_everyone_is_barred_the_bar_lifts_after_a_second():
    player = at_the_tie(humans=2).do("slap 0", "slap 1")
    assert player.caption == "Too early! Player 2 can’t slap this pot."
    assert player.until("slap").wait(990).do("slap 1").state == "slap"
    assert player.wait(20).caption == "Everyone was early. Slap now!"
    assert player.do("slap 1").landed().counts == [1, 11]


def test_one_early_person_leaves_the_pot_to_the_other_however_long_they_take():
    player = at_the_tie(humans=2).do("slap 0").until("slap").wait(5000).do("slap 0")
    assert player.caption == "Player 2, slap now!"
    assert [button.is_enabled for button in player.each("button")] == [False, True]
    assert player.do("slap 1").caption.startswith("Player 2 slapped first, in 5,000 ms.")


def test_a_seat_that_is_not_in_the_war_is_not_told_to_slap_and_cannot():
    player = at_the_tie(cards="2S 3S / 5H 2H / 5D 2D").until("slap")
    player.do("slap 0", "slap 1", "slap 2")
    assert (player.state, player.banner, player.caption) == ("slap", None, "A tie on 5. War!")
    assert (player.buttons["primary"].is_enabled, len(player.heard)) == (False, 1)
    assert winner_of_the_race(player) in (1, 2)


@pytest.mark.parametrize(("keys", "letters"), [("on", ["A", "L"]), ("off", ["", ""])])
def test_two_people_each_have_a_named_button(keys, letters):
    player = at_the_tie(humans=2, keys=keys)
    assert [(b.label, b.owner, written(b.command), b.key) for b in player.each("button")] == [
        ("Slap", "Player 1", "slap 0", letters[0]),
        ("Slap", "Player 2", "slap 1", letters[1]),
    ]
    assert ("primary" in player.buttons, player.commands("command")) == (
        False,
        ["slap 0", "slap 1"],
    )
    assert at_the_tie().each("button") == [None, None]


@pytest.mark.parametrize(
    ("cpu", "least", "most"), [("easy", 1500, 2600), ("medium", 550, 1000), ("hard", 270, 450)]
)
def test_the_computers_delay_varies_and_pausing_does_not_reset_it(cpu, least, most):
    delays = set()
    for deal in range(20):
        player, played = at_the_tie(cpu=cpu, deal=deal).until("slap"), 0
        while player.state == "slap":
            player.do("pause").wait(5000).do("slap 0", "pause").wait(most / 10)
            played += most / 10
        assert player.takers == [1]
        delay = int(player.seats[1].remark.removesuffix(" ms").replace(",", ""))
        assert played - most / 10 < delay <= played
        delays.add(delay)
    assert least <= min(delays) < max(delays) <= most
    assert sum(delays) / len(delays) == pytest.approx((least + most) / 2, abs=(most - least) / 10)


def test_hiding_pauses_until_the_player_resumes():
    player = at_the_tie().do("hidden", "seen")
    assert (player.state, player.is_ticking) == ("paused", False)
    assert (player.buttons["primary"].label, player.buttons["pause"].is_pressed) == ("Resume", True)
    assert player.press("Resume").until("slap").do("pause", "new").state == "ready"


@pytest.mark.parametrize("humans", [1, 2])
def test_a_paused_game_resumes_from_the_big_button_or_its_key(humans):
    player = at_the_tie(humans=humans).press("Pause")
    assert written(player.buttons["primary"].command) == player.key(" ") == "pause"
    assert player.key(" ", is_held=True) == ""
    assert (player.press("Resume").state, player.key(" ")) == ("playing", "slap 0")
    assert player.do("host-pause").buttons["pause"].is_pressed is False


def test_nothing_that_ends_the_game_is_on_show_while_two_people_slap():
    player = at_the_tie(humans=2)
    assert list(player.buttons) == ["pause"]
    assert "new" in player.press("Pause").buttons


@pytest.mark.parametrize("deal", range(6))
@pytest.mark.parametrize("moment", ["rest", "slap"])
def test_someone_who_is_out_can_skip_to_the_ending_that_they_would_have_watched(deal, moment):
    cards = "2S / 9H 5H 3H 4H 6H 7H KH / 3D 5D 4D 6D 7D KD 8D"
    watcher, skipper = [Player(cards=cards, speed="on", down=1, deal=deal) for _ in range(2)]
    watcher.do("flip").until("over")
    assert "skip" not in skipper.do("flip").until_cue("result").buttons
    assert skipper.landed().buttons["primary"].is_enabled is False
    if moment == "slap":
        skipper.until("slap")
    assert skipper.press("Skip to End").wait(0).state == "over"
    assert skipper.told("end") == watcher.told("end")
