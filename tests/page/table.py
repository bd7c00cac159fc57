"""Plays the game in a browser page, as a player does, through the public names only."""

import json
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from war.options.games import GAMES


class Result(NamedTuple):
    winner: str
    rounds: int
    counts: list[int]


class Table:
    """The game in a page or a frame. Methods that act return the table, so they can be chained.

    `until` and `reach` wait while the page's clock runs by itself. `wait`, `wait_for` and
    `stands_still` wind that clock on, so they need a page that was made with `clock=True`.
    """

    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.root = self.frame.locator("#war")
        self.status = self.frame.locator('#war [role="status"]')
        self.dialog = self.frame.get_by_role("dialog")

    def __getitem__(self, name):
        """Reads a data attribute of #war, such as `table["state"]`."""
        return self.root.get_attribute(f"data-{name}")

    def find(self, selector):
        return self.frame.locator(selector)

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self

    def until(self, condition):
        """Waits for a JavaScript condition. It looks at every frame, to catch a short state."""
        self.frame.wait_for_function(
            f"() => {{ if (window.traceback) throw Error(traceback); return {condition} }}"
        )
        return self

    def reach(self, value, name="state"):
        """Waits until a data attribute of #war has this value."""
        return self.until(f"document.getElementById('war')?.dataset['{name}'] === '{value}'")

    def complete(self):
        """Waits for the part of the game that is fetched in the background."""
        return self.until("document.querySelector('#art[href]')")

    def stop_clock(self):
        # The clock can only stop at a time that is still to come, even on a busy machine.
        now_in_seconds = self.page.evaluate("Date.now()") / 1000
        self.page.clock.pause_at(now_in_seconds + 60)
        return self

    def wait(self, ms=1200):
        """Winds the page's clock on. The default is long enough for a press to take effect."""
        self.page.clock.run_for(ms)
        return self

    def wait_for(self, state, step=100):
        """Winds the page's clock on until the table is in `state`."""
        for _ in range(200):
            if self["state"] == state:
                return self
            self.wait(step)
        raise AssertionError(f"the table is {self['state']}, and never {state}")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def send(self, kind):
        """Sends a message from the host's page, and waits until the game has had it."""
        self.frame.evaluate("""() => {
          window.delivered = new Promise((done) => addEventListener("message", done, {once: true}));
        }""")
        self.page.evaluate("(type) => frames[0].postMessage({target: 'war', type}, '*')", kind)
        self.frame.evaluate("delivered.then(() => {})")
        return self

    def open_chooser(self):
        self.frame.get_by_role("button", name="Choose a game").click()
        return self

    def flip(self, until="ready"):
        return self.press("Flip Card").reach(until)

    def choose(self, name):
        """Picks a game in the chooser, with its usual minutes or computer."""
        (game,) = [game for game in GAMES if game.title == name]
        tile = self.open_chooser().find(f'[data-do="pick-game"][data-value="{game.key}"]')
        expect(self.button("Lessons")).to_be_visible()
        if not tile.count():
            self.press("Lessons" if game.group in ("learn", "maths") else "More Games")
        tile.click()
        if game.key == "timed":
            self.press("Play")
        elif game.key == "speed" and self.dialog.is_visible():
            self.press("Medium")
        expect(self.dialog).to_be_hidden()
        return self

    def set(self, group, value):
        """Changes one of the Settings."""
        self.press("Settings")
        self.frame.get_by_role("group", name=group, exact=True).get_by_label(value).check()
        return self.press("Close")

    def hide(self, hidden=True):
        """Tells the page that its tab is hidden, since a headless tab never really is."""
        self.frame.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def stands_still(self, ms=5000):
        """Winds the page's clock on, and says whether the round and the piles stayed the same."""
        before = self["round"], self.counts
        self.wait(ms)
        return (self["round"], self.counts) == before

    def facts(self, within):
        """Reads the labelled figures in a dialog or the ending."""
        expect(self.find(f"{within} .facts")).to_be_visible()
        labels = self.find(f"{within} .facts dt").all_text_contents()
        figures = self.find(f"{within} .facts dd").all_text_contents()
        return dict(zip(labels, figures, strict=True))

    @property
    def counts(self):
        """The number of cards in each seat's pile."""
        read = "(seats) => seats.map((seat) => Number(seat.dataset.count))"
        return self.find("[data-seat]").evaluate_all(read)

    @property
    def cards(self):
        """The codes of the cards that are face up."""
        read = "(cards) => cards.map((card) => card.dataset.card)"
        return set(self.find("[data-card]").evaluate_all(read))

    @property
    def heard(self):
        """The messages that the host's page has had."""
        return [json.loads(line) for line in self.page.locator("#log").inner_text().splitlines()]

    @property
    def query(self):
        """The options in the game's address."""
        return dict(parse_qsl(urlsplit(self.frame.evaluate("location.href")).query))

    @property
    def result(self):
        return Result(self["winner"], int(self["round"]), self.counts)


def result_of(game):
    """Plays an engine's game to its end, and gives what `Table.result` should then be."""
    outcome = game.finish()
    winner = "draw" if outcome.winner is None else str(outcome.winner)
    return Result(winner, outcome.rounds, [len(pile) for pile in game.piles])
