"""A returning visitor gets what the owner publishes, and gets it whole."""

import os
import shutil

import pytest

from tests.checkout import edit
from tests.page.hosting.visitors import wait_for
from tests.site.released import build_released
from tools.hosting import Host

STORED_PAGE = "caches.match('index.html').then((page) => page.text())"


def file_of(site, pattern):
    return next(site.folder.glob(pattern))


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])


def rewrite_as_some_hosts_do(site):
    for path in (
        *site.folder.rglob("*.js"),
        *site.folder.rglob("*.svg"),
        *site.folder.rglob("*.css"),
        *site.folder.glob("*.*t"),
    ):
        path.write_bytes(b"\n" + path.read_bytes().replace(b"\n", b"\r\n"))
    shutil.copy(file_of(site, "**/icon-192.png"), file_of(site, "**/KH.webp"))
    edit(site.folder / "index.html", "</body>", "<script>/* analytics */</script></body>")


def test_a_new_version_leaves_the_game_alone_and_is_there_next_time(visitor, site, deploy):
    site.headers = {"Cache-Control": "max-age=600"}
    visitor.install(f"{site.url}?deal=hello").flips()
    packs = [str(path.relative_to(site.folder).as_posix()) for path in site.folder.rglob("*.pack")]
    deploy(site)
    visitor.await_update()
    site.stop()
    for pack in packs:
        assert visitor.read(f"fetch('{pack}', {{cache: 'no-store'}}).then((pack) => pack.ok)")
    visitor.until("game.state === 'ready'")
    assert visitor.press("Skip to End").until("game.state === 'over' && game.round") == "62"
    assert visitor.play(f"{site.url}?deal=hello").read("game.edition") == "next"
    assert visitor.read("caches.keys().then((names) => names.length)") == 1


@pytest.mark.slow
def test_the_old_version_is_cleared_away(visitor, site, deploy):
    old = file_of(site, "game-*").name
    visitor.install(site.url)
    deploy(site)
    visitor.await_update()
    assert visitor.play(site.url).read("game.edition") == "next"
    visitor.until(f"caches.match('{old}/first.pack').then((pack) => !pack)")


@pytest.mark.slow
@pytest.mark.parametrize(
    "file", ["index.html", "sw.js", "game-*/first.pack", "game-*/boot.js", "**/KH.webp"]
)
def test_a_half_uploaded_version_is_not_taken_until_it_is_whole(visitor, site, deploy, file):
    visitor.install(site.url)
    deploy(site)
    cut_short(file_of(site, file))
    for _ in range(2):
        assert visitor.play(site.url).await_update().read("game.edition") is None
    deploy(site)
    visitor.await_update()
    assert visitor.play(site.url).read("game.edition") == "next"


@pytest.mark.slow
@pytest.mark.parametrize("length", [0, 30, 20_000])
def test_a_fragment_of_the_same_page_is_not_stored(chromium, site, length):
    chromium.install(site.url)
    page = site.folder / "index.html"
    page.write_bytes(page.read_bytes()[:length])
    for _ in range(3):
        site.asked.clear()
        chromium.play(site.url)
        wait_for(lambda: "/index.html" in site.asked)
    site.stop()
    assert chromium.play(site.url).flips()


@pytest.mark.slow
def test_a_host_that_rewrites_files_still_updates_and_plays_offline(visitor, site, deploy):
    visitor.install(site.url)
    deploy(site)
    rewrite_as_some_hosts_do(site)
    visitor.play(site.url).await_update()
    site.stop()
    assert visitor.play(site.url).read("game.edition") == "next"


@pytest.mark.slow
def test_the_first_releases_worker_gives_way(visitor, deploy, tmp_path):
    with Host(build_released(tmp_path / "site")) as site:
        visitor.install(site.url)
        deploy(site)
        rewrite_as_some_hosts_do(site)
        visitor.play(site.url).await_update()
    assert visitor.play(site.url).read("game.edition") == "next"


@pytest.mark.slow
def test_an_edit_to_the_page_is_there_at_the_second_visit(visitor, site):
    site.headers = {"Cache-Control": "max-age=600"}
    visitor.install(site.url)
    edit(site.folder / "index.html", "</article>", "<p>Our own note</p></article>")
    visitor.play(site.url).until(f"{STORED_PAGE}.then((text) => text.includes('Our own note'))")
    assert "Our own note" in visitor.play(site.url).text()


@pytest.mark.slow
@pytest.mark.parametrize("how", ["deleted", "replaced", "moved"])
def test_a_game_that_is_taken_down_is_gone_at_the_second_visit(visitor, site, tmp_path, how):
    visitor.install(site.url)
    shutil.rmtree(site.folder)
    (tmp_path / "index.html").write_text("<p>Closed for good")
    with Host(tmp_path) as elsewhere:
        if how == "replaced":
            site.folder = tmp_path
        site.moved_to = elsewhere.url if how == "moved" else ""
        visitor.play(site.url).until("caches.match('./?war-missed').then(Boolean)")
        visitor.go(site.url)
        assert ("404" if how == "deleted" else "Closed for good") in visitor.text()
        assert visitor.read("caches.keys()") == []


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["missing for a moment", "server error"])
def test_a_passing_fault_of_the_host_does_not_cost_the_stored_game(chromium, site, fault):
    chromium.install(site.url)
    if fault == "server error":
        site.broken = ("",)
        chromium.play(site.url).play(site.url)
    else:
        (site.folder / "index.html").unlink()
        chromium.play(site.url).until("caches.match('./?war-missed').then(Boolean)")
    site.stop()
    assert chromium.play(site.url).flips()


@pytest.mark.slow
@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_a_host_that_sends_no_cache_takes_the_game_out_of_any_frame(
    visitor, site, tmp_path, sandbox
):
    """The frame has no service worker, so only the browser's cache could keep the game."""
    site.headers = {"Cache-Control": "no-cache", "Access-Control-Allow-Origin": "*"}
    (site.folder / "sw.js").unlink()
    for path in site.folder.rglob("*"):  # A browser would trust so old a file for months.
        os.utime(path, (0, 0))
    frame = f'<iframe src="{site.url}?embed=on" sandbox="{sandbox}"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with Host(tmp_path) as other:
        visitor.go(other.url.replace("127.0.0.1", "localhost"))
        visitor.enter_frame()
        visitor.until("game.state === 'ready'")
        shutil.rmtree(site.folder)
        visitor.leave_frame()
        visitor.go(other.url.replace("127.0.0.1", "localhost"))
        visitor.enter_frame()
        assert "404" in visitor.text()
        visitor.leave_frame()
