"""Each kind of block as one element. Whatever a block says stays text."""

import war.play.panels.blocks as blocks
from war.web.browser.dom import escape, find
from war.web.panels.chart import chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from war.play.view import Button

    Values = dict[str, str]


def markup_of(block: blocks.Block, values: Values) -> str:
    return _MARKUP[type(block)](block, values)


def _art(name: str) -> str:
    return f'<i class="art" data-art="{name}"></i>' if name else ""


def _button(button: Button, is_primary: bool = False) -> str:
    state = "" if button.is_live else ' aria-disabled="true"'
    return (
        f'<button class="{"primary" * is_primary}" data-do="{button.command}"{state}>'
        f"{escape(button.label)}</button>"
    )


def _buttons(block: blocks.Buttons, _values: Values) -> str:
    drawn = [_button(each, block.leads and not n) for n, each in enumerate(block.buttons)]
    return f'<div class="actions{" leading" * block.leads}">{"".join(drawn)}</div>'


def _bullets(block: blocks.Bullets, _values: Values) -> str:
    return f"<ul>{''.join([f'<li>{escape(item)}</li>' for item in block.items])}</ul>"


def _pairs(block: blocks.Pairs, _values: Values) -> str:
    rows = [f"<div><dt>{escape(a)}</dt><dd>{escape(b)}</dd></div>" for a, b in block.pairs]
    return f'<dl class="{block.style}">{"".join(rows)}</dl>'


def _field(field: blocks.Field, values: Values) -> str:
    value = values.get(field.name, "")
    named = f'name="{field.name}"' + ' aria-invalid="true"' * field.is_refused
    if field.choices:
        entries = [
            f'<option value="{choice}"{" selected" * (choice == value)}>{escape(name)}</option>'
            for choice, name in field.choices
        ]
        if field.needs_confirming:
            named += " data-final"
        if field.command:
            named += f' data-enter="{field.command}"'
        control = f"<select {named}>{''.join(entries)}</select>"
    else:
        control = (
            f'<input type="text" {named} inputmode="{field.keypad}" value="{escape(value)}" '
            f'placeholder="{escape(field.hint)}" data-enter="{field.command}" autocomplete="off" '
            'maxlength="80" dir="auto">'
        )
    return (
        f'<label class="field" data-field="{field.name}"><span>{escape(field.label)}</span>'
        f"{control}{_help(field)}</label>"
    )


def _help(field: blocks.Field) -> str:
    return f"<small>{escape(field.help)}</small>" if field.help else ""


def _fields(block: blocks.Fields, values: Values) -> str:
    return f'<div class="fields">{"".join([_field(each, values) for each in block.fields])}</div>'


def _check(kind: str, name: str, value: str, label: str, values: Values, art: str = "") -> str:
    checked = " checked" * (values.get(name) == value)
    return (
        f'<label class="check"><input type="{kind}" name="{name}" value="{value}"{checked}>'
        f'{_art(art)}<span class="{"unseen" * bool(art)}">{escape(label)}</span></label>'
    )


def _radios(block: blocks.Radios, values: Values) -> str:
    field = block.field
    radios = [
        _check("radio", field.name, value, name, values, value if block.as_pictures else "")
        for value, name in field.choices
    ]
    return (
        f"<fieldset><legend>{escape(field.label)}</legend>"
        f'<div class="choices">{"".join(radios)}</div>{_help(field)}</fieldset>'
    )


def _checkboxes(block: blocks.Checkboxes, values: Values) -> str:
    boxes = "".join([_check("checkbox", name, "on", label, values) for name, label in block.boxes])
    boxes = f'<div class="choices">{boxes}</div>'
    return (
        f"<fieldset><legend>{escape(block.label)}</legend>{boxes}</fieldset>"
        if block.label
        else boxes
    )


def _tiles(block: blocks.Tiles, values: Values) -> str:
    def tile(each: blocks.Tile) -> str:
        state = ' aria-current="true"' * each.is_current
        return (
            f'<button data-do="{each.command}" title="{escape(each.blurb)}"{state}>{_art(each.art)}'
            f"<b>{escape(each.title)}</b> <small>{escape(each.length)}</small></button>"
        )

    return f'<div class="tiles">{"".join([tile(each) for each in block.tiles])}</div>'


def _verdict(block: blocks.Verdict, _values: Values) -> str:
    faces = [
        f'<i class="portrait of-{seat}" data-art="{art}" data-mood="{mood}"></i>'
        for seat, art, mood in block.portraits
    ]
    stars = [
        f'<i class="art{" unearned" * (n >= block.stars)}" data-art="star"></i>'
        for n in range(block.most_stars)
    ]
    return (
        f'<header class="verdict{" festive" * block.is_festive}"><div class="faces">'
        f'{"".join(faces + stars)}</div><h2 id="verdict">{escape(block.text)}</h2>'
        f"<p>{escape(block.story)}</p></header>"
    )


def _link(block: blocks.Link, _values: Values) -> str:
    marks = " data-lesson-link" if block.is_lesson else ""
    return (
        f'<label class="link"{" data-notable" * (not block.is_lesson)}>'
        f"<span>{escape(block.about)}</span>"
        f'<input readonly dir="ltr" value="{escape(block.address)}"{marks}></label>'
    )


def _text_to_copy(block: blocks.TextToCopy, _values: Values) -> str:
    return (
        f'<label class="link" data-notable><span>{escape(block.about)}</span>'
        f'<textarea readonly rows="4">{escape(block.text)}</textarea></label>'
    )


def _kept_games(block: blocks.KeptGames, _values: Values) -> str:
    rows = [
        f'<button data-do="{game.command}" data-unfinished="{escape(game.deal)}">'
        f"<b>{escape(game.title)}</b> <small>{escape(game.details)}</small></button>"
        for game in block.games
    ]
    return f'<div class="kept">{"".join(rows)}</div>'


def _qr(block: blocks.QrCode, _values: Values) -> str:
    return (
        f'<div data-qr="{escape(block.address)}" role="img" aria-label="{escape(block.label)}" '
        f'data-failure="{escape(block.failure)}"></div>'
    )


_MARKUP: dict[type, Callable[[Any, Values], str]] = {
    blocks.Subheading: lambda block, _v: f"<h3>{escape(block.text)}</h3>",
    blocks.Paragraph: lambda block, _v: f'<p class="{block.style}">{escape(block.text)}</p>',
    blocks.Refusal: lambda b, _v: (
        f'<p class="refusal" role="alert" data-notable>{escape(b.text)}</p>'
    ),
    blocks.Manual: lambda _b, _v: f"<div>{find('#manual').innerHTML}</div>",
    blocks.Chart: lambda block, _v: chart(block),
    blocks.Bullets: _bullets,
    blocks.Pairs: _pairs,
    blocks.Buttons: _buttons,
    blocks.Fields: _fields,
    blocks.Radios: _radios,
    blocks.Checkboxes: _checkboxes,
    blocks.Tiles: _tiles,
    blocks.Verdict: _verdict,
    blocks.Link: _link,
    blocks.TextToCopy: _text_to_copy,
    blocks.KeptGames: _kept_games,
    blocks.QrCode: _qr,
}
