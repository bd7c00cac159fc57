"""Makes the docs' pictures and the app's icons: `make pictures`."""

import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Browser, Page

from tools.browsers import chromium
from tools.hosting import Host
from war.site.build import build_site

ROOT = Path(__file__).parent.parent
# Seat 0 wins a war in the first round, and with it an ace.
WAR_CARDS = (
    "9S 2D 7C 4S KH TS 6S 7S 8S JS QS KS AS 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2S /"
    "9H 5C AH 3H QC TH 5H 6H 7H 8H KC JH QH 2H 5S 2C 3C 4C 4H 6C 3S 8C 9C TC JC AC"
)
WAIT_UNTIL_DRAWN = """async () => {
  while (!art.sheet) await new Promise((done) => art.addEventListener("load", done));
  await Promise.all([document.fonts.ready, ...[...document.images].map((each) => each.decode())]);
}"""
# This stops every animation, and winds it on by hand, so that each frame shows an exact time.
WIND_ANIMATIONS = """(ms) => {
  for (const animation of document.getAnimations()) {
    if (animation.playState === "running") {
      animation.pause();
      animation.currentTime = 0;
    }
    animation.currentTime += ms;
    if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}"""
MS_PER_FRAME = 40
FILM_LENGTH_MS = 6400
LESSON = "learn=on&math=add&ask=answer"
LESSON_CARDS = "3S 4D 8C 5H 9S 6H 2D 7C / 2H 4S 9D 6C AD 3C 5S 8H"


def show_fresh_table(page: Page, url: str) -> None:
    page.clock.install(time=0)
    page.goto(f"{url}?embed=on&cards={WAR_CARDS}")
    wait_until_loaded(page)
    page.clock.pause_at(3600)


def show_war(page: Page, url: str) -> None:
    show_fresh_table(page, url)
    page.keyboard.type(" ")
    while not page.get_by_text("You win the war").first.is_visible():
        page.clock.run_for(200)


def show_lesson(page: Page, url: str) -> None:
    page.goto(f"{url}?{LESSON}&questions=10&pace=turbo&cards={LESSON_CARDS}")
    wait_until_loaded(page)
    page.keyboard.type(" 7\n1 12\n")


def show_make_a_lesson(page: Page, url: str) -> None:
    # Fixed random numbers give the same link and QR code on every run.
    page.add_init_script("crypto.getRandomValues = (bytes) => bytes.map((_, n) => n * 37 + 11)")
    page.goto(url)
    page.locator('#war[data-state="ready"] #choose').click()
    page.get_by_role("button", name="Make a Lesson").click()
    page.locator("[data-qr] svg").wait_for()


def show_result(page: Page, url: str) -> None:
    page.goto(f"{url}?{LESSON}&questions=4&pace=turbo&cards={LESSON_CARDS}")
    wait_until_loaded(page)
    page.keyboard.type(" 7\n1 12\n13\n2 15\n1 9\n2")
    # The ending takes the focus a moment after it appears. A later blur then removes its ring.
    page.locator("#war:not([data-settling]) #ending:focus").wait_for()


def wait_until_loaded(page: Page) -> None:
    page.locator("#art[href]").wait_for(state="attached")


class Picture(NamedTuple):
    name: str
    set_up: Callable[[Page, str], None]
    width: int
    height: int
    most_bytes: int


PICTURES = [
    Picture("war", show_war, width=1200, height=630, most_bytes=88_000),
    Picture("lesson", show_lesson, width=800, height=500, most_bytes=48_000),
    Picture("make-a-lesson", show_make_a_lesson, width=560, height=1140, most_bytes=48_000),
    Picture("result", show_result, width=480, height=680, most_bytes=48_000),
]


def best_jpeg(screenshot: bytes, most_bytes: int) -> bytes:
    """Encodes the screenshot at the highest quality that fits in `most_bytes`."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    picture.thumbnail((1200, 720))
    for quality in range(90, 30, -2):
        jpeg = io.BytesIO()
        picture.save(jpeg, "JPEG", quality=quality, optimize=True, progressive=True)
        if jpeg.tell() <= most_bytes:
            return jpeg.getvalue()
    raise SystemExit(f"A picture cannot be made to fit {most_bytes} bytes.")


def write_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((ROOT / "static/icons/icon.svg").as_uri())
        page.screenshot(path=ROOT / f"static/icons/icon-{size}.png")


def write_picture(browser: Browser, url: str, picture: Picture) -> None:
    viewport = {"width": picture.width, "height": picture.height}
    page = browser.new_page(viewport=viewport, reduced_motion="reduce")
    picture.set_up(page, url)
    page.evaluate("document.activeElement.blur()")
    page.evaluate(WAIT_UNTIL_DRAWN)
    jpeg = best_jpeg(page.screenshot(), picture.most_bytes)
    (ROOT / f"docs/{picture.name}.jpg").write_bytes(jpeg)
    page.close()


def write_film(browser: Browser, url: str) -> None:
    """Writes the README's animation of a war."""
    page = browser.new_page(viewport={"width": 640, "height": 360})
    show_fresh_table(page, url)
    page.evaluate(WAIT_UNTIL_DRAWN)
    page.clock.run_for(2000)
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    page.keyboard.type(" ")
    frames = []
    for _ in range(FILM_LENGTH_MS // MS_PER_FRAME):
        frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
        page.evaluate(WIND_ANIMATIONS, MS_PER_FRAME)
        page.clock.run_for(MS_PER_FRAME)
        page.evaluate(WIND_ANIMATIONS, 0)
    first, *rest = frames
    options = {"duration": MS_PER_FRAME, "quality": 50, "minimize_size": True}
    first.save(ROOT / "docs/war.webp", "WEBP", append_images=rest, **options)
    page.close()


def main() -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        write_icons(browser)
        site = Path(scratch)
        (site / "site.toml").write_text('share_url = "https://example.org/war/"', "utf-8")
        build_site(site, "micropython", with_zip=False)
        with Host(site) as host:
            for picture in PICTURES:
                write_picture(browser, host.url, picture)
            write_film(browser, host.url)


if __name__ == "__main__":
    main()
