import re
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.page.table import Table
from tests.page.chromium import lean_chromium
from tools.hosting import Host
from war.site.build import build_site
from war.site.sources import ROOT, RUNTIMES

expect.set_options(timeout=15_000)

# Table.until gives up as soon as Python has raised, where it would wait for what cannot come.
NOTE_TRACEBACKS = """{
  const note = (text) => { if (/Traceback/.test(text)) window.traceback = `${text}` };
  addEventListener("error", ({error}) => note(error?.message));
  addEventListener("unhandledrejection", ({reason}) => note(reason?.message));
}"""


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
    with lean_chromium() as running:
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

    def make(size=(360, 640), clock=False, **options):
        options = {"service_workers": "block", **options}
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.add_init_script(NOTE_TRACEBACKS)
        if clock:  # it runs as usual, until the test stops it or winds it on
            context.clock.install()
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


@pytest.fixture
def sit(new_page, play):
    """As `play`, but with every download in place, and the page's clock stopped."""

    def sit_down(page=None, state="ready", **query):
        page = page or new_page(clock=True)
        page.clock.resume()
        return play(page, state, **query).complete().stop_clock()

    return sit_down


@pytest.fixture
def phone(new_page):
    return new_page((390, 720), clock=True, has_touch=True)


@pytest.fixture
def embed(new_page, address, tmp_path):
    """The example host page of the docs, on another origin than the game."""
    example = (ROOT / "docs/example-host.html").read_text("utf-8")
    with Host(tmp_path) as other:

        def open_host(query, attributes="", script="", size=(800, 800), **options):
            source = f'src="{address}index.html?embed=on&{query}" {attributes}'
            (tmp_path / "index.html").write_text(
                re.sub(r'src="war/[^"]+"', source, example), "utf-8"
            )
            (tmp_path / "favicon.ico").touch()
            page = new_page(size, service_workers="allow", **options)
            page.add_init_script(script)
            page.goto(other.url.replace("127.0.0.1", "localhost"))
            expect(page.locator("#log")).to_contain_text("ready", timeout=60_000)
            return Table(page, page.frames[1]).complete()

        yield open_host
