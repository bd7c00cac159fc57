import json
import re
import zipfile

from war.cli.bundle import page_modules
from war.cli.site import ROOT


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_the_zip_is_the_site_with_its_licences(war, tmp_path):
    war("build", tmp_path / "my.site", "--zip")
    war("build", tmp_path / "my.site", "--zip")
    site = files_in(tmp_path / "my.site")
    del site[".war-build.json"]
    with zipfile.ZipFile(tmp_path / "my.site.zip") as zipped:
        assert {name: zipped.read(name) for name in zipped.namelist()} == site
    assert {"index.html", ".nojekyll", "sw.js", "theme.css"} <= site.keys()
    for name in (b"@pyscript/core", b"polyscript", b"MicroPython", b"Adrian Kennard"):
        assert name in site["LICENSES.txt"]
    assert not [name for name in site if re.search(r"pyodide|\.gz$|\.map$", name)]
    assert not re.search(rb'(src|href)="(/|https?:)', site["index.html"])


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
    site.mkdir()
    (site / "theme.css").write_text(':root { --card-back: url("./back.png"), url(../x.png) }')
    for path in (site / "back.png", site / "private.txt", tmp_path / "x.png"):
        path.write_text("mine")
    war("build", site, "--zip")
    with zipfile.ZipFile(tmp_path / "site.zip") as zipped:
        assert [name for name in zipped.namelist() if zipped.read(name) == b"mine"] == ["back.png"]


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


def test_the_checkouts_page_lists_every_module():
    config = re.search(r"config='(.+?)'", (ROOT / "index.html").read_text(), re.DOTALL)[1]
    assert json.loads(config)["fetch"][0]["files"] == page_modules()
