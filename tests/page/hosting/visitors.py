"""One way to drive Chromium, Firefox and WebKit, for the tests that run in all three."""

import json
import socket
import time
from contextlib import contextmanager
from pathlib import Path

from tools.browsers import find

GAME = "document.getElementById('war')?.dataset"
IDLE_SECONDS = 3
WEBKIT_WINDOW = Path(__file__).with_name("webkit_window.py")


def wait_for(condition, describe=str):
    """Calls `condition` until it gives a true value. `describe` words the failure if none comes."""
    deadline = time.monotonic() + 90
    while not (value := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.03)
    return value


class Visitor:
    """What all browsers do alike. A subclass adds `go`, `click` and `_run` for its own driver."""

    def read(self, expression):
        """Evaluates JavaScript, in which `game` is the dataset of #war. A promise is awaited."""
        function = f"async () => {{ const game = {GAME} ?? {{}}; return await ({expression}) }}"
        failure = "(error) => JSON.stringify({error: String(error)})"
        answer = json.loads(
            self._run(f"({function})().then((value) => JSON.stringify({{value}}), {failure})")
        )
        assert "error" not in answer, answer
        return answer.get("value")

    def until(self, expression):
        """Waits until a JavaScript expression has a true value, and gives that value."""
        return wait_for(
            lambda: self.read(expression), lambda: f"{expression}: {self.text()[:300]!r}"
        )

    def text(self):
        return self.read("document.body.innerText")

    def play(self, address):
        self.go(address)
        self.until("game.state === 'ready'")
        return self

    def install(self, address):
        """Opens the game, and waits until the service worker has stored it."""
        self.play(address).until("!!navigator.serviceWorker.controller")
        return self

    def await_update(self):
        """Waits until the worker that is now on the host has taken over or been turned down."""
        registered = "navigator.serviceWorker.getRegistration()"
        self.read(f"{registered}.then((it) => it.update()).then(() => 0, () => 0)")
        workers = "[it.installing, it.waiting, it.active]"
        states = f"{registered}.then((it) => {workers}.map((worker) => worker?.state))"
        waiting_since = None

        def is_over():
            nonlocal waiting_since
            installing, waiting, active = self.read(states)
            if not waiting:
                waiting_since = None
            elif waiting_since is None:
                waiting_since = time.monotonic()
            elif time.monotonic() - waiting_since > IDLE_SECONDS:
                waiting_since = None
                self.stop_idle_workers()
            return not installing and not waiting and active == "activated"

        wait_for(is_over, lambda: self.read(states))
        return self

    def stop_idle_workers(self):
        """Most browsers do this by themselves."""

    def press(self, name):
        self.click(f'xpath=//button[normalize-space()="{name}"]')
        return self

    def flips(self):
        """Plays the first round, which shows that the game works."""
        return self.press("Flip Card").until("game.round === '1'")


class PlaywrightVisitor(Visitor):
    def __init__(self, page):
        self._page = page
        self._frame = page

    def go(self, address):
        self._page.goto("about:blank")
        self._page.goto(address)
        self._frame = self._page

    def stop_idle_workers(self):
        """Does what Chromium would do if no debugger were attached, as Playwright's is.

        Chromium stops the old worker so that the new one can take over. A request from the page at
        that moment starts the old one again, and the new one must wait until it next stops.
        """
        devtools = self._page.context.new_cdp_session(self._page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        devtools.detach()

    def enter_frame(self):
        self._frame = self._page.frames[1]

    def leave_frame(self):
        self._frame = self._page

    def click(self, selector):
        self._frame.click(selector)

    def type(self, selector, key):
        self._frame.press(selector, key)

    def _run(self, promise):
        return self._frame.evaluate(promise)


class WebDriverVisitor(Visitor):
    """Drives Selenium or Marionette, which have different names for navigating and for frames."""

    def __init__(self, driver, go, switch_to_frame, **script_options):
        self._driver = driver
        self._go = go
        self._switch_to_frame = switch_to_frame
        self._script_options = script_options

    def go(self, address):
        self._go("about:blank")
        self._go(address)

    def enter_frame(self):
        self._switch_to_frame(self._find("iframe"))

    def leave_frame(self):
        self._switch_to_frame(None)

    def click(self, selector):
        self._find(selector).click()

    def type(self, selector, key):
        self._find(selector).send_keys(key)

    def _find(self, selector):
        kind = "xpath" if selector.startswith("xpath=") else "css selector"
        return self._driver.find_element(kind, selector.removeprefix("xpath="))

    def _run(self, promise):
        script = f"{promise}.then(arguments[arguments.length - 1])"
        return self._driver.execute_async_script(script, **self._script_options)


class FirefoxVisitor(WebDriverVisitor):
    def restart(self):
        self._driver.quit()
        self._driver.start_session()


@contextmanager
def firefox(scratch):
    """Starts a headless Firefox, and gives a visitor in it."""
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = str(scratch / "gecko.log")
    driver = Marionette(bin=find("firefox"), headless=True, port=port, gecko_log=log)
    driver.start_session()
    try:
        yield FirefoxVisitor(driver, driver.navigate, driver.switch_to_frame, sandbox=None)
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@contextmanager
def webkit(profile=None):
    """Starts WebKitGTK, and gives a visitor in it. With no profile, its window is private."""
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    if profile:
        options.binary_location = "/usr/bin/python3"
        options.arguments.extend([str(WEBKIT_WINDOW), str(profile)])
        options.set_capability("browserName", WEBKIT_WINDOW.name)
    service = webdriver.WebKitGTKService(find("webkit"))
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        yield WebDriverVisitor(driver, driver.get, driver.switch_to.frame)
