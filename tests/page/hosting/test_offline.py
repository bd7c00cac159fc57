"""Offline play and installing, against servers that are really stopped."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.checkout import copy_of_checkout, make_next_edition, serving
from tests.page.table import Table

COURTS = "JS JH JD JC QS QH / QD QC KS KH KD KC"


@pytest.fixture
def visit(new_page):
    page = new_page(service_workers="allow")

    def open_game(address, offline_too=False):
        page.goto(address)
        if offline_too:
            page.wait_for_function(
                """(address) => navigator.serviceWorker.controller?.state === "activated"
                    && navigator.serviceWorker.controller.scriptURL === address + "sw.js" """,
                arg=address.partition("?")[0],
            )
        return Table(page).reach("ready")

    return open_game


def pictures_shown(table):
    table.page.wait_for_function("[...document.images].every((each) => each.complete)")
    return table.find("[data-card] img").evaluate_all(
        "all => all.filter((i) => i.naturalWidth).length"
    )


@pytest.mark.both_runtimes
def test_after_one_visit_everything_plays_with_the_server_gone(visit, host, address):
    page = visit(address, offline_too=True).page
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    table = visit(f"{address}index.html?cards={COURTS}&pace=turbo&unknown=1#top")
    for _ in range(6):
        assert pictures_shown(table.flip() if table["round"] != "5" else table.flip("over")) == 4
    table = visit(f"{address}?pace=turbo")
    for game in ("Double War", "Speed War", "Learn the Cards", "Four Players"):
        assert table.choose(game).press("Flip Card")["round"] != "0"


@pytest.mark.slow
def test_without_a_service_worker_the_loaded_page_plays_on(play, host, errors):
    table = play(cards=COURTS, pace="turbo")
    table.page.wait_for_function(
        "performance.getEntriesByType('resource').filter((e) => /webp/.test(e.name)).length > 11"
    )
    host.stop()
    assert pictures_shown(table.flip()) == 4
    assert table.choose("Four Players").press("Skip to End").reach("over")["winner"]
    table.page.close()
    errors[:] = [error for error in errors if "icon.svg" not in error]  # asked for at each address


@pytest.mark.matrix
@pytest.mark.parametrize("query", ["", "?learn=on&lock=on"])
def test_it_installs_as_what_was_opened(visit, address, query):
    def faults():
        found = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        return {fault["errorId"] for fault in found} - {"in-incognito"}

    page = visit(address + query).page
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == address + query
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], address + query)
    assert manifest["data"].count("start_url") == 1  # or Chromium refuses, outside incognito
    assert not faults()
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).body().startswith(b"\x89PNG")


@pytest.mark.slow
def test_the_worker_keeps_to_its_own_files_and_caches(chromium, site, sites, next_edition):
    shutil.copytree(sites / "games/micropython", site.folder / "copy")
    chromium.install(f"{site.url}copy/").read("caches.open('another game')")
    theirs = set(chromium.read("caches.keys()"))
    chromium.install(site.url)
    shutil.copytree(next_edition, site.folder, dirs_exist_ok=True)
    assert theirs < set(chromium.await_update().read("caches.keys()"))
    for text in ("first", "second"):
        (site.folder / "other.txt").write_text(text)
        assert chromium.read("(await fetch('other.txt', {cache: 'no-store'})).text()") == text
    site.stop()
    assert chromium.play(f"{site.url}copy/").read("game.edition") is None


def test_the_owners_theme_shows_without_a_build_and_offline(visit, site):
    visit(site.url, offline_too=True)
    (site.folder / "theme.css").write_text(":root { --felt: #123456; --card-back: #abcdef }")
    for _ in ("online", "offline"):
        table = visit(site.url)
        expect(table.root).to_have_css("background-color", "rgb(18, 52, 86)")
        expect(table.find(".top").first).to_have_css("background-color", "rgb(171, 205, 239)")
        site.stop()


@pytest.mark.slow
def test_war_serve_clears_away_a_build_that_was_at_its_address(visit, site, tmp_path):
    table = visit(site.url, offline_too=True)
    site.stop()
    checkout = make_next_edition(copy_of_checkout(tmp_path / "checkout"))
    with serving(port=site.server_port, cwd=checkout):
        table.page.reload()
        table.reach("next", "edition")
        assert table.page.evaluate("caches.keys()") == []
        table.page.close()  # before its server goes
