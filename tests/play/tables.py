"""Tables to sit at, and a pupil who works each question out from the cards on show."""

from fractions import Fraction
from math import prod

from hypothesis import strategies as st

from tests.engine.naive import KNOWN_TOPICS
from tests.strategies import rules, tie_heavy
from war import Options
from war.engine.cards import NAMES
from war.play.commands import DOUBLE_TAP

LOOP = {"cards": "5S 2S / 3S 6S 4S", "pickup": "winner"}  # never a tie, and six rounds long
ACE_LOST = "5H 2H AH 4H QH 7H / 5S 2S 3S 4S KS 6S"
_RANKS = "A23456789TJQK"


@st.composite
def addresses(draw, learn=None):
    """Any kind of game that the page plays."""
    query = dict(draw(tie_heavy() | rules()).query())
    query["humans"] = draw(st.sampled_from([1, 2]))
    if learn or (learn is None and draw(st.sampled_from([False, False, True]))):
        query.pop("speed", None)
        query["learn"] = "on"
        query["ask"] = draw(st.sampled_from(["winner", "answer"]))
        query["questions"] = draw(st.integers(1, 8))
    return query


def own_result(player, seat, query):
    """By the table of scores in docs/rules.md."""
    math, faces = query.get("math"), player.seats[seat].up
    if not math:
        return sum("23456789TJQKAX".index(face.code[0]) + 2 for face in faces)
    if math not in KNOWN_TOPICS:
        # tests/engine/test_topics.py checks a new topic's scores against its pictures.
        return Options.among(query).scoring.score([NAMES.index(face.code) for face in faces])
    numbers = [_RANKS.index(face.code[0]) + 1 for face in faces]
    if query.get("negatives"):
        numbers = [
            -n if face.code[1] in "HD" else n for n, face in zip(numbers, faces, strict=True)
        ]
    if query.get("table"):
        tables = query["table"].split(",") * 4
        numbers.append(int(tables["SHDC".index(faces[0].code[1])]))
    if len(numbers) == 1:
        return Fraction(1, numbers[0]) if math == "fraction" else numbers[0]
    return {
        "add": sum(numbers),
        "subtract": max(numbers) - min(numbers),
        "multiply": prod(numbers),
        "place": 10 * numbers[0] + numbers[1],
        "fraction": Fraction(min(numbers), max(numbers)),
    }[math]


def right_command(player, query):
    seats = [seat for seat, command in enumerate(player.commands("cards_command")) if command]
    scores = [own_result(player, seat, query) for seat in seats]
    if query.get("upset") and max(scores) == 14:
        lowest = 15 - int(query.get("deck", 52)) // 4
        scores = [99 if score == lowest else score for score in scores]
    best = max(scores)
    return "answer-tie" if scores.count(best) > 1 else f"answer {seats[scores.index(best)]}"


def answer(player, query, slips=0):
    """Answer what is being asked, after so many wrong tries."""
    if player.state == "answer":
        right = own_result(player, player.lesson.pupil, query)
        for given in [right + 1] * slips + [right]:
            player.enter(given)
    else:
        right = right_command(player, query)
        wrong = "answer-tie" if right != "answer-tie" else max(player.commands("cards_command"))
        for _ in range(slips):
            player.do(wrong).wait(DOUBLE_TAP)
        player.do(right)


def move(player, query, slips=0):
    """Do the next thing that brings the game nearer its end."""
    if player.state in ("ask", "answer"):
        answer(player, query, slips)
    elif player.state == "slap" and player.banner:
        player.do("slap 1", "slap 0")
    elif player.state == "paused":
        player.do("pause")
    elif player.state == "ready":
        player.do("flip")
    elif player.state != "over":
        player.ring()


def play_out(player, query, slips=0):
    for _ in range(5000):
        if player.state == "over":
            return player
        move(player, query, slips)
    raise AssertionError("the game goes on and on")
