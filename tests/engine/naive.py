"""The rules, read one sentence at a time, sharing nothing with the engine. Cards are names.

A maths topic that is not in KNOWN_TOPICS lends its own deck and scores, so that the way its rounds
are played is checked all the same.
"""

from fractions import Fraction
from types import SimpleNamespace

from war.engine.cards import NAMES

RANK = {rank: value for value, rank in enumerate("23456789TJQKAX", 2)}
LOWEST = {52: 2, 36: 6, 32: 7, 24: 9}
KNOWN_TOPICS = ("off", "compare", "add", "subtract", "multiply", "place", "fraction")


def worth(card, rules):
    size = 1 if rules.math != "off" and card[0] == "A" else RANK[card[0]]
    return -size if rules.negatives and card[1] in "HD" else size


def deck(rules):
    if rules.math not in KNOWN_TOPICS:
        return [NAMES[card] for card in rules.scoring.deck]
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "SHDC"]
    if rules.math != "off":
        least, most = rules.numbers or (1, 9 if rules.math == "place" else 10)
        return [card for card in cards if least <= abs(worth(card, rules)) <= most]
    kept = [card for card in cards if RANK[card[0]] >= LOWEST[rules.deck]]
    return kept + ["X1", "X2"] * rules.jokers


def score(up, rules):
    if rules.math not in KNOWN_TOPICS:
        return rules.scoring.score([NAMES.index(card) for card in up])
    numbers = [worth(card, rules) for card in up]
    if rules.table:
        return numbers[0] * rules.table["SHDC".index(up[0][1]) % len(rules.table)]
    if len(up) == 1:
        return Fraction(1, numbers[0]) if rules.math == "fraction" else numbers[0]
    if rules.math == "subtract":
        return abs(numbers[0] - numbers[1])
    if rules.math == "multiply":
        return numbers[0] * numbers[1]
    if rules.math == "place":
        return int(f"{numbers[0]}{numbers[1]}")
    if rules.math == "fraction":
        return Fraction(min(numbers), max(numbers))
    return sum(numbers)


def highest(shown, rules):
    scores = {seat: score(up, rules) for seat, up in shown.items()}
    if rules.upset and max(scores.values()) == RANK["A"]:
        scores = {seat: 99 if n == LOWEST[rules.deck] else n for seat, n in scores.items()}
    return [seat for seat in shown if scores[seat] == max(scores.values())]


def play_round(piles, rules):
    """Lays a round from `piles`. The pot is left for the caller to put under."""
    laid = [[] for _ in piles]
    done = SimpleNamespace(laid=laid, ties=[], takers=[], slappers=None, reveals=[])

    def lay(seat, count):
        cards, piles[seat] = piles[seat][:count], piles[seat][count:]
        laid[seat] += cards
        return cards

    def reveal(seats, count):
        done.reveals.append({seat: lay(seat, count) for seat in seats})
        return highest(done.reveals[-1], rules)

    opening = 1 if rules.math in ("off", "compare") or rules.table else 2
    if rules.math not in KNOWN_TOPICS:
        opening = rules.scoring.opening
    in_war = 2 if rules.double else opening
    tied = reveal([seat for seat, pile in enumerate(piles) if pile], opening)
    while len(tied) > 1:
        done.ties.append(tied)
        if rules.short == "lose" and not rules.speed:
            able = [seat for seat in tied if len(piles[seat]) >= rules.down + in_war]
            most = max(len(piles[seat]) for seat in tied)
            longest = [seat for seat in tied if len(piles[seat]) == most]
            keeping = able or (longest if len(longest) == 1 else [])
            for seat in tied:
                if seat not in keeping:
                    lay(seat, len(piles[seat]))
            takers = able or longest
        else:
            able = [seat for seat in tied if piles[seat]]
            takers = able or tied
        if len(able) < 2:
            done.takers = takers
            return done
        for seat in able:
            for _ in range(rules.down):
                if len(piles[seat]) > in_war:
                    lay(seat, 1)
        tied = reveal(able, in_war)
        if rules.speed:
            done.slappers = able
            return done
    done.takers = tied
    return done


def pot_in_order(laid, winner, rules):
    first = [winner] if rules.pickup == "winner" else []
    seats = first + [seat for seat in range(len(laid)) if seat not in first]
    return [card for seat in seats for card in laid[seat]]


def ending(piles, rounds, rules):
    """The winner and the reason, if the game is over. Loops are not looked for."""
    counts = [len(pile) for pile in piles]
    leaders = [seat for seat, count in enumerate(counts) if count == max(counts)]
    if max(counts) == sum(counts):
        return leaders[0], "all-cards"
    if rounds == rules.rounds:
        return (leaders[0] if len(leaders) == 1 else None), "round-limit"
    return None
