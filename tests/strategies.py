"""Hypothesis strategies for rules and positions."""

from hypothesis import strategies as st

from war import OptionError, Options
from war.engine.cards import ACE, NAMES, RANK_OF
from war.options.declared import BY_NAME
from war.scoring.registry import TOPIC_NAMED

codes = st.text("abcdefghij0123456789", min_size=1, max_size=8)


@st.composite
def ranges(draw, biggest):
    least = draw(st.integers(1, biggest - 2))
    return least, draw(st.integers(least + 2, biggest))


def is_accepted(**given):
    try:
        Options(**given)
    except OptionError:
        return False
    return True


@st.composite
def maths_options(draw, math):
    """Values for those of the maths-only options that the topic `math` accepts."""
    accepted = TOPIC_NAMED[math].extra_options
    given = {}
    if "numbers" in accepted:
        playable = ranges(12).filter(lambda numbers: is_accepted(math=math, numbers=numbers))
        given["numbers"] = draw(st.none() | playable)
    if "table" in accepted:
        given["table"] = draw(st.none() | st.lists(st.integers(2, 12), min_size=1, max_size=4))
    if "negatives" in accepted and not given.get("table"):
        given["negatives"] = draw(st.booleans())
    return given


@st.composite
def rules(draw):
    """Any allowed combination of the engine's options."""
    names = ["players", "speed", "math", "down", "short", "pickup"]
    given = {name: draw(st.sampled_from(BY_NAME[name].choices())) for name in names}
    math = given["math"]
    if math == "off" or draw(st.booleans()):
        given |= {"math": "off", "jokers": draw(st.booleans())}
        given |= draw(st.sampled_from([{}, {"double": True}, {"upset": True}]))
        given["deck"] = draw(st.sampled_from(BY_NAME["deck"].choices()))
    else:
        given |= draw(maths_options(math))
    return Options(rounds=draw(st.none() | st.integers(1, 60)), deal=draw(codes), **given)


@st.composite
def tie_heavy(draw, base=None):
    """Any rules, with short piles of a few ranks, so that wars chain and piles run out."""
    base = base or draw(rules())
    cards = base.scoring.deck
    ranks = sorted({RANK_OF[card] for card in cards})
    chosen = draw(st.lists(st.sampled_from(ranks), min_size=2, max_size=4, unique=True))
    if base.upset:
        chosen += [ranks[0], ACE]
    pool = draw(st.permutations([card for card in cards if RANK_OF[card] in chosen]))
    seats = base.players
    piles = [[card] for card in pool[:seats]]
    for card in pool[seats : draw(st.integers(seats, len(pool)))]:
        piles[draw(st.integers(0, seats - 1))].append(card)
    return Options(base, cards=piles)


def typed(query):
    """`math=add players=3` as a dict."""
    return dict(part.split("=") for part in query.split())


def options(query):
    return Options(**typed(query))


def names(cards):
    return " ".join(NAMES[card] for card in cards)
