"""Presses, animation and Skip to End, with the CPU slowed four times."""

from collections.abc import Iterator
from statistics import median, quantiles
from urllib.parse import urlencode

from playwright.sync_api import Page

from benchmarks.bench import Bench, Row, metric, reach
from tests.positions import SEVEN_WARS, SPLITS
from war import Game
from war.play.catalogue import GAMES

PRESSES = 80
ENDLESS = f"cards={SPLITS}"


def longest_task(page: Page) -> float:
    page.wait_for_timeout(200)
    return page.evaluate("Math.max(0, ...seen.longtask.map((task) => task.duration))")


def task_row(what: str, longest: float) -> Row:
    measured = f"{longest:.0f} ms" if longest else "none over 50 ms"
    return Row(f"Longest task: {what}", measured, "50 ms", not longest)


def tap(page: Page, selector: str) -> None:
    """With the bare mouse, since Playwright's own checks would count as the page's work."""
    rect = page.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
    page.mouse.click(rect["x"] + rect["width"] / 2, rect["y"] + rect["height"] / 2)


def presses(bench: Bench) -> Iterator[Row]:
    for name, rules in GAMES:
        with bench.game(urlencode({**rules, "rounds": 1000})) as (page, _):
            for number in range(PRESSES):
                state = page.evaluate("war.dataset.state")
                answers = ['[data-seat="0"] .spot', '[data-seat="1"] .spot', "#tie"]
                tap(page, {"ask": answers[number % 3], "over": "#new"}.get(state, "#primary"))
                page.wait_for_timeout(150 + 250 * (number % 2))
            # The browser reports input to paint, in steps of 8 ms, for presses of 16 ms or more.
            entries = page.evaluate("seen.event.map((e) => [e.interactionId, e.duration])")
        slowest = dict(sorted(entry for entry in entries if entry[0]))
        times = [*slowest.values(), *[16] * (PRESSES - len(slowest))]
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        measured = (
            f"median {median(times):.0f} ms, 95th percentile {p95:.0f}, slowest {max(times):.0f}"
        )
        yield Row(f"Press to paint: {name}", measured, "50 ms", p95 <= 50)


def animation(bench: Bench) -> Iterator[Row]:
    for what, query, button, seconds in (
        ("Auto Play", "players=4", "#auto", 12),
        ("seven wars in a row", f"cards={SEVEN_WARS}", "#primary", 20),
        ("turbo, to the ending", "pace=turbo&rounds=400&players=4", "#auto", 12),
    ):
        with bench.game(query) as (page, _):
            tap(page, button)
            page.wait_for_timeout(seconds * 1000)
            yield task_row(what, longest_task(page))

    with bench.game(f"pace=turbo&{ENDLESS}") as (page, devtools):
        tap(page, "#auto")
        page.wait_for_timeout(5000)
        rate = int(page.evaluate("war.dataset.round")) / 5
        yield Row("Turbo", f"{rate:.0f} rounds a second", "20", rate >= 20)
        page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
                         document.dispatchEvent(new Event("visibilitychange"))""")
        page.wait_for_timeout(1000)
        work = ("ScriptDuration", "LayoutDuration", "RecalcStyleDuration")
        before = sum(metric(devtools, name) for name in work)
        page.wait_for_timeout(3000)
        spent = 1000 * (sum(metric(devtools, name) for name in work) - before)
        yield Row("Work in 3 s, hidden and idle", f"{spent:.1f} ms", "0", spent == 0)


def skipping(bench: Bench) -> Iterator[Row]:
    codes = (f"skip-{number}" for number in range(10**6))
    ordinary = (code for code in codes if 265 <= Game(deal=code).finish().rounds <= 275)
    for slowdown in (1, 4):
        times = []
        for _ in range(5):
            with bench.game(f"deal={next(ordinary)}", slowdown) as (page, _):
                page.evaluate("addEventListener('click', (e) => (seen.click = e.timeStamp), true)")
                tap(page, "#skip")
                times.append(reach(page, "over") - page.evaluate("seen.click"))
        what = "Skip to End, 270 rounds" + (", CPU slowed" if slowdown > 1 else ", full speed")
        yield Row(what, f"{median(times):.0f} ms", "50 ms", median(times) <= 50)
    with bench.game(ENDLESS) as (page, _):
        tap(page, "#skip")
        reach(page, "over")
        yield task_row("skipping 100,000 rounds", longest_task(page))
