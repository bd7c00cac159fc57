"""How to Play."""

import war.text.rules as wording
from war.messages import _
from war.play.page.visit import Visit
from war.play.views.blocks import Block, Bullets, Dialog, Manual, Pairs, Subheading
from war.play.views.table import Panel


class Help(Dialog):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def view(self) -> Panel:
        rules = self._visit.rules
        blocks: list[Block] = [
            Subheading(text=wording.heading(rules)),
            Bullets(items=wording.sentences(rules) + self._about_the_table()),
            Subheading(text=_("Keys")),
            Pairs(style="keys", pairs=self._keys()),
        ]
        if self._visit.frame.embed:
            blocks.append(Manual())
        return Panel(key="help", title=_("How to Play"), blocks=blocks, values={})

    def _about_the_table(self) -> list[str]:
        rules = self._visit.rules
        aces = _("By each name stands how many aces that seat has been seen to win.")
        turning = _("Each of you can turn your own card by tapping it.")
        return [aces] * rules.scoring.has_pictures + [turning] * self._visit.sitting.takes_turns

    def _keys(self) -> list[tuple[str, str]]:
        """Those that do something at this table."""
        sitting, rules = self._visit.sitting, self._visit.rules
        two_slap = rules.speed and rules.humans == 2
        if two_slap:
            presses = [(_("Space"), _("Start, then slap for Player 1"))]
            presses += [(_("Enter"), _("Start, then slap for Player 2"))]
        else:
            presses = [
                (_("Space or Enter"), _("Start, then slap") if rules.speed else _("Flip a card"))
            ]
        if rules.asks_for_answers:
            presses.append(("0–9", _("Enter a number; Enter checks it")))
        letters = (
            ("A", _("Start or stop Auto Play"), sitting.can_auto),
            ("A, L", _("Slap for Player 1 and Player 2"), two_slap),
            ("P", _("Pause or resume"), sitting.can_pause),
            (f"1–{rules.players}", _("Answer with a seat; 1 is the first player’s"), rules.learn),
            ("T", _("Answer that it is a tie"), rules.learn),
            ("M", _("Sound on or off"), True),
            ("H", _("How to Play"), True),
        )
        shortcuts = self._visit.preferences.keys
        return presses + [(key, does) for key, does, applies in letters if applies and shortcuts]
