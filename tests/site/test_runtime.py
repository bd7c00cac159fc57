"""The site says how its runtime was changed, and an upgrade of that runtime cannot slip by."""

import re
import shutil
import subprocess
import sys

import pytest

from tools.pyscript import PUBLISHED_HASHES, check_published_hashes
from war.site.files import site_files
from war.site.sources import ROOT, RUNTIMES

MODULES = ROOT / "node_modules"


@pytest.fixture(scope="module")
def sites():
    return {runtime: site_files(runtime, release=False) for runtime in RUNTIMES}


@pytest.fixture
def modules(tmp_path):
    """Returns a node_modules folder that has a copy of each file whose hash is pinned."""
    folder = tmp_path / "node_modules"
    for name in PUBLISHED_HASHES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(MODULES / name, folder / name)
    check_published_hashes(folder)
    return folder


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_each_file_of_the_runtime_is_as_published_or_says_that_it_is_not(sites, runtime):
    files = {path: data for path, data in sites[runtime].items() if path.startswith("runtime-")}
    assert files
    for path, data in files.items():
        name = path.partition("/")[2]
        if name.endswith(".js"):
            assert re.match(rb"/\*! .*MODIFIED.*LICENSES\.txt", data), name
        elif name == "micropython.wasm":
            assert b"MODIFIED" in data[-100:]
        else:
            assert data == (MODULES / "pyodide" / name).read_bytes(), name


def test_the_licences_name_each_changed_file(sites):
    text = "".join(site["LICENSES.txt"].decode() for site in sites.values())
    changes = "".join(re.findall(r"\nChanges to .*?\n=+\n(.*?)\n====", text, re.DOTALL))
    for path in PUBLISHED_HASHES:
        if path.startswith("@webreflection/idb-map/"):
            assert "@webreflection/idb-map" in changes
        else:
            assert path.rpartition("/")[2] in changes


def test_the_licences_cover_the_library_within_micropython(sites):
    text = sites["micropython"]["LICENSES.txt"].decode()
    assert "micropython-lib contributors" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert "name of Lance Ellinghouse not be used" in text


@pytest.mark.parametrize("name", PUBLISHED_HASHES)
def test_a_changed_or_missing_file_is_named(modules, name):
    with (modules / name).open("ab") as file:
        file.write(b"\n")
    with pytest.raises(SystemExit, match=f"{name} now has the hash [0-9a-f]{{16}}\n"):
        check_published_hashes(modules)
    (modules / name).unlink()
    with pytest.raises(SystemExit, match=f"{name} is missing"):
        check_published_hashes(modules)


@pytest.mark.slow
def test_an_upgrade_stops_the_install(tmp_path):
    """The project is installed with a stand-in for a later release of polyscript."""
    upgrade = shutil.copytree(MODULES / "polyscript/esm", tmp_path / "polyscript/esm").parent
    (upgrade / "package.json").write_text('{"name": "polyscript", "version": "99.0.0"}')
    with (upgrade / "esm/listeners.js").open("a") as file:
        file.write("export const somethingNew = 1;\n")
    project = tmp_path / "project"
    for folder in ("war", "tools"):
        shutil.copytree(ROOT / folder, project / folder)
    for name in ("pyproject.toml", "README.md", ".npmrc"):
        shutil.copy(ROOT / name, project)
    (project / "package.json").write_text('{"dependencies": {"polyscript": "../polyscript"}}')

    command = [sys.executable, "-m", "pip", "install", "--dry-run", "--no-deps", project]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode != 0
    assert "polyscript/esm/listeners.js now has the hash" in result.stderr
    assert "polyscript/esm/index.js" not in result.stderr
    assert "update PUBLISHED_HASHES" in result.stderr
