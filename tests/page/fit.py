"""Looks for text that is clipped, covered or broken on the screen that is showing."""

FIND_FAULTS = r"""(keepsWordsWhole) => {
  const TOLERANCE = 1.5;  // pixels
  const SMALLEST_BUTTON = 43.5;
  const SOLID = ".card:not(.gone), .pile, .note, .portrait, button, #banner, #lead";
  const NEVER_OVERLAPPING = ".card, .pile, .note, .portrait, button, #banner, #lead";
  const TEXT_BOXES = "button, .card, .count, .note, .seat, .sheet, .sum, #hint, #caption, #war";
  const UNCHECKED_TEXT = "option, .stacked i, .card.covered, .card.gone";
  const faults = new Set();

  const quote = (text) => JSON.stringify(text.data.trim().slice(0, 30));
  const nameOf = (element) => element.id || element.className || element.localName;

  function overlap(first, second) {
    const across = Math.min(first.right, second.right) - Math.max(first.left, second.left);
    const down = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top);
    return across > TOLERANCE && down > TOLERANCE;
  }

  function frontLayer() {
    const panel = document.querySelector("dialog[open], #ending:not([hidden])");
    if (panel) return panel;
    return war.dataset.state === "error" ? trouble : war;
  }

  function visibleTexts(layer) {
    const texts = [];
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (!text.data.trim() || text.parentElement.closest(UNCHECKED_TEXT)) continue;
      const isForScreenReader = getComputedStyle(text.parentElement).clipPath !== "none"
        || text.parentElement.closest(".unseen");
      if (isForScreenReader) continue;
      if (text.parentElement.checkVisibility({visibilityProperty: true})) texts.push(text);
    }
    return texts;
  }

  // The top and bottom fifths of a line are room for accents, so they are left out of its box.
  function linesOf(text) {
    const range = new Range();
    range.selectNode(text);
    return [...range.getClientRects()].map(({left, right, top, height}) => ({
      text,
      parent: text.parentElement,
      box: {left, right, top: top + height * 0.2, bottom: top + height * 0.8},
    }));
  }

  function solidsIn(layer) {
    return [...layer.querySelectorAll(SOLID)]
      .filter((element) => element.checkVisibility({visibilityProperty: true}))
      .filter((element) => !element.closest(".leading"))
      .map((element) => ({element, box: element.getBoundingClientRect()}));
  }

  // What scrolls in a sheet may pass under its heading and under its last buttons.
  function scrollTogether(first, second) {
    return first.closest(".sheet") === second.closest(".sheet")
      && Boolean(first.closest(".leading")) === Boolean(second.closest(".leading"));
  }

  // One seat's cards in a war lie over each other, and so do those of a pot that has been taken.
  function inOneFan(first, second) {
    if (!first?.matches(".card") || !second.matches(".card")) return false;
    return first.parentElement === second.parentElement
      || (first.matches(".taken") && second.matches(".taken"));
  }

  function checkWordsAreWhole(text) {
    const range = new Range();
    for (const match of text.data.matchAll(/\p{L}+/gu)) {
      const word = match[0];
      range.setStart(text, match.index);
      range.setEnd(text, match.index + word.length);
      if (range.getClientRects().length > 1) faults.add(`"${word}" is broken across lines`);
    }
  }

  function checkLineIsInside({text, parent, box}) {
    const holder = parent.closest(TEXT_BOXES);
    const outer = holder.getBoundingClientRect();
    const fitsAcross = box.left > outer.left - TOLERANCE && box.right < outer.right + TOLERANCE;
    const fitsDown = box.top > outer.top - TOLERANCE && box.bottom < outer.bottom + TOLERANCE;
    const scrolls = holder.matches(".sheet");
    if (!fitsAcross || !(fitsDown || scrolls))
      faults.add(`${quote(text)} spills out of ${nameOf(holder)}`);
    if (box.left < 0 || box.right > innerWidth) faults.add(`${quote(text)} is off the screen`);
  }

  function checkLineIsUncovered({text, parent, box}, lines, solids) {
    for (const other of lines) {
      if (other.text !== text && overlap(box, other.box) && scrollTogether(parent, other.parent))
        faults.add(`${quote(text)} overlaps ${quote(other.text)}`);
    }
    for (const solid of solids) {
      if (!overlap(box, solid.box) || solid.element.contains(parent)) continue;
      if (inOneFan(parent.closest(".card"), solid.element)) continue;
      if (scrollTogether(parent, solid.element))
        faults.add(`${quote(text)} is under ${nameOf(solid.element)}`);
    }
  }

  function checkButtonSizes(solids) {
    for (const {element, box} of solids) {
      if (element.localName === "button" && Math.min(box.width, box.height) < SMALLEST_BUTTON)
        faults.add(`${element.id || element.textContent} is small`);
    }
  }

  function checkSolidsAreApart(solids) {
    const onTable = solids.filter(
      ({element}) => element.matches(NEVER_OVERLAPPING) && !element.closest(".sheet"));
    for (const first of onTable) {
      for (const second of onTable) {
        if (first === second || inOneFan(first.element, second.element)) continue;
        if (overlap(first.box, second.box))
          faults.add(`${nameOf(first.element)} overlaps ${nameOf(second.element)}`);
      }
    }
  }

  const layer = frontLayer();
  const texts = visibleTexts(layer);
  const lines = texts.flatMap(linesOf);
  const solids = solidsIn(layer);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (keepsWordsWhole) texts.forEach(checkWordsAreWhole);
  for (const line of lines) {
    checkLineIsInside(line);
    checkLineIsUncovered(line, lines, solids);
  }
  checkButtonSizes(solids);
  checkSolidsAreApart(solids);
  return [...faults];
}"""
AFTER_NEXT_LAYOUT = """() => new Promise((done) => {
  const observer = new ResizeObserver(() => { observer.disconnect(); done() });
  observer.observe(document.body);
})"""


def faults_at(page, size, whole_words=False):
    """Resizes the page and lists what does not fit. With `whole_words`, no word may be broken."""
    width, height = size
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(AFTER_NEXT_LAYOUT)  # The cards are laid out anew once the felt has its size.
    return page.evaluate(FIND_FAULTS, whole_words)
