"""Works out where each seat's cards lie in the middle of the table, as large as they can be.

Each seat has a spot for the cards that it turns up. In a war its other cards fan out from under
those, at the same size, so the size leaves room for that fan from the start.
"""

from war.web.felt.geometry import CARD_HEIGHT, Box, Pose, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.play.views.table import GameSetup, SeatView

# These lengths are in card widths.
_PITCH = 1.04  # from one card of a pair to the other
_GAP = 0.12  # between two seats' cards
_FULL_FAN = 0.92  # This is room for four covered cards to show their ranks.
_WIDEST_STRIP = 0.42  # the most that shows of a covered card

_NOTE_WIDTH = 5.5  # the most that a note needs, as a multiple of its height
_COMFORTABLE_WIDTH = 84  # in pixels
# Fans that spread outwards look most like a real table, so they are worth slightly smaller cards.
_OUTWARD_BONUS = 1.15
# The cards of earlier wars lie askew by these angles in turn, so that their corners show.
_STACK_ANGLES = (-3, 2.5, -1.5, 4)


class Grid:
    """One way to arrange the spots, and the width of card that it allows."""

    def __init__(self, columns: int, rows: int, fans_sideways: bool) -> None:
        self.columns = columns
        self.rows = rows
        self.fans_sideways = fans_sideways
        self.card_width = 0.0


class Spot:
    """Where one seat turns up its cards."""

    def __init__(self, x: float, row: float, side: int) -> None:
        self.x = x
        self.row = row  # how many rows it lies below the centre, such as -0.5 or 0.5
        self.side = side  # -1 left of a rival, 1 right of one, and 0 if there is no such pair


