"""Looks for text that is clipped, covered or broken, on every screen of the game."""

from urllib.parse import urlencode

from tests.page.table import Table
from tests.positions import SEVEN_WARS, WAR

DOUBLE_WAR = "5S 2S 3S 4S 9S 6S 7S 8S TS AS / 5H AH 3H 4H 9H 6H 7H 8H JH KH"
FOUR_AT_WAR = "9S 2S 3S 4S AS 8S / 9H 2H 3H 4H KH 8H / 9D 2D 3D 4D QD / 9C 2C 3C AC JC 5C"

FAULTS = r"""(keepsWordsWhole) => {
  const faults = [], page = document.documentElement;
  const layer = document.querySelector("dialog[open], #ending:not([hidden])")
    ?? (war.dataset.state === "error" ? trouble : war);
  const name = (text) => JSON.stringify(text.data.trim().slice(0, 30));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const holds = (outer, a, down) => a.left > outer.left - 1.5 && a.right < outer.right + 1.5
    && (!down || (a.top > outer.top - 1.5 && a.bottom < outer.bottom + 1.5));
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const lines = [], walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const parent = text.parentElement, range = new Range();
    if (!text.data.trim() || parent.closest(".unseen, option, .stacked i, .stake")) continue;
    if (!parent.checkVisibility({visibilityProperty: true})) continue;
    for (const {0: word, index} of keepsWordsWhole ? text.data.matchAll(/\p{L}+/gu) : []) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`"${word}" is broken across lines`);
    }
    range.selectNode(text);
    for (const {left, right, top, height} of range.getClientRects())  // less the room for accents
      lines.push({text, parent, left, right, top: top + height / 5, bottom: top + height * 0.8});
  }
  const solid = ".card, .pile, .badge, .portrait, button, #banner, #pot";
  const covers = [...layer.querySelectorAll(solid)]
    .filter((each) => each.checkVisibility() && !each.closest(".leading"))
    .map((each) => [each, each.getBoundingClientRect()]);
  for (const line of lines) {
    const {text, parent} = line, isStuck = !!parent.closest(".leading");
    const scrolls = parent.closest(".sheet");
    const box = parent.closest("button,.card,.count,.seat,.sheet,.sum,#hint,#caption,#lane,#war");
    if (!holds(box.getBoundingClientRect(), line, !box.matches(".sheet")))
      faults.push(`${name(text)} spills out of ${box.id || box.className || box.localName}`);
    if (line.left < 0 || line.right > innerWidth) faults.push(`${name(text)} is off the screen`);
    // What scrolls may pass under the heading and the last buttons.
    const isLevelWith = (other) => other.closest(".sheet") === scrolls
      && !!other.closest(".leading") === isStuck;
    for (const other of lines)
      if (other.text !== text && isLevelWith(other.parent) && overlap(line, other))
        faults.push(`${name(text)} overlaps ${name(other.text)}`);
    for (const [each, rect] of covers)
      if (!each.contains(parent) && isLevelWith(each) && overlap(line, rect)
          && !(parent.closest(".badge") && each.matches(".card, .pile")))
        faults.push(`${name(text)} is under ${each.id || each.className || each.localName}`);
  }
  for (const [each, rect] of covers)
    if (each.localName === "button" && Math.min(rect.width, rect.height) < 43.5)
      faults.push(`${each.id || each.dataset.do} is small`);
  const large = covers.filter(([each]) => each.matches(".card, .pile, #banner, #pot, button"));
  for (const [first, a] of large) for (const [second, b] of large)
    if (first !== second && overlap(a, b) && !first.closest(".sheet") && !second.closest(".sheet"))
      faults.push(`${first.id || first.className} overlaps ${second.id || second.className}`);
  return [...new Set(faults)];
}"""


def faults_at(page, size, whole_words=False):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return page.evaluate(FAULTS, whole_words)


def screens(page, address):
    """Brings up each screen in turn and names it. It goes by commands, so any language will do."""

    def open_game(state="ready", **query):
        page.goto(f"{address}?{urlencode(query)}")
        table = Table(page).reach(state)
        page.wait_for_function("[...document.fonts].some((font) => font.status === 'loaded')")
        return table

    def at(**query):
        return open_game(pace="turbo", deal="x", **query)

    def do(table, command, state=None):
        table.find(f'[data-do="{command}"]').first.dispatch_event("click")
        return table.reach(state) if state else table

    yield "arrival", at()
    table = do(at(cards=DOUBLE_WAR), "flip", "ready")
    yield "a double war", table
    for dialog in ("story", "settings", "help", "choose"):
        yield dialog, do(table, dialog, "paused")
    yield "house rules", do(table, "house-rules")
    yield "make a lesson", do(do(table, "choose"), "make-lesson")
    table = do(do(table, "close"), "new")
    table.find("#continue").wait_for()
    yield "continue", table
    yield "continue, after a flip", do(table, "flip", "ready")
    yield "unfinished games", do(table, "choose", "paused")
    table = do(do(open_game(speed="on", players=4), "flip"), "pause", "paused")
    table.find("#continue").wait_for()
    yield "continue, in a pause", table
    yield "seven wars", do(do(at(cards=SEVEN_WARS), "flip", "over"), "share")
    yield "four at war", do(at(cards=FOUR_AT_WAR, minutes=5, pickup="seat"), "flip", "ready")
    yield "three adding", do(at(players=3, math="add", down=1), "flip", "ready")
    yield "one of two has turned", do(at(humans=2), "turn 1")
    table = do(at(humans=2, speed="on", cards=WAR), "flip", "slap")
    yield "two may slap", table
    yield "paused", do(table, "pause", "paused")

    lesson = {"learn": "on", "questions": 1}
    table = at(math="add", ask="answer", humans=2, negatives="on", cards="3S 4H / 2H 9H", **lesson)
    yield "a sum", do(table, "flip", "answer")
    yield "a wrong sum", do(do(table, "type 8"), "type enter")
    table = at(math="multiply", ask="answer", negatives="on", cards="TD TH / 2H 9H", **lesson)
    yield "a long sum", do(table, "flip", "answer")
    table = do(at(players=4, math="fraction", **lesson), "flip", "ask")
    yield "four fractions, explained", do(table, "answer tie")
    table = do(do(at(cards="7S 2S / AH 3H", **lesson), "flip", "ask"), "answer 0")
    yield "ranks, explained", table
    yield "a lesson's result", do(table, "answer 1", "over")
    table = do(at(cards="7S 2S / AH 3H", humans=2, **lesson), "flip", "ask")
    yield "two pupils' result", do(table, "answer 1", "over")
    yield "a refused link", open_game(state="error", humans=9)
