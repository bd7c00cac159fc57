"""Works out where a pot lies once it is won: face up by the winner, with every rank on show."""

from war.web.felt.geometry import CARD_HEIGHT, Box, Pose, clamp

# These lengths are in card widths.
_NARROWEST_STRIP = 0.27
_WIDEST_STRIP = 0.45
_SIDE_BY_SIDE = 1.06
_ROW_STRIP = 0.62  # This much of a row shows above the next, which is enough for its corners.
# A pot that lies in the middle has cards of this size, as a fraction of those that are played.
_SIZE_IN_MIDDLE = 0.6


def poses_of_pot(count: int, pile: Box, tray: Box, arena: Box, card_width: float) -> list[Pose]:
    """Lay a pot in the tray beside the pile or, if it will not fit, in front of the seat."""
    width = tray.height / CARD_HEIGHT
    if width and count <= _most_in_row(tray.width, width):
        return _spread(count, width, tray.width, tray, pile)
    width = min(card_width, max(pile.width, card_width * _SIZE_IN_MIDDLE))
    # A seat that is off to one side keeps its pot to its own half of the table.
    is_off_centre = abs(pile.x - arena.x) > pile.width / 2
    return _spread(count, width, arena.width / 2 if is_off_centre else arena.width, arena, pile)


def _most_in_row(length: float, width: float) -> int:
    return 1 + int((length - width) / (width * _NARROWEST_STRIP))


def _spread(count: int, width: float, row_length: float, area: Box, pile: Box) -> list[Pose]:
    """Spread cards in overlapping rows, in the part of an area that is nearest to the pile."""
    rows = _divide_up(count, max(1, _most_in_row(row_length, width)))
    in_row = _divide_up(count, rows)
    height = width * CARD_HEIGHT
    widest_strip = _SIDE_BY_SIDE if count <= 2 else _WIDEST_STRIP
    across = min(width * widest_strip, (row_length - width) / max(1, in_row - 1))
    down = min(width * _ROW_STRIP, (area.height - height) / max(1, rows - 1))

    left = _start_near(pile.x, across * (in_row - 1), area.x, area.width - width)
    top = _start_near(pile.y, down * (rows - 1), area.y, area.height - height)
    poses = []
    for index in range(count):
        row, column = divmod(index, in_row)
        poses.append(Pose(left + column * across, top + row * down, width))
    return poses


def _start_near(target: float, length: float, centre: float, room: float) -> float:
    """Return where a length starts if it is as near to `target` as the room round `centre` lets."""
    slack = (room - length) / 2
    return clamp(centre - slack, target, centre + slack) - length / 2


def _divide_up(total: int, parts: int) -> int:
    return (total + parts - 1) // parts
