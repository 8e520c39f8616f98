import math
from itertools import pairwise

import numpy as np
import pytest

from waymaze.assets.dimensions import DOOR_WIDTH, ROOM_PITCH, ROOM_SIZE
from waymaze.game.walk import pose

EAST_AND_NORTH = np.array([(0, 1), (1, 0), (0, -1), (-1, 0)])
every_move = pytest.mark.parametrize(
    ("heading", "door"), [(heading, door) for heading in range(4) for door in range(4)]
)


@every_move
def test_a_walk_ends_where_the_next_one_begins(heading, door):
    end, next_start = pose(heading, door, 1), pose(door, door, 0)
    np.testing.assert_allclose(end[:2], next_start[:2] + ROOM_PITCH * EAST_AND_NORTH[door], atol=1e-9)
    assert (end.bearing % 360, end.door) == (next_start.bearing, 1)


@every_move
def test_a_walk_is_smooth_and_passes_only_through_an_open_door(heading, door):
    poses = [pose(heading, door, share) for share in np.linspace(0, 1, 166)]
    steps = [math.dist(a[:2], b[:2]) for a, b in pairwise(poses)]
    assert max(steps) < 0.07
    assert max(steps[0], steps[-1]) < 0.002
    assert max(abs(a.bearing - b.bearing) for a, b in pairwise(poses)) < 3.1
    for each in poses[len(poses) // 2 :]:
        along = np.dot(each[:2], EAST_AND_NORTH[door])
        if along > ROOM_SIZE / 2 - DOOR_WIDTH / 2:
            assert (each.door, np.dot(each[:2], EAST_AND_NORTH[door - 1])) == pytest.approx((1, 0))
