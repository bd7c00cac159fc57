import pytest
from playwright.sync_api import expect

from war import Game, words
from war.play.catalogue import GAMES


@pytest.mark.both_runtimes
def test_a_wrong_answer_is_explained_and_reported(play):
    table = play(learn="on", rounds=1, lock="on", cards="7S 2S / AH 3H").flip("ask")
    for hidden in ("Auto Play", "Skip to End"):
        expect(table.button(hidden)).to_be_hidden()
    table.find('[data-card="7S"]').click()
    expect(table.find("#hint .line")).to_have_count(2)
    expect(table.find('[data-card="7S"] .tally text')).to_have_text(list("1234567"))
    expect(table.find('[data-card="7S"] .tally')).to_be_visible()
    expect(table.find('[data-card="AH"] .tally')).to_have_count(0)
    assert table["state"] == "ask"
    table.find('[data-card="AH"]').click()
    assert table.reach("over")["winner"] == "1"
    expect(table.find("#ending")).to_contain_text("0 of 1 right first time. Missed: 7 v ace.")


def test_totals_stay_hidden_until_the_answer(play):
    table = play(learn="on", math="add", cards="3S 4S 2S / 2H 9H 3H").flip("ask")
    assert "11" not in table.root.aria_snapshot()
    table.page.keyboard.press("Shift+Tab")
    table.page.keyboard.press("Shift+Tab")
    table.page.keyboard.press("Enter")
    expect(table.reach("ready").find('[data-seat="1"]')).to_contain_text("2 + 9 = 11")
    expect(table.button("Flip Card")).to_be_focused()


@pytest.mark.parametrize(("key", "rules"), [game for game in GAMES if "learn" in game[1]])
def test_each_lesson_plays_to_its_end(play, key, rules):
    table = play(pace="turbo").choose(words.GAMES[key][0])
    game = Game(deal=table["deal"], **rules)
    for played in game:
        table.press("Flip Card")
        for index in range(len(played.reveals())):
            table.reach("ask")
            table.page.keyboard.press("t" if index < played.wars else str(played.winner + 1))
    asked = table.reach("over").find("#ending b").text_content().split()
    assert (table.counts, asked[0]) == (played.counts, asked[2])
