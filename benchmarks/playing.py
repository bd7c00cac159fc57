"""Presses, animation and Skip to End, with the CPU slowed four times."""

import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, product
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.bench import Bench, Row, metric, reach, until
from tests.positions import SEVEN_WARS, SPLITS
from war import Game

PRESSES = int(os.environ.get("PRESSES", "40"))
PRESSED = [
    "",
    "players=4&double=on",
    "math=add&players=3",
    "deck=36&upset=on&down=1&humans=2",
    "learn=on&math=fraction&questions=100",
]
ENDLESS = f"cards={SPLITS}"


def longest_task(page: Page) -> float:
    page.wait_for_timeout(200)
    return page.evaluate("Math.max(0, ...seen.longtask.map((task) => task.duration))")


def task_row(what: str, longest: float) -> Row:
    measured = f"{longest:.0f} ms" if longest else "none over 50 ms"
    return Row(f"Longest task: {what}", measured, "50 ms", not longest)


def tap(page: Page, selector: str) -> None:
    """With the bare finger, since Playwright's own checks would count as the page's work."""
    rect = page.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
    page.touchscreen.tap(rect["x"] + rect["width"] / 2, rect["y"] + rect["height"] / 2)


def press_times(page: Page, presses: int) -> list[float]:
    """The browser reports input to paint, in steps of 8 ms, for presses of 16 ms or more."""
    entries = page.evaluate("seen.event.splice(0).map((e) => [e.interactionId, e.duration])")
    slowest = dict(sorted(entry for entry in entries if entry[0]))
    return [*slowest.values(), *[16] * (presses - len(slowest))]


def presses(bench: Bench) -> Iterator[Row]:
    answers = cycle(['[data-seat="0"] .spot', '[data-seat="1"] .spot', "#tie"])
    # DevTools holds a tap until the next frame while cards move, so still tables are timed too.
    for pause, query in product((700, 1600), PRESSED):
        with bench.game(f"{query}&deal=press") as (page, _):
            for _ in range(PRESSES):
                state = page.evaluate("war.dataset.state")
                tap(page, {"ask": next(answers), "over": "#new"}.get(state, "#primary"))
                page.wait_for_timeout(pause)
            times = press_times(page, PRESSES)
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        measured = (
            f"median {median(times):.0f} ms, 95th percentile {p95:.0f}, slowest {max(times):.0f}"
        )
        what = f"Press to paint, {pause / 1000} s apart: `{query or 'Classic'}`"
        yield Row(what, measured, "50 ms", p95 <= 50)


def panels(bench: Bench) -> Iterator[Row]:
    def timed(page: Page, selector: str) -> float:
        page.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'nearest'}})")
        page.wait_for_timeout(700)
        press_times(page, 0)
        tap(page, selector)
        page.wait_for_timeout(600)
        return max(press_times(page, 1))

    times = defaultdict(list)
    for _ in range(3):
        with bench.game("deal=press") as (page, _):
            timed(page, "#primary")
            for name in ("story", "settings", "help", "choose", "house-rules", "make-lesson"):
                if name in ("house-rules", "make-lesson"):
                    timed(page, "#choose")
                times[f"Opening `{name}`"].append(timed(page, f'[data-do="{name}"]'))
                timed(page, '[data-do="close"]')
        with bench.game("learn=on&math=add&ask=answer") as (page, _):
            timed(page, "#primary")
            times["A keypad digit"].append(timed(page, '[data-do="type-digit"][data-value="7"]'))
    for what, taken in times.items():
        yield Row(what, f"{median(taken):.0f} ms", "100 ms", median(taken) <= 100)


def painted_after(page: Page, selector: str, condition: str) -> float:
    """From the tap until the frame that shows `condition` has been painted."""
    page.evaluate(f"""() => {{
      addEventListener("pointerup", (event) => (seen.tap = event.timeStamp), true);
      new MutationObserver((_, observer) => {{
        if (!({condition})) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => (seen.painted = performance.now())));
      }}).observe(war, {{attributes: true}});
    }}""")
    tap(page, selector)
    page.wait_for_timeout(600)
    return until(page, "seen.painted - seen.tap || 0")


def continuing(bench: Bench) -> Iterator[Row]:
    for rounds in (200, 20_000):
        with bench.game(f"{ENDLESS}&pace=turbo" if rounds > 200 else "deal=k&pace=turbo") as (
            page,
            _,
        ):
            tap(page, "#skip" if rounds > 200 else "#auto")
            until(page, f"war.dataset.round >= {rounds}")
            tap(page, "#new")
            page.wait_for_timeout(1000)
            page.evaluate("seen.longtask = []")
            is_back = "war.dataset.round > 0 && war.dataset.state === 'ready'"
            taken = painted_after(page, "#continue", is_back)
            what = f"Continue Last Game, {int(page.evaluate('war.dataset.round')):,} rounds"
            yield Row(what, f"{taken:.0f} ms", "100 ms" * (rounds == 200), taken <= 100)
            if rounds > 200:
                yield task_row(what, longest_task(page))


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
    times = []
    for _ in range(5):
        with bench.game(f"deal={next(ordinary)}") as (page, _):
            times.append(painted_after(page, "#skip", "war.dataset.state === 'over'"))
    what = "Skip to End, 270 rounds, until the ending is painted"
    yield Row(what, f"{median(times):.0f} ms", "100 ms", median(times) <= 100)
    with bench.game(ENDLESS) as (page, _):
        tap(page, "#skip")
        reach(page, "over")
        yield task_row("skipping 100,000 rounds", longest_task(page))
