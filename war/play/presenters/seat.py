"""Works out the view of one seat, as Classic War shows it."""

from war.messages import _, ngettext
from war.play.commands import Command
from war.play.page.visit import Visit
from war.play.table.sitting import Sitting
from war.play.views.table import SeatView
from war.text.narrator import cards_counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Mood


def seat_of(visit: Visit, seat: int) -> SeatView:
    sitting = visit.sitting
    place = sitting.scene.places[seat]
    faces = sitting.faces
    is_person = sitting.rules.is_person(seat)
    note = _note(sitting, seat)
    tally, tally_label = _aces_won(sitting, seat)
    return SeatView(
        name=sitting.narrator.names[seat],
        portrait=visit.portraits[seat],
        mood=_mood(sitting, seat),
        is_person=is_person,
        is_out=sitting.scene.is_out(seat),
        count=place.count,
        count_label=cards_counted(place.count),
        share=sitting.scene.cards_held(seat) / sitting.cards_in_play,
        up=[faces[card] for card in place.up],
        stake=[faces[card] for card in place.stake],
        face_down=[faces[card] for card in place.face_down],
        stacked=place.stacked,
        fan_size=place.fan_size,
        mark=place.mark,
        note=note,
        remark=_remark(sitting, seat, note),
        tally=tally,
        tally_label=tally_label,
        games_won=visit.games_won(seat),
        command=Command("flip") if is_person else None,
    )


def _note(sitting: Sitting, seat: int) -> str:
    scoring = sitting.rules.scoring
    up = sitting.scene.places[seat].up
    if not up:
        return ""
    # A single card needs no note, unless there is more to it than its face shows.
    if len(up) == 1 and (
        scoring.has_court_cards or scoring.written(up) == sitting.faces[up[0]].index
    ):
        return ""
    return scoring.worked_out(up) or scoring.written(up)


def _remark(sitting: Sitting, seat: int, note: str) -> str:
    if sitting.scene.is_out(seat) and sitting.rules.players > 2:
        return _("Out")
    # A sum moves to its seat when its cards leave the middle, so that it can still be read.
    return "" if sitting.scene.is_pot_in_middle else note


def _aces_won(sitting: Sitting, seat: int) -> tuple[str, str]:
    """Return how many aces the seat is known to hold, and a longer text that names them."""
    aces = [sitting.faces[card].label for card in sitting.story.aces_seen_with(seat)]
    if not aces:
        return "", ""
    label = _("Seen to win: {cards}", cards=", ".join(aces))
    return ngettext("{count} ace", "{count} aces", len(aces)), label


def _mood(sitting: Sitting, seat: int) -> Mood:
    scene = sitting.scene
    played = scene.round
    if not played:
        return ""
    if not scene.is_settled:
        is_at_war = scene.wars > 0 and seat in played.ties[scene.wars - 1].seats
        return "tense" if is_at_war else ""

    outcome = sitting.game.outcome
    if outcome and outcome.winner is not None:
        return "glad" if seat == outcome.winner else "sad"
    if played.winner is None:
        return ""
    if seat == played.winner:
        return "glad"
    has_lost_war = played.wars > 0 and seat in played.ties[0].seats
    return "sad" if has_lost_war else ""
