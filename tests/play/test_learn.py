from tests.play.fakes import Player
from tests.positions import WAR


def test_a_wrong_answer_explains_asks_again_and_changes_nothing():
    player = Player(cards="7S 2S / 9H 3H", learn="on", rounds=2).round("ask")
    for wrong in (0, None, 0):
        player.answer(wrong)
        player.flip()
        assert (player.state, player.lesson.explaining) == ("ask", True)
    player.answer(1)
    assert (player.counts, player.lesson.explaining) == ([1, 3], False)
    player.round("ask").answer(1)
    assert player.narrator.report(player.lesson) == ("1 of 2 right first time.", "Missed: 7 v 9.")


def test_each_reveal_of_a_war_is_asked():
    player = Player(cards=WAR, learn="on", pace="turbo").round("ask")
    player.answer(0)
    assert player.lesson.explaining
    player.answer(None)
    assert (player.state, player.lesson.asked) == ("ask", 2)
    player.answer(0)
    assert player.counts == [11, 1]


def test_nothing_gives_the_answer_away():
    player = Player(cards="3S 4S / 2H 9H", math="add", learn="on").round("ask")
    assert [(place.shows_total, place.mark) for place in player.scene.places] == [(False, "")] * 2
    assert player.commentary.spoken.startswith("You: 3 + 4. Computer: 2 + 9. Which total")
    player.answer(1)
    assert all(place.shows_total for place in player.scene.places)


def test_there_is_no_auto_play():
    player = Player(learn="on")
    player.toggle_auto()
    assert (player.auto, player.game.rounds) == (False, 0)
