"""Makes the HTML of each kind of block in a panel.

Each block becomes exactly one element, and its text is always escaped. The attribute
`data-notable` asks the sheet to scroll a block into view when it is added.
"""

import war.play.views.blocks as blocks
import war.web.panels.forms as forms
import war.web.panels.tiles as tiles
from war.web.browser.commands import command_attributes
from war.web.browser.dom import escape, find
from war.web.panels.chart import chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from war.play.views.button import Button
    from war.web.panels.forms import Values


def markup_of(block: blocks.Block, values: Values) -> str:
    """Return the HTML of a block. A form's controls start with the values in `values`."""
    kind = type(block)
    if kind in _FORM_MARKUP:
        return _FORM_MARKUP[kind](block, values)
    return _MARKUP[kind](block)


def _subheading(block: blocks.Subheading) -> str:
    return f"<h3>{escape(block.text)}</h3>"


def _paragraph(block: blocks.Paragraph) -> str:
    return f'<p class="{block.style}">{escape(block.text)}</p>'


def _refusal(block: blocks.Refusal) -> str:
    return f'<p class="refusal" role="alert" data-notable>{escape(block.text)}</p>'


def _manual(_block: blocks.Manual) -> str:
    return f"<div>{find('#manual').innerHTML}</div>"


def _bullets(block: blocks.Bullets) -> str:
    items = [f"<li>{escape(item)}</li>" for item in block.items]
    return f"<ul>{''.join(items)}</ul>"


def _pairs(block: blocks.Pairs) -> str:
    rows = [
        f"<div><dt>{escape(term)}</dt><dd>{escape(meaning)}</dd></div>"
        for term, meaning in block.pairs
    ]
    return f'<dl class="{block.style}">{"".join(rows)}</dl>'


def _buttons(block: blocks.Buttons) -> str:
    buttons = [
        _button(button, is_primary=block.has_primary and index == 0)
        for index, button in enumerate(block.buttons)
    ]
    classes = "actions leading" if block.has_primary else "actions"
    return f'<div class="{classes}">{"".join(buttons)}</div>'


def _button(button: Button, is_primary: bool) -> str:
    css_class = "primary" if is_primary else ""
    disabled = "" if button.is_enabled else ' aria-disabled="true"'
    return (
        f'<button class="{css_class}" {command_attributes(button.command)}{disabled}>'
        f"{escape(button.label)}</button>"
    )


def _verdict(block: blocks.Verdict) -> str:
    pictures = []
    for portrait in block.portraits:
        crown = '<i class="art" data-art="crown"></i>' if portrait.is_crowned else ""
        pictures.append(
            f'<i class="portrait of-{portrait.seat}" data-art="{portrait.art}">{crown}</i>'
        )
    for index in range(block.most_stars):
        star_classes = "art" if index < block.stars else "art unearned"
        pictures.append(f'<i class="{star_classes}" data-art="star"></i>')
    return (
        f'<header class="verdict"><div class="faces">{"".join(pictures)}</div>'
        f'<h2 id="verdict">{escape(block.text)}</h2><p>{escape(block.story)}</p></header>'
    )


def _link(block: blocks.Link) -> str:
    label_attribute = "" if block.is_lesson else " data-notable"
    input_attribute = " data-lesson-link" if block.is_lesson else ""
    return (
        f'<label class="link"{label_attribute}><span>{escape(block.about)}</span>'
        f'<input readonly dir="ltr" value="{escape(block.address)}"{input_attribute}></label>'
    )


def _text_to_copy(block: blocks.TextToCopy) -> str:
    return (
        f'<label class="link" data-notable><span>{escape(block.about)}</span>'
        f'<textarea readonly rows="4">{escape(block.text)}</textarea></label>'
    )


def _qr_code(block: blocks.QrCode) -> str:
    """Return an empty placeholder, which qr.py fills in."""
    return (
        f'<div data-qr="{escape(block.address)}" role="img" aria-label="{escape(block.label)}" '
        f'data-failure="{escape(block.failure)}"></div>'
    )


_MARKUP: dict[type, Callable[[Any], str]] = {
    blocks.Subheading: _subheading,
    blocks.Paragraph: _paragraph,
    blocks.Refusal: _refusal,
    blocks.Manual: _manual,
    blocks.Chart: chart,
    blocks.Bullets: _bullets,
    blocks.Pairs: _pairs,
    blocks.Buttons: _buttons,
    blocks.Switch: tiles.switch,
    blocks.Tiles: tiles.tiles,
    blocks.Subjects: tiles.subjects,
    blocks.Folders: tiles.folders,
    blocks.Verdict: _verdict,
    blocks.Link: _link,
    blocks.TextToCopy: _text_to_copy,
    blocks.KeptGames: tiles.kept_games,
    blocks.QrCode: _qr_code,
}
_FORM_MARKUP: dict[type, Callable[[Any, Values], str]] = {
    blocks.Fields: forms.fields,
    blocks.Radios: forms.radios,
}
