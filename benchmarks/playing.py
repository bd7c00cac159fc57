"""Times presses, dialogs, animation, Continue and Skip to End, on a CPU slowed four times."""

import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, cycle, product
from statistics import median, quantiles

from playwright.sync_api import CDPSession, Page

from benchmarks.bench import Bench, Row, metric, poll, wait_for_state
from tests.positions import SEVEN_WARS, SPLITS
from war import Game

PRESSES = int(os.environ.get("PRESSES", "40"))
QUERIES_TO_PRESS = [
    "",
    "players=4&double=on",
    "math=add&players=3",
    "deck=36&upset=on&down=1&humans=2",
    "learn=on&math=fraction&questions=100",
]
ENDLESS = f"cards={SPLITS}"


def longest_task(page: Page) -> float:
    """Returns the longest task in ms, or 0 if none took over 50 ms, as the browser reports it."""
    page.wait_for_timeout(200)
    return page.evaluate("Math.max(0, ...seen.longtask.map((task) => task.duration))")


def task_row(what: str, longest: float) -> Row:
    measured = f"{longest:.0f} ms" if longest else "none over 50 ms"
    return Row(f"Longest task: {what}", measured, "50 ms", not longest)


def tap(page: Page, selector: str) -> None:
    """Taps by coordinates, since Playwright's own checks would count as the page's work."""
    rect = page.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
    page.touchscreen.tap(rect["x"] + rect["width"] / 2, rect["y"] + rect["height"] / 2)


def take_press_times(page: Page, presses: int) -> list[float]:
    """Returns the ms from input to paint of each press since the last call.

    The browser reports these in steps of 8 ms, and only from 16 ms up. Those of the `presses`
    that it did not report count as 16 ms.
    """
    events = page.evaluate("seen.event.splice(0).map((e) => [e.interactionId, e.duration])")
    # A press is several events that share an ID, and it takes as long as the slowest of them.
    slowest: dict[int, float] = {}
    for interaction_id, duration in events:
        if interaction_id:
            slowest[interaction_id] = max(duration, slowest.get(interaction_id, 0))
    times = list(slowest.values())
    while len(times) < presses:
        times.append(16)
    return times


def measure_presses(bench: Bench) -> Iterator[Row]:
    answers = cycle(['[data-seat="0"] .spot', '[data-seat="1"] .spot', "#tie"])
    # DevTools holds a tap until the next frame while cards move, so still tables are timed too.
    for pause_ms, query in product((700, 1600), QUERIES_TO_PRESS):
        with bench.game(f"{query}&deal=press") as (page, _):
            for _ in range(PRESSES):
                state = page.evaluate("war.dataset.state")
                answer = next(answers)
                if state == "ask":
                    tap(page, answer)
                elif state == "over":
                    tap(page, "#new")
                else:
                    tap(page, "#primary")
                page.wait_for_timeout(pause_ms)
            times = take_press_times(page, PRESSES)
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        measured = (
            f"median {median(times):.0f} ms, 95th percentile {p95:.0f}, slowest {max(times):.0f}"
        )
        what = f"Press to paint, {pause_ms / 1000} s apart: `{query or 'Classic'}`"
        yield Row(what, measured, "50 ms", p95 <= 50)


def time_one_press(page: Page, selector: str) -> float:
    page.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'nearest'}})")
    page.wait_for_timeout(700)
    take_press_times(page, 0)  # This discards any earlier presses.
    tap(page, selector)
    page.wait_for_timeout(600)
    return max(take_press_times(page, 1))


def measure_panels(bench: Bench) -> Iterator[Row]:
    times = defaultdict(list)
    for _ in range(3):
        with bench.game("deal=press") as (page, _):
            time_one_press(page, "#primary")
            for name in ("story", "settings", "help", "choose", "house-rules", "make-lesson"):
                if name in ("house-rules", "make-lesson"):
                    time_one_press(page, "#choose")  # Their buttons are in the chooser.
                times[f"Opening `{name}`"].append(time_one_press(page, f'[data-do="{name}"]'))
                time_one_press(page, '[data-do="close"]')
            for name in ("lessons", "more"):
                time_one_press(page, "#choose")
                ms = time_one_press(page, f'[data-do="show-page"][data-value="{name}"]')
                times[f"The chooser's page `{name}`"].append(ms)
                time_one_press(page, '[data-do="close"]')
        with bench.game("learn=on&math=add&ask=answer") as (page, _):
            time_one_press(page, "#primary")
            times["A keypad digit"].append(
                time_one_press(page, '[data-do="type-digit"][data-value="7"]')
            )
    for what, taken in times.items():
        yield Row(what, f"{median(taken):.0f} ms", "100 ms", median(taken) <= 100)


