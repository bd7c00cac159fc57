"""The panel that closes a game."""

from war.engine.game import Outcome
from war.messages import _, listing, ngettext, number
from war.play.page.visit import Visit
from war.play.panels.report import Report
from war.play.panels.story import chart_of
from war.play.table.sitting import Sitting
from war.play.views.blocks import Block, Buttons, Link, Pairs, Paragraph, Verdict
from war.play.views.table import Button, Panel
from war.text.ending import reason, tale, verdict
from war.text.narrator import score_text, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Sharing = Literal["no", "shown", "copied"]

MOST_STARS = 5


def ending_of(visit: Visit, sharing: Sharing, report: Report | None) -> Panel:
    sitting = visit.sitting
    outcome = sitting.game.outcome
    assert outcome
    why = reason(sitting.narrator, outcome, sitting.game.counts())
    blocks: list[Block]
    if report:
        lead = (
            _pupils(visit, report)
            if visit.rules.humans == 2
            else _stars(*report.lesson.score_of(0))
        )
        blocks = [lead, Paragraph(text=why, style="small")] + report.blocks()
    else:
        story = sitting.story
        told = tale(sitting.narrator, outcome, story.dealt, story.lows, story.biggest_war)
        lead = _winner(visit, outcome, told or why)
        blocks = [lead, chart_of(sitting), _figures(sitting, outcome)]
        small_print = sentences(why if told else "", _aside(sitting), _record(visit))
        blocks += [Paragraph(text=small_print, style="small")] * bool(small_print)
    title = sentences(lead.text, lead.story, why if lead.story != why else "")
    buttons = [Button(label=_("Play Again"), command="new", is_enabled=visit.may_deal)]
    if not visit.frame.lock:
        buttons.append(Button(label=_("Share"), command="share"))
    if sharing != "no":
        blocks.append(_link(visit, sharing))
    blocks.append(Buttons(buttons=buttons, has_primary=True))
    values = report.values if report else {}
    return Panel(key=f"ending {visit.games_dealt}", title=title, blocks=blocks, values=values)


def _winner(visit: Visit, outcome: Outcome, story: str) -> Verdict:
    counts = visit.sitting.game.counts()
    least = 1 if outcome.reason == "endless" else max(counts)
    level = [seat for seat, count in enumerate(counts) if count >= least]
    seats, mood = (level, "") if outcome.winner is None else ([outcome.winner], "king")
    return Verdict(
        text=verdict(visit.sitting.narrator, outcome),
        story=story,
        portraits=[(seat, visit.portraits[seat], mood) for seat in seats],
        is_festive=visit.rules.is_person(outcome.winner),
    )


def _stars(right: int, asked: int) -> Verdict:
    """Any right answer earns a star, and only a full score earns them all."""
    stars = MOST_STARS if right == asked else min(MOST_STARS - 1, -(-right * MOST_STARS // asked))
    story = _("Right first time.") if right else _("Good practice! Have another go.")
    return Verdict(
        text=score_text(right, asked),
        story=_("All right first time!") if right == asked else story,
        portraits=[],
        stars=stars,
        most_stars=MOST_STARS,
        is_festive=right == asked,
    )


def _pupils(visit: Visit, report: Report) -> Verdict:
    """Two pupils each have their own score, on a line of its own."""
    return Verdict(
        text="\n".join(report.scores()),
        story=_("Right first time."),
        portraits=[(pupil, visit.portraits[pupil], "") for pupil in range(2)],
        is_festive=all([right == asked for right, asked in report.lesson.scores()]),
    )


def _figures(sitting: Sitting, outcome: Outcome) -> Pairs:
    figures = [
        (_("Rounds"), number(outcome.rounds)),
        (_("Wars"), number(sitting.game.wars)),
        (_("Biggest pot"), number(sitting.story.biggest_pot)),
    ]
    return Pairs(style="facts", pairs=figures)


def _aside(sitting: Sitting) -> str:
    aside = [sitting.faces[card].label for card in sitting.game.aside]
    return _("Set aside: {cards}.", cards=listing(aside)) if aside else ""


def _record(visit: Visit) -> str:
    record = visit.memory.record()
    if not (visit.sitting.counts_for_record and record["finished"]):
        return ""
    return ngettext(
        "You have won {won} of {count} game on this device.",
        "You have won {won} of {count} games on this device.",
        record["finished"],
        won=record["won"],
    )


def _link(visit: Visit, sharing: Sharing) -> Link:
    if visit.rules.speed or visit.rules.minutes:
        about = _("This link gives the same deal.")
    else:
        about = _("This link replays this very game.")
    copied = _("Link copied.") if sharing == "copied" else ""
    return Link(address=visit.link(), about=sentences(copied, about))
