"""Where the cards lie, worked out for felts of every size and shape."""

from itertools import combinations
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from war.web.felt.geometry import CARD_HEIGHT, Box
from war.web.felt.middle import Middle
from war.web.felt.winnings import poses_of_pot

SLACK = 0.01  # pixels, for rounding
areas = st.builds(Box, st.just(0), st.just(0), st.integers(280, 1800), st.integers(130, 1400))
setups = st.builds(
    SimpleNamespace,
    seats=st.integers(2, 4),
    most_up=st.integers(1, 2),
    notes=st.sampled_from(["none", "line", "fraction"]),
    is_speed=st.booleans(),
    is_lesson=st.booleans(),
)


def corner_piles(area, seats):
    """Piles outside the corners of the middle, clockwise from the bottom left."""
    corners = [(-1, 1), (-1, -1), (1, -1), (1, 1)][:seats]
    return [Box(x * area.width / 2, y * (area.height / 2 + 30), 40, 56) for x, y in corners]


def outline(poses):
    """The left, top, right and bottom of all these cards together."""
    half_width, half_height = poses[0].width / 2, poses[0].width * CARD_HEIGHT / 2
    xs, ys = [pose.x for pose in poses], [pose.y for pose in poses]
    return min(xs) - half_width, min(ys) - half_height, max(xs) + half_width, max(ys) + half_height


def is_inside(poses, area):
    left, top, right, bottom = outline(poses)
    across = max(area.x - left, right - area.x) <= area.width / 2 + SLACK
    return across and max(area.y - top, bottom - area.y) <= area.height / 2 + SLACK


def are_apart(first, second):
    (left, top, right, bottom), (left2, top2, right2, bottom2) = outline(first), outline(second)
    return right <= left2 or right2 <= left or bottom <= top2 or bottom2 <= top


@given(areas, setups, st.data())
def test_no_seats_cards_touch_anothers_or_leave_the_middle_or_shrink(area, setup, data):
    middle = Middle(area, corner_piles(area, setup.seats), setup)
    laid = []
    for seat in range(setup.seats):
        fan_size = data.draw(st.integers(0, 6))
        stacked = data.draw(st.integers(0, 20))
        up = [None] * data.draw(st.integers(1, setup.most_up))
        stake = [None] * (stacked + fan_size)
        view = SimpleNamespace(up=up, stake=stake, stacked=stacked, fan_size=fan_size)
        laid.append(middle.poses_of(seat, view))
    assert all(is_inside(poses, area) for poses in laid)
    assert all(are_apart(first, second) for first, second in combinations(laid, 2))
    assert {pose.width for poses in laid for pose in poses} == {middle.card_width}


@given(areas, setups, st.integers(0, 4))
def test_the_banner_has_room_above_the_cards(area, setup, down):
    middle = Middle(area, corner_piles(area, setup.seats), setup)
    fan_size = down + 1 if setup.is_speed else 0  # Only "Slap!" is on show over a fan.
    view = SimpleNamespace(up=[None], stake=[None] * fan_size, stacked=0, fan_size=fan_size)
    tops = [outline(middle.poses_of(seat, view))[1] for seat in range(setup.seats)]
    assert min(tops) >= middle.banner_height - area.height / 2 - SLACK


@given(areas, st.integers(2, 54), st.integers(0, 3))
def test_a_pot_lies_in_its_winners_half(area, count, winner):
    pile = corner_piles(area, 4)[winner]
    card_width = min(area.width / 2.2, area.height / 1.5)
    poses = poses_of_pot(count, pile, Box(0, 0, 0, 0), area, card_width)
    half = Box(pile.x / 2, 0, area.width / 2, area.height)
    assert len({(pose.x, pose.y) for pose in poses}) == count
    assert is_inside(poses, half)
