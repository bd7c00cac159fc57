"""Lessons, as a child meets them."""

import pytest
from playwright.sync_api import expect

from tests.page.stubs import SPEECH
from war import Game
from war.options.games import GAMES

ADDING = {"learn": "on", "math": "add", "ask": "answer", "cards": "3S 4S 9S 8S / 2H 9H AH 3H"}
FOCUS_IS_ON_SHOW = "document.activeElement.matches('#war *') && document.activeElement.offsetWidth"
REMOTE = {"name": "cloud", "lang": "en-US", "localService": False}
FRENCH = {"name": "Amélie", "lang": "fr-FR", "localService": True}
LOCAL = {"name": "Daniel", "lang": "en-GB", "localService": True}


@pytest.mark.both_runtimes
def test_a_wrong_answer_is_explained_and_reported(sit):
    table = sit(learn="on", rounds=1, lock="on", cards="7S 2S / AH 3H")
    table.press("Flip Card").wait_for("ask").wait()
    for hidden in ("Auto Play", "Skip to End"):
        expect(table.button(hidden)).to_be_hidden()
    table.find('[data-card="7S"]').click()
    expect(table.find("#hint .row")).to_have_count(2)
    assert table["state"] == "ask"
    table.wait().find('[data-card="AH"]').click()
    assert table.wait_for("over", step=500).wait()["winner"] == "1"
    expect(table.page.get_by_role("heading", name="0 of 1")).to_be_visible()
    expect(table.find("#ending .missed")).to_contain_text("Answered 7. Right: ace.")


def test_totals_stay_hidden_until_the_answer(play):
    table = play(learn="on", math="add", cards="3S 4S 2S / 2H 9H 3H").flip("ask")
    assert "11" not in table.root.aria_snapshot()
    table.keys("Shift+Tab", "Shift+Tab", "Enter")
    expect(table.reach("ready").find('[data-seat="1"]')).to_contain_text("2 + 9 = 11")
    expect(table.button("Flip Card")).to_be_focused()


def test_a_lesson_by_touch(play, phone):
    table = play(phone, questions=2, pace="turbo", **ADDING)

    def tap(*names):
        for name in names:
            table.button(name).tap()

    tap("Flip Card", "9", "Delete", "8", "Check", "6", "Check")
    expect(table.find("#entry")).to_have_attribute("data-told", "7")
    tap("7", "Check")
    expect(table.find("#praise")).to_be_visible()
    table.find('[data-card="9H"]').tap()
    tap("Flip Card", "1", "7", "Check")
    expect(table.find("#steps .missed")).to_have_count(1)
    table.find('[data-card="9S"]').tap()
    expect(phone.get_by_role("heading", name="1 of 2")).to_be_visible()
    expect(table.find(".missed dd")).to_have_text(["Answered 8, 6. Right: 7."])
    expect(table.button("Play Again")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("pace", ["turbo", "normal"])
def test_a_lesson_by_keys_alone_never_loses_the_focus(sit, pace):
    table = sit(questions=2, pace=pace, **ADDING)
    table.button("Flip Card").focus()
    steps = [
        ("Space", "answer"),
        ("8 Enter", "answer"),
        ("9 Backspace 7 Enter", "ask"),
        ("Enter", "ask"),  # on their own cards, which lose
        ("Tab Enter", "ready"),
        ("Enter", "answer"),
        ("1 7 Enter", "ask"),
        ("Space", "over"),
    ]
    for keys, state in steps:
        table.keys(*keys.split()).wait_for(state).wait(200)
        assert table.page.evaluate(FOCUS_IS_ON_SHOW), keys


def test_a_screen_reader_is_told_the_question_the_choices_and_the_result(play):
    table = play(questions=1, pace="turbo", **ADDING).flip("answer")
    expect(table.status).to_contain_text("What is 3 + 4?")
    expect(table.keys("7").page.get_by_role("textbox", name="3 + 4")).to_have_text("7")
    expect(table.keys("Enter").status).to_contain_text("2 + 9")
    choice = table.page.get_by_role("button", name="2 of hearts 9 of hearts")
    choice.evaluate("(button) => button.click()")  # as a screen reader does, with no pointer
    expect(table.reach("over").status).to_contain_text("1 of 1")


@pytest.mark.slow
def test_each_lesson_plays_to_its_end(play, new_page):
    table = play(new_page(reduced_motion="reduce"), pace="turbo")
    for lesson in [game for game in GAMES if game.group == "learn"]:
        table.choose(lesson.title)
        rules = {name: text for name, text in lesson.rules.items() if name != "questions"}
        game, asked = Game(deal=table["deal"], **rules), 0
        scoring = game.options.scoring
        while asked < 10:
            played = game.play_round()
            table.keys("Space")
            for index, lays in enumerate(played.reveals()[: 10 - asked]):
                asked += 1
                table.reach(asked, "asked")
                if "ask" in rules:
                    table.keys(*str(scoring.answer(lays[0].up)), "Enter")
                table.keys("t" if index < played.wars else str(played.winner + 1))
            if game.outcome and asked < 10:
                game.deal_again()
        expect(table.page.get_by_role("heading", name="10 of 10")).to_be_visible()
        assert table.counts == played.counts


def test_the_youngest_game_is_two_taps_from_arrival(play, new_page):
    table = play(new_page((320, 568), has_touch=True))
    table.page.get_by_role("button", name="Choose a game").tap()
    tile = table.dialog.get_by_role("button", name="Learn 1 to 5")
    expect(tile).to_be_in_viewport(ratio=1)
    tile.tap()
    expect(table.flip("ask").status).to_contain_text("bigger")


def test_only_the_devices_own_voice_reads_aloud(play, new_page):
    page = new_page()
    page.add_init_script(SPEECH)
    table = play(page, questions=1, pace="turbo", voice="on", **ADDING).press("Settings")
    note = table.dialog.get_by_text("no voice of its own")
    page.evaluate("installVoices", [REMOTE, FRENCH])
    expect(note).to_be_visible()
    assert table.press("Close").flip("answer").page.evaluate("spoken") == []

    table.press("Settings").page.evaluate("installVoices", [REMOTE, FRENCH, LOCAL])
    expect(note).to_be_hidden()
    table.press("Close").keys("7", "Enter", "2").reach("over")
    voices, texts = zip(*page.evaluate("spoken"), strict=True)
    assert set(voices) == {"Daniel"}
    assert ("?" in texts[0], texts[-1][:6]) == (True, "1 of 1")


def test_full_screen(play, new_page):
    table = play(new_page((1280, 720)), **ADDING).complete()
    table.press("Full Screen").until("document.fullscreenElement")
    expect(table.flip("answer").button("Check")).to_be_in_viewport()
    table.press("Full Screen").until("!document.fullscreenElement")
