"""A language that has only been given a catalogue, as a visitor meets it."""

import pytest
from playwright.sync_api import expect

from tests.new_languages import build, checkout_with_new_languages
from tests.page.stubs import SPEECH
from tests.page.table import Table
from tools.hosting import Host

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The copy is served whole, and holds a site in every language and one in English alone."""
    folder = checkout_with_new_languages(tmp_path_factory.mktemp("checkout"))
    (folder / "favicon.ico").touch()
    for name, settings in [("all", ""), ("english", 'languages = ["en"]')]:
        built = build(folder, folder / name, settings)
        assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture
def host(checkout):
    with Host(checkout) as running:
        yield running


def visit(page, url, state="ready"):
    page.goto(url, wait_until="commit")
    page.wait_for_function(f"window.war?.dataset?.state === '{state}'")
    return Table(page)


@pytest.mark.parametrize(
    ("browsers", "path", "spoken"),
    [
        ("pt-BR", "all/", "pt-BR"),
        ("pt-PT", "all/", "pt"),
        ("fr", "all/?lang=pt_BR", "pt-BR"),
        ("fr", "all/?lang=pt-br", "pt-BR"),
        ("fr", "english/?lang=fr", "en"),
        ("fr", "english/?lang=pt_BR", "en"),
        ("fr", "?lang=fr-CA", "en"),
    ],
)
def test_which_language_is_spoken(new_page, host, browsers, path, spoken):
    table = visit(new_page(locale=browsers), host.url + path)
    expect(table.find("html")).to_have_attribute("lang", spoken)


@pytest.mark.parametrize("site", ["all/", "english/", ""])
def test_a_language_with_no_catalogue_is_refused(new_page, host, errors, site):
    table = visit(new_page(), f"{host.url}{site}?lang=sv", state="error")
    expect(table.page.get_by_text("“sv”").first).to_be_visible()
    # A checkout learns that it has no such catalogue by asking for it.
    errors[:] = [error for error in errors if "locales/sv" not in error]


def test_settings_leads_to_it_and_it_then_plays_offline(new_page, host):
    page = new_page(service_workers="allow")
    table = visit(page, f"{host.url}all/?rounds=2000")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    table.press("Settings").page.get_by_label("Language").select_option(label="Português (Brasil)")
    page.wait_for_url("**/pt-BR/**")
    expect(table.reach("ready").find("#round")).to_contain_text("2.000")
    # The worker stores a language's page in the background, after it has served it.
    page.evaluate("""() => {
      setInterval(async () => { window.stored = await caches.match("pt-BR/index.html") }, 50);
    }""")
    page.wait_for_function("Boolean(window.stored)")
    host.stop()
    visit(page, f"{host.url}all/?cards=KS/QH").press("Vira aí")
    expect(page.locator("#verdict")).to_have_text("You win!")


def test_large_numbers_have_the_same_digits_as_the_cards(new_page, host):
    table = visit(new_page(), f"{host.url}all/fa/?rounds=2000")
    expect(table.find("#round")).to_contain_text("2,000")


def test_a_region_is_offered_the_local_game_of_its_language(new_page, host):
    table = visit(new_page(), f"{host.url}all/fr-CA/").open_chooser()
    expect(table.dialog.get_by_text("Bataille", exact=True)).to_be_visible()
    text = table.dialog.inner_text()
    assert text.index("Bataille") < text.index("Classic War")


@pytest.mark.parametrize(
    ("voices", "chosen"), [(["en-US", "pt-PT", "pt_BR"], "pt_BR"), (["en-US", "pt-PT"], "pt-PT")]
)
def test_the_nearest_voice_speaks(new_page, host, voices, chosen):
    page = new_page()
    installed = [{"name": tag, "lang": tag, "localService": True} for tag in voices]
    page.add_init_script(SPEECH)
    table = visit(page, f"{host.url}all/pt-BR/?learn=on&voice=on&cards=7S 2S/AH 3H").complete()
    page.evaluate("installVoices", installed)
    table.press("Vira aí").until("spoken.length")
    assert page.evaluate("spoken[0][0]") == chosen
