"""No slip, link or other tab costs a game, and a lesson comes back by itself."""

import json

import pytest

from tests.play.fakes import Device, Player, Storage
from tests.play.tables import move, play_out
from tests.strategies import typed
from war.play.storage.memory import LONGEST
from war.play.storage.saved_game import SavedGame, to_text
from war.play.views.blocks import KeptGames

CONTINUE = "Continue Last Game"
LESSON = typed("learn=on math=add ask=answer questions=3 deal=monday lock=on")


def kept(player):
    """The deal codes that the chooser lists."""
    rows = [game for block in player.do("choose").blocks(KeptGames) for game in block.games]
    player.do("close")
    return [game.deal for game in rows]


def bring_back(player, deal):
    (row,) = [game for game in player.do("choose").block(KeptGames).games if game.deal == deal]
    return player.do(row.command).wait(0)


def after_games(*lengths):
    """A fresh table after games of so many rounds, which are dealt as 1fresh, 2fresh and so on."""
    player = Player()
    for rounds in lengths:
        player.flip(rounds).do("new")
    return player


def play_until(player, round_number, slips):
    while player.round < round_number:
        move(player, LESSON, slips=slips)
    return player


def answer_question(player):
    while player.state != "ready":
        move(player, LESSON, slips=0)
    return player


def storage_with(*games):
    texts = [to_text(game) for game in games]
    return Storage({"war.unfinished": json.dumps({"version": 1, "games": texts})})


def stored_game(deal, **fields):
    usual = {"rules": [], "rounds": 9, "log": "", "ms_left": 0, "is_bound": False}
    return SavedGame(deal=deal, **usual | fields)


@pytest.mark.parametrize(
    "slip",
    [
        lambda player: player.reload().flip(),
        lambda player: player.do("new").flip(),
        lambda player: player.do("hidden").reopen(deal="a friend's", jokers="on").flip(),
        lambda player: player.reload().flip().reload().flip(2).do("new"),
    ],
    ids=["reload", "new game", "link", "one slip after another"],
)
def test_a_slip_and_a_flip_cost_nothing(slip):
    player = Player().flip(12)
    before = player.setup.deal, player.round, player.counts
    back = slip(player).wait(200).press(CONTINUE)
    assert (back.setup.deal, back.round, back.counts) == before


def test_continue_stays_on_offer_through_five_rounds_and_the_chooser_has_the_game_after_that():
    player = after_games(9)
    offered = ["continue" in player.flip().buttons for _ in range(6)]
    assert offered == [True] * 5 + [False]
    assert player.do("continue").round == 6
    assert bring_back(player, "1fresh").round == 9
    assert (kept(player), "continue" in player.buttons) == (["2fresh"], False)


def test_in_speed_war_the_offer_keeps_away_from_slapping_hands_until_a_pause():
    player = Player(speed="on", humans=2, deal="long").do("flip").wait(1500).do("new")
    assert "continue" in player.buttons
    player.do("flip")
    while player.round < 3:
        assert "continue" not in player.buttons
        player.ring()
    player.press("Pause")
    assert player.press(CONTINUE).setup.deal == "long"


@pytest.mark.parametrize(
    ("lengths", "left"),
    [
        ((9, 8, 7, 9, 8, 6), "6 5 4 3 2"),
        ((9, 8, 7, 9, 8, 1, 5, 1), "5 4 3 2 1"),
        ((9, 3, 2, 4, 8, 3), "6 5 4 2 1"),
        ((1, 1, 1, 1, 1, 1), "6 5 4 3 2"),
    ],
)
def test_five_are_kept_and_a_few_rounds_never_push_out_a_longer_game(lengths, left):
    assert kept(after_games(*lengths).reopen()) == [f"{number}fresh" for number in left.split()]


def test_the_chooser_says_which_game_is_which():
    player = Player(jokers="on", humans=2).flip(7).reload().do("choose")
    (row,) = player.block(KeptGames).games
    assert (row.title, row.details) == ("Joker War · Round 7", "Two people · on 2026-03-02")


def test_a_game_that_was_brought_back_is_the_last_game():
    player = bring_back(after_games(7, 8), "1fresh")
    assert player.reload().press(CONTINUE).setup.deal == "1fresh"


def test_a_month_of_locked_lessons_costs_neither_the_ordinary_game_nor_each_other():
    player = after_games(9)
    lessons = [LESSON | {"deal": f"lesson {number}"} for number in range(101)]
    for lesson in lessons:
        player.reopen(**lesson).flip().do("hidden")
    assert kept(player.reopen()) == ["1fresh"]
    offered = ["continue" in player.reopen(**lessons[number]).buttons for number in (100, 1, 0)]
    assert offered == [True, True, False]


