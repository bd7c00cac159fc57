"""Starting from a checkout, and each way in which starting can fail."""

import sys
import zlib

import pytest
from playwright.sync_api import expect

from tests.checkout import copy_of_checkout, edit, make_next_edition, serving
from tests.page.hosting.visitors import wait_for
from tests.page.table import Table
from tools.hosting import Host
from war.site import bundle
from war.site.build import build_site
from war.site.sources import ROOT


def test_the_checkout_plays_under_a_plain_server(new_page):
    with Host(ROOT) as host:
        table = Table(new_page())
        table.page.goto(f"{host.url}?cards=KS/QH")
        assert table.reach("ready").flip("over")["winner"] == "0"
        table.page.close()  # before its server goes


@pytest.mark.slow
def test_an_edit_shows_on_reload(new_page, tmp_path):
    with serving(cwd=copy_of_checkout(tmp_path)) as address:
        table = Table(new_page(service_workers="allow"))
        table.page.goto(address)
        table.reach("ready")
        make_next_edition(tmp_path)
        table.page.reload()
        expect(table.root).to_have_attribute("data-edition", "next")
        table.page.close()  # before its server goes


def test_an_owners_script_keeps_indexed_db(new_page, address, host):
    opens = """() => new Promise((resolve) => {
      const request = indexedDB.open("scores");
      request.onsuccess = () => resolve(request.result instanceof IDBDatabase);
    })"""
    host.gate.clear()
    table = Table(new_page())
    table.page.goto(address, wait_until="domcontentloaded")
    assert table.page.evaluate(opens)
    host.gate.set()
    assert table.reach("ready").page.evaluate(opens)
    assert [each["name"] for each in table.page.evaluate("indexedDB.databases()")] == ["scores"]


def test_the_manual_is_plain_html_and_no_javascript_is_explained(new_page, address):
    page = new_page(java_script_enabled=False)
    page.goto(address)
    expect(page.get_by_role("heading", name="The game needs JavaScript")).to_be_visible()
    for question in ("ace high", "suits", "How many", "luck", "for ever", "How long", "children"):
        expect(page.get_by_role("heading", name=question)).to_be_visible()


@pytest.mark.slow
def test_a_page_that_arrives_in_pieces_does_not_shift(play, host):
    host.stall_at = b'<div class="controls">'
    shifts = play().page.evaluate("""() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({type: "layout-shift", buffered: true});
        return observer.takeRecords().map((shift) => shift.value);
    }""")
    assert shifts == []


def test_no_webassembly(new_page, address, errors):
    table = Table(new_page())
    table.page.add_init_script("delete window.WebAssembly")
    table.page.goto(address)
    table.reach("error")
    expect(table.page.get_by_role("heading", name="needs WebAssembly")).to_be_visible()
    table.page.close()
    errors.clear()


def test_opened_from_a_file(new_page, sites, errors):
    for page in (sites / "games/micropython/index.html", ROOT / "index.html"):
        table = Table(new_page())
        table.page.goto(page.as_uri())
        expect(table.reach("error").page.get_by_role("alert")).to_contain_text("needs a web server")
        table.page.close()
    errors.clear()


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("runtime", "file"),
    [
        *[
            ("micropython", file)
            for file in ("core.js", "micropython.js", ".wasm", "first.pack", "boot.js")
        ],
        *[("pyodide", file) for file in (".wasm", ".zip")],
    ],
)
def test_a_failed_download_offers_a_retry(new_page, host, address, errors, file):
    host.broken = (file,)
    table = Table(new_page())
    table.page.goto(f"{address}?players=3")
    retry = table.page.get_by_role("link", name="Try Again")
    expect(retry).to_be_visible()
    table.page.wait_for_load_state("networkidle")
    assert table["state"] == ("loading" if file == "boot.js" else "error")
    host.broken = ()
    retry.click()
    assert table.reach("ready").counts == [17, 17, 17]
    errors.clear()


@pytest.mark.matrix
@pytest.mark.parametrize("file", ["core.js", "micropython.js", "micropython.wasm", "first.pack"])
def test_a_lost_connection_is_not_blamed_on_the_host(new_page, address, errors, file):
    page = new_page()
    page.route(f"**/{file}", lambda route: route.abort())
    page.goto(address)
    expect(Table(page).reach("error").page.get_by_role("heading", name="not load")).to_be_visible()
    page.close()
    errors.clear()


@pytest.mark.slow
def test_another_scripts_failure_is_not_the_games(chromium, site):
    scripts = """<script src="analytics.js"></script><link rel="preload" as="font" href="no.woff2">
      <script>new MutationObserver(() => (window.alarm ||= document.documentElement.dataset.trouble
        .replace("none", ""))).observe(document.documentElement, {attributes: true});
      addEventListener("unhandledrejection", () => (window.rejected = true));
      import("./blocked.js"); throw new Error("analytics")</script>"""
    edit(site.folder / "index.html", "</article>", f"</article>{scripts}")
    assert chromium.play(site.url).flips()
    assert chromium.read("[window.rejected, !!window.alarm]") == [True, False]


def test_a_card_is_not_blank_without_its_picture(play, host, errors):
    host.broken = (".webp",)
    table = play(cards="KS 2S / QH 2H").flip()
    expect(table.find('[data-card="KS"]')).to_contain_text("K")
    expect(table.find('[data-card="KS"] svg').first).to_be_visible()
    expect(table.find('[data-card="KS"] img')).to_have_count(0)
    table.page.close()
    errors[:] = [error for error in errors if "503" not in error]


@pytest.mark.slow
def test_a_build_made_without_the_compiler_plays(chromium, site, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr(bundle, "compiled", bundle.compiled.__wrapped__)
    build_site(site.folder, "micropython", with_zip=False)
    assert b"def " in zlib.decompress(next(site.folder.rglob("first.pack")).read_bytes())
    assert chromium.play(site.url).flips()


@pytest.mark.slow
@pytest.mark.parametrize("file", ["first.pack", "variants.pack", "micropython.wasm", "core.js"])
def test_try_again_passes_a_cached_file_that_was_cut_short(visitor, site, file):
    site.headers = {"Cache-Control": "max-age=600"}
    path = next(site.folder.rglob(file))
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    visitor.go(f"{site.url}?players=3")
    visitor.until("game.state === 'error'")
    path.write_bytes(whole)
    visitor.read("document.getElementById('retry').click()")
    wait_for(lambda: "/sw.js" in site.asked)  # Only a game that has started asks for this.
    assert visitor.flips()


@pytest.mark.slow
def test_a_later_pack_that_was_cut_short_says_so_and_is_really_fetched_again(chromium, site):
    site.headers = {"Cache-Control": "max-age=600"}
    path = next(site.folder.rglob("background.pack"))
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    chromium.play(site.url).press("Skip to End").until("notice.innerText.includes('could not')")
    path.write_bytes(whole)
    assert chromium.press("Try Again").until("game.state === 'over'")
