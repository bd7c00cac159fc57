"""A whole game in Firefox and in WebKit: `make test-browsers`."""

import socket
import time
from contextlib import contextmanager

import pytest

from tests.page.table import result_of
from tools.browsers import find
from war import Game

pytestmark = [pytest.mark.other_browsers, pytest.mark.both_runtimes]


@contextmanager
def firefox(scratch):
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = str(scratch / "gecko.log")
    driver = Marionette(bin=find("firefox"), headless=True, port=port, gecko_log=log)
    driver.start_session()
    driver.get = driver.navigate
    try:
        yield driver
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@contextmanager
def webkit(_):
    from selenium import webdriver

    service = webdriver.WebKitGTKService(find("webkit"))
    with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
        yield driver


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_whole_game(start, address, tmp_path):
    with start(tmp_path) as driver:

        def read(expression):
            return driver.execute_script(
                f"const game = document.getElementById('war').dataset; return {expression}"
            )

        def until(expression):
            deadline = time.monotonic() + 120
            while not read(expression):
                assert time.monotonic() < deadline, read("document.body.innerText")
                time.sleep(0.05)

        def click(selector):
            driver.find_element("css selector", selector).click()

        driver.get(f"{address}?deal=hello&pace=fast")
        for number in range(1, 13):  # by hand and animated, through the first war
            until("game.state === 'ready'")
            if number % 2:
                click("#primary")
            else:
                driver.find_element("css selector", "#primary").send_keys(" ")
            until(f"game.round >= {number}")
            assert read("+game.round") == number
        until("game.state === 'ready'")
        assert read("document.querySelector('[data-card]').offsetWidth") > 40
        click('[data-do="settings"]')
        click('[value="turbo"]')
        click('[data-do="close"]')
        click("#auto")
        until("game.state === 'over'")
        counts = "[...document.querySelectorAll('[data-seat]')].map((s) => +s.dataset.count)"
        assert tuple(read(f"[game.winner, +game.round, {counts}]")) == result_of(Game(deal="hello"))
