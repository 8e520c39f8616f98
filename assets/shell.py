"""The walls and floor of a room, and where their pictures lie on them."""

import numpy as np

from waymaze.assets.archive import Array
from waymaze.assets.dimensions import DOOR_HEIGHT, DOOR_WIDTH, ROOM_HEIGHT, ROOM_SIZE

HALF = ROOM_SIZE / 2
DIRECTIONS = ("north", "east", "south", "west")
# The floor's picture is one tile; the walls' picture is two tiles by two.
TILE_PIXELS = 512
# A wall's edge pixels are repeated this far, so that filtering does not mix in the next wall.
GUTTER = 4
WALL_PIXELS = TILE_PIXELS - 2 * GUTTER


def facing(points: Array, direction: int) -> Array:
    """Points at the north wall, turned about the room's centre to the wall in this direction."""
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[direction]
    return points @ np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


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
    pixels = np.array([direction % 2, direction // 2]) * TILE_PIXELS + GUTTER + within * WALL_PIXELS
    return np.concatenate([facing(points, direction), pixels / (2 * TILE_PIXELS)], axis=-1)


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
    return (np.arange(count)[:, None] * 4 + np.array([0, 1, 2, 0, 2, 3])).reshape(-1, 3)
