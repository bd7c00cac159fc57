"""Hypothesis strategies for rules and positions."""

from hypothesis import strategies as st

from war import Options
from war.engine.cards import NAMES, RANK_OF, deck
from war.engine.options import BY_NAME

codes = st.text("abcdefghij0123456789", min_size=1, max_size=8)


@st.composite
def rules(draw):
    """Any allowed combination of the engine's options."""
    names = ["players", "speed", "math", "down", "short", "pickup"]
    given = {name: draw(st.sampled_from(BY_NAME[name].choices)) for name in names}
    if given["math"] == "off" or draw(st.booleans()):
        given |= {"math": "off", "jokers": draw(st.booleans()), "double": draw(st.booleans())}
    return Options(rounds=draw(st.none() | st.integers(1, 60)), deal=draw(codes), **given)


@st.composite
def tie_heavy(draw, base=None):
    """Any rules, with short piles of a few ranks, so that wars chain and piles run out."""
    options = draw(rules()) if base is None else base
    cards = deck(options.jokers, options.maths)
    ranks = sorted({RANK_OF[card] for card in cards})
    chosen = draw(st.lists(st.sampled_from(ranks), min_size=2, max_size=4, unique=True))
    pool = draw(st.permutations([card for card in cards if RANK_OF[card] in chosen]))
    seats = options.players
    piles = [[card] for card in pool[:seats]]
    for card in pool[seats : draw(st.integers(seats, len(pool)))]:
        piles[draw(st.integers(0, seats - 1))].append(card)
    return Options(options, cards=piles)


def names(cards):
    return " ".join(NAMES[card] for card in cards)
