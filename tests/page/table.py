"""The game as a player meets it, through the public names only."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect


class Table:
    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.root = self.frame.locator("#war")
        self.status = self.frame.locator('#war [role="status"]')

    def __getitem__(self, name):
        return self.root.get_attribute(f"data-{name}")

    def find(self, selector):
        return self.frame.locator(selector)

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self

    def reach(self, value, name="state"):
        # Waits on the page's own frames, so that a short-lived state is not missed.
        self.frame.wait_for_function(
            "([name, value]) => document.getElementById('war')?.dataset[name] === value",
            arg=[name, str(value)],
        )
        return self

    def flip(self, until="ready"):
        return self.press("Flip Card").reach(until)

    def choose(self, name):
        self.frame.get_by_role("button", name="Choose a game").click()
        self.frame.get_by_role("dialog").get_by_role("button", name=name).click()
        expect(self.frame.get_by_role("dialog")).to_be_hidden()
        return self

    def set(self, group, value):
        self.press("Settings")
        self.frame.get_by_role("group", name=group, exact=True).get_by_label(value).check()
        return self.press("Close")

    def hide(self, hidden=True):
        """A headless tab is never hidden, so it is told that it is."""
        self.frame.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def stands_still(self, ms=1300):
        before = self["round"], self.counts
        self.page.wait_for_timeout(ms)
        return (self["round"], self.counts) == before

    @property
    def counts(self):
        return self.find("[data-seat]").evaluate_all("all => all.map((s) => +s.dataset.count)")

    @property
    def cards(self):
        return set(self.find("[data-card]").evaluate_all("all => all.map((c) => c.dataset.card)"))

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.frame.evaluate("location.href")).query))

    @property
    def result(self):
        return self["winner"], int(self["round"]), self.counts


def result_of(game):
    """What `Table.result` should be once `game` is over."""
    outcome = game.finish()
    winner = "draw" if outcome.winner is None else str(outcome.winner)
    return winner, outcome.rounds, [len(pile) for pile in game.piles]
