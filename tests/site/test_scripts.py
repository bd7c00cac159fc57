"""The build bundles the JavaScript modules, and `npm run check` holds them to a standard."""

import shutil
import subprocess
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.checkout import WAR, copy_of_checkout, edit, serving
from war.site.files import site_files
from war.site.sources import ROOT


@pytest.fixture
def checkout(tmp_path):
    """Returns a copy of the checkout that has the npm packages too."""
    copy_of_checkout(tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    for name in ("package.json", "biome.json", "tsconfig.base.json"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def append(path, text):
    path.write_text(f"{path.read_text('utf-8')}{text}\n", "utf-8")


def fetch(url):
    with urlopen(url) as response:
        return response.read().decode()


def fetch_boot_script(address):
    page = LexborHTMLParser(fetch(address))
    return fetch(address + page.css_first("script#boot").attrs["src"])


@pytest.mark.slow
def test_an_edit_is_served_at_the_next_page_load(checkout):
    with serving(cwd=checkout) as address:
        assert "edited" not in fetch_boot_script(address)
        append(checkout / "static/boot/theme.js", 'console.log("edited");')
        append(checkout / "static/worker/theme.js", 'console.log("edited");')
        assert "edited" in fetch_boot_script(address)
        assert "edited" in fetch(f"{address}sw.js")
        assert "edited" in (checkout / "static/vendor/scripts/boot.js").read_text("utf-8")

        append(checkout / "static/boot/theme.js", "this is not JavaScript")
        with pytest.raises(HTTPError, match="500") as refusal:
            fetch(address)
        with refusal.value as response:
            assert b"theme.js" in response.read()


@pytest.mark.slow
def test_an_edit_that_cannot_be_bundled_stops_the_build(tmp_path):
    without_npm_packages = copy_of_checkout(tmp_path)
    edit(without_npm_packages / "static/boot/trouble.js", "30_000", "40_000")
    result = subprocess.run([*WAR, "build", "out"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert "esbuild is not there" in result.stderr


def test_a_half_uploaded_worker_is_a_syntax_error():
    """Browsers ignore such a worker, and keep the one that they have."""
    count_valid_beginnings = """
        const script = fs.readFileSync(0, "utf8").trimEnd();
        let count = 0;
        for (let length = 1; length <= script.length; length++) {
          try { new vm.Script(script.slice(0, length)); count++; } catch {}
        }
        console.log(count);"""
    worker = site_files("micropython", release=False)["sw.js"]
    count = subprocess.check_output(["node", "--eval", count_valid_beginnings], input=worker)
    assert int(count) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "fault", "complaint"),
    [
        ("boot/theme.js", "root.dataset.theme = 1;", "TS2322"),
        ("worker/site.js", "document.close();", "TS2584"),
        ("boot/theme.js", "root.hidden && root.remove();", "noUnusedExpressions"),
        ("worker/site.js", "if (SITE) skipWaiting();", "useBlockStatements"),
        ("worker/site.js", "skipWaiting( )", "format"),
    ],
)
def test_the_check_fails_on_a_planted_fault(checkout, module, fault, complaint):
    append(checkout / "static" / module, fault)
    command = [shutil.which("npm"), "run", "--silent", "check"]
    result = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    assert result.returncode != 0
    assert complaint in result.stdout + result.stderr
