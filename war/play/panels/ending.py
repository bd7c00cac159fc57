"""The panel that closes a game: who won and how, or how a lesson went."""

import math

from war.engine.game import Outcome
from war.messages import _, listing, ngettext, number
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.panels.people import score_blocks
from war.play.panels.report import Report
from war.play.panels.story import chart_of
from war.play.table.sitting import Sitting
from war.play.views.blocks import Block, Buttons, Link, Pairs, Panel, Paragraph, Portrait, Verdict
from war.play.views.button import Button
from war.text.ending import reason, tale, tale_of_war, verdict
from war.text.narrator import score_text, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    # This says whether the game's link is on show, and whether it has been copied too.
    Sharing = Literal["no", "shown", "copied"]

MOST_STARS = 5


def ending_of(visit: Visit, sharing: Sharing, report: Report | None) -> Panel:
    """Return the ending. Only a lesson has a `report`."""
    sitting = visit.sitting
    outcome = sitting.game.outcome
    assert outcome
    why_it_ended = reason(sitting.narrator, outcome, sitting.game.counts())

    if report:
        head = _lesson_verdict(visit, report)
        blocks: list[Block] = [head, Paragraph(text=why_it_ended, style="small")]
        blocks += report.blocks()
    else:
        head = _game_verdict(visit, outcome, _highlight(sitting, outcome) or why_it_ended)
        blocks = [head]
        if visit.pair:
            blocks += score_blocks(visit)
        else:
            blocks.append(chart_of(sitting))
        blocks.append(_figures(sitting, outcome, head.story, why_it_ended))
        small_print = sentences(_aside(sitting), _record(visit))
        if small_print:
            blocks.append(Paragraph(text=small_print, style="small"))

    if sharing != "no":
        blocks.append(_link(visit, sharing))
    blocks.append(_buttons(visit))

    # The title is not drawn. It is what a screen reader and the voice say.
    title = sentences(head.text, head.story)
    if head.story != why_it_ended:
        title = sentences(title, why_it_ended)
    values = report.values if report else {}
    return Panel(key=f"ending {visit.games_dealt}", title=title, blocks=blocks, values=values)


def _highlight(sitting: Sitting, outcome: Outcome) -> str:
    """Return a tale to tell in place of why the game ended, where that goes without saying."""
    if outcome.reason != "all-cards":
        return ""
    story = sitting.story
    return tale(sitting.narrator, outcome, story.dealt, story.lows, story.biggest_war)


def _buttons(visit: Visit) -> Buttons:
    buttons = [Button(label=_("Play Again"), command=Command("new"), is_enabled=visit.may_deal)]
    if visit.skipped_from is not None:
        label = _("Back to the Start")
        if visit.skipped_from > 0:
            label = _("Back to Round {round}", round=visit.skipped_from)
        buttons.append(Button(label=label, command=Command("undo-skip"), is_enabled=visit.may_deal))
    if not visit.frame.lock:
        buttons.append(Button(label=_("Share"), command=Command("share")))
    return Buttons(buttons=buttons, has_primary=True)


def _game_verdict(visit: Visit, outcome: Outcome, story: str) -> Verdict:
    if outcome.winner is not None:
        portraits = [
            Portrait(seat=outcome.winner, art=visit.portraits[outcome.winner], is_crowned=True)
        ]
    else:
        # An endless game is drawn among all who are still in, and any other among the leaders.
        counts = visit.sitting.game.counts()
        least = 1 if outcome.reason == "endless" else max(counts)
        seats = [seat for seat, count in enumerate(counts) if count >= least]
        portraits = [Portrait(seat=seat, art=visit.portraits[seat]) for seat in seats]
    return Verdict(
        text=verdict(visit.sitting.narrator, outcome),
        story=story,
        portraits=portraits,
    )


def _lesson_verdict(visit: Visit, report: Report) -> Verdict:
    scores = report.lesson.scores()
    if len(scores) == 2:
        return Verdict(
            text="\n".join(report.scores()),
            story=_("Right first time."),
            portraits=[Portrait(seat=pupil, art=visit.portraits[pupil]) for pupil in range(2)],
        )

    # Any right answer earns a star, and only a full score earns them all.
    right, asked = scores[0]
    if report.lesson.is_all_right():
        stars = MOST_STARS
        story = _("All right first time!")
    else:
        stars = min(MOST_STARS - 1, math.ceil(MOST_STARS * right / asked))
        story = _("Right first time.") if right else _("Good practice! Have another go.")
    return Verdict(
        text=score_text(right, asked),
        story=story,
        portraits=[],
        stars=stars,
        most_stars=MOST_STARS,
    )


def _figures(sitting: Sitting, outcome: Outcome, told: str, why_it_ended: str) -> Pairs:
    """Return the game's figures, without the one that has just been `told` in words."""
    figures = []
    # Every reason gives the number of rounds, except that a loop gives its own length.
    if told != why_it_ended or outcome.loop:
        figures.append((_("Rounds"), number(outcome.rounds)))
    figures.append((_("Wars"), number(sitting.game.wars)))
    if told != tale_of_war(sitting.story.biggest_pot):
        figures.append((_("Biggest pot"), number(sitting.story.biggest_pot)))
    return Pairs(style="facts", pairs=figures)


def _aside(sitting: Sitting) -> str:
    aside = [sitting.faces[card].label for card in sitting.game.aside]
    return _("Set aside: {cards}.", cards=listing(aside)) if aside else ""


def _record(visit: Visit) -> str:
    record = visit.memory.record()
    if not visit.sitting.counts_for_record or not record["finished"]:
        return ""
    return ngettext(
        "You have won {won} of {count} game on this device.",
        "You have won {won} of {count} games on this device.",
        record["finished"],
        won=record["won"],
    )


def _link(visit: Visit, sharing: Sharing) -> Link:
    # Where slaps or a clock have a say, the same deal may well end another way.
    if visit.rules.speed or visit.rules.minutes:
        about = _("This link gives the same deal.")
    else:
        about = _("This link replays this very game.")
    copied = _("Link copied.") if sharing == "copied" else ""
    return Link(address=visit.link(), about=sentences(copied, about))