def test_one_flip_at_a_locked_link_pushes_out_no_longer_game_however_many_are_kept():
    games = [stored_game(str(n), rules=[["deal", str(n)]], is_bound=True) for n in range(100)]
    player = Player(storage_with(*games), lock="on").flip().do("hidden")
    assert player.reopen(deal="99", lock="on").press(CONTINUE).round == 9


def test_what_is_stored_always_stays_short_enough_to_be_read():
    long_games = [
        stored_game(str(n), rules=[["deal", str(n)]], log="1 " * 9000, is_bound=True)
        for n in range(10)
    ]
    player = Player(storage_with(*long_games, stored_game("ordinary")), **LESSON).flip()
    assert len(player.wait(200).storage["war.unfinished"]) < LONGEST * 0.8
    assert kept(player.reopen()) == ["ordinary"]


def test_an_embed_keeps_its_own_five_and_those_picked_from_its_chooser():
    player = Player(embed="on").flip(9).do("new").flip().do("choose", "pick-game joker").flip()
    player.do("hidden")
    assert kept(player.reopen(embed="on")) == ["3fresh", "2fresh", "1fresh"]
    assert kept(player.reopen()) == kept(player.reopen(embed="on", players=3)) == []
    locked = player.reopen(embed="on", lock="on")
    assert locked.do("continue").setup.title == "Classic War"


@pytest.mark.parametrize("query", [{}, {"deal": "named"}, {"minutes": 9}])
@pytest.mark.parametrize("commands", [["hidden"], ["new"], ["flip", "hidden"]])
def test_an_idle_tab_never_winds_the_game_back(query, commands):
    first = Player(**query).flip(3).wait(200)
    second = first.reopen(**query).press(CONTINUE).flip(5).wait(200)
    first.wait(3000).do(*commands).wait(3000)
    assert (second.round, first.reopen().press(CONTINUE).round) == (8, 8)


def test_an_idle_tab_does_not_bring_back_a_game_that_was_finished_elsewhere():
    first = Player(humans=2).flip(3).wait(200)
    first.reopen().press(CONTINUE).finish()
    assert kept(first.do("hidden").reopen()) == []


def test_playing_a_named_deal_again_keeps_its_furthest_position():
    player = Player(deal="named").flip(4).reload().flip(2).wait(200)
    assert player.reopen().press(CONTINUE).round == 4
    assert "continue" not in player.flip(2).buttons


@pytest.mark.parametrize(
    "fields",
    [
        {"rules": [["math", "calculus"]]},
        {"rules": [["mix", "even"]]},
        {"rules": [["jokers", "on"], ["math", "add"]]},
    ],
)
def test_a_game_from_a_later_release_is_not_offered_and_not_thrown_away(fields):
    later = stored_game("later", **fields)
    player = Player(storage_with(later, stored_game("ours")))
    assert (kept(player), player.press(CONTINUE).setup.deal) == (["ours"], "ours")
    assert to_text(later) in json.loads(player.flip().wait(200).storage["war.unfinished"])["games"]


def test_a_game_under_other_rules_is_offered_once_their_code_has_arrived():
    storage = storage_with(stored_game("sums", rules=[["math", "add"]]))
    player = Player(device=Device(storage=storage, is_online=False))
    assert "continue" not in player.buttons
    player.device.end_download(True)
    assert player.press(CONTINUE).setup.title == "Addition War"


def test_storage_that_cannot_be_read_is_not_written_over():
    player = Player(rounds=9).finish().do("new").flip().wait(200)
    before = dict(player.storage)
    player.storage.is_unreadable = True
    assert player.reopen(rounds=2).finish().record[0] == 1
    assert player.storage == before


@pytest.mark.parametrize("query", [LESSON, typed("learn=on math=add ask=answer questions=3")])
def test_a_lesson_and_then_its_result_come_back_after_a_reload(query):
    player = Player(after_games(9, 9, 9, 9, 9).storage, **query)
    while player.state != "over":
        move(player, query, slips=1)
        if player.state != "playing":
            before = player.state, player.shown, player.counts, player.lesson, player.panel
            player = player.reload()
            assert (player.state, player.shown, player.counts, player.lesson) == before[:4]
    assert player.panel.blocks == before[4].blocks
    assert (len(player.pairs("missed")), player.told("end")) == (6, [])
    assert len(player.do("settings").pairs("recent")) == 1


