from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.page.table import Table
from tools.browsers import chromium
from tools.hosting import Host
from war.cli.arguments import RUNTIMES
from war.cli.build import build_site

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """A folder with a built site for each runtime, each under a sub-path."""
    folder = tmp_path_factory.mktemp("sites")
    (folder / "favicon.ico").touch()
    for runtime in RUNTIMES:
        build_site(folder / "games" / runtime, runtime, with_zip=False)
    return folder


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def host(sites):
    with Host(sites) as running:
        yield running


@pytest.fixture
def runtime():
    return RUNTIMES[0]


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_runtimes"):
        metafunc.parametrize("runtime", RUNTIMES)


@pytest.fixture
def address(host, runtime):
    return f"{host.url}games/{runtime}/"


@pytest.fixture
def errors():
    """Anything still in this list fails the test."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_page(browser, errors, host):
    """Makes pages in fresh profiles, which report errors, and close before the host stops."""
    contexts = []

    def on_request(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", "localhost", None):
            errors.append(f"request to {request.url}")

    def make(size=(360, 640), **options):
        options = {"service_workers": "block", **options}
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on(
            "console",
            lambda said: said.type == "error" and errors.append(f"{said.text} {said.location}"),
        )
        context.on("weberror", lambda thrown: errors.append(f"{thrown.error} {thrown.error.stack}"))
        context.on("request", on_request)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def play(new_page, address):
    """Opens the game with these options and waits for it."""

    def open_game(page=None, state="ready", **query):
        page = page or new_page()
        page.goto(f"{address}?{urlencode(query)}" if query else address)
        return Table(page).reach(state)

    return open_game
