"""Which sound goes with which moment."""

from war.play.sitting import Sitting

_BY_CUE = {"reveal": "flip", "down": "down", "tie": "war", "open": "open", "early": "early"}


def effect_of(sitting: Sitting, cue: str) -> str | None:
    played, outcome, humans = sitting.scene.round, sitting.game.outcome, sitting.options.humans
    if cue == "over" and outcome:
        return "win" if outcome.winner is not None and outcome.winner < humans else "loss"
    if cue == "result" and played:
        ours = played.winner is not None and played.winner < humans
        if played.wars:
            return "capture" if ours else "captured"
        return "taken" if ours else "lost"
    return _BY_CUE.get(cue)