class Middle:
    """`area` is the middle of the felt, and `piles` has each seat's pile."""

    def __init__(self, area: Box, piles: list[Box], setup: GameSetup) -> None:
        self._area = area
        self._most_up = setup.most_up
        self.banner_height = clamp(32, area.height * 0.14, 120)
        self.note_height = _note_height(area, setup)
        self._is_speed = setup.is_speed

        self._grid = self._best_grid(setup.seats, _FULL_FAN)
        is_crowded = setup.seats > 2 or setup.notes != "none"
        if setup.is_lesson or (is_crowded and self._grid.card_width < _COMFORTABLE_WIDTH):
            # Here it matters more to see the cards of every round than the covered ones of a war.
            self._grid = self._best_grid(setup.seats, _FULL_FAN / 2)
        self.card_width = self._grid.card_width
        self._spot_width = self.card_width * self._spot_width_in_cards()
        self._spot_height = self.card_width * (CARD_HEIGHT + _GAP) + self.note_height
        # Small cards stand further apart, if they can, so that their notes do not touch.
        self._spot_distance = clamp(
            self._spot_width, self.note_height * _NOTE_WIDTH, area.width / self._grid.columns
        )
        self._fan_room = self._room_for_fan()
        self._spots = self._place_spots(piles)
        kept = self._kept_for_banner(self._grid)
        self._centre_y = area.y + (kept - self.note_height) / 2
        # Until they fan out, the cards give way downwards if the banner would not fit above them.
        room_above = (area.height + kept - self._grid.rows * self._spot_height) / 2
        self._resting_y = self._centre_y + max(0, self.banner_height - room_above)

    def fans_to_the_right(self, seat: int) -> bool:
        """Say whether it is the right edges of a seat's covered cards that show."""
        return self._grid.fans_sideways and self._spots[seat].side == 1

    def spot_of(self, seat: int, view: SeatView) -> Box:
        """Return the box that holds the cards that a seat has turned up."""
        spot = self._spots[seat]
        width = self.card_width
        count = len(view.up) or self._most_up
        # A card that has no partner keeps next to its rival.
        x = spot.x - spot.side * (self._most_up - count) * width * _PITCH / 2
        y = self._resting_y + spot.row * self._spot_height
        # A fan is centred where the cards lay, unless it can spread outwards from a rival.
        fan_length = self._strip(view) * view.fan_size
        if fan_length and not self._grid.fans_sideways:
            y = self._centre_y + spot.row * (self._spot_height + fan_length) + fan_length / 2
        elif not spot.side:
            x += fan_length / 2
        return Box(x, y, width * (1 + (count - 1) * _PITCH), width * CARD_HEIGHT)

    def poses_of(self, seat: int, view: SeatView) -> list[Pose]:
        """Return a pose for each card of a seat's stake, and then for each that it turned up."""
        spot = self.spot_of(seat, view)
        width = self.card_width
        first_x = spot.x - (spot.width - width) / 2
        poses = []
        for index in range(len(view.stake)):
            strips_away = view.fan_size - max(0, index - view.stacked)
            distance = strips_away * self._strip(view)
            if not self._grid.fans_sideways:
                pose = Pose(spot.x, spot.y - distance, width)
            elif self.fans_to_the_right(seat):
                pose = Pose(first_x + spot.width - width + distance, spot.y, width)
            else:
                pose = Pose(first_x - distance, spot.y, width)
            if index < view.stacked:
                pose.angle = _STACK_ANGLES[index % len(_STACK_ANGLES)]
            poses.append(pose)
        for index in range(len(view.up)):
            poses.append(Pose(first_x + index * width * _PITCH, spot.y, width))
        return poses

    def _strip(self, view: SeatView) -> float:
        """Return how much of each card in a seat's fan shows."""
        return min(self.card_width * _WIDEST_STRIP, self._fan_room / max(view.fan_size, 1))

    def _kept_for_banner(self, grid: Grid) -> float:
        """Return the height that no fan may use.

        "War!" comes before the fan, and so can usually borrow its room. "Slap!" stands over the
        fan. Two rows cannot move to make room, since a seat that is not in the war stays put.
        """
        has_two_rows_of_fans = grid.rows > 1 and not grid.fans_sideways
        return self.banner_height if self._is_speed or has_two_rows_of_fans else 0

    def _spot_width_in_cards(self) -> float:
        # Pairs get a wider gap, or they would be seen as one row of cards.
        return self._most_up * (_PITCH + _GAP)

    def _best_grid(self, seats: int, fan: float) -> Grid:
        grids = [Grid(seats, 1, fans_sideways=False)]
        if seats == 2:
            grids += [Grid(2, 1, fans_sideways=True), Grid(1, 2, fans_sideways=True)]
        else:
            grids += [Grid(2, 2, fans_sideways=True), Grid(2, 2, fans_sideways=False)]
        for grid in grids:
            grid.card_width = self._widest_card(grid, fan)
        return max(grids, key=_merit)

    def _widest_card(self, grid: Grid, fan: float) -> float:
        area = self._area
        across = self._spot_width_in_cards()
        down = CARD_HEIGHT + _GAP
        under_banner = ((area.height - self.banner_height) / grid.rows - self.note_height) / down
        if grid.fans_sideways:
            across += fan
        else:
            down += fan
        row_height = (area.height - self._kept_for_banner(grid)) / grid.rows - self.note_height
        return max(1, min(area.width / grid.columns / across, row_height / down, under_banner))

    def _room_for_fan(self) -> float:
        if self._grid.fans_sideways:
            columns = self._grid.columns
            occupied = self._spot_distance * (columns - 1) + self._spot_width
            return (self._area.width - occupied) / columns
        height = self._area.height - self._kept_for_banner(self._grid)
        return height / self._grid.rows - self._spot_height

    def _place_spots(self, piles: list[Box]) -> dict[int, Spot]:
        """Pack the spots round the centre, each on the side of its own seat's pile."""
        grid = self._grid
        seats = list(range(len(piles)))
        if grid.rows > 1:
            seats.sort(key=lambda seat: (round(piles[seat].y), seat))
        spots = {}
        for row in range(grid.rows):
            in_row = seats[row * grid.columns : (row + 1) * grid.columns]
            in_row.sort(key=lambda seat: (round(piles[seat].x), seat))
            for column, seat in enumerate(in_row):
                from_centre = column - (len(in_row) - 1) / 2
                side = round(from_centre * 2) if len(in_row) == 2 else 0
                x = self._area.x + from_centre * self._spot_distance
                spots[seat] = Spot(x, row - (grid.rows - 1) / 2, side)
        return spots


def _merit(grid: Grid) -> float:
    if grid.fans_sideways and grid.columns == 2:
        return grid.card_width * _OUTWARD_BONUS
    return grid.card_width


def _note_height(area: Box, setup: GameSetup) -> float:
    if setup.notes == "none":
        return 0
    line = clamp(22, min(area.width, area.height) * 0.095, 76)
    return line * 1.45 if setup.notes == "fraction" else line
