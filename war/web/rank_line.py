"""Learn mode's wordless explanation: each seat's cards, and a line as long as they are high."""

from war.engine.cards import ACE, JOKER, TEN
from war.play.narrator import has_pairs
from war.play.sitting import Sitting
from war.web import art


def rank_line(sitting: Sitting) -> str:
    table, options, lays = sitting.game.table, sitting.options, sitting.scene.reveal
    scores = [table.score(lay.up) for lay in lays]
    totals = has_pairs(lays)
    steps = max(scores) if totals else TEN if options.maths else JOKER if options.jokers else ACE

    def line(cards: list[int], score: int) -> str:
        best = score == max(scores)
        minis = "".join([art.mini(card, table.values[card]) for card in cards])
        return (
            f'<div class="line{" best" * best}" style="--length:{score}">'
            f'<span class="lay">{minis}</span>'
            f'<span class="reach" style="grid-column:span {score}"></span>{art.CROWN * best}</div>'
        )

    def mark(step: int) -> str:
        if totals:
            every = 1 if steps <= 12 else 5 if steps <= 50 else 10  # so that numbers never touch
            label = "" if step % every else str(step)
        else:
            label = art.rank_index(step) if step > 1 or options.maths else ""
        return f'<span class="{"reached" * (step in scores)}">{label}</span>'

    # Seat 0 comes last, as it is nearest on the table.
    lines = "".join(reversed([line(lay.up, score) for lay, score in zip(lays, scores)]))
    scale = "".join([mark(step) for step in range(1, steps + 1)])
    scale = f'<div class="scale" aria-hidden="true">{scale}</div>'
    return f'<div style="--steps:{steps};--lines:{len(lays)}">{lines}{scale}</div>'
