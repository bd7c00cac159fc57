"""The House Rules dialog, in which the player can mix any rules."""

from war.messages import _
from war.options.checked import Rules
from war.options.declared import RULES
from war.options.errors import OptionError
from war.play.commands import Command
from war.play.panels.form import Form
from war.play.views.blocks import Block, Buttons, Panel
from war.play.views.button import Button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit
    from war.play.terms import Action


class HouseRules(Form):
    def __init__(self, visit: Visit, close: Action) -> None:
        super().__init__(visit, close)
        self.fill_from(visit.rules, RULES)

    def do(self, command: Command) -> None:
        if command.name != "deal":
            super().do(command)
            return
        given = {name: self.values[name] for name in self.applicable(RULES)}
        try:
            self.deal(Rules(None, **given))
        except OptionError as error:
            self.refuse(error)

    def view(self) -> Panel:
        label = _("Deal with These Rules")
        deal = Button(label=label, command=Command("deal"), is_enabled=self.visit.may_deal)
        back = Button(label=_("Back"), command=Command("choose"))
        blocks: list[Block] = [self.fields(RULES, on_enter=deal.command)]
        blocks += self.refusal_blocks()
        blocks.append(Buttons(buttons=[deal, back], has_primary=True))
        return Panel(key="house-rules", title=_("House Rules"), blocks=blocks, values=self.values)
