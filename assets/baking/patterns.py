"""Patterns for walls and floors, as functions of (u, v) counted in repeats of the pattern."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from waymaze.assets.archive import Array


@dataclass(frozen=True)
class Marks:
    pick: Array | int = 0  # which of the finish's colours, counted round and round
    line: Array | bool = False  # where the line colour shows: joints, grout, outlines
    tone: Array | float = 1.0


Draw = Callable[[Array, Array], Marks]
PATTERNS: dict[str, Draw] = {}
# These run one way, so on a floor they are laid in four mitred quarters and tell no direction.
DIRECTED: set[Draw] = set()


def pattern(draw: Draw) -> Draw:
    PATTERNS[draw.__name__] = draw
    return draw


def directed(draw: Draw) -> Draw:
    DIRECTED.add(draw)
    return pattern(draw)


def chance(i: Array, j: Array | float = 0) -> Array:
    """A fixed number between 0 and 1 for each cell."""
    return np.asarray(np.sin(i * 127.1 + j * 311.7 + 1.3) * 43758.5453 % 1)


def noise(u: Array, v: Array) -> Array:
    """Smooth, between -1 and 1, with about one bump a unit."""
    i, j = np.floor(u), np.floor(v)
    x, y = (part * part * (3 - 2 * part) for part in (u - i, v - j))
    columns, rows = np.arange(i.min(), i.max() + 2), np.arange(j.min(), j.max() + 2)
    heights = 2 * chance(columns[:, None], rows) - 1
    a, b = (i - i.min()).astype(int), (j - j.min()).astype(int)
    below = heights[a, b] * (1 - x) + heights[a + 1, b] * x
    return np.asarray(below * (1 - y) + (heights[a, b + 1] * (1 - x) + heights[a + 1, b + 1] * x) * y)


def off(u: Array) -> Array:
    """The distance to the nearest whole number."""
    return np.asarray(np.abs(u - np.round(u)))


def _blocks(i: Array, j: Array, joints: Array, tone: Array | float = 1.0, spread: float = 0.1) -> Marks:
    return Marks(chance(i, j) * 997, joints, tone * (1 + spread * (chance(j + 7, i) - 0.5)))


def _staggered(u: Array, v: Array) -> tuple[Array, Array, Array]:
    """Offsets from the nearest point of a half-drop repeat, and a count that skips the ground colour."""
    row = np.floor(v)
    return (u + row / 2 + 0.5) % 1 - 0.5, v - row - 0.5, row % 2


def _motif(inside: Array, row: Array, line: Array | bool = False) -> Marks:
    return Marks(np.where(inside, np.where(row, -1, 1), 0), line)


def _cells(u: Array, v: Array) -> tuple[Array, Array, Array]:
    """Irregular cells: a number for each, the distance to its middle, and about that to its edge."""
    nearest, second, number = np.full(u.shape, 9.0), np.full(u.shape, 9.0), np.zeros(u.shape)
    for right in (-1, 0, 1):
        for up in (-1, 0, 1):
            i, j = np.floor(u) + right, np.floor(v) + up
            lot = chance(i, j)
            distance = np.hypot(i + 0.15 + 0.7 * lot - u, j + 0.15 + 0.7 * (lot * 91 % 1) - v)
            second = np.minimum(second, np.maximum(nearest, distance))
            number = np.where(distance < nearest, lot * 997, number)
            nearest = np.minimum(nearest, distance)
    return number, nearest, (second - nearest) / 2


@pattern
def plaster(u: Array, v: Array) -> Marks:
    return Marks(tone=1 + 0.018 * noise(u, v) + 0.012 * noise(4 * u, 4 * v))


@pattern
def carpet(u: Array, v: Array) -> Marks:
    return Marks(tone=1 + 0.02 * noise(2 * u, 2 * v) + 0.05 * noise(14 * u, 14 * v))


@pattern
def patches(u: Array, v: Array) -> Marks:
    height = noise(u, v) + 0.35 * noise(3 * u, 3 * v)
    return Marks(np.clip(height * 1.6 + 1.5, 0, 2.9), tone=1 + 0.035 * noise(12 * u, 12 * v))


@pattern
def marble(u: Array, v: Array) -> Marks:
    i, j = np.round(u), np.round(v)
    slant = np.where(chance(j, i) < 0.5, u + v, u - v)
    vein = off(0.8 * slant + 0.4 * noise(2 * u, 2 * v) + 0.1 * noise(7 * u, 7 * v) + chance(i, j))
    return Marks(np.abs(i) + np.abs(j), np.maximum(off(u), off(v)) > 0.49, 1 - 0.14 * np.exp(-vein * 18))


@directed
def stripes(u: Array, v: Array) -> Marks:
    return Marks(np.round(2 * u))


@directed
def pinstripes(u: Array, v: Array) -> Marks:
    return Marks(np.round(u), np.abs(off(u) - 0.4) < 0.035)


@directed
def bands(u: Array, v: Array) -> Marks:
    return Marks(2 * v)


@directed
def zigzag(u: Array, v: Array) -> Marks:
    return Marks(2 * (v + off(u)))


@directed
def waves(u: Array, v: Array) -> Marks:
    return Marks(2 * v + 0.25 * np.cos(2 * np.pi * u))


@pattern
def checker(u: Array, v: Array) -> Marks:
    return Marks(np.abs(np.round(u)) + np.abs(np.round(v)))


@pattern
def diamonds(u: Array, v: Array) -> Marks:
    return checker(u + v, u - v)


@pattern
def gingham(u: Array, v: Array) -> Marks:
    return Marks((off(u) < 0.25).astype(int) + (off(v) < 0.25))


@pattern
def trellis(u: Array, v: Array) -> Marks:
    return Marks(line=np.minimum(off(u + v), off(u - v)) < 0.045)


@pattern
def tiles(u: Array, v: Array) -> Marks:
    return _blocks(np.floor(u), np.floor(v), np.minimum(off(u), off(v)) < 0.028, spread=0.06)


@pattern
def octagons(u: Array, v: Array) -> Marks:
    corner = off(u) + off(v)
    joints = (np.minimum(off(u), off(v)) < 0.016) & (corner > 0.24)
    return Marks(corner < 0.24, joints)


@pattern
def rosettes(u: Array, v: Array) -> Marks:
    x, y = off(u), off(v)
    petals = np.minimum(np.hypot(x - 0.18, y), np.hypot(x, y - 0.18)) < 0.14
    return Marks(np.where(x + y > 0.78, -1, petals), np.maximum(x, y) > 0.485)


@pattern
def plates(u: Array, v: Array) -> Marks:
    rivets = np.hypot(off(u) - 0.1, off(v) - 0.1) < 0.03
    return _blocks(np.floor(u), np.floor(v), rivets | (np.minimum(off(u), off(v)) < 0.014))


@pattern
def rings(u: Array, v: Array) -> Marks:
    return Marks(np.hypot(u, v))


@directed
def hexagons(u: Array, v: Array) -> Marks:
    rise = np.sqrt(3)
    first, second = (off(u), off(v / rise) * rise), (off(u + 0.5), off(v / rise + 0.5) * rise)
    is_first = np.hypot(*first) < np.hypot(*second)
    x, y = np.where(is_first, first, second)
    i = np.where(is_first, np.round(u), np.floor(u) + 0.5)
    j = np.where(is_first, np.round(v / rise), np.floor(v / rise) + 0.5)
    return _blocks(i, j, np.maximum(x, (x + rise * y) / 2) > 0.47, spread=0.06)


@directed
def brick(u: Array, v: Array) -> Marks:
    row = np.floor(2.4 * v)
    along = u + row / 2
    return _blocks(np.floor(along), row, np.minimum(off(along), off(2.4 * v) / 2.4) < 0.024)


@directed
def planks(u: Array, v: Array) -> Marks:
    row = np.floor(2 * v)
    along = u / 4 + chance(row)
    joints = (off(2 * v) < 0.04) | (off(along) < 0.004)
    return _blocks(np.floor(along), row, joints, 1 + 0.035 * noise(1.2 * u + 5 * row, 16 * v))


@directed
def boards(u: Array, v: Array) -> Marks:
    column = np.floor(2 * u)
    return _blocks(column, column, off(2 * u) < 0.05, 1 + 0.03 * noise(14 * u, v + 5 * column))


@directed
def logs(u: Array, v: Array) -> Marks:
    row = np.floor(2 * v)
    roundness = 0.7 + 0.36 * np.sin(np.pi * (2 * v - row) ** 1.3)
    return _blocks(row, row, off(2 * v) < 0.03, roundness + 0.03 * noise(u + 5 * row, 14 * v))


@directed
def corrugated(u: Array, v: Array) -> Marks:
    return Marks(np.round(u / 2), tone=0.94 + 0.1 * np.cos(6 * np.pi * u))


@pattern
def parquet(u: Array, v: Array) -> Marks:
    i, j = np.floor(u), np.floor(v)
    across = 3 * np.where((i + j) % 2, u, v)
    joints = (off(across) < 0.05) | (np.minimum(off(u), off(v)) < 0.016)
    return _blocks(i + 31 * np.floor(across), j, joints, np.where((i + j) % 2, 1.04, 0.96))


@directed
def herringbone(u: Array, v: Array) -> Marks:
    x, y = 3 * u, 3 * v
    i, j = np.floor(x), np.floor(y)
    step = (i - j) % 8
    lying = step < 4
    along = np.where(lying, step + x - i, 7 - step + y - j)
    joints = (off(np.where(lying, y, x)) < 0.055) | (off(along / 4) < 0.014)
    first = np.where(lying, i - step, i), np.where(lying, j, j - 7 + step)
    return _blocks(*first, joints, np.where(lying, 1.04, 0.96))


@directed
def panels(u: Array, v: Array) -> Marks:
    inset = np.minimum(off(u + 0.5), off(v / 1.5) * 1.5)
    return Marks(inset > 0.14, np.abs(inset - 0.14) < 0.016, np.where(np.abs(inset - 0.19) < 0.03, 1.09, 1))


@pattern
def quilted(u: Array, v: Array) -> Marks:
    x, y = off(u + v), off(u - v)
    return Marks(line=np.hypot(x, y) < 0.07, tone=0.8 + 0.24 * (4 * x * y) ** 0.3)


@directed
def scales(u: Array, v: Array) -> Marks:
    row = np.floor(2 * v)
    reach = np.hypot(off(u + row / 2), v - (row + 1) / 2)
    return Marks(row + (reach < 0.5), np.abs(reach - 0.5) < 0.022)


@pattern
def stone(u: Array, v: Array) -> Marks:
    number, _, edge = _cells(u, v)
    shade = 0.86 + 0.12 * (number % 1) + 0.08 * np.minimum(edge * 8, 1)
    return Marks(number, edge < 0.025, shade + 0.02 * noise(6 * u, 6 * v))


@pattern
def terrazzo(u: Array, v: Array) -> Marks:
    number, middle, edge = _cells(3 * u, 3 * v)
    return Marks(np.where((edge > 0.13) & (middle < 0.25 + 0.3 * (number % 1)), number, 0))


@directed
def dots(u: Array, v: Array) -> Marks:
    x, y, row = _staggered(u, v)
    return _motif(np.hypot(x, y) < 0.2, row)


@directed
def stars(u: Array, v: Array) -> Marks:
    x, y, row = _staggered(u, v)
    angle = off(np.arctan2(x, y) * 5 / (2 * np.pi)) * 2 * np.pi / 5
    return _motif(np.hypot(x, y) * np.sin(angle + 0.38) < 0.11, row)


@directed
def flowers(u: Array, v: Array) -> Marks:
    x, y, row = _staggered(u, v)
    reach = np.hypot(x, y)
    return _motif(reach < 0.15 + 0.14 * np.abs(np.cos(2.5 * np.arctan2(x, y))), row, reach < 0.07)


@directed
def leaves(u: Array, v: Array) -> Marks:
    x, y = off(u), (2 * (v - off(u))) % 1 - 0.5
    blade = (x < 0.36) & (np.abs(y) < 0.3 * np.sin(np.pi * x / 0.36))
    return _motif(blade, np.round(u) % 2, x < 0.018)


@directed
def ogee(u: Array, v: Array) -> Marks:
    x, swell = off(u), 0.25 + 0.22 * np.cos(2 * np.pi * v / 1.5)
    bud = 1.6 * x + off(v / 1.5) * 1.5 < 0.26
    other = 1.6 * (0.5 - x) + off(v / 1.5 + 0.5) * 1.5 < 0.26
    return Marks(np.where(bud, 1, np.where(other, -1, 0)), np.abs(x - swell) < 0.028)
