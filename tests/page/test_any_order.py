"""Seeded runs of whatever a player and a host might do, with the cards counted throughout."""

import random

import pytest

from tests.page.hands import Fingers
from war import Game

KINDS = [
    "deal=a",
    "players=3&jokers=on&pace=fast",
    "humans=2&double=on&down=1",
    "speed=on&humans=2&deck=24",
    "minutes=0.5&players=4&pace=turbo",
    "learn=on&math=add&ask=answer&humans=2&questions=3",
    "learn=on&math=fraction&players=3&pace=turbo",
]
KEYS = "Space Space Space Enter Enter a l p m h t 1 2 3 7 - Backspace Tab Escape Escape PageDown"
MESSAGES = ("pause", "resume", "resume", "resume", "new", "mute", "unmute")
STEPS = 60

# The deals are seeded too, so that a failure can be had again.
SEED_DEALS = """let seed = 1;
crypto.getRandomValues = (bytes) => bytes.map(() => (seed = seed * 16807 % 2147483647));
window.print = () => {}"""
PLACES = """() => [...(document.querySelector("dialog[open]") ?? war).querySelectorAll("[data-do]")]
  .filter((control) => control.id !== "full-screen")
  .map((control) => control.getBoundingClientRect())
  .filter(({width, top, bottom}) => width && top > 0 && bottom < innerHeight)
  .map(({x, y, width, height}) => [x + width / 2, y + height / 2])"""
LOOK = """() => ({
  state: war.dataset.state,
  round: war.dataset.round,
  held: [...war.querySelectorAll("[data-seat]")].reduce((sum, s) => sum + +s.dataset.count, 0),
  faces: [...war.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
  settled: war.dataset.state === "ready" && !war.querySelector("[data-awaited]"),
})"""


def cards_dealt(query):
    rules = {n: v for n, v in query.items() if n not in ("embed", "pace", "questions")}
    return sum(len(pile) for pile in Game(**rules).piles)


@pytest.mark.matrix
@pytest.mark.parametrize("kind", KINDS)
def test_no_card_is_lost_or_doubled(embed, kind):
    luck = random.Random(kind)
    options = {"clock": True, "has_touch": True, "permissions": ["clipboard-write"]}
    table = embed(f"{kind}&lock=on" if luck.random() < 0.5 else kind, "", SEED_DEALS, **options)
    page, fingers = table.stop_clock().page, Fingers(table.page)
    frame = page.locator("iframe").bounding_box()

    def place():
        anywhere = [luck.uniform(1, frame["width"] - 1), luck.uniform(1, frame["height"] - 1)]
        x, y = luck.choice([*table.frame.evaluate(PLACES), anywhere])
        return frame["x"] + x, frame["y"] + y - page.evaluate("scrollY")

    def tap_with_a_finger_resting():
        fingers.put(place())
        fingers.tap(place())
        fingers.lift()

    def hide_and_show():
        table.hide()
        table.hide(False)

    def get_on_with_the_game():
        if table.send("resume").dialog.is_visible():
            table.button("Close").press("Enter")
        table.frame.evaluate("document.activeElement.blur(); focus()")
        if table["state"] == "paused":
            table.keys("p")
        table.keys("Space", "1", "2", "3", "t")
        if table["state"] == "answer":
            pupils_sum = table.find(".sum span").text_content().removesuffix("=")
            table.keys(*["Backspace"] * 4, *str(sum(map(int, pupils_sum.split("+")))), "Enter")

    actions = {
        get_on_with_the_game: 2,
        lambda: page.mouse.click(*place()): 2,
        lambda: page.touchscreen.tap(*place()): 2,
        tap_with_a_finger_resting: 1,
        lambda: table.keys(luck.choice(KEYS.split())): 6,
        lambda: table.send(luck.choice(MESSAGES)): 1,
        hide_and_show: 0.5,
    }
    page.mouse.click(*place())
    rounds = set()
    for step, action in enumerate(luck.choices(list(actions), list(actions.values()), k=STEPS)):
        action()
        seen = table.wait(luck.choice((100, 100, 600, 1500))).frame.evaluate(LOOK)
        rounds.add(seen["round"])
        dealt = cards_dealt(table.query)
        assert seen["held"] == dealt if seen["settled"] else seen["held"] <= dealt, (step, seen)
        assert len(set(seen["faces"])) == len(seen["faces"]), (step, seen)
    assert len(rounds) > 2, "the run hardly got as far as playing"
    assert table.send("resume").keys("Escape").send("new").wait()["round"] == "0"
    assert sum(table.counts) == cards_dealt(table.query)
