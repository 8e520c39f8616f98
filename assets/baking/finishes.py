"""The unlit pictures of a room's walls and floor."""

from collections.abc import Sequence

import numpy as np

from waymaze.assets.archive import Array
from waymaze.assets.baking.colours import rgb
from waymaze.assets.baking.patterns import DIRECTED, PATTERNS, noise
from waymaze.assets.baking.rays import Obstacles
from waymaze.assets.baking.shape import Shape
from waymaze.assets.baking.surface import Surface
from waymaze.assets.baking.theme import Finish, Theme
from waymaze.assets.dimensions import ROOM_HEIGHT, ROOM_SIZE
from waymaze.assets.shell import FLOOR_PIXELS, HALF, WALL_PIXELS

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
    across, down = (centres(pixels * OVERSAMPLING) for pixels in WALL_PIXELS)
    heights = (1 - down) * ROOM_HEIGHT
    x, z = np.meshgrid((across - 0.5) * ROOM_SIZE, heights)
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


def floor_picture(floor: Finish, rugs: Sequence[Shape]) -> Array:
    """Rugs are woven into the picture, where they take shadows and cost nothing to draw."""
    steps = (centres(FLOOR_PIXELS * OVERSAMPLING) - 0.5) * ROOM_SIZE
    x, y = np.meshgrid(steps, -steps)
    picture = _mitred(floor, x, y) if PATTERNS[floor.pattern] in DIRECTED else _painted(floor, x, y)
    for rug in rugs:
        under = (x > rug.low[0]) & (x < rug.high[0]) & (y > rug.low[1]) & (y < rug.high[1])
        weave = Surface.of([rug])
        above = np.column_stack([x[under], y[under], np.ones(under.sum())])
        hits, _ = Obstacles(weave.corners).cast(above, np.array([0, 0, -1]))
        pile = 1 + 0.04 * noise(35 * x[under], 35 * y[under])[:, None]
        picture[under] = np.where(hits[:, None] < 0, picture[under], pile * weave.colours[weave.triangles[hits, 0]])
    return _reduced(picture)


def _mitred(floor: Finish, x: Array, y: Array) -> Array:
    along = np.where(np.abs(y) >= np.abs(x), x * np.sign(y), -y * np.sign(x))
    picture = _painted(floor, along, HALF - np.maximum(np.abs(x), np.abs(y)))
    picture[np.abs(np.abs(x) - np.abs(y)) < 0.014] = _line_colour(floor)
    return picture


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
    rows = len(picture) // OVERSAMPLING
    return np.asarray(picture.reshape(rows, OVERSAMPLING, -1, OVERSAMPLING, 3).mean(axis=(1, 3)))
