"""Offline play and updates, against servers that are really stopped."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.checkout import WAR, copy_of_checkout, edit, serving
from tests.page.table import Table
from tools.hosting import Host
from war import words
from war.play.catalogue import GAMES

COURTS = "JS JH JD JC QS QH / QD QC KS KH KD KC"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}"""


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


@pytest.fixture
def site(sites, tmp_path):
    """A site of the test's own, at the root of its host."""
    with Host(shutil.copytree(sites / "games/micropython", tmp_path / "site")) as host:
        yield host


def release_new_version(site, tmp_path):
    checkout = copy_of_checkout(tmp_path / "checkout")
    edit(checkout / "war/words.py", '"New Game"', '"Deal Again"')
    subprocess.run([*WAR, "build", site.folder], cwd=checkout, check=True)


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
    for key, _ in GAMES:
        assert table.choose(words.GAMES[key][0]).press("Flip Card")["round"] != "0"


def test_without_a_service_worker_the_loaded_page_plays_on(play, host):
    table = play(cards=COURTS, pace="turbo")
    table.page.wait_for_function(
        "performance.getEntriesByType('resource').filter((e) => /webp/.test(e.name)).length > 11"
    )
    host.stop()
    assert pictures_shown(table.flip()) == 4
    assert table.choose("Four Players").press("Skip to End").reach("over")["winner"]


def test_it_is_installable(visit, address):
    page = visit(address, offline_too=True).page
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], address)
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).body().startswith(b"\x89PNG")
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_new_version_leaves_the_game_alone_and_is_there_next_time(visit, site, tmp_path):
    table = visit(f"{site.url}?deal=hello", offline_too=True).flip()
    release_new_version(site, tmp_path)
    table.page.evaluate(UPDATE)
    assert table["round"] == "1"
    assert table.press("Skip to End").reach("over")["round"] == "62"
    site.stop()
    expect(visit(site.url).button("Deal Again")).to_be_visible()
    assert len(table.page.evaluate("caches.keys()")) == 1


@pytest.mark.parametrize("fault", ["cut off", "half uploaded"])
def test_a_faulty_update_leaves_the_old_version_working(visit, site, tmp_path, errors, fault):
    table = visit(site.url, offline_too=True)
    release_new_version(site, tmp_path)
    if fault == "cut off":
        site.broken = ("KH.webp",)
    else:
        next(site.folder.glob("game-*/war.pack")).write_bytes(b"half")
    table.page.evaluate(UPDATE)
    site.stop()
    errors.clear()
    assert visit(site.url).press("New Game").flip()["round"] == "1"


def test_the_worker_keeps_to_its_own_files_and_caches(visit, site, sites, tmp_path):
    shutil.copytree(sites / "games/micropython", site.folder / "copy")
    (site.folder / "other.txt").write_text("first")
    page = visit(f"{site.url}copy/", offline_too=True).page
    page.evaluate("caches.open('another game')")
    theirs = set(page.evaluate("caches.keys()"))
    visit(site.url, offline_too=True)
    release_new_version(site, tmp_path)
    page.evaluate(UPDATE)
    assert theirs < set(page.evaluate("caches.keys()"))
    for text in ("first", "second"):
        (site.folder / "other.txt").write_text(text)
        assert (
            page.evaluate("fetch('other.txt', {cache: 'no-store'}).then((r) => r.text())") == text
        )
    site.stop()
    expect(visit(f"{site.url}copy/").button("New Game")).to_be_visible()


def test_the_owners_theme_shows_without_a_build_and_offline(visit, site):
    visit(site.url, offline_too=True)
    (site.folder / "theme.css").write_text(":root { --felt: #123456; --card-back: #abcdef }")
    for _ in ("online", "offline"):
        table = visit(site.url)
        expect(table.root).to_have_css("background-color", "rgb(18, 52, 86)")
        expect(table.find(".top").first).to_have_css("background-color", "rgb(171, 205, 239)")
        site.stop()


def test_war_serve_clears_away_a_build_that_was_at_its_address(visit, site, tmp_path):
    table = visit(site.url, offline_too=True)
    site.stop()
    checkout = copy_of_checkout(tmp_path / "checkout")
    edit(checkout / "war/words.py", '"New Game"', '"Deal Again"')
    with serving(port=site.server_port, cwd=checkout):
        table.page.reload()
        expect(table.button("Deal Again")).to_be_visible(timeout=60_000)
        assert table.page.evaluate("caches.keys()") == []
