"""Which things move on which cue."""

from war.play.sitting import Sitting
from war.web import motion
from war.web.dom import Node
from war.web.seat import GHOSTS, SeatView


def can_lead(sitting: Sitting, cue: str, seats: list[SeatView]) -> bool:
    """Whether it pays, and is possible, to start `lead` before the cue is drawn."""
    scene = sitting.scene
    if cue == "reveal":
        return all([seats[lay.seat].knows_spot(scene.places[lay.seat]) for lay in scene.reveal])
    return cue == "hint" or (cue == "result" and (scene.wars > 0 or sitting.options.learn))


def lead(sitting: Sitting, cue: str, seats: list[SeatView], since: float) -> None:
    """The movements of things that are on the page already."""
    if cue == "reveal":
        _turn_cards(sitting, seats, since, back=True)
    elif cue == "result":
        _sweep(sitting, seats)
    elif cue == "hint":
        for lay in sitting.scene.reveal:
            motion.pop(seats[lay.seat].spot.element, 300, 0.95)


def follow(
    sitting: Sitting, cue: str, seats: list[SeatView], since: float, banner: Node, hint: Node
) -> None:
    """The movements of what the cue has just put on the page."""
    scene = sitting.scene
    if cue == "reveal":
        _turn_cards(sitting, seats, since, back=False)
    elif cue == "deal":
        for seat in seats:
            motion.pop(seat.top, 320, 0.6)  # not the pile itself, which may be measured meanwhile
    elif cue == "down":
        for seat in [seats[number] for number in scene.laying]:
            card = seat.stake.element.lastElementChild.firstChild
            motion.travel(card, seat.pile_box(), motion.box(card), sitting.length_of(cue) * 0.9)
    elif cue in ("tie", "open"):
        motion.pop(banner.element, 360 if cue == "tie" else 120, 2.2)
    elif cue == "early" and sitting.race:
        for number in sitting.race.barred:
            motion.shake(seats[number].badge.element)
    elif cue == "hint":
        motion.pop(hint.element, 260, 0.9)
    elif cue == "result":
        for number in scene.round.takers if scene.round else ():
            motion.pop(seats[number].badge.element, 260)
        if scene.wars:
            motion.pop(banner.element, 500)
            for seat in seats:
                motion.turn_over(seat.stake.element, 300)


def _turn_cards(sitting: Sitting, seats: list[SeatView], since: float, back: bool) -> None:
    """Fly the backs or the faces of the latest reveal, as if they had set off at `since`."""
    length = sitting.length_of("reveal")
    for lay in sitting.scene.reveal:
        seat = seats[lay.seat]
        ends = seat.card_boxes(sitting.scene.places[lay.seat])
        for side, end in zip(seat.flyers if back else seat.faces, ends):
            motion.turn(side, seat.pile_box(), end, length, since, back)


def _sweep(sitting: Sitting, seats: list[SeatView]) -> None:
    played = sitting.scene.round
    assert played
    length = min(sitting.length_of("result"), 900) * 0.7
    sources = [seats[number].spot_box() for number in set(played.owners)]
    for taker in [seats[number] for number in played.takers]:
        pile = taker.pile_box()
        for index in range(min(len(played.pot) // len(played.takers), GHOSTS)):
            x, y, width = sources[index % len(sources)]
            start = (x, y, min(width * 0.8, pile[2] * 1.5))
            motion.sweep(taker.ghosts[index], start, pile, length, index * length / 9)
