"""Picks the sound effect for what has just happened."""

from war.play.table.sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.terms import Cue, Effect

_BY_CUE: dict[Cue, Effect] = {
    "reveal": "flip",
    "turn": "flip",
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
    "over": "game-won",
}


def effect_of(sitting: Sitting, cue: Cue) -> Effect | None:
    if sitting.lesson and cue in _IN_LESSON:
        return _IN_LESSON[cue]
    outcome = sitting.game.outcome
    if cue == "over" and outcome:
        return "game-won" if sitting.rules.is_person(outcome.winner) else "game-lost"
    played = sitting.scene.round
    if cue == "result" and played:
        has_person_won = sitting.rules.is_person(played.winner)
        if played.wars:
            return "war-won" if has_person_won else "war-lost"
        return "round-won" if has_person_won else "round-lost"
    if cue == "open" and sitting.mode.involves_person():
        return "open"
    return _BY_CUE.get(cue)
