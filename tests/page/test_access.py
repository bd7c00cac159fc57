import pytest
from playwright.sync_api import expect

from tests.positions import SIX_WARS, WAR
from war.site.sources import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
# In place of axe's timeouts, which would never ring while the page's clock is stopped.
AT_ONCE = "(action, delay) => scheduler.postTask(action, {delay: delay ?? 0})"
RUN_AXE = """async () => {
  const {violations} = await axe.run({
    rules: {"target-size": {enabled: true}},
    resultTypes: ["violations"],
  });
  return violations.map((v) => [v.id, ...v.nodes.map((node) => node.html.slice(0, 120))]);
}"""


def violations(table):
    if not table.page.evaluate("'axe' in window"):
        table.page.evaluate(f"(setTimeout => {{ {AXE} }})({AT_ONCE}); 0")
    return table.page.evaluate(RUN_AXE)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_a_game(sit, new_page, theme):
    table = sit(new_page(clock=True, reduced_motion="reduce"), theme=theme, cards=SIX_WARS)
    assert violations(table) == [], "on arrival"
    expect(table.press("Flip Card").wait(2000).find("#news")).to_be_visible()
    assert violations(table) == [], "in a war"
    assert violations(table.keys("Space").wait_for("ready")) == [], "after a war"
    table.page.clock.resume()
    for opener in ("Story of the Game", "Settings", "How to Play"):
        assert violations(table.press(opener)) == [], opener
        table.keys("Escape")
    assert violations(table.open_chooser()) == [], "choosing"
    assert violations(table.press("Lessons")) == [], "choosing a lesson"
    table.press("Back").press("House Rules").dialog.get_by_label("Round limit").fill("many")
    assert violations(table.press("Deal with These Rules")) == [], "house rules, refused"
    table.keys("Escape").press("Skip to End").press("Share")
    assert violations(table) == [], "at the ending"
    table.press("Play Again").flip().press("New Game")
    expect(table.button("Continue Last Game")).to_be_visible()
    assert violations(table) == [], "offering the last game"

    table = sit(table.page, theme=theme, speed="on", humans=2, cards=WAR, embed="on")
    assert violations(table.press("Flip Card").wait_for("slap")) == [], "slapping"
    assert violations(table.press("How to Play")) == [], "the help in a frame"
    assert violations(sit(table.page, "error", theme=theme, players=9)) == [], "a bad option"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_a_lesson(play, new_page, theme):
    page = new_page(reduced_motion="reduce")
    table = play(page, theme=theme, learn="on", players=3, deal="x").complete().flip("ask")
    assert violations(table) == [], "asking"
    expect(table.press("Tie").find("#hint")).to_be_visible()
    assert violations(table) == [], "explaining"
    expect(table.open_chooser().press("Make a Lesson").find("[data-qr] svg")).to_be_visible()
    assert violations(table) == [], "making a lesson"

    lesson = {"learn": "on", "math": "add", "ask": "answer", "questions": 1, "humans": 2}
    table = play(page, theme=theme, cards="3S 4S / 2H 9H", **lesson).complete().flip("answer")
    assert violations(table) == [], "the keypad"
    assert violations(table.keys("1", "Enter", "1", "Enter")) == [], "telling"
    assert violations(table.press("Story of the Game")) == [], "the report so far"
    table.press("Close").keys("7", "Enter", "1", "1", "Enter", "2").reach("over")
    assert violations(table) == [], "the result"
    assert violations(table.press("Settings")) == [], "the lessons that are kept"


def test_the_theme_follows_the_device_unless_set(play, new_page):
    page = new_page()

    def background(scheme, **query):
        page.emulate_media(color_scheme=scheme)
        play(page, **query)
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background("light")
    dark = background("dark")
    assert light != dark
    assert background("light", theme="dark") == dark
    assert background("dark", theme="light") == light


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_only_transform_and_opacity_move_and_nothing_under_reduced_motion(
    sit, new_page, motion, moves
):
    table = sit(new_page(clock=True, reduced_motion=motion), cards=WAR, pace="fast", rounds=1)
    table.page.evaluate("""window.moved = new Set();
      window.look = () => document.getAnimations().forEach((each) =>
        each.effect.getKeyframes().forEach((frame) => Object.keys(frame).forEach(
          (name) => moved.add(name))));
      setInterval(look, 20)""")
    table.press("Flip Card").wait_for("over").wait(100)
    moved = set(table.page.evaluate("[...moved]"))
    assert bool(moved) == moves
    timing = {"offset", "computedOffset", "easing", "composite", "pointerEvents"}
    assert moved - timing <= {"transform", "translate", "scale", "opacity"}


def test_forced_colours_keep_the_cards_and_the_winners_mark(play, new_page):
    table = play(new_page(forced_colors="active", color_scheme="dark"), cards="KH 2S/QS 3S").flip()
    expect(table.find('[data-card="KH"]')).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(table.find('[data-card="KH"]')).to_have_css("outline-style", "solid")


def test_turbo_neither_flashes_nor_floods_a_screen_reader(sit):
    table = sit(cards="5S 2S / 3S 6S 4S", pickup="winner", rounds=9000, pace="turbo").flip().flip()
    table.page.evaluate("""window.changes = {cards: [], spoken: []};
      for (const [name, selector] of [["cards", ".cards"], ["spoken", "[role=status]"]])
        new MutationObserver(() => changes[name].push(performance.now()))
          .observe(document.querySelector(selector), {childList: true})""")
    assert int(table.press("Auto Play").wait(3500)["round"]) > 120
    changes = table.page.evaluate("changes")
    cards = changes["cards"]
    assert len(cards) > 4
    assert min(fourth - first for first, fourth in zip(cards, cards[3:], strict=False)) > 1000
    assert changes["spoken"] == []
