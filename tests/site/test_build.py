import os
import re
import subprocess
import zipfile

import pytest

from tests.checkout import WAR, copy_of_checkout
from tests.site.folders import files_in, files_in_zip
from tests.site.released import THEME, build_released
from war.site.sources import TEXT


def test_the_zip_is_the_site_with_its_licences(war, tmp_path):
    war("build", tmp_path / "my.site", "--zip")
    war("build", tmp_path / "my.site", "--zip")
    site = files_in(tmp_path / "my.site")
    del site[".war-build.json"]
    assert files_in_zip(tmp_path / "my.site.zip") == site
    assert {path.name for path in tmp_path.iterdir()} == {"my.site", "my.site.zip"}
    assert {"index.html", ".nojekyll", "sw.js", "theme.css"} <= site.keys()
    for name in (
        b"@pyscript/core",
        b"polyscript",
        b"Kennard",
        b"MicroPython",
        b"Russ Cox",
        b"Emscripten",
        b"Rubik",
        b"uqr",
        b"canvas-confetti",
    ):
        assert name in site["LICENSES.txt"]
    assert not [name for name in site if re.search(r"pyodide|\.(gz|map|mjs)$", name)]
    assert not re.search(rb'(src|href)="(/|https?:)', site["index.html"])


@pytest.mark.slow
def test_a_rebuild_replaces_its_own_files_and_keeps_the_owners(war, tmp_path):
    fresh, site = tmp_path / "fresh", tmp_path / "site"
    war("build", fresh)
    war("build", site, "--runtime", "pyodide")
    mine = {"notes.txt": b"mine", "static/mine.png": b"mine", "theme.css": b":root {}"}
    for name, data in mine.items():
        (site / name).write_bytes(data)
    war("build", site)
    assert files_in(site) == files_in(fresh) | mine


def test_the_zip_takes_the_owners_theme_and_its_pictures(war, tmp_path):
    site = tmp_path / "site"
    (site / "art").mkdir(parents=True)
    (site / "theme.css").write_text(
        """@import "art/more.css"; /* url("private.png") */
        :root { --a: url("./back (1).png"), url(back@2x.png), URL( 'b.png?v=2#x' ), url(../x.png);
          --b: image-set("d%C3%A9.png" 1x); --c: url(data:,a), url(https://example.org/a.png) }
        @media print { a { content: "private.png"; background: url(gone.png) } }"""
    )
    (site / "art/more.css").write_text("a { background: url(deep.png) }")
    used = {"back (1).png", "back@2x.png", "b.png", "dé.png", "art/deep.png"}
    for name in (*used, "private.png", "../x.png"):
        (site / name).write_text("mine")
        os.utime(site / name, (0, 0))  # before the first date that a zip can hold
    warnings = war("build", site, "--zip").stderr.splitlines()
    assert {n for n, data in files_in_zip(f"{site}.zip").items() if data == b"mine"} == used
    assert [re.search(r"uses (\S+), which is (\w+)", line).groups() for line in warnings] == [
        ("../x.png", "outside"),
        ("gone.png", "missing"),
    ]


def test_a_folder_of_the_first_release_upgrades_whole(war, tmp_path):
    war("build", tmp_path / "fresh")
    site = build_released(tmp_path / "site")
    assert war("build", site).stderr == ""
    assert files_in(site) == files_in(tmp_path / "fresh") | {"theme.css": THEME}
    assert not list(site.glob("*-aaaaaaaaaa"))


def test_a_zip_whose_comment_has_no_hash_is_kept_as_edited(war, tmp_path):
    site = build_released(tmp_path / "site")
    old_zip = (tmp_path / "site.zip").read_bytes()
    assert "site.zip.edited-1" in war("build", site, "--zip").stderr
    assert (tmp_path / "site.zip.edited-1").read_bytes() == old_zip
    assert files_in_zip(tmp_path / "site.zip")["index.html"] == (site / "index.html").read_bytes()
    # The new zip has a hash, so the next build keeps no further copy.
    assert war("build", site, "--zip").stderr == ""
    assert not (tmp_path / "site.zip.edited-2").exists()


def test_a_file_added_to_the_zip_is_not_lost(war, tmp_path):
    site = tmp_path / "site"
    war("build", site, "--zip")
    with zipfile.ZipFile(f"{site}.zip", "a") as zipped:
        zipped.writestr("mine.txt", "mine")
    assert "site.zip.edited-1" in war("build", site, "--zip").stderr
    assert files_in_zip(f"{site}.zip.edited-1")["mine.txt"] == b"mine"


def as_on_windows(folder):
    for path in folder.rglob("*"):
        if path.name.endswith(TEXT):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))


@pytest.mark.slow
def test_a_build_is_the_same_from_a_windows_checkout_with_stray_files(war, tmp_path):
    checkout = copy_of_checkout(tmp_path / "checkout")
    as_on_windows(checkout)
    for folder in ("icons", "vendor/cards", "vendor/pyscript"):
        for name in (".DS_Store", "._icon.png", "Thumbs.db"):
            (checkout / "static" / folder / name).write_text("stray")
    subprocess.run([*WAR, "build", "../there", "--zip"], cwd=checkout, check=True)
    war("build", tmp_path / "here", "--zip")
    assert files_in(tmp_path / "there") == files_in(tmp_path / "here")
    assert (tmp_path / "there.zip").read_bytes() == (tmp_path / "here.zip").read_bytes()


def test_gits_line_endings_are_not_taken_for_edits(war, tmp_path):
    site = build_released(tmp_path / "site")
    as_on_windows(site)
    assert war("build", site).stderr == ""
    assert not list(site.rglob("*.edited-*"))


def test_files_that_no_build_wrote_stop_the_build(war, tmp_path):
    (tmp_path / "site").mkdir()
    for name in ("site/index.html", "site.zip"):
        (tmp_path / name).write_text("mine")
    message = war("build", tmp_path / "site", "--zip", status=1).stderr
    assert "index.html" in message
    assert "site.zip" in message
    assert files_in(tmp_path) == {"site/index.html": b"mine", "site.zip": b"mine"}


def test_an_edit_to_a_built_file_is_not_lost(war, tmp_path):
    war("build", tmp_path)
    built = (tmp_path / "index.html").read_text()
    (tmp_path / "index.html").write_text("my edit")
    assert "index.html.edited-1" in war("build", tmp_path).stderr
    assert (tmp_path / "index.html.edited-1").read_text() == "my edit"
    assert (tmp_path / "index.html").read_text() == built


def test_a_link_never_leads_a_build_out_of_its_folder(war, tmp_path):
    for name in ("site", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "site/static").symlink_to(tmp_path / "elsewhere")
    war("build", tmp_path / "site", status=1)
    assert files_in(tmp_path) == {}


@pytest.mark.parametrize("name", ["site/.war-build.json", "site/index.html", "site.zip"])
def test_a_linked_file_is_never_written_through(war, tmp_path, name):
    (tmp_path / "site").mkdir()
    (tmp_path / "mine.json").write_text("{}")
    (tmp_path / name).symlink_to(tmp_path / "mine.json")
    assert name in war("build", tmp_path / "site", "--zip", status=1).stderr
    assert files_in(tmp_path) == {"mine.json": b"{}", name: b"{}"}
