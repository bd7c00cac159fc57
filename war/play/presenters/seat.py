"""Works out the view of one seat."""

from war.engine.cards import ACE, RANK_OF
from war.messages import _, ngettext
from war.play.keys import SLAP_KEYS, press_command, seat_command
from war.play.page.visit import Visit
from war.play.rounds.scene import FACE_DOWN
from war.play.table.sitting import Sitting
from war.play.views.table import Button, SeatView
from war.text.narrator import cards_counted, score_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import Mood


def seat_of(visit: Visit, seat: int, prizes: list[int]) -> SeatView:
    sitting = visit.sitting
    place, faces, judge = sitting.scene.places[seat], sitting.faces, sitting.judge
    is_person = sitting.rules.is_person(seat)
    tally, tally_label = _tally(sitting, seat)
    has_button = is_person and sitting.rules.humans == 2 and sitting.rules.speed
    can_be_picked = sitting.state == "ask" and judge.may_act(seat)
    return SeatView(
        name=sitting.narrator.names[seat],
        portrait=visit.portraits[seat],
        mood=_mood(sitting, seat, prizes),
        count=place.count,
        count_label=cards_counted(place.count),
        tally=tally,
        tally_label=tally_label,
        up=[faces[card] for card in place.up],
        stake=[None if card == FACE_DOWN else faces[card] for card in place.stake],
        prizes=[faces[card] for card in prizes],
        mark=place.mark,
        note=_note(sitting, seat),
        is_person=is_person,
        is_out=sitting.scene.is_out(seat),
        is_barred=judge.is_barred(seat),
        is_highlighted=judge.points_at(seat),
        button=slap_button(visit, seat) if has_button else None,
        command=seat_command(sitting, seat),
        are_cards_a_button=sitting.rules.learn,
        answer_key=str(seat + 1) if can_be_picked and visit.preferences.keys else "",
        cards_command=f"answer {seat}" if can_be_picked else "",
    )


def slap_button(visit: Visit, seat: int) -> Button:
    sitting = visit.sitting
    is_shared = sitting.rules.humans == 2
    sits_out = sitting.scene.wars and not sitting.scene.settled and not sitting.judge.may_act(seat)
    return Button(
        label=_("Slap"),
        command=press_command(sitting, seat),
        is_enabled=sitting.flipped_by("speed") and sitting.state != "paused" and not sits_out,
        key=SLAP_KEYS[seat].upper() if is_shared and visit.preferences.keys else "",
        owner=sitting.narrator.names[seat] if is_shared else "",
    )


def _note(sitting: Sitting, seat: int) -> str:
    judge, scoring, up = sitting.judge, sitting.rules.scoring, sitting.scene.places[seat].up
    if sitting.scene.is_out(seat) and sitting.rules.players > 2 and not judge.is_barred(seat):
        return _("Out")
    note = judge.note(seat)
    if note or not up or (len(up) == 1 and scoring.has_pictures):
        return note
    written = scoring.written(up)
    if written == sitting.faces[up[0]].index and len(up) == 1:
        return ""
    return written if judge.hides_results(seat) else scoring.worked_out(up) or written


def _tally(sitting: Sitting, seat: int) -> tuple[str, str]:
    if sitting.lesson and sitting.rules.humans == 2:
        if not sitting.rules.is_person(seat):
            return "", ""
        return score_text(*sitting.lesson.score_of(seat)), _("Right first time.")
    aces = [sitting.faces[card].label for card in sitting.story.aces_seen_with(seat)]
    if not aces:
        return "", ""
    label = _("Seen to win: {cards}", cards=", ".join(aces))
    return ngettext("{count} ace", "{count} aces", len(aces)), label


def _mood(sitting: Sitting, seat: int, prizes: list[int]) -> Mood:
    scene, outcome, played = sitting.scene, sitting.game.outcome, sitting.scene.round
    if not scene.settled:
        at_war = played.ties[scene.wars - 1].seats if played and scene.wars else []
        return "tense" if seat in at_war else ""
    if sitting.lesson or not played:
        return ""
    if outcome and outcome.winner is not None:
        return "glad" if seat == outcome.winner else "sad"
    if played.wars and seat == played.winner:
        return "glad"
    return "sad" if [c for c in prizes if RANK_OF[c] == ACE and played.owner(c) == seat] else ""
