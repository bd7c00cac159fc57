"""Mixing any options."""

from war.engine.values import OptionError
from war.messages import _
from war.options.checked import Rules
from war.options.declared import RULES
from war.play.panels.form import Form
from war.play.views.blocks import Block, Buttons
from war.play.views.table import Button, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.page.visit import Visit
    from war.play.terms import Action


class HouseRules(Form):
    def __init__(self, visit: Visit, close: Action) -> None:
        super().__init__(visit, close)
        self.fill_from(visit.rules, RULES)

    def act(self, name: str, value: str) -> None:
        if name != "deal":
            return
        try:
            self.deal(Rules(None, **{name: self.values[name] for name in self.shown(RULES)}))
        except OptionError as error:
            self.refuse(error)

    def view(self) -> Panel:
        label = _("Deal with These Rules")
        deal = Button(label=label, command="dialog deal", is_enabled=self.visit.may_deal)
        back = Button(label=_("Back"), command="choose")
        blocks: list[Block] = [self.fields(RULES, deal.command)]
        blocks += self.refusal() + [Buttons(buttons=[deal, back], has_primary=True)]
        return Panel(key="house-rules", title=_("House Rules"), blocks=blocks, values=self.values)