def time_until_painted(page: Page, selector: str, condition: str) -> float:
    """Taps, and returns the ms until a frame is painted in which the JS `condition` holds."""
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
    return poll(page, "seen.painted - seen.tap || 0")


def time_continue(page: Page, play_button: str, rounds: int) -> tuple[str, float]:
    """Plays at least `rounds` rounds, starts a new game, and times bringing the old one back.

    It returns a label for the row and the time in ms.
    """
    tap(page, play_button)
    poll(page, f"war.dataset.round >= {rounds}")
    tap(page, "#new")
    page.wait_for_timeout(1000)
    page.evaluate("seen.longtask = []")
    is_back = "war.dataset.round > 0 && war.dataset.state === 'ready'"
    taken = time_until_painted(page, "#continue", is_back)
    rounds_restored = int(page.evaluate("war.dataset.round"))
    return f"Continue Last Game, {rounds_restored:,} rounds", taken


def measure_continue(bench: Bench) -> Iterator[Row]:
    with bench.game("deal=k&pace=turbo") as (page, _):
        what, taken = time_continue(page, "#auto", rounds=200)
        yield Row(what, f"{taken:.0f} ms", "100 ms", taken <= 100)
    with bench.game(f"{ENDLESS}&pace=turbo") as (page, _):
        what, taken = time_continue(page, "#skip", rounds=20_000)
        yield Row(what, f"{taken:.0f} ms")
        yield task_row(what, longest_task(page))


def watch_animation(bench: Bench, what: str, query: str, button: str, seconds: int) -> Row:
    """Presses a button, lets the game run, and reports its longest task."""
    with bench.game(query) as (page, _):
        tap(page, button)
        page.wait_for_timeout(seconds * 1000)
        return task_row(what, longest_task(page))


def seconds_of_work(devtools: CDPSession) -> float:
    """Returns the time that the page has spent so far on scripts, layout and styles."""
    names = ("ScriptDuration", "LayoutDuration", "RecalcStyleDuration")
    return sum(metric(devtools, name) for name in names)


def measure_animation(bench: Bench) -> Iterator[Row]:
    yield watch_animation(bench, "Auto Play", "players=4", "#auto", seconds=12)
    query = f"cards={SEVEN_WARS}"
    yield watch_animation(bench, "seven wars in a row", query, "#primary", seconds=20)
    query = "pace=turbo&rounds=400&players=4"
    yield watch_animation(bench, "turbo, to the ending", query, "#auto", seconds=12)

    with bench.game(f"pace=turbo&{ENDLESS}") as (page, devtools):
        tap(page, "#auto")
        page.wait_for_timeout(5000)
        rate = int(page.evaluate("war.dataset.round")) / 5
        yield Row("Turbo", f"{rate:.0f} rounds a second", "20", rate >= 20)
        page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
                         document.dispatchEvent(new Event("visibilitychange"))""")
        page.wait_for_timeout(1000)
        before = seconds_of_work(devtools)
        page.wait_for_timeout(3000)
        spent_ms = 1000 * (seconds_of_work(devtools) - before)
        yield Row("Work in 3 s, hidden and idle", f"{spent_ms:.1f} ms", "0", spent_ms == 0)


def deals_of_ordinary_length() -> Iterator[str]:
    """Yields deal codes whose games last about 270 rounds."""
    for number in count():
        deal = f"skip-{number}"
        if 265 <= Game(deal=deal).finish().rounds <= 275:
            yield deal


def measure_skip(bench: Bench) -> Iterator[Row]:
    deals = deals_of_ordinary_length()
    times = []
    for _ in range(5):
        with bench.game(f"deal={next(deals)}") as (page, _):
            times.append(time_until_painted(page, "#skip", "war.dataset.state === 'over'"))
    what = "Skip to End, 270 rounds, until the ending is painted"
    yield Row(what, f"{median(times):.0f} ms", "100 ms", median(times) <= 100)
    with bench.game(ENDLESS) as (page, _):
        tap(page, "#skip")
        wait_for_state(page, "over")
        yield task_row("skipping 100,000 rounds", longest_task(page))
