"""The view of the picture that a lesson shows after a wrong answer."""

from war.diagrams import Counters, Diagram, RankScale
from war.engine.round import Lay
from war.play.views.lesson import Explanation, Row
from war.scoring.ranks import Ranks
from war.scoring.topic import Topic
from war.text.cards import index


def explanation_of(
    scoring: Ranks, lays: list[Lay], portraits: list[str], hides_results: bool
) -> Explanation:
    """Describe a picture with a row for each of `lays`.

    Pass `hides_results` when the pupil is asked for a result, which a label would give away.
    """
    ups = [lay.up for lay in lays]
    rows = []
    # Seat 0 comes last, because it is the nearest on the table.
    for lay in reversed(lays):
        if scoring.compares_ranks(ups):
            label = index(scoring.score(lay.up))
        else:
            label = scoring.result(lay.up)
        row = Row(
            seat=lay.seat,
            portrait=portraits[lay.seat],
            label="" if hides_results else label,
            diagram=_diagram(scoring, lay.up, ups),
        )
        rows.append(row)
    return Explanation(picture=rows[0].diagram.kind, rows=rows)


def _diagram(scoring: Ranks, up: list[int], ups: list[list[int]]) -> Diagram:
    """Describe one seat's cards, `up`, as they compare with all of `ups`.

    The pictures of ranks are made here and not by `Ranks`, which every first flip downloads.
    """
    terms = scoring.terms(up)
    if isinstance(scoring, Topic):
        return scoring.diagram(terms)
    if not scoring.compares_ranks(ups):
        return Counters(full=terms[0], added=sum(terms[1:]))
    ranks = list(range(scoring.least, scoring.most + 1))
    if scoring.upsetting_cards([cards[0] for cards in ups]):
        # In this reveal the lowest rank beats the ace, so it moves to the top of the scale.
        ranks = ranks[1:] + ranks[:1]
    return RankScale(labels=[index(rank) for rank in ranks], filled=ranks.index(terms[0]) + 1)
