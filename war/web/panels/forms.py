"""Makes the HTML of a panel's form controls: text fields, lists and radio buttons."""

from war.web.browser.commands import command_attributes
from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.blocks import Field, Fields, Radios

    Values = dict[str, str]  # the value of each of a panel's fields, by its name


def fields(block: Fields, values: Values) -> str:
    drawn = [_field(field, values.get(field.name, "")) for field in block.fields]
    return f'<div class="fields">{"".join(drawn)}</div>'


def radios(block: Radios, values: Values) -> str:
    field = block.field
    choices = []
    for value, label in field.choices:
        control = _radio_button(field.name, value, values)
        picture = value if block.as_pictures else ""
        choices.append(_labelled_choice(control, label, picture))
    return (
        f"<fieldset><legend>{escape(field.label)}</legend>"
        f'<div class="choices">{"".join(choices)}</div>{_help(field)}</fieldset>'
    )


def _field(field: Field, value: str) -> str:
    control = _select(field, value) if field.choices else _text_input(field, value)
    return (
        f'<div class="field" data-field="{field.name}"><label><span>{escape(field.label)}</span>'
        f"{control}{_help(field)}</label></div>"
    )


def _select(field: Field, value: str) -> str:
    attributes = _common_attributes(field)
    if field.needs_confirming:
        attributes += " data-needs-confirming"
    options = []
    for choice, label in field.choices:
        selected = " selected" if choice == value else ""
        options.append(f'<option value="{choice}"{selected}>{escape(label)}</option>')
    return f"<select {attributes}>{''.join(options)}</select>"


def _text_input(field: Field, value: str) -> str:
    return (
        f'<input type="text" {_common_attributes(field)} inputmode="{field.keypad}" '
        f'value="{escape(value)}" placeholder="{escape(field.hint)}" '
        'autocomplete="off" maxlength="80" dir="auto">'
    )


def _common_attributes(field: Field) -> str:
    attributes = f'name="{field.name}"'
    if field.command:
        attributes += " " + command_attributes(field.command, "data-enter")
    return attributes


def _help(field: Field) -> str:
    return f"<small>{escape(field.help)}</small>" if field.help else ""


def _radio_button(name: str, value: str, values: Values) -> str:
    checked = " checked" if values.get(name) == value else ""
    return f'<input type="radio" name="{name}" value="{value}"{checked}>'


def _labelled_choice(control: str, label: str, picture: str) -> str:
    """Wrap an input in its label. With a picture, the text is kept only for screen readers."""
    image = f'<i class="art" data-art="{picture}"></i>' if picture else ""
    text_class = "unseen" if picture else ""
    return (
        f'<label class="check">{control}{image}'
        f'<span class="{text_class}">{escape(label)}</span></label>'
    )
