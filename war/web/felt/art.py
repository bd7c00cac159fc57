"""Makes the HTML and SVG of cards. A card is drawn whole even if its court picture is missing."""

from war.web.browser.dom import escape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.faces import Face

    Point = tuple[int, int]

# These are the outlines of a spade, a heart, a diamond and a club, each about 100 units high.
# They use only relative commands, so that one path can hold many of them.
_SUIT_PATHS = (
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
# A pip is one suit symbol. For each number, this gives the y of each pip in the two side columns,
# and then of each pip in the middle column. The origin is the centre of the card. The side columns
# start below the suit in the corner, which would otherwise be counted as one of them.
_PIP_COLUMNS = {
    2: ((), (-66, 66)),
    3: ((), (-84, 0, 84)),
    4: ((-54, 54), ()),
    5: ((-60, 60), (0,)),
    6: ((-66, 0, 66), ()),
    7: ((-66, 0, 66), (-33,)),
    8: ((-66, 0, 66), (-33, 33)),
    9: ((-72, -24, 24, 72), (0,)),
    10: ((-72, -24, 24, 72), (-48, 48)),
}


def card(face: Face) -> str:
    """Return the markup of a card: an SVG drawing, HTML laid over it, and last of all its back."""
    overlay = _corner(face) * 2
    if face.drawing == "number":
        drawing = _pips(face.suit, _counting_grid(abs(face.number)), 0.5)
        overlay += f'<b class="numeral {_length_class(face)}">{escape(face.index)}</b>'
    elif face.drawing == "joker":
        drawing = _JESTER
    else:
        drawing = _suit_drawing(face)
    if face.drawing == "court":
        # The stylesheet turns the second half of the picture upside down.
        half = f'<img alt="" draggable="false" src="static/vendor/cards/{face.code}.webp">'
        overlay = half * 2 + overlay
    colour = "red" if face.is_red else "black"
    return (
        f'<div class="card {face.drawing} {colour}" role="img" aria-label="{escape(face.label)}" '
        'aria-hidden="true" translate="no">'
        f'<svg viewBox="-125 -175 250 350">{drawing}</svg>{overlay}<i class="back"></i></div>'
    )


def unseen_card() -> str:
    """Return the markup of a card that lies face down, which holds no trace of its face."""
    return '<div class="card" aria-hidden="true"><i class="back"></i></div>'


def note(text: str) -> str:
    """Return the markup of the note under a seat's cards. A fraction such as `3/4` is stacked."""
    if not text:
        return ""
    top, slash, bottom = escape(text).partition("/")
    if slash and top.isdigit():
        return f'<span class="stacked"><b>{top}</b><i>/</i><b>{bottom}</b></span>'
    return f"<bdi>{escape(text)}</bdi>"


def _corner(face: Face) -> str:
    """Return a rank over its suit. The rank is HTML, since SVG text is far slower to lay out."""
    suit = ""
    if face.drawing != "joker":
        suit = f'<svg viewBox="-52 -52 104 104"><path d="{_SUIT_PATHS[face.suit]}"/></svg>'
    rank = f'<b class="{_length_class(face)}">{escape(face.index)}</b>'
    return f'<i class="corner">{rank}{suit}</i>'


def _length_class(face: Face) -> str:
    """Return the class by which the stylesheet narrows a long rank. The last is for 3 or more."""
    return f"length-{min(len(face.index), 3)}"


def _suit_drawing(face: Face) -> str:
    """Return a card's pips, or one large pip."""
    if face.drawing != "pips":
        return _pips(face.suit, [(0, 0)], 1.3)
    sides, middle = _PIP_COLUMNS[face.number]
    points = [(x, y) for y in sides for x in (-45, 45)] + [(0, y) for y in middle]
    if face.number <= 5:
        scale = 0.62
    elif face.number <= 8:
        scale = 0.5
    else:
        scale = 0.43
    upper_half = _pips(face.suit, [(x, y) for x, y in points if y <= 0], scale)
    lower_half = _pips(face.suit, [(x, y) for x, y in points if y > 0], -scale)
    return upper_half + lower_half


def _counting_grid(count: int) -> list[Point]:
    """Return the places of `count` pips, in centred rows under a number card's numeral."""
    columns = 3 if count <= 9 else 4
    rows = (count + columns - 1) // columns
    points = []
    for row in range(rows):
        pips_in_row = min(columns, count - row * columns)
        y = 72 + (2 * row + 1 - rows) * 29
        for column in range(pips_in_row):
            x = (2 * column + 1 - pips_in_row) * 28
            points.append((x, y))
    return points


def _pips(suit: int, points: list[Point], scale: float) -> str:
    """Return one path with a pip at each point. A negative scale turns them upside down."""
    if not points:
        return ""
    outlines = [f"M{int(x / scale)} {int(y / scale)}{_SUIT_PATHS[suit]}" for x, y in points]
    return f'<path transform="scale({scale})" d="{"".join(outlines)}"/>'
