"""Cards as markup. Only the court pictures are downloaded, so a card is never blank."""

from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.faces import Face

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


def suit_icon(suit: int) -> str:
    return f'<svg viewBox="-52 -52 104 104"><path d="{SUIT_PATHS[suit]}"/></svg>'


def mini(face: Face) -> str:
    suit = "" if face.drawing == "joker" else suit_icon(face.suit)
    return f"<span {_attributes('mini', face)}>{escape(face.index)}{suit}</span>"


def card(face: Face) -> str:
    # An index is HTML, since text in SVG is many times slower to lay out.
    width = {1: "", 2: " wide"}.get(len(face.index), " long")
    index = f'<b class="index{width}">{escape(face.index)}</b>'
    if face.drawing == "number":
        drawing, over = _pips(face.suit, _rows(abs(face.number)), 0.5), index
    else:
        over = index + index
        drawing = _JESTER if face.drawing == "joker" else _suit_drawing(face)
    if face.drawing == "court":
        half = f'<img alt="" draggable="false" src="static/vendor/cards/{face.code}.webp">'
        corner = f'<i class="corner">{suit_icon(face.suit)}</i>'
        over = half * 2 + corner * 2 + over
    return (
        f"<div {_attributes(f'card {face.drawing}', face)}>"
        f'<svg viewBox="-125 -175 250 350" aria-hidden="true">{drawing}</svg>{over}</div>'
    )


def _suit_drawing(face: Face) -> str:
    places, size = [(0, 0)], 1.25
    if face.drawing == "pips":
        sides, centre = _PIPS[face.number]
        places = [(x, y) for y in sides for x in (-34, 34)] + [(0, y) for y in centre]
        size = 0.43
    upper = _pips(face.suit, [place for place in places if place[1] <= 0], size)
    lower = _pips(face.suit, [place for place in places if place[1] > 0], -size)
    return upper + lower + _pips(face.suit, [(-92, -94)], 0.3) + _pips(face.suit, [(92, 94)], -0.3)


def _rows(count: int) -> list[tuple[int, int]]:
    """Places for things to count, under the numeral."""
    across = 3 if count <= 9 else 4
    rows = (count + across - 1) // across
    return [
        (
            (2 * (n % across) + 1 - min(across, count - n + n % across)) * 28,
            72 + (2 * (n // across) + 1 - rows) * 29,
        )
        for n in range(count)
    ]


def _pips(suit: int, places: list[tuple[int, int]], scale: float) -> str:
    """One path for any number of them. Under a negative scale they stand on their heads."""
    drawn = "".join([f"M{int(x / scale)} {int(y / scale)}{SUIT_PATHS[suit]}" for x, y in places])
    return f'<path transform="scale({scale})" d="{drawn}"/>' if places else ""


def _attributes(kind: str, face: Face) -> str:
    return (
        f'class="{kind} {"red" if face.is_red else "black"}" data-card="{face.code}" '
        f'role="img" aria-label="{escape(face.label)}" translate="no"'
    )


def note(text: str) -> str:
    """Text, unless it is a fraction such as `3/4`, which is stacked."""
    top, slash, bottom = escape(text).partition("/")
    if slash and top.isdigit():
        return f'<span class="stacked"><b>{top}</b><i>/</i><b>{bottom}</b></span>'
    return f"<bdi>{escape(text)}</bdi>" if text else ""
