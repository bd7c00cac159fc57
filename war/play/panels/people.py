"""The part of Settings for two people: their running score and their names."""

from war.messages import _, number
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.views.blocks import Block, Buttons, Field, Fields, Pairs, Refusal, Subheading
from war.play.views.button import Button
from war.text.names import LONGEST_NAME, clean_name, is_too_long

NAME_FIELDS = ("name", "second_name")


def score_blocks(visit: Visit) -> list[Block]:
    """Return the running score, for Settings and for the ending."""
    names = visit.sitting.narrator.names
    score = [(names[seat], number(visit.games_won(seat) or 0)) for seat in range(2)]
    return [Subheading(text=_("Games won")), Pairs(style="score", pairs=score)]


class People:
    """A score that is cleared is held here until the page is closed, so that it can be restored."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._cleared_scores: list[list[int]] = []
        # A field holds what was typed and not the clean name, or no space could be typed.
        self.typed: dict[str, str] = {}

    def open(self) -> None:
        pair = self._visit.pair
        self.typed = dict(zip(NAME_FIELDS, pair.names)) if pair else {}

    def do(self, command: Command) -> None:
        pair = self._visit.pair
        if not pair:
            return
        if command.name == "set-field":
            self.typed[command.field] = command.value
            pair.set_name(NAME_FIELDS.index(command.field), command.value)
        elif command.name == "clear-score":
            self._cleared_scores.append(pair.clear_score())
        elif command.name == "restore-score":
            while self._cleared_scores:
                pair.add_to_score(self._cleared_scores.pop())
        self._visit.name_people()

    def score(self) -> list[Block]:
        pair = self._visit.pair
        assert pair
        clear = Button(
            label=_("Clear Score"), command=Command("clear-score"), is_enabled=any(pair.wins)
        )
        buttons = [clear]
        if self._cleared_scores:
            buttons.append(Button(label=_("Undo"), command=Command("restore-score")))
        return score_blocks(self._visit) + [Buttons(buttons=buttons)]

    def names(self) -> list[Block]:
        fields = []
        refusals: list[Block] = []
        for seat, name in enumerate(NAME_FIELDS):
            fields.append(
                Field(
                    name=name,
                    label=_("Player {number}’s name", number=seat + 1),
                    keypad="text",
                    help=_("Up to {most} characters.", most=LONGEST_NAME),
                )
            )
            typed = self.typed.get(name, "")
            if is_too_long(typed):
                text = _("That name is too long, so “{name}” is used.", name=clean_name(typed))
                refusals.append(Refusal(text=text, attempt=seat))
        blocks: list[Block] = [Fields(fields=fields)]
        return blocks + refusals
