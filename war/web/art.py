"""Cards as markup. Only the court pictures are downloaded, so a card is never blank."""

from war import words
from war.engine.cards import ACE, JOKER, NAMES, RANK_OF, TEN
from war.play.narrator import full_name

# About 100 units high, and relative throughout, so that one path can hold many.
SUIT_PATHS = (
    "m0-50c12 20 44 38 44 61 0 14-10 21-20 21-9 0-16-4-20-11 1 13 5 22 13 29h-34c8-7 12-16 13-29"
    "-4 7-11 11-20 11-10 0-20-7-20-21 0-23 32-41 44-61",
    "m0 47c-12-19-46-41-46-67 0-16 11-26 23-26 11 0 20 7 23 18 3-11 12-18 23-18 12 0 23 10 23 26"
    " 0 26-34 48-46 67",
    "m0-52q18 29 41 52-23 23-41 52-18-29-41-52 23-23 41-52",
    "m0-49a22 22 0 1 1 0 44 22 22 0 1 1 0-44m-25 37a22 22 0 1 1 0 44 22 22 0 1 1 0-44m50 0a22 22"
    " 0 1 1 0 44 22 22 0 1 1 0-44m-25-2l16 10-12 20c1 17 5 27 13 34h-34c8-7 12-17 13-34l-12-20",
)
CROWN = (
    '<svg class="crown" viewBox="0 0 24 20" aria-hidden="true">'
    '<path d="M0 4l7 6 5-10 5 10 7-6-3 12H3zM3 17.5h18V20H3z"/></svg>'
)
_JESTER = (
    '<path d="M-44 4Q-52-38-84-28-66-84-18-38-22-80 0-104 22-80 18-38 66-84 84-28 52-38 44 4z"/>'
    '<path fill="#4457d8" d="M0 4-18-38Q-22-80 0-104 22-80 18-38zM-40 62-62 108-22 92 0 122l22-30'
    ' 40 16-22-46z"/><circle cy="32" r="46" fill="#ffe2bd"/><path fill="#f2b826" d="M-50-6H50V12'
    'H-50zM-84-32a10 10 0 1 0 .1 0M84-32a10 10 0 1 0 .1 0M0-120a10 10 0 1 0 .1 0"/>'
    '<path d="M-26 46Q0 84 26 46 0 56-26 46"/><path fill="#1b1d24" d="M-17 24a5 6 0 1 0 .1 0M17 24'
    'a5 6 0 1 0 .1 0"/>'
)
# For each number, the heights of the pips in the two side columns, and in the middle column.
_PIPS = {
    2: ((), (-100, 100)),
    3: ((), (-100, 0, 100)),
    4: ((-100, 100), ()),
    5: ((-100, 100), (0,)),
    6: ((-100, 0, 100), ()),
    7: ((-100, 0, 100), (-50,)),
    8: ((-100, 0, 100), (-50, 50)),
    9: ((-108, -36, 36, 108), (0,)),
    10: ((-108, -36, 36, 108), (-72, 72)),
}


def rank_index(value: int) -> str:
    return words.RANK_INDEXES.get(value) or str(value)


def suit_icon(suit: int, attributes: str = "") -> str:
    return f'<svg viewBox="-52 -52 104 104" {attributes}><path d="{SUIT_PATHS[suit]}"/></svg>'


def mini(card: int, value: int, on_table: bool = False, label: str = "") -> str:
    """A small card. `value` is what the card is worth in this game."""
    suit = "" if value == JOKER else suit_icon(card % 4)
    return f"<span {_attributes('mini', card, on_table, label)}>{rank_index(value)}{suit}</span>"


def face(card: int, value: int) -> str:
    rank, path = RANK_OF[card], SUIT_PATHS[card % 4]

    def pips(places: list[tuple[int, int]], size: float) -> str:
        """Two paths for any number: those in the lower half stand on their heads."""
        drawn = ""
        for scale, half in ((size, False), (-size, True)):
            starts = [f"M{int(x / scale)} {int(y / scale)}" for y, x in places if (y > 0) == half]
            if starts:
                drawn += f'<path transform="scale({scale})" d="{path.join(starts)}{path}"/>'
        return drawn

    places, size = [(0, 0)], 1.25
    if rank <= TEN:
        sides, centre = _PIPS[rank]
        places = sorted([(y, x) for y in sides for x in (-41, 41)] + [(y, 0) for y in centre])
        size = 0.47
    drawing = _JESTER if rank == JOKER else pips([(-88, -97), (88, 97)], 0.3) + pips(places, size)
    if value <= TEN:  # pips are counted for a learner only where their number is the card's value
        tally = [f'<text x="{x}" y="{y + 10}">{n + 1}</text>' for n, (y, x) in enumerate(places)]
        drawing += f'<g class="tally">{"".join(tally)}</g>'
    # The index is HTML, since text in SVG is many times slower to lay out.
    index = f'<b class="index{" wide" * (value == TEN)}">{rank_index(value)}</b>'
    half = f'<img alt="" draggable="false" src="static/vendor/cards/{NAMES[card]}.webp">'
    return (
        f"<div {_attributes('card', card, True, '')}>"
        f'<svg viewBox="-125 -175 250 350" aria-hidden="true">{drawing}</svg>'
        f"{index * 2}{half * 2 if TEN < rank < ACE else ''}</div>"
    )


def _attributes(kind: str, card: int, on_table: bool, label: str) -> str:
    colour = "red" if card % 4 in (1, 2) else "black"
    name = f' data-card="{NAMES[card]}"' if on_table else ""
    return f'class="{kind} {colour}" role="img" aria-label="{label or full_name(card)}"{name}'