def test_a_lesson_that_was_started_over_stays_started_over_after_a_reload():
    player = Player(**LESSON).flip().enter(99).do("new")
    assert player.reload().round == 0
    assert play_out(player, LESSON).press("Play Again").reload().round == 0


def test_a_new_tab_offers_an_unfinished_lesson_and_never_hands_it_to_the_next_pupil():
    player = Player(**LESSON).flip().enter(99).do("hidden").reopen(**LESSON)
    assert (player.round, player.press(CONTINUE).lesson.misses) == (0, 1)
    next_pupil = play_out(player, LESSON).reopen(**LESSON)
    assert (next_pupil.round, "continue" in next_pupil.buttons) == (0, False)


@pytest.mark.parametrize(
    ("came_by", "date", "rounds"),
    [("return", "2026-03-02", 1), ("return", "2026-03-03", 0), ("unknown", "2026-03-02", 0)],
)
def test_a_discarded_tab_that_lost_its_own_storage_finds_todays_lesson(came_by, date, rounds):
    player = Player(**LESSON).flip().enter(99).do("hidden")
    device = Device(LESSON.items(), player.storage)
    device.came_by, device.date = came_by, date
    assert Player(device=device).round == rounds


def test_the_next_pupils_answers_are_kept_though_the_last_pupil_got_further():
    player = play_until(Player(**LESSON), round_number=3, slips=1).do("new")
    play_until(player, round_number=2, slips=0).do("hidden")
    back = player.reopen(**LESSON).press(CONTINUE)
    assert (back.round, back.lesson.steps[0]) == (2, "right")
    earlier = play_out(back, LESSON).reopen(**LESSON).press(CONTINUE)
    assert (earlier.round, earlier.lesson.steps[0]) == (3, "missed")


def test_a_reload_after_a_stray_new_game_still_offers_the_lesson():
    player = play_until(Player(**LESSON), round_number=3, slips=1).do("new")
    player = answer_question(player.flip()).reload()
    assert (player.round, player.press(CONTINUE).round) == (1, 3)


def test_a_stale_tab_that_is_reloaded_offers_what_another_has_played_and_revives_nothing():
    stale = answer_question(Player(**LESSON).flip()).wait(200)
    other = play_until(stale.reopen(**LESSON).press(CONTINUE), round_number=3, slips=0).wait(200)
    assert "continue" in stale.reload().buttons
    play_out(other, LESSON)
    stale.reload().wait(200).do("hidden")
    assert "continue" not in other.reopen(**LESSON).buttons


def test_a_frame_brings_back_the_lesson_on_its_table_not_the_one_in_its_address():
    address = LESSON | {"lock": "off", "embed": "on"}
    player = play_out(Player(**address), LESSON).press("Play Again").flip().enter(99)
    back = player.reload(address)
    assert (back.setup.deal, back.lesson.misses) == (player.setup.deal, 1)
    assert back.reload(address).lesson.misses == 1


def test_a_frame_brings_back_a_lesson_from_its_chooser_until_another_game_is_picked():
    address = {"embed": "on"}
    player = Player(**address).do("choose", "pick-game learn-five").flip().reload(address)
    assert (player.state, player.round) == ("ask", 1)
    player = player.do("choose", "pick-game joker").reload(address)
    assert player.setup.title == "Classic War"


@pytest.mark.parametrize("other", [{}, {"embed": "on", "lock": "on"}])
def test_a_lesson_from_an_embeds_chooser_turns_up_in_no_other_frame_of_that_tab(other):
    player = Player(embed="on").do("choose", "pick-game learn-five").flip()
    assert player.reload(other | {"pace": "fast"}).setup.title == "Classic War"


def test_a_change_of_language_leaves_an_embeds_game_with_its_embed():
    player = Player(embed="on").do("choose", "pick-game joker").flip(9)
    player.controller.visit.change_language("fr")
    Player(device=player.device.next_page).wait(0).flip().do("hidden")
    assert player.reopen(embed="on").press(CONTINUE).round == 10


def test_a_result_keeps_the_date_on_which_the_lesson_was_finished():
    player = play_out(Player(**LESSON), LESSON)
    device = Device(LESSON.items(), player.storage)
    device.tab_storage, device.came_by = player.device.tab_storage, "return"
    device.date = "2026-03-09"
    assert "on 2026-03-02" in Player(device=device).do("copy").device.clipboard


def test_going_back_to_a_lesson_finds_it_as_it_was():
    assert Player(**LESSON).flip().enter(99).do("hidden", "return").lesson.misses == 1
