"""Fixtures that build the site, serve it, and open the game in Chromium."""

import re
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.page.chromium import lean_chromium
from tests.page.table import Table
from tools.hosting import Host
from war.site.build import build_site
from war.site.sources import ROOT

expect.set_options(timeout=15_000)

# This script notes a Python traceback, so that Table.until can fail at once and not time out.
NOTE_TRACEBACKS = """{
  const note = (text) => { if (/Traceback/.test(text)) window.traceback = `${text}` };
  addEventListener("error", ({error}) => note(error?.message));
  addEventListener("unhandledrejection", ({reason}) => note(reason?.message));
}"""


def pytest_generate_tests(metafunc):
    """Runs a `both_runtimes` test twice. Pyodide takes seconds to start, so that run is `slow`."""
    if metafunc.definition.get_closest_marker("both_runtimes"):
        pyodide = pytest.param("pyodide", marks=pytest.mark.slow)
        metafunc.parametrize("runtime", ["micropython", pyodide])


@pytest.fixture
def runtime():
    return "micropython"


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sites")
    (folder / "favicon.ico").touch()
    return folder


@pytest.fixture
def sites(shared_folder, runtime):
    """Gives a folder with the site under games/RUNTIME. The first test that needs it builds it."""
    site = shared_folder / "games" / runtime
    if not site.exists():
        build_site(site, runtime, with_zip=False)
    return shared_folder


@pytest.fixture(scope="session")
def browser():
    with lean_chromium() as running:
        yield running


@pytest.fixture
def host(sites):
    with Host(sites) as running:
        yield running


@pytest.fixture
def address(host, runtime):
    return f"{host.url}games/{runtime}/"


@pytest.fixture
def errors():
    """Collects the pages' errors. Any that the test leaves in the list fail it."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_page(browser, errors, host):
    """Gives a function that makes a page in a fresh profile.

    With `clock=True`, the page's clock runs as usual until the test stops it or winds it on.
    This fixture asks for `host` so that the pages close before the host stops.
    """
    contexts = []

    def note_console_error(message):
        if message.type == "error":
            errors.append(f"{message.text} {message.location}")

    def note_exception(thrown):
        errors.append(f"{thrown.error} {thrown.error.stack}")

    def note_outside_request(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", "localhost", None):
            errors.append(f"request to {request.url}")

    def make(size=(360, 640), clock=False, **options):
        width, height = size
        options.setdefault("service_workers", "block")
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.add_init_script(NOTE_TRACEBACKS)
        if clock:
            context.clock.install()
        context.on("console", note_console_error)
        context.on("weberror", note_exception)
        context.on("request", note_outside_request)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def play(new_page, address):
    """Gives a function that opens the game with some options, and waits until it is in `state`."""

    def open_game(page=None, state="ready", **query):
        if page is None:
            page = new_page()
        page.goto(f"{address}?{urlencode(query)}" if query else address)
        return Table(page).reach(state)

    return open_game


@pytest.fixture
def sit(new_page, play):
    """Works as `play` does, but then waits for every download and stops the page's clock."""

    def open_game(page=None, state="ready", **query):
        if page is None:
            page = new_page(clock=True)
        page.clock.resume()
        return play(page, state, **query).complete().stop_clock()

    return open_game


@pytest.fixture
def phone(new_page):
    return new_page((390, 720), clock=True, has_touch=True)


@pytest.fixture
def embed(new_page, address, tmp_path):
    """Gives a function that opens the game inside the docs' example page, on another origin."""
    example = (ROOT / "docs/example-host.html").read_text("utf-8")
    (tmp_path / "favicon.ico").touch()
    with Host(tmp_path) as other_host:

        def open_game(query, attributes="", script="", size=(800, 800), **options):
            source = f'src="{address}index.html?embed=on&{query}" {attributes}'
            host_page = re.sub(r'src="war/[^"]+"', source, example)
            (tmp_path / "index.html").write_text(host_page, "utf-8")
            page = new_page(size, **options)
            page.add_init_script(script)
            page.goto(other_host.url.replace("127.0.0.1", "localhost"))
            page.wait_for_function("log.textContent.includes('ready')", timeout=60_000)
            return Table(page, page.frames[1]).complete()

        yield open_game
