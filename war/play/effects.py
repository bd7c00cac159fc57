"""Which sound goes with which moment."""

from war.play.sitting import Sitting

_BY_CUE = {"reveal": "flip", "down": "down", "tie": "war", "open": "open", "early": "early"}


def effect_of(sitting: Sitting, cue: str) -> str | None:
    played, outcome, options = sitting.scene.round, sitting.game.outcome, sitting.options
    if cue == "over" and outcome:
        return "win" if options.is_person(outcome.winner) else "loss"
    if cue == "result" and played:
        ours = options.is_person(played.winner)
        if played.wars:
            return "capture" if ours else "captured"
        return "taken" if ours else "lost"
    return _BY_CUE.get(cue)
