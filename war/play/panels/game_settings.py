"""What the chooser asks once a game is picked: Timed War's minutes, and Speed War's computer."""

from war.messages import _
from war.options.checked import Rules
from war.options.games import BY_KEY, NamedGame
from war.play.commands import Command
from war.play.panels.dialog import field_for
from war.play.views.blocks import Block, Buttons, Fields, Paragraph, Subheading, Tile, Tiles
from war.play.views.button import Button
from war.text.options import label, value_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit

# These are the keys of the games that ask for something, each with the option that it asks for.
SETTING_OF = {"timed": "minutes", "speed": "cpu"}
_OWN_MINUTES = str(BY_KEY["timed"].given_rules["minutes"])
_MINUTES_OFFERED = (2, 5, 10, 20)
_LEVELS = (("easy", "chick"), ("medium", "rabbit"), ("hard", "tiger"))


def usual_settings(table: Rules) -> dict[str, str]:
    """Return what the fields hold at first: the table's settings, or else the games' own."""
    minutes = table.text("minutes") if table.minutes else _OWN_MINUTES
    return {"minutes": minutes, "cpu": table.cpu}


def blocks_to_ask(game: NamedGame, visit: Visit) -> list[Block]:
    """Return a page on which one press answers and deals."""
    blocks: list[Block] = [Paragraph(text=_(game.blurb))]
    if SETTING_OF[game.key] == "minutes":
        return blocks + _minutes(visit)
    return blocks + _levels(visit.rules)


def _minutes(visit: Visit) -> list[Block]:
    tiles = [
        Tile(
            title=_("{minutes} min", minutes=minutes),
            command=Command("pick-setting", str(minutes)),
            is_current=minutes == visit.rules.minutes,
        )
        for minutes in _MINUTES_OFFERED
    ]
    deal = Button(label=_("Play"), command=Command("deal"), is_enabled=visit.may_deal)
    field = field_for("minutes", on_enter=deal.command)
    field.label = _("Minutes")
    field.help = ""
    field.hint = _OWN_MINUTES
    return [
        Tiles(tiles=tiles, style="settings"),
        Fields(fields=[field]),
        Buttons(buttons=[deal], has_primary=True),
    ]


def _levels(table: Rules) -> list[Block]:
    tiles = [
        Tile(
            title=value_name(level),
            art=art,
            command=Command("pick-setting", level),
            is_current=table.speed and level == table.cpu,
        )
        for level, art in _LEVELS
    ]
    return [
        Subheading(text=label("cpu")),
        Tiles(tiles=tiles, style="settings"),
    ]
