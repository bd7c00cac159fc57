"""The chooser and House Rules, as a keyboard, a screen reader and a small phone meet them."""

from playwright.sync_api import expect

DEAL = "Deal with These Rules"


def test_a_small_phone_shows_all_six_tiles_with_their_rules(play, new_page):
    table = play(new_page((320, 480), has_touch=True)).complete().open_chooser()
    tiles = table.find(".tiles button, .folders button")
    expect(tiles).to_have_count(6)
    for tile in tiles.all():
        expect(tile).to_be_in_viewport(ratio=0.95)
    expect(table.dialog.get_by_text("30 rounds, then the most cards wins.")).to_be_visible()
    expect(table.dialog.locator("input, select")).to_have_count(0)


def test_the_focus_goes_to_each_new_page_and_back_to_the_button_that_led_there(play):
    table = play().complete().open_chooser()
    switch = table.dialog.get_by_role("switch", name="Two people on this device")
    expect(table.keys("Tab", "Space").find(":focus")).to_be_checked()
    expect(switch).to_be_focused()
    table.button("Lessons").focus()
    expect(table.keys("Enter").dialog.get_by_role("group", name="Lessons")).to_be_focused()
    expect(table.keys("Shift+Tab", "Shift+Tab").button("Back")).to_be_focused()
    expect(table.keys("Enter").button("Lessons")).to_be_focused()
    table.keys("Enter", "ArrowDown", "ArrowDown", "ArrowRight")
    expect(table.button("Just Play: Number War")).to_be_focused()
    expect(table.keys("Enter").button("Flip Card")).to_be_focused()
    assert table.query == {"math": "compare", "humans": "2"}


def test_a_refusal_is_shown_at_its_field_while_that_is_typed_in(play):
    table = play().open_chooser().press("House Rules")
    field = table.dialog.get_by_label("Round limit")
    message = table.find('[data-field="rounds"] .refusal')
    field.fill("<b>12")
    table.dialog.get_by_label("Jokers").select_option("on")
    table.find("#dialog-body").evaluate("(sheet) => sheet.scrollTo(0, 0)")
    table.press(DEAL)
    expect(field).to_be_focused()
    expect(message).to_be_in_viewport(ratio=0.95)
    expect(field).to_have_accessible_description(message.inner_text())
    expect(table.dialog.get_by_role("alert")).to_contain_text("“<b>12”")

    element = field.element_handle()
    table.keys("Home", "Delete")
    expect(message).to_contain_text("“b>12”")
    expect(table.dialog.get_by_role("alert")).to_have_count(0)
    expect(table.keys("Enter").dialog.get_by_role("alert")).to_have_count(1)
    table.keys("Delete", "Delete")
    expect(message).to_have_count(0)
    expect(field).not_to_have_attribute("aria-invalid", "true")
    assert element.evaluate("(input) => input === document.activeElement")
    assert table.keys("Enter").query == {"jokers": "on", "rounds": "12"}


def test_a_refusal_outlasts_a_change_in_which_fields_are_shown(play):
    table = play().open_chooser().press("House Rules")
    table.dialog.get_by_label("Round limit").fill("x")
    table.press(DEAL).find('[name="speed"]').select_option("on")
    expect(table.find('[name="cpu"]')).to_be_visible()
    expect(table.find('[data-field="rounds"] .refusal')).to_have_count(1)
    expect(table.press("Reset").find(".field .refusal")).to_have_count(0)
    expect(table.dialog.get_by_label("Round limit")).to_have_value("")


def test_the_mix_is_remembered_on_another_visit(play):
    table = play().open_chooser().press("House Rules")
    table.dialog.get_by_label("Cards face down").select_option("2")
    table = play(table.press(DEAL).reach("ready").page).open_chooser().press("House Rules")
    expect(table.dialog.get_by_label("Cards face down")).to_have_value("2")
