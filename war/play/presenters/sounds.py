"""Which sound goes with which moment."""

from war.play.table.sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Cue, Effect

_BY_CUE: dict[Cue, Effect] = {
    "reveal": "flip",
    "down": "down",
    "tie": "war",
    "early": "early",
    "right": "right",
}
# A lesson's sounds are about the answer, whoever takes the cards.
_IN_LESSON: dict[Cue, Effect] = {
    "hint": "wrong",
    "tie": "right",
    "result": "right",
    "over": "win",
}


def effect_of(sitting: Sitting, cue: Cue) -> Effect | None:
    played, outcome, rules = sitting.scene.round, sitting.game.outcome, sitting.rules
    if sitting.lesson and cue in _IN_LESSON:
        return _IN_LESSON[cue]
    if cue == "over" and outcome:
        return "win" if rules.is_person(outcome.winner) else "loss"
    if cue == "result" and played:
        ours = rules.is_person(played.winner)
        if played.wars:
            return "capture" if ours else "captured"
        return "taken" if ours else "lost"
    if cue == "open" and sitting.calls_for_slap:
        return "open"
    return _BY_CUE.get(cue)
