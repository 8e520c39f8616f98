"""The walls and floor of a room, and where their pictures lie on them."""

import numpy as np

from waymaze.assets.archive import Array
from waymaze.assets.dimensions import DOOR_HEIGHT, DOOR_WIDTH, ROOM_HEIGHT, ROOM_SIZE

HALF = ROOM_SIZE / 2
DIRECTIONS = ("north", "east", "south", "west")
FLOOR_PIXELS = 512
# The walls' picture holds two walls by two, each in a tile this wide and high.
WALL_TILE = np.array([512, 256])
# A wall's edge pixels are repeated this far, so that filtering does not mix in the next wall.
GUTTER = 3
WALL_PIXELS = WALL_TILE - 2 * GUTTER


def facing(points: Array, direction: int) -> Array:
    """Points at the north wall, turned about the room's centre to the wall in this direction."""
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[direction]
    return np.asarray(points @ np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]))


def wall_quads(direction: int, has_door: bool) -> Array:
    """Quads of four corners, each (x, y, z, u, v), with v counted from the top of the picture."""
    across = (-HALF, -DOOR_WIDTH / 2, DOOR_WIDTH / 2, HALF)
    up = (0, DOOR_HEIGHT, ROOM_HEIGHT)
    points = np.array(
        [
            [(across[column + i], HALF, up[row + j]) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
            for column in range(3)
            for row in range(2)
            if not (has_door and (column, row) == (1, 0))
        ]
    )
    within = np.stack([points[..., 0] / ROOM_SIZE + 0.5, 1 - points[..., 2] / ROOM_HEIGHT], axis=-1)
    pixels = np.array([direction % 2, direction // 2]) * WALL_TILE + GUTTER + within * WALL_PIXELS
    return np.concatenate([facing(points, direction), pixels / (2 * WALL_TILE)], axis=-1)


def floor_quads() -> Array:
    """Cut where the walls are cut, since a corner that meets an edge leaves pinholes."""
    cuts = (-HALF, -DOOR_WIDTH / 2, DOOR_WIDTH / 2, HALF)
    plan = np.array(
        [
            [(cuts[column + i], cuts[row + j], 0) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
            for column in range(3)
            for row in range(3)
        ]
    )
    return np.concatenate([plan, 0.5 + plan[..., :2] * (1, -1) / ROOM_SIZE], axis=-1)


def quad_triangles(count: int) -> Array:
    return np.arange(4 * count).reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
