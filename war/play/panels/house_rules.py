"""The House Rules dialog, in which the player can mix any rules. The device remembers the mix."""

from war.messages import _
from war.options.checked import Rules
from war.options.declared import RULES
from war.options.errors import OptionError
from war.options.games import named_game
from war.play.commands import Command
from war.play.panels.dialog import back_button
from war.play.panels.form import Form
from war.play.storage.memory import PREFERENCES, Memory
from war.play.views.blocks import Block, Buttons, Panel
from war.play.views.button import Button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit
    from war.play.terms import Action

_STORED_AS = "house_rules"
# How many people play changes from day to day, so it is no part of a mix.
_MIX = [name for name in RULES if name != "humans"]


class HouseRules(Form):
    def __init__(self, visit: Visit, close: Action, humans: str) -> None:
        super().__init__(visit, close, humans)
        # House rules that are on the table come before those of another day.
        mix = _remembered_mix(visit.memory) if named_game(visit.rules) else None
        self.fill_from(mix or visit.rules)

    def given(self) -> dict[str, str]:
        return {name: self.values[name] for name in self.applicable(RULES)}

    def do(self, command: Command) -> None:
        if command.name == "deal":
            rules = self.submit()
            if rules:
                _remember_mix(self.visit.memory, rules)
        elif command.name == "reset-rules":
            self.fill_from(Rules())
        else:
            super().do(command)

    def view(self) -> Panel:
        reset = Button(label=_("Reset"), command=Command("reset-rules"))
        label = _("Deal with These Rules")
        deal = Button(label=label, command=Command("deal"), is_enabled=self.visit.may_deal)
        blocks: list[Block] = [
            self.fields(["humans"] + _MIX, on_enter=deal.command),
            Buttons(buttons=[deal, reset], has_primary=True),
        ]
        return Panel(
            key="house-rules",
            title=_("House Rules"),
            blocks=blocks,
            values=self.values,
            back=back_button(Command("choose")),
            refusals=self.refusals(),
        )


def _remember_mix(memory: Memory, rules: Rules) -> None:
    memory.prefer(_STORED_AS, "&".join([f"{name}={text}" for name, text in rules.query(_MIX)]))


def _remembered_mix(memory: Memory) -> Rules | None:
    """Return the mix that was last dealt, unless what is stored is damaged or refused."""
    stored = memory.read(PREFERENCES).get(_STORED_AS)
    if not isinstance(stored, str):
        return None
    given = {}
    for pair in stored.split("&"):
        name, _sign, text = pair.partition("=")
        if name not in _MIX or not text:
            return None
        given[name] = text
    try:
        return Rules(None, **given)
    except OptionError:
        return None
