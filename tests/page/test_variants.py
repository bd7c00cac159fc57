import pytest
from playwright.sync_api import expect

from tests.page.table import result_of
from tests.positions import PLAIN, WAR
from war import Game, words
from war.play.catalogue import GAMES

SKIPPABLE = [game for game in GAMES if not {"learn", "speed", "minutes"} & game[1].keys()]


@pytest.mark.both_runtimes
def test_each_named_game_is_two_taps_away_and_plays_to_the_engines_end(play):
    table = play(utm_source="kept")
    for key, rules in SKIPPABLE:
        name = words.GAMES[key][0]
        table.choose(name)
        assert table.query == {"utm_source": "kept", **rules}
        expect(table.find("#choose")).to_contain_text(name)
        table.press("Flip Card").press("Skip to End").reach("over")
        assert table.result == result_of(Game(deal=table["deal"], **rules))


@pytest.mark.both_runtimes
def test_a_timed_game_ends_on_the_clock(play):
    table = play(pace="fast")
    table.find("#choose").click()
    minutes = table.page.get_by_label("Minutes", exact=True)
    expect(minutes).to_have_value("20")
    minutes.fill("0,1")
    minutes.press("Enter")
    assert table.query["minutes"] == "0.1"
    expect(table.page.get_by_role("timer")).to_have_text("0:06")
    expect(table.button("Skip to End")).to_be_hidden()
    table.press("Auto Play").press("Pause").reach("paused")
    assert table.stands_still()
    table.press("Resume").reach("over")
    expect(table.status).to_contain_text("time limit")
    expect(table.page.get_by_role("timer")).to_have_text("0:00")


def test_the_chooser_pauses_play_and_cancelling_leaves_the_game(play):
    table = play(deal="long", pace="fast").press("Auto Play")
    table.find("#choose").click()
    assert table.reach("paused").stands_still()
    paused_at = int(table["round"])
    table.page.keyboard.press("Escape")
    table.reach(paused_at + 1, "round")
    assert (table["deal"], table["auto"]) == ("long", "true")


def test_house_rules_are_checked_stated_and_explained(play):
    table = play(deal="x").flip()
    table.find("#choose").click()
    house = table.find("details")
    house.get_by_text("House Rules").click()
    house.get_by_label("Jokers").select_option("on")
    house.get_by_label("Maths").select_option("add")
    table.press("Deal with These Rules")
    expect(table.page.get_by_role("alert")).to_contain_text("cannot be used together")
    assert table["round"] == "1"
    house.get_by_label("Maths").select_option("off")
    house.get_by_label("Pick-up order").select_option("seat")
    house.get_by_label("Round limit").fill("1,000")
    table.press("Deal with These Rules").reach("ready")
    assert table.query == {"jokers": "on", "pickup": "seat", "rounds": "1000"}
    expect(table.find(".info")).to_contain_text("seat order")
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


def test_two_people_are_named_as_players(play):
    table = play(cards=PLAIN)
    table.find("#choose").click()
    table.page.get_by_label("Two people").check()
    table.page.get_by_role("button", name="Quick War").click()
    table.find('[data-seat="1"] .pile').click()
    table.reach(1, "round").press("Skip to End").reach("over")
    text = table.root.inner_text()
    assert "Player 2" in text
    assert "You" not in text
    assert "Computer" not in text


@pytest.mark.parametrize(
    ("name", "start"), [("Speed War", "Flip Card"), ("Timed War", "Auto Play")]
)
def test_the_games_that_run_on_time_play_to_their_end(play, new_page, name, start):
    page = new_page(reduced_motion="reduce")
    page.clock.install()
    table = play(page).choose(name).press(start)
    for _ in range(60):
        page.clock.run_for(60_000)
        if table["state"] == "over":
            break
    assert (table["state"], sum(table.counts)) == ("over", 52)
    assert table["winner"] == "draw" or table.counts[int(table["winner"])] > 26


@pytest.mark.both_runtimes
def test_speed_war_by_key(play):
    table = play(speed="on", cpu="easy", cards="5S 2S 3S 4S 6S / 5H 2H 3H 4H AH")
    table.page.keyboard.press("Space")
    table.reach("slap")
    expect(table.find("#banner")).to_have_text("Slap!")
    table.page.keyboard.press("Space")
    assert table.reach("over")["winner"] == "0"
    expect(table.find('[data-seat="0"] .badge')).to_contain_text(" ms")


@pytest.mark.parametrize("way", ["mashing", "holding"])
def test_mashing_or_holding_loses(play, way):
    table = play(speed="on", cpu="easy", cards=WAR, rounds=1).press("Flip Card")
    said = set()
    while table["state"] != "over":
        (table.page.keyboard.press if way == "mashing" else table.page.keyboard.down)("Space")
        said.add(table.status.text_content())
    assert table["winner"] == "1"
    assert any("Too early!" in each for each in said)


def test_speed_war_pauses_and_stops_when_hidden(play):
    table = play(speed="on", deal="long").press("Flip Card").reach(2, "round")
    expect(table.button("Auto Play")).to_be_hidden()
    assert table.press("Pause").reach("paused").stands_still()
    table.press("Resume").hide()
    table.hide(False)
    assert table.reach("paused").stands_still()
    expect(table.button("Resume")).to_be_visible()


def test_two_people_can_touch_at_once(play, new_page):
    table = play(new_page(has_touch=True), speed="on", humans=2, cards=WAR, rounds=1)
    devtools = table.page.context.new_cdp_session(table.page)
    fingers = []

    def put_finger_on(seat):
        box = table.find(f'[data-seat="{seat}"] .pile').bounding_box()
        fingers.append({"id": seat, "x": box["x"] + 20, "y": box["y"] + 20})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})

    table.press("Flip Card").page.wait_for_function("'atWar' in war.dataset")
    put_finger_on(0)  # too early, and it stays down
    table.reach("slap")
    put_finger_on(1)
    assert table.reach("over")["winner"] == "1"


@pytest.mark.parametrize(("key", "winner"), [("a", "0"), ("l", "1")])
def test_two_people_each_have_a_key(play, key, winner):
    table = play(speed="on", humans=2, cards=WAR, rounds=1, pace="fast").flip("slap")
    table.page.keyboard.press(key)
    assert table.reach("over")["winner"] == winner
