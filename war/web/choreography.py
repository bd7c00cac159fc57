"""Which things move on which cue."""

from war.play.sitting import Sitting
from war.web import motion
from war.web.dom import Node
from war.web.seat import GHOSTS, SeatView


def animate(sitting: Sitting, cue: str, seats: list[SeatView], banner: Node, hint: Node) -> None:
    scene = sitting.scene
    if cue == "reveal":
        for lay in scene.reveal:
            _reveal(seats[lay.seat], sitting.length_of(cue))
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
        _sweep(sitting, seats)
        if scene.wars:
            motion.pop(banner.element, 500)
            for seat in seats:
                motion.turn_over(seat.stake.element, 300)


def _reveal(seat: SeatView, length: float) -> None:
    x, y, width = seat.spot_box()
    each = width / len(seat.faces)
    for index, face in enumerate(seat.faces):
        end = (x - width / 2 + (index + 0.5) * each, y, each)
        motion.travel(face, seat.pile_box(), end, length, turns=True)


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
        motion.pop(taker.badge.element, 260)
