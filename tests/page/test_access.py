import pytest
from playwright.sync_api import expect

from tests.positions import SIX_WARS, WAR
from war.cli.site import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
RUN_AXE = """async () => {
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
  const {violations} = await axe.run({rules: {"target-size": {enabled: true}}});
  return violations.map((v) => [v.id, ...v.nodes.map((node) => node.html.slice(0, 120))]);
}"""


def violations(table):
    table.page.evaluate(f"window.axe ?? (() => {{ {AXE} }})(); 0")
    return table.page.evaluate(RUN_AXE)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(play, theme):
    table = play(theme=theme, cards=SIX_WARS, pace="slow")
    assert violations(table) == [], "on arrival"
    table.press("Flip Card")
    expect(table.find("#pot")).to_be_visible()
    assert violations(table) == [], "in a war"
    assert violations(table.flip()) == [], "after a war"
    for opener in ("choose", "story", "settings", "help"):
        table.find(f'[data-do="{opener}"]').click()
        if opener == "choose":
            table.find("summary").click()
        assert violations(table) == [], opener
        table.press("Close")
    assert violations(table.press("Skip to End").press("Share")) == [], "at the ending"

    table = play(table.page, theme=theme, learn="on", players=3, deal="x").flip("ask")
    assert violations(table) == [], "asking"
    expect(table.press("Tie").find("#hint")).to_be_visible()
    assert violations(table) == [], "explaining"
    table = play(table.page, theme=theme, speed="on", humans=2, cards=WAR, embed="on").flip("slap")
    assert violations(table) == [], "slapping"
    assert violations(table.press("How to Play")) == [], "the help in a frame"
    assert violations(play(table.page, "error", theme=theme, players=9)) == [], "a bad option"


def test_the_theme_follows_the_device_unless_set(play, new_page):
    def paper(scheme, **query):
        page = play(new_page(color_scheme=scheme), **query).page
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    assert paper("dark") == paper("light", theme="dark") != paper("light")
    assert paper("dark", theme="light") == paper("light")


def test_every_control_is_reached_by_tab_with_a_visible_focus(play):
    page = play().page
    reached = []
    for _ in range(8):
        page.keyboard.press("Tab")
        focused = page.locator(":focus")
        expect(focused).to_have_css("outline-style", "solid")
        reached.append(focused.get_attribute("data-do"))
    assert reached == ["choose", "story", "settings", "help", "primary", "auto", "skip", "new"]


def test_keys_act_only_when_they_should(play):
    table = play(deal="x")
    keys = table.page.keyboard
    for modified in ("Control+a", "Alt+a", "Meta+a", "Shift+Space", "Control+Enter"):
        keys.press(modified)
    table.button("Settings").focus()
    keys.press("Enter")
    keys.press("a")
    keys.press("Escape")
    table.reach("ready").find("article a").focus()
    keys.press("a")
    table.page.evaluate("document.activeElement.blur(); scrollTo(0, 900)")
    keys.press("Enter")
    assert (table["round"], table["auto"]) == ("0", "false")
    table.page.evaluate("scrollTo(0, 0)")
    keys.press("a")
    assert table["auto"] == "true"
    keys.press("a")
    table.set("Letter shortcuts", "Off")
    keys.press("a")
    assert table["auto"] == "false"


def test_a_held_key_flips_once(play):
    table = play(deal="x", pace="turbo")
    for _ in range(5):
        table.page.keyboard.down("Enter")
    assert table["round"] == "1"


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_only_transform_and_opacity_move_and_nothing_under_reduced_motion(
    play, new_page, motion, moves
):
    table = play(new_page(reduced_motion=motion), cards=WAR, pace="fast", rounds=1)
    table.page.evaluate("""window.moved = new Set();
      setInterval(() => document.getAnimations().forEach((each) =>
        each.effect.getKeyframes().forEach((frame) => Object.keys(frame).forEach(
          (name) => moved.add(name)))), 20)""")
    table.flip("over")
    moved = set(table.page.evaluate("[...moved]"))
    assert bool(moved) == moves
    timing = {"offset", "computedOffset", "easing", "composite", "pointerEvents"}
    assert moved - timing <= {"transform", "scale", "opacity"}


def test_forced_colours_keep_the_cards_and_the_winners_mark(play, new_page):
    table = play(new_page(forced_colors="active", color_scheme="dark"), cards="KH 2S/QS 3S").flip()
    expect(table.find('[data-card="KH"]')).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(table.find('[data-card="KH"]')).to_have_css("outline-style", "solid")


def test_turbo_neither_flashes_nor_floods_a_screen_reader(play):
    table = play(cards="5S 2S / 3S 6S 4S", pickup="winner", rounds=9000, pace="turbo")
    table.page.evaluate("""window.changes = {cards: [], spoken: []};
      for (const [name, selector] of [["cards", ".spot"], ["spoken", "[role=status]"]])
        new MutationObserver(() => changes[name].push(performance.now()))
          .observe(document.querySelector(selector), {childList: true})""")
    table.press("Auto Play").page.wait_for_function("war.dataset.round > 120")
    changes = table.page.evaluate("changes")
    cards = changes["cards"]
    assert len(cards) > 4
    assert min(fourth - first for first, fourth in zip(cards, cards[3:], strict=False)) > 1000
    assert changes["spoken"] == []
