"""The unlit pictures of a room's walls and floor."""

import numpy as np

from waymaze.assets.archive import Array
from waymaze.assets.baking.colours import rgb
from waymaze.assets.baking.patterns import DIRECTED, PATTERNS
from waymaze.assets.baking.theme import Finish, Theme
from waymaze.assets.dimensions import ROOM_HEIGHT, ROOM_SIZE
from waymaze.assets.shell import HALF, TILE_PIXELS, WALL_PIXELS

OVERSAMPLING = 2
SKIRTING = 0.15
CORNICE = 0.17
RAIL = 0.07
# Mouldings are painted: their brightness from bottom to top, at shares of their height.
SKIRTING_RELIEF = (0, 0.06, 0.7, 0.76, 0.86, 1), (0.75, 0.95, 0.97, 0.8, 1.08, 1.05)
RAIL_RELIEF = (0, 0.3, 0.7, 1), (0.72, 0.95, 1.0, 1.1)
CORNICE_RELIEF = (0, 0.1, 0.2, 0.26, 0.75, 0.82, 1), (0.8, 1.05, 1.05, 0.84, 1.02, 0.88, 1.08)


def centres(count: int) -> Array:
    """The middles of `count` equal steps from 0 to 1."""
    return (np.arange(count) + 0.5) / count


def wall_picture(theme: Theme) -> Array:
    """All four walls are finished alike."""
    steps = centres(WALL_PIXELS * OVERSAMPLING)
    heights = (1 - steps) * ROOM_HEIGHT
    x, z = np.meshgrid((steps - 0.5) * ROOM_SIZE, heights)
    mouldings = [(0.0, SKIRTING, SKIRTING_RELIEF), (ROOM_HEIGHT - CORNICE, CORNICE, CORNICE_RELIEF)]
    foot = theme.wainscot.height if theme.wainscot else SKIRTING
    picture = _painted(theme.walls, x, z - foot)
    if theme.wainscot:
        below = heights < foot
        picture[below] = _painted(theme.wainscot, x[below], z[below] - SKIRTING)
    for bottom, height, relief in [*mouldings, *([(foot - RAIL, RAIL, RAIL_RELIEF)] * bool(theme.wainscot))]:
        share = (heights - bottom) / height
        rows = (share >= 0) & (share <= 1)
        picture[rows] = np.interp(share[rows], *relief)[:, None, None] * rgb(theme.trim)
        shadow = (share < 0) * np.exp(-np.abs(heights - bottom) / 0.025)
        picture *= (1 - 0.22 * shadow)[:, None, None]
    return _reduced(picture)


def floor_picture(floor: Finish) -> Array:
    steps = (centres(TILE_PIXELS * OVERSAMPLING) - 0.5) * ROOM_SIZE
    x, y = np.meshgrid(steps, -steps)
    if PATTERNS[floor.pattern] not in DIRECTED:
        return _reduced(_painted(floor, x, y))
    along = np.where(np.abs(y) >= np.abs(x), x * np.sign(y), -y * np.sign(x))
    picture = _painted(floor, along, HALF - np.maximum(np.abs(x), np.abs(y)))
    picture[np.abs(np.abs(x) - np.abs(y)) < 0.014] = _line_colour(floor)
    return _reduced(picture)


def _painted(finish: Finish, x: Array, y: Array) -> Array:
    marks = PATTERNS[finish.pattern](x / finish.size, y / finish.size)
    colours = np.array([rgb(colour) for colour in finish.colours])
    pick = np.floor(np.broadcast_to(marks.pick, x.shape).astype(float)).astype(int)
    picture: Array = colours[pick % len(colours)] * np.asarray(marks.tone)[..., None]
    picture[np.broadcast_to(marks.line, x.shape)] = _line_colour(finish)
    return picture


def _line_colour(finish: Finish) -> Array:
    return rgb(finish.line) if finish.line else 0.72 * rgb(finish.colours[0])


def _reduced(picture: Array) -> Array:
    size = len(picture) // OVERSAMPLING
    return np.asarray(picture.reshape(size, OVERSAMPLING, size, OVERSAMPLING, 3).mean(axis=(1, 3)))
