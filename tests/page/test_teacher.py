"""Making a lesson, and taking its result away."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.page.table import Table

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def scanned(table):
    expect(table.find("[data-qr] svg")).to_be_visible()
    picture = Image.open(io.BytesIO(table.find("[data-qr]").screenshot()))
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def link_of(table):
    return table.find("input[data-lesson-link]").input_value()


@pytest.fixture
def finished(play, new_page):
    lesson = {"learn": "on", "math": "add", "ask": "answer", "questions": 1, "pace": "turbo"}
    table = play(new_page(**CLIPBOARD), cards="3S 4S / 2H 9H", theme="dark", **lesson)
    table.flip("answer").keys("8", "Enter", "7", "Enter", "2").reach("over")
    table.page.get_by_label("Name").press_sequentially("Ada L")
    return table


@pytest.mark.both_runtimes
def test_a_lessons_link_and_code_give_the_questions_that_it_lists(play, new_page):
    table = play(new_page(**CLIPBOARD), theme="dark").open_chooser().press("Make a Lesson")
    table.dialog.get_by_label("Start from").select_option("learn-tables")
    table.dialog.locator('[name="questions"]').fill("4")
    listed, link = table.find(".questions dd").all_text_contents(), link_of(table)
    assert scanned(table) == [link]
    expect(table.press("Copy Link").dialog).to_contain_text("Link copied")
    assert table.page.evaluate("navigator.clipboard.readText()") == link
    assert scanned(table.press("Other Questions")) == [link_of(table)] != [link]

    pupil = Table(table.page)
    pupil.page.goto(f"{link}&pace=turbo")
    expect(pupil.reach("ready").find("#choose")).to_be_hidden()
    for number, question in enumerate(listed, 1):
        pupil.keys("Space").reach(number, "asked")
        sums = pupil.find(".note").all_text_contents()
        assert " or ".join(sums) == question
        mine, theirs = (int(a) * int(b) for a, b in (each.split("×") for each in sums))
        pupil.keys(*str(mine), "Enter")
        if mine == theirs:
            pupil.keys("t")
        else:
            pupil.keys("1" if mine > theirs else "2")
    expect(pupil.page.get_by_role("heading", name="4 of 4")).to_be_visible()


@pytest.mark.slow
def test_a_lesson_is_made_offline(play, new_page, host):
    table = play(new_page(service_workers="allow")).until("navigator.serviceWorker.controller")
    host.broken = ("",)
    table.page.reload()
    table.reach("ready").open_chooser().press("Make a Lesson")
    assert scanned(table) == [link_of(table)]
    assert table.press("Try It").flip("answer")["asked"] == "1"


def test_the_result_is_copied_with_a_name_that_is_not_stored(finished):
    expect(finished.press("Copy as Text").button("Copied")).to_be_focused()
    name, _topic, *rest = finished.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert [name, *rest] == ["Ada L", "0 of 1", "3 + 4: Answered 8. Right: 7."]
    stored = finished.page.evaluate("JSON.stringify(localStorage)")
    assert ("war.lessons" in stored, "Ada" in stored) == (True, False)


def test_the_result_leaves_the_focus_in_a_name_that_is_begun_at_once(sit):
    table = sit(learn="on", questions=1, cards="7S / AH").keys("Space").wait_for("ask").wait()
    name = table.keys("2").wait_for("over", step=20).page.get_by_label("Name")
    while not name.is_visible():
        table.wait(10)
    name.focus()
    table.wait()
    expect(name).to_be_focused()


def test_the_result_is_printed_alone_and_dark_on_light(finished):
    page = finished.page
    page.evaluate("window.printed = 0; addEventListener('beforeprint', () => printed++)")
    finished.press("Print").until("printed === 1")
    page.emulate_media(media="print")
    expect(page.get_by_label("Name")).to_have_value("Ada L")
    expect(finished.find("dl.missed")).to_be_visible()
    expect(finished.find("button:visible, article:visible, .card:visible")).to_have_count(0)
    ink = finished.find("dl.missed").evaluate("(list) => getComputedStyle(list).color")
    assert max(int(part) for part in ink.strip("rgb()").split(",")) < 80
