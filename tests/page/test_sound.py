import re

import pytest
from playwright.sync_api import expect

from tests.page.stubs import COUNT_NOTES
from tests.positions import WAR
from war.site.parts import source_of

# Every note that the game plays within one task goes into a recording of its own.
RECORD = """window.recordings = [];
let taking;
const recording = () => {
  if (!taking) {
    recordings.push(taking = new OfflineAudioContext(1, 3 * 22050, 22050));
    queueMicrotask(() => { taking = null });
  }
  return taking;
};
window.AudioContext = class {
  state = "running";
  currentTime = 0;
  get destination() { return recording().destination }
  createOscillator() { return recording().createOscillator() }
  createGain() { return recording().createGain() }
  suspend() {}
}"""
MEASURE = """() => Promise.all(recordings.map(async (context) => {
  const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
  const seconds = samples.findLastIndex((sample) => sample > 0.001) / context.sampleRate;
  return [samples.reduce((a, b) => Math.max(a, b)), seconds];
}))"""
LOST_WAR = " / ".join(reversed(WAR.split(" / ")))
# The module needs a browser to be imported, so its effects are counted in its text.
EFFECTS = re.findall(rb'^    "([\w-]+)": ', source_of("war.web.browser.sound"), re.MULTILINE)


@pytest.mark.both_runtimes
def test_sound_is_off_until_asked_for_and_then_remembered(sit, new_page):
    page = new_page(clock=True)
    page.add_init_script(COUNT_NOTES)
    table = sit(page, cards=WAR, pace="fast").press("Flip Card").wait_for("ready", step=1000)
    assert page.evaluate("notes") == 0
    expect(table.press("Sound").button("Sound")).to_have_attribute("aria-pressed", "true")
    table.press("Settings")
    expect(page.get_by_role("group", name="Sound").get_by_label("On")).to_be_checked()
    sit(page, cards=WAR, pace="fast", rounds=1).press("Flip Card").wait_for("over", step=1000)
    notes = page.evaluate("notes")
    assert notes > 10
    table.wait(2000).press("Play Again").wait().press("Sound")
    table.press("Flip Card").wait_for("over", step=1000)
    assert page.evaluate("notes") == notes


def test_every_effect_is_audible_short_and_not_clipped(sit, new_page):
    page, heard = new_page(clock=True, reduced_motion="reduce"), set()
    page.add_init_script(RECORD)

    def listen(keys, **query):
        table = sit(page, sound="on", **query)
        for key in keys.split():
            table.keys(key).wait(1000)
        table.wait_for("over", step=1000)
        heard.update((round(peak, 4), round(s, 3)) for peak, s in page.evaluate(MEASURE))

    listen("a", cards=WAR, rounds=2)
    listen("a", cards=LOST_WAR, rounds=2)
    listen("Space 1 2", learn="on", questions=1, cards="7S / AH")
    listen("Space a x x l", speed="on", humans=2, cards=WAR, rounds=1)
    assert len(heard) == len(EFFECTS)
    for peak, seconds in heard:
        assert 0.05 < peak < 0.9
        assert 0.03 < seconds < 1.5
