"""Makes the HTML of the chooser's blocks: tiles, subjects, folders, kept games and its switch."""

from war.web.browser.commands import command_attributes
from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from war.play.views.blocks import Folders, KeptGames, Subject, Subjects, Switch, Tile, Tiles


def switch(block: Switch) -> str:
    state = "true" if block.is_on else "false"
    return (
        f'<button class="switch" role="switch" aria-checked="{state}" '
        f"{command_attributes(block.command)}>{_pictures(block.pictures)}"
        f'<span>{escape(block.label)}</span><i class="track"></i></button>'
    )


def tiles(block: Tiles) -> str:
    drawn = [_tile(tile) for tile in block.tiles]
    return f'<div class="tiles {block.style}">{"".join(drawn)}</div>'


def subjects(block: Subjects) -> str:
    drawn = [_subject(subject, block.game_label) for subject in block.subjects]
    return f'<div class="subjects">{"".join(drawn)}</div>'


def folders(block: Folders) -> str:
    buttons = [
        f"<button {command_attributes(folder.command)}>{_pictures(folder.pictures)}"
        f"<b>{escape(folder.title)}</b></button>"
        for folder in block.folders
    ]
    return f'<div class="folders">{"".join(buttons)}</div>'


def kept_games(block: KeptGames) -> str:
    buttons = [
        f'<button {command_attributes(game.command)} data-unfinished="{escape(game.deal)}">'
        f"<b>{escape(game.title)}</b> <small>{escape(game.details)}</small></button>"
        for game in block.games
    ]
    return f'<div class="kept">{"".join(buttons)}</div>'


def _tile(tile: Tile) -> str:
    picture = _picture(tile.art) if tile.art else ""
    words = f"<b>{escape(tile.title)}</b>"
    age = f' <b class="age">{escape(tile.age)}</b>' if tile.age else ""
    if tile.rule or age:
        words += f" <small>{escape(tile.rule)}{age}</small>"
    return f'<button class="tile" {_attributes(tile)}>{picture}<span>{words}</span></button>'


def _subject(subject: Subject, game_label: str) -> str:
    markup = _tile(subject.lesson)
    if subject.game:
        # A screen reader hears which game this is, since it may not have read the tile beside it.
        name = f"{game_label}: {subject.game.title}"
        markup += (
            f'<button class="just-play" aria-label="{escape(name)}" {_attributes(subject.game)}>'
            f"{escape(game_label)}</button>"
        )
    if subject.other_lessons:
        others = [_tile(lesson) for lesson in subject.other_lessons]
        markup += f'<div class="levels">{"".join(others)}</div>'
    return f'<div class="subject">{markup}</div>'


def _attributes(tile: Tile) -> str:
    current = ' aria-current="true"' if tile.is_current else ""
    return command_attributes(tile.command) + current


def _pictures(names: Sequence[str]) -> str:
    return f'<span class="pictures">{"".join([_picture(name) for name in names])}</span>'


def _picture(name: str) -> str:
    return f'<i class="art" data-art="{name}"></i>'
