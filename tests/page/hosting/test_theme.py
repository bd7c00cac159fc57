"""The owner's theme changes without a build, and reaches a visitor together with its pictures."""

import shutil

import pytest

from tests.page.hosting.visitors import wait_for

# The felt's colour, and the width of the card back's picture or null if it has none.
LOOK = """(async () => {
  const felt = getComputedStyle(document.documentElement).getPropertyValue("--felt").trim();
  const back = getComputedStyle(document.querySelector(".top")).backgroundImage;
  const picture = new Image();
  picture.src = /url\\("(.*)"\\)/.exec(back)?.[1] ?? "data:,";
  return [felt, await picture.decode().then(() => picture.naturalWidth, () => null)];
})()"""
DEFAULT, OLD, NEW = ["#14663f", None], ["#111111", 192], ["#222222", 512]


def publish(site, look, name="back.png", address=None):
    felt, width = look
    back = address or f'url("{name}")'
    css = f'/* url("example.png") */ :root {{ --felt: {felt}; --card-back: {back} }}'
    (site.folder / "theme.css").write_text(css)
    if name:
        shutil.copy(site.folder / f"static/icons/icon-{width}.png", site.folder / name)


def await_stored(visitor, look):
    stored = "caches.match('theme.css?war-theme=').then((theme) => theme?.text())"
    visitor.until(f"{stored}.then((css) => css?.includes('{look[0]}'))")


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("name", "address"), [("back (1).png", None), ("back@2x.png", "url(back@2x.png?v=2)")]
)
def test_a_new_theme_needs_no_build_and_works_offline(visitor, site, name, address):
    visitor.install(site.url)
    publish(site, NEW, name, address)
    await_stored(visitor.play(site.url), NEW)
    site.stop()
    assert visitor.play(site.url).read(LOOK) == NEW


@pytest.mark.slow
def test_on_a_slow_line_the_old_theme_stays_whole(visitor, site):
    publish(site, OLD)
    visitor.install(site.url)
    publish(site, NEW)
    site.gated = ("back.png",)
    site.gate.clear()
    assert visitor.play(site.url).read(LOOK) == OLD
    site.gate.set()
    await_stored(visitor, NEW)
    assert visitor.read(LOOK) == OLD
    assert visitor.play(site.url).read(LOOK) == NEW


@pytest.mark.slow
@pytest.mark.parametrize("had_one", [True, False])
def test_a_theme_whose_picture_is_not_uploaded_yet_is_not_stored(visitor, site, had_one):
    if had_one:
        publish(site, OLD)
        visitor.install(site.url)
    publish(site, NEW, name=None, address="url(later.png)")
    visitor.install(site.url)
    wait_for(lambda: "/later.png" in site.asked)
    site.stop()
    assert visitor.play(site.url).read(LOOK) == (OLD if had_one else DEFAULT)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("back", "colour"),
    [
        ("url(later.png) center / cover", "rgb(207, 26, 43)"),
        ("url(later.png) center no-repeat #010203", "rgb(1, 2, 3)"),
        ("#010203", "rgb(1, 2, 3)"),
    ],
)
def test_a_back_is_never_see_through_and_keeps_its_own_colour(visitor, site, back, colour):
    publish(site, NEW, name=None, address=back)
    visitor.install(site.url)
    style = "getComputedStyle(document.querySelector('.back'))"
    visitor.until(f"{style}.backgroundColor === '{colour}'")
