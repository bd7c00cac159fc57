import pytest
from playwright.sync_api import expect

from tests.page.table import result_of
from tests.positions import PLAIN
from war import Game
from war.options.games import GAMES

JSON_PILES = '[["9S", "2S"], ["5H", "8H"]]'
SKIPPABLE = [game for game in GAMES if not {"learn", "speed", "minutes"} & game.rules.keys()]


@pytest.mark.slow
@pytest.mark.both_runtimes
def test_each_named_game_is_in_the_chooser_and_plays_to_the_engines_end(play):
    table = play(utm_source="kept")
    for game in SKIPPABLE:
        name, rules = game.title, game.rules
        table.choose(name)
        assert table.query == {"utm_source": "kept", **rules}
        expect(table.find("#choose")).to_contain_text(name)
        table.press("Flip Card").press("Skip to End").reach("over")
        assert table.result == result_of(Game(deal=table["deal"], **rules))


def test_a_timed_game_ends_on_the_clock(sit):
    table = sit(pace="fast")
    table.open_chooser().wait().press("More Games").wait().dialog.get_by_text("Timed War").click()
    minutes = table.page.get_by_label("Minutes")
    expect(minutes).to_have_value("20")
    minutes.fill("0,1")
    minutes.press("Enter")
    assert table.query["minutes"] == "0.1"
    expect(table.page.get_by_role("timer")).to_have_text("0:06")
    expect(table.button("Skip to End")).to_be_hidden()
    table.wait().press("Auto Play").press("Pause").reach("paused")
    assert table.stands_still(10_000)
    table.press("Resume").wait_for("over", step=1000)
    expect(table.status).to_contain_text("time limit")
    expect(table.page.get_by_role("timer")).to_have_text("0:00")


def test_the_chooser_pauses_play_and_cancelling_leaves_the_game(play, new_page):
    table = play(new_page(clock=True), deal="long", pace="fast").complete().press("Auto Play")
    table.find("#choose").click()
    assert table.reach("paused").stands_still()
    paused_at = int(table["round"])
    table.page.keyboard.press("Escape")
    table.until(f"war.dataset.round > {paused_at}")
    assert (table["deal"], table["auto"]) == ("long", "true")


def test_house_rules_are_checked_stated_and_explained(play):
    table = play(deal="x").flip()
    house = table.open_chooser().press("House Rules").dialog
    house.get_by_label("Jokers").select_option("on")
    house.get_by_label("Round limit").fill("many")
    table.press("Deal with These Rules")
    expect(house.get_by_role("alert")).to_contain_text("Round limit")
    expect(house.get_by_label("Round limit")).to_have_attribute("aria-invalid", "true")
    assert table["round"] == "1"
    house.get_by_label("Pick-up order").select_option("seat")
    house.get_by_label("Round limit").fill("1,000")
    table.press("Deal with These Rules").reach("ready")
    assert table.query == {"jokers": "on", "pickup": "seat", "rounds": "1000"}
    expect(table.find("#tags")).to_contain_text("Seat order")
    expect(table.find("article")).to_contain_text("favours the later seat")
    expect(table.press("How to Play").find("dialog")).to_contain_text("Two jokers rank above")


def test_the_card_set_aside_is_accounted_for_and_named_only_at_the_end(play):
    table = play(players=3, deal="x")
    expect(table.root).to_contain_text("1 set aside")
    assert table.cards == set()
    table.press("Skip to End")
    expect(table.find("#ending")).to_contain_text("Set aside: ")


def test_when_you_are_out_you_can_watch_the_rest(play):
    table = play(cards="2S / KH 3H / 5D 2D", pace="fast").flip()
    expect(table.find('[data-seat="0"]')).to_contain_text("Out")
    expect(table.status).to_contain_text("You are out")
    assert table.press("Auto Play").reach("over")["winner"] == "1"


@pytest.mark.parametrize(
    ("query", "total"),
    [
        ({"math": "multiply", "cards": "2S 9S 3S / 4H 5H 3H"}, "2 × 9 = 18"),
        ({"double": "on", "cards": "5S 2S 3S 4S AS 6S 7S / 5H 2H 3H 4H JH TH 7H"}, "14 + 6 = 20"),
    ],
)
def test_totals_stand_beside_the_cards(play, query, total):
    table = play(pace="turbo", **query).flip()
    expect(table.find('[data-seat="0"]').get_by_text(total)).to_be_visible()


@pytest.mark.matrix
@pytest.mark.parametrize(
    "cards", ["9 2 / 5 8", "♠9, ♠2 | ♥5, ♥8", "9\u20032\n5\u00a08", JSON_PILES]
)
def test_cards_are_read_as_people_write_them(play, cards):
    table = play(cards=cards, pace="turbo")
    assert table.counts == [2, 2]
    assert ({card[0] for card in table.flip().cards}, table.counts) == ({"9", "5"}, [3, 1])


def test_two_people_are_named_as_players(play):
    table = play(cards=PLAIN)
    table.find("#choose").click()
    table.page.get_by_role("switch", name="Two people").check()
    table.page.get_by_role("button", name="Quick War").click()
    for seat in (1, 0):
        table.find(f'[data-seat="{seat}"] .pile').click()
    table.reach(1, "round").press("Skip to End").reach("over")
    text = table.root.inner_text()
    assert "Player 2" in text
    assert "You" not in text
    assert "Computer" not in text
