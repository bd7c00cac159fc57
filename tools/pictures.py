"""Makes the README's picture and the app's icons: `make pictures`."""

import tempfile
from pathlib import Path

from tools.browsers import chromium
from tools.hosting import Host
from war.cli.build import build_site

ROOT = Path(__file__).parent.parent
WAR = (
    "9S 2S 3S 4S TS 6S 7S 8S KH JS QS KS AS 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD /"
    "9H 2H 3H 4H TH 5H 6H 7H 8H KC JH QH AH 5S 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC AC"
)


def main() -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((ROOT / "static/icons/icon.svg").as_uri())
            page.screenshot(path=ROOT / f"static/icons/icon-{size}.png")

        build_site(Path(scratch), "micropython", with_zip=False)
        with Host(Path(scratch)) as host:
            page = browser.new_page(viewport={"width": 880, "height": 500})
            page.goto(f"{host.url}?embed=on&pace=slow&cards={WAR}")
            page.get_by_role("button", name="Flip Card").click()
            page.get_by_text("War ×2").wait_for()
            page.wait_for_timeout(600)
            page.screenshot(path=ROOT / "docs/war.jpg", quality=88)


if __name__ == "__main__":
    main()
