"""The How to Play dialog, which gives the rules in force and the keys that work under them."""

import war.text.rules as wording
from war.messages import _
from war.play.modes.choice import people_turn_own_cards
from war.play.page.visit import Visit
from war.play.panels.dialog import Dialog
from war.play.views.blocks import Block, Bullets, Manual, Pairs, Panel, Subheading


class Help(Dialog):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def view(self) -> Panel:
        rules = self._visit.rules
        keys = self._main_keys()
        if self._visit.preferences.keys:
            keys += self._shortcuts()
        blocks: list[Block] = [
            Subheading(text=wording.heading(rules)),
            Bullets(items=wording.sentences(rules) + self._about_the_table()),
            Subheading(text=_("Keys")),
            Pairs(style="keys", pairs=keys),
        ]
        if self._visit.frame.embed:
            blocks.append(Manual())
        return Panel(key="help", title=_("How to Play"), blocks=blocks, values={})

    def _about_the_table(self) -> list[str]:
        rules = self._visit.rules
        items = []
        if rules.scoring.has_court_cards:
            items.append(_("By each name stands how many aces that seat has been seen to win."))
        if people_turn_own_cards(rules):
            items.append(_("Each of you can turn your own card by tapping it."))
        return items

    def _main_keys(self) -> list[tuple[str, str]]:
        rules = self._visit.rules
        if rules.speed and rules.humans == 2:
            return [
                (_("Space"), _("Start, then slap for Player 1")),
                (_("Enter"), _("Start, then slap for Player 2")),
            ]
        keys = [(_("Space or Enter"), _("Start, then slap") if rules.speed else _("Flip a card"))]
        if rules.asks_for_answers:
            keys.append(("0–9", _("Enter a number; Enter checks it")))
        return keys

    def _shortcuts(self) -> list[tuple[str, str]]:
        sitting = self._visit.sitting
        rules = sitting.rules
        keys = []
        if sitting.can_auto_play:
            keys.append(("A", _("Start or stop Auto Play")))
        if rules.speed and rules.humans == 2:
            keys.append(("A, L", _("Slap for Player 1 and Player 2")))
        if sitting.can_pause:
            keys.append(("P", _("Pause or resume")))
        if rules.learn:
            keys.append((f"1–{rules.players}", _("Answer with a seat; 1 is the first player’s")))
            keys.append(("T", _("Answer that it is a tie")))
        keys.append(("M", _("Sound on or off")))
        keys.append(("H", _("How to Play")))
        return keys
