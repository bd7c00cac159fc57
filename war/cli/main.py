"""Declares the `war` commands and their arguments.

Each command imports its module only when it runs, so that `--help` stays quick.
"""

import io
import sys
from pathlib import Path
from typing import Any

import click

from war.cli.arguments import game_options, read_game_count, read_options
from war.package import engine_kind
from war.site.sources import RUNTIMES, SiteError

runtime_option = click.option(
    "--runtime",
    type=click.Choice(RUNTIMES, case_sensitive=False),
    default="micropython",
    show_default=True,
    help="The Python interpreter that the page runs on.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")


class Commands(click.Group):
    """Runs `serve` when no command is named, and reports expected errors without a traceback."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0].lower().startswith(("--port", "--no-open", "--runtime")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click itself exits quietly when a pipe is closed.
        except (OSError, SiteError) as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=Commands,
    context_settings={"token_normalize_func": str.lower, "help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="war", message=f"%(prog)s %(version)s, {engine_kind()} engine")
def main() -> None:
    """The card game War. With no command, serves the game and opens it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would otherwise write to a pipe in its legacy code page.
        sys.stdout.reconfigure(encoding="utf-8")


@main.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 picks a free one.",
)
@click.option("--no-open", is_flag=True, help="Don't open a browser.")
@runtime_option
def serve(port: int, no_open: bool, runtime: str) -> None:
    """Serve the game on this machine."""
    from war.site.serve import run_server

    run_server(port, runtime, open_browser=not no_open)


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--zip", "with_zip", is_flag=True, help="Also write DIR.zip, ready for itch.io.")
@click.option(
    "--config",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="The owner's settings.  [default: DIR/site.toml, if it is there]",
)
@click.option("--url", default="", help="The site's address, if the settings give none.")
@runtime_option
def build(folder: Path, with_zip: bool, config: Path | None, url: str, runtime: str) -> None:
    """Write the game as a static site into DIR."""
    from war.site.build import build_site

    build_site(folder, runtime, with_zip, config, url)


@main.command()
@click.argument("link", required=False)
@game_options
@json_option
def replay(link: str | None, as_json: bool, **given: tuple[str, ...]) -> None:
    """Print one whole game, round by round.

    LINK is a game's address, in place of options.
    """
    from war.cli.replay import print_game

    print_game(read_options(given, link), as_json)


@main.command()
@game_options
@click.option(
    "--games",
    metavar="N",
    default="10,000",
    show_default=True,
    help="How many games to play.",
)
@click.option("--workers", type=click.IntRange(1, 256), help="Processes.  [default: every core]")
@json_option
def simulate(games: str, workers: int | None, as_json: bool, **given: tuple[str, ...]) -> None:
    """Play many games and report how long they take."""
    from war.cli.simulate import simulate_and_report

    simulate_and_report(read_options(given), read_game_count(games), workers, as_json)
