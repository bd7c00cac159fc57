"""Playing, embedding and playing offline, in each browser."""

import json
import re
from contextlib import contextmanager
from functools import partial

import pytest

from tests.page.hosting import visitors
from tests.page.table import result_of
from tools.browsers import find
from tools.hosting import Host
from war import Game
from war.site.sources import ROOT

COUNTS = "[...document.querySelectorAll('[data-seat]')].map((seat) => +seat.dataset.count)"


@pytest.mark.slow
@pytest.mark.both_runtimes
def test_a_whole_game(visitor, address):
    visitor.play(f"{address}?deal=hello&pace=fast")
    for number in range(1, 13):  # by hand and animated, through the first war
        visitor.until("game.state === 'ready'")
        if number % 2:
            visitor.press("Flip Card")
        else:
            visitor.type("#primary", " ")
        assert visitor.until(f"game.round >= {number} && +game.round") == number
    visitor.until("game.state === 'ready'")
    assert visitor.read("document.querySelector('[data-card]').offsetWidth") > 40
    visitor.press("Settings").until("!!document.querySelector('dialog[open] [value=turbo]')")
    visitor.click('[value="turbo"]')
    visitor.press("Close").press("Auto Play").until("game.state === 'over'")
    result = visitor.read(f"[game.winner, +game.round, {COUNTS}]")
    assert tuple(result) == result_of(Game(deal="hello"))


@pytest.mark.slow
def test_after_one_visit_the_game_and_its_pictures_need_no_server(visitor, site):
    site.headers = {"Cache-Control": "no-store"}
    visitor.install(site.url)
    site.stop()
    visitor.play(f"{site.url}index.html?cards=KS 2S / QH 3H&unknown=1#top").flips()
    visitor.until("""[...document.querySelectorAll("[data-card] img")]
        .filter((picture) => picture.naturalWidth).length === 4""")


@pytest.mark.slow
@pytest.mark.parametrize("sandbox", [None, "allow-scripts allow-same-origin", "allow-scripts"])
def test_the_example_host_page_on_another_origin(visitor, site, tmp_path, sandbox):
    site.headers = {"Access-Control-Allow-Origin": "*"} if sandbox == "allow-scripts" else {}
    frame = f'src="{site.url}?embed=on&deal=hello"' + (f' sandbox="{sandbox}"' if sandbox else "")
    example = (ROOT / "docs/example-host.html").read_text("utf-8")
    (tmp_path / "index.html").write_text(re.sub(r'src="war/[^"]+"', frame, example), "utf-8")
    log = "document.getElementById('log').textContent"
    with Host(tmp_path) as other:
        visitor.go(other.url.replace("127.0.0.1", "localhost"))
        visitor.until(f"{log}.includes('ready')")
        for message, state in (("Pause", "paused"), ("Resume", "ready")):
            visitor.leave_frame()
            visitor.press(message).enter_frame()
            visitor.until(f"game.state === '{state}'")
        visitor.press("Skip to End").leave_frame()
        heard = visitor.until(f"{log}.includes('\"end\"') && {log}")
    messages = [json.loads(line) for line in heard.splitlines()]
    assert [message["type"] for message in messages] == ["ready", "start", "end"]
    assert messages[-1]["rounds"] == 62


@pytest.mark.matrix
@pytest.mark.parametrize("file", ["micropython.js", "micropython.wasm", "first.pack"])
def test_a_file_that_the_host_lacks_is_blamed_on_the_host(visitor, site, file):
    next(site.folder.rglob(file)).unlink()
    visitor.go(site.url)
    visitor.until("game.state === 'error'")
    assert "This website can’t serve the game" in visitor.text()


@pytest.fixture
def start_browser(request, browser_name, tmp_path):
    """Gives a visitor in a new process, always on the same profile."""
    profile = tmp_path / "profile"

    @contextmanager
    def chromium():
        launch = request.getfixturevalue("browser").browser_type.launch_persistent_context
        with launch(profile, executable_path=find("chromium")) as context:
            yield visitors.PlaywrightVisitor(context.new_page())

    @contextmanager
    def firefox():
        visitor = request.getfixturevalue("firefox")
        yield visitor
        visitor.restart()

    webkit = partial(visitors.webkit, profile)
    return {"chromium": chromium, "firefox": firefox, "webkit": webkit}[browser_name]


@pytest.mark.slow
def test_the_game_plays_offline_after_the_browser_is_restarted(start_browser, site):
    site.headers = {"Cache-Control": "no-store"}
    with start_browser() as visitor:
        visitor.install(site.url)
    site.stop()
    with start_browser() as visitor:
        assert visitor.play(site.url).flips()


@pytest.mark.other_browsers
def test_a_private_window_of_webkit_plays_offline(site):
    site.headers = {"Cache-Control": "no-store"}
    with visitors.webkit() as visitor:
        visitor.install(site.url)
        site.stop()
        assert visitor.play(site.url).flips()
