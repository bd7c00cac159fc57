"""Turns the game's declared options into command-line arguments, and reads their values."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

import click

from war import OptionError, Options
from war.options.declared import BY_NAME, OPTIONS, from_query
from war.options.kinds import Limit, Option, Switch, read_number, tidy
from war.play.page.address import without_closing_marks
from war.text.options import help_line

MOST_GAMES = 10**12
# The page's forms do not offer these options, so the page has no help text for them.
EXTRA_HELP = {
    "deal": "Any text. One code is always the same game.",
    "cards": "A starting position, top card first: 'AS KH / 2C TD'.",
}

# static/boot/address.js repairs a link with the same two patterns, before Python has started.
_HTML_AMPERSAND = re.compile(r"&(amp(;|%3B)|#0*38;|#x26;)+", re.IGNORECASE)
_SECOND_QUESTION_MARK = re.compile(r"\?(?=[\w-]+=)", re.ASCII)


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Decorates a command with an argument for each of the game's options."""
    # Decorators apply from the bottom up, so the last option is added first.
    for option in reversed(OPTIONS):
        switch_settings: dict[str, Any] = {}
        if isinstance(option, Switch):
            # A switch may be given a value, and means "on" without one.
            switch_settings = {"is_flag": False, "flag_value": "on"}
        add_option = click.option(
            f"--{option.name}",
            metavar=_metavar(option),
            help=_help_text(option),
            hidden=option.page_only,
            multiple=True,
            **switch_settings,
        )
        command = add_option(command)
    return command


def read_options(arguments: dict[str, tuple[str, ...]], link: str | None = None) -> Options:
    """Returns the options of `link`, overridden by those on the command line."""
    typed = []
    for name, values in arguments.items():
        if values and BY_NAME[name].page_only:
            raise click.UsageError(f"Option “{name}” is for the page only.")
        for value in values:
            typed.append((name, value))
    try:
        from_link = from_query(_query_of(link))
        options = Options(None, **(from_link | from_query(typed)))
    except OptionError as error:
        raise click.UsageError(str(error)) from error
    if link is not None and not (options.deal or options.cards):
        click.echo("The link names no deal, so this is a fresh game under its rules.", err=True)
    if options.minutes:
        click.echo("The link's time limit is left out: only the page has a clock.", err=True)
    if options.learn and options.questions:
        click.echo("The link's question limit is left out: only the page asks any.", err=True)
    return Options(options, minutes=None)


def read_game_count(text: str) -> int:
    count = read_number(tidy(text), whole=True)
    if count is None or not 1 <= count <= MOST_GAMES:
        message = f"it accepts a whole number from 1 to {MOST_GAMES:,}."
        raise click.BadParameter(message, param_hint="--games")
    return int(count)


def _metavar(option: Option) -> str:
    """Returns what stands for the option's value in `--help`."""
    if isinstance(option, Switch):
        return ""
    if isinstance(option, Limit):
        return "N"
    if option.choices():
        return "|".join(option.choices())
    return "TEXT"


def _help_text(option: Option) -> str:
    if option.page_only:
        return ""
    text = EXTRA_HELP.get(option.name) or help_line(option.name)
    if option.choices() and not isinstance(option, Switch):
        text += f"  [default: {option.default}]"
    return text


def _query_of(link: str | None) -> list[tuple[str, str]]:
    """Returns the names and values in a link's query."""
    if link is None:
        return []
    # A link may be pasted from a mail, in angle brackets, or from an iframe's HTML.
    address = _HTML_AMPERSAND.sub("&", link.strip().strip("<>")).partition("#")[0]
    if not any(mark in address for mark in ("?", "=", "://")):
        raise click.UsageError("LINK must be a game's address, such as …/war/?deal=k3v9.")
    query = _SECOND_QUESTION_MARK.sub("&", address.split("?", 1)[-1])
    return without_closing_marks(parse_qsl(query, keep_blank_values=True))
