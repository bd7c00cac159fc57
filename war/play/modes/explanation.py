"""The picture that a lesson shows after a wrong answer."""

from war.engine.round import Lay
from war.play.views.lesson import Explanation, Row
from war.scoring.ranks import Ranks
from war.text.cards import index


def explanation_of(
    scoring: Ranks, lays: list[Lay], portraits: list[str], hides_results: bool
) -> Explanation:
    rows = [
        Row(
            seat=lay.seat,
            portrait=portraits[lay.seat],
            label="" if hides_results else scoring.result(lay.up),
            terms=scoring.terms(lay.up),
            score=scoring.score(lay.up),
        )
        for lay in reversed(lays)  # seat 0 comes last, as it is nearest on the table
    ]
    picture, scale = scoring.drawn_as, []
    if picture == "ranks" and any([len(lay.up) > 1 for lay in lays]):
        picture = "counters"
    elif picture == "ranks":
        ranks = list(range(scoring.least, scoring.most + 1))
        if scoring.upsetting([lay.up[0] for lay in lays]):
            ranks = ranks[1:] + ranks[:1]  # just now the lowest card is the highest
        scale = [index(rank) for rank in ranks]
        for row in rows:
            row.label = index(row.score)
            row.score = ranks.index(row.score) + 1
    return Explanation(picture=picture, sign=scoring.sign, rows=rows, scale=scale)
