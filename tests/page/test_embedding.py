"""The example host page of the docs, on another origin than the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.stubs import COUNT_NOTES, HEAR_EVENTS
from war.site.sources import ROOT

HOLD_PYTHON_BACK_IN_FRENCH = """if (location.pathname.endsWith("/fr/")) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    new Promise((go) => (window.letPythonStart = go)).then(() => instantiate(...given));
}"""


def settled_scroll(page):
    """After some frames, in which a smooth scroll would have begun."""
    return page.evaluate("""async () => {
      for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
      return scrollY;
    }""")


def play_again(table):
    """Presses Play Again with a key, which need not wait for the ending to accept taps."""
    table.button("Play Again").press("Enter")
    return table.reach("ready")


def send(table, kind):
    table.page.locator(f'button[value="{kind}"]').click()
    return table


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("sandbox", "runtime"),
    [
        (None, "micropython"),
        ("allow-scripts allow-same-origin", "micropython"),
        ("allow-scripts", "micropython"),
        ("allow-scripts", "pyodide"),
    ],
)
def test_a_whole_game_with_messages_both_ways(embed, host, sandbox):
    attributes = f'sandbox="{sandbox}"' if sandbox else ""
    host.headers = {"Access-Control-Allow-Origin": "*"} if sandbox == "allow-scripts" else {}
    table = embed("deal=hello", attributes, service_workers="allow")
    table.flip().set("Pace", "Fast").press("Skip to End")
    expect(table.page.locator("#log")).to_contain_text("end")
    end = {"winner": 0, "reason": "all-cards", "rounds": 62, "wars": 6, "deal": "hello"}
    heard = table.heard
    options = heard[1].pop("options")
    assert options == heard[2].pop("options")
    assert options.items() >= {"players": 2, "jokers": False, "rounds": None}.items()
    assert heard == [
        {"source": "war", "type": "ready"},
        {"source": "war", "type": "start", "deal": "hello"},
        {"source": "war", "type": "end", **end},
    ]
    assert send(table, "new").reach("ready")["deal"] != "hello"
    assert table.choose("Three Players").counts == [17, 17, 17]


@pytest.mark.matrix
@pytest.mark.parametrize("query", ["minutes=5&pace=fast", "speed=on"])
def test_the_hosts_pause_holds_until_the_host_resumes(embed, query):
    table = embed(f"deal=long&{query}", clock=True)
    table.press("Flip Card" if "speed" in query else "Auto Play")
    send(table, "pause").reach("paused")
    clock, rounds = table.find("#clock").text_content(), int(table["round"])
    assert table.press("Pause").press("Resume").stands_still()
    assert (table["state"], table.find("#clock").text_content()) == ("paused", clock)
    send(table, "resume").reach(rounds + 1, "round")


@pytest.mark.both_runtimes
def test_other_messages_and_other_senders_are_ignored(embed):
    table = embed("deal=x")
    table.frame.evaluate("postMessage({target: 'war', type: 'new'}, '*')")
    table.page.evaluate("""for (const data of [null, undefined, 7, "new", [], {type: "new"},
        {target: "war"}, {target: "war", type: ["new"]}, {target: "war", type: "flip"}, 1n,
        {target: {}, type: 1n}]) frames[0].postMessage(data, "*")""")
    assert send(table, "pause").reach("paused")["deal"] == "x"


def test_mute_silences_and_unmute_gives_back_the_players_choice(embed):
    table = embed("sound=on&pace=fast&deal=x", script=COUNT_NOTES)
    send(send(send(table, "mute"), "pause").reach("paused"), "resume").reach("ready").flip()
    assert table.frame.evaluate("notes") == 0
    send(send(send(table, "unmute"), "pause").reach("paused"), "resume").reach("ready").flip()
    assert table.frame.evaluate("notes") > 0


def test_changing_language_keeps_the_hosts_pause_and_mute(embed, host):
    table = (
        embed("sound=on&pace=turbo&deal=x", script=COUNT_NOTES).flip().send("mute").send("pause")
    )
    table.press("Settings").frame.get_by_label("Language").select_option("fr")
    table.until("document.documentElement.lang === 'fr'").reach(1, "round")
    assert table["state"] == "paused"
    table.complete().send("resume").find("#primary").click()
    assert (table.reach(2, "round").reach("ready").frame.evaluate("notes")) == 0


@pytest.mark.slow
def test_a_message_that_comes_while_another_language_loads_is_obeyed(embed):
    table = embed("deal=x", script=HOLD_PYTHON_BACK_IN_FRENCH).send("pause")
    table.press("Settings").frame.get_by_label("Language").select_option("fr")
    table.until("window.letPythonStart").send("resume").frame.evaluate("letPythonStart()")
    table.reach("ready")


def test_a_frame_that_may_neither_print_nor_copy_says_so(embed, errors):
    query = "learn=on&questions=1&cards=7S/AH&pace=turbo"
    table = embed(query, 'sandbox="allow-scripts allow-same-origin" allow=""')
    table.flip("ask").keys("1", "2").reach("over").press("Print")
    expect(table.frame.get_by_text("Printing is not allowed")).to_be_in_viewport()
    text = table.press("Copy as Text").frame.get_by_label("Copying is not allowed")
    expect(text).to_be_focused()
    assert "Answered 7. Right: ace." in text.input_value()
    errors[:] = [error for error in errors if not re.search("allow-modals|lipboard", error)]


def test_the_frame_takes_no_focus_never_scrolls_the_host_and_lets_tab_leave(embed):
    table = embed("deal=x")
    page = table.page
    assert page.evaluate("document.activeElement.localName") == "body"
    table.find("#caption").click()
    for in_dialog in (False, True):
        for key in ("Space", "ArrowDown", "ArrowRight", "ArrowDown", "PageDown", "End"):
            page.keyboard.press(key)
        assert settled_scroll(page) == 0
        page.keyboard.press("Escape" if in_dialog else "h")
    assert table["round"] == "1"
    table.button("Sound").focus()
    page.keyboard.press("Tab")
    expect(page.locator('button[value="pause"]')).to_be_focused()


@pytest.mark.slow
def test_no_dialog_refusal_or_ending_scrolls_the_host(embed):
    table = embed("deal=x&rounds=1&pace=turbo", size=(800, 400))
    page = table.page
    table.button("Settings").click()
    assert settled_scroll(page) == 0
    table.keys("Escape", "h")
    expect(table.dialog).to_contain_text("Is ace high?")
    assert settled_scroll(page) == 0
    table.keys("Escape").open_chooser().press("House Rules")
    table.frame.get_by_label("Round limit").evaluate(
        "(field) => field.focus({preventScroll: true})"
    )
    page.keyboard.insert_text("x")
    page.evaluate("scrollTo(0, 0)")  # the browser follows a caret, whatever the game does
    expect(table.keys("Enter").dialog.get_by_role("alert")).to_be_visible()
    assert settled_scroll(page) == 0
    table.keys("Escape").press("Skip to End").reach("over")
    assert settled_scroll(page) == 0


def test_the_hosts_new_game_leaves_no_old_story_on_show(embed):
    table = embed("deal=x&pace=turbo").flip().press("Story of the Game")
    expect(table.dialog).to_contain_text("Round 1")
    expect(table.send("new").dialog).to_contain_text("Nothing yet")
    expect(table.dialog).not_to_contain_text("Round 1")
    assert table.press("Close").reach("ready")["round"] == "0"


def test_a_page_that_is_not_framed_hears_the_same_messages_as_events(play, new_page):
    page = new_page()
    page.add_init_script(HEAR_EVENTS)
    table = play(page, learn="on", questions=2, cards="7S 2S 9S / AH 3H 4H", pace="turbo")
    table.flip("ask").keys("1", "2").flip("ask").keys("2").reach("over").until("heard.length > 2")
    ready, start, end = page.evaluate("heard")
    assert (ready, start["type"]) == ({"source": "war", "type": "ready"}, "start")
    assert start["options"] == end["options"]
    assert start["options"].items() >= {"learn": True, "questions": 2}.items()
    assert end.items() >= {"reason": "question-limit", "asked": 2, "right": 1}.items()
    assert (table["asked"], table["right"]) == ("2", "1")


def test_lock_holds_the_rules_and_keeps_the_help(embed):
    table = embed("lock=on&jokers=on&rounds=3")
    expect(table.frame.get_by_role("button", name="Choose a game")).to_have_count(0)
    expect(table.find("article")).to_be_hidden()
    table.press("Skip to End").reach("over")
    expect(table.button("Share")).to_have_count(0)
    assert table.press("Play Again").counts == [27, 27]
    expect(table.press("How to Play").find("dialog")).to_contain_text("Two jokers")
    expect(table.find("dialog")).to_contain_text("Is ace high?")


@pytest.mark.matrix
@pytest.mark.both_runtimes
@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Storage.prototype.getItem = () => { throw new DOMException('no') }",
        'Storage.prototype.getItem = () => \'{"version": [1], "pace": \\u0000\'',
    ],
    ids=["denied", "full", "unreadable", "corrupt"],
)
def test_storage_trouble_does_not_stop_play(embed, storage):
    table = embed("rounds=3&pace=turbo", script=storage).set("Theme", "Dark")
    assert play_again(table.press("Skip to End")).flip()["round"] == "1"
    expect(table.press("Settings").frame.get_by_label("Dark")).to_be_checked()
    play_again(embed("cards=AS/KH&pace=turbo", script=storage).flip("over"))


@pytest.mark.both_runtimes
def test_the_documented_content_security_policy(play, host, new_page):
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    host.headers = dict(re.findall(r"^(Content-Security-Policy): (.+)$", manual, re.MULTILINE))
    assert host.headers
    table = play(new_page(service_workers="allow"), sound="on", cards="KS 2S/QH 3H").flip()
    table.press("Skip to End").press("Share").choose("Learn the Cards").flip("ask")
    table.page.evaluate("navigator.serviceWorker.ready")
    assert table["round"] == "1"
