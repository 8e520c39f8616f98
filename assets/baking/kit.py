"""The solids that pieces are built from. Lengths are in metres; x is right, y back and z up.

Solids stand on the origin, except balls, rings and discs, which are centred on it.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from manifold3d import CrossSection, Manifold  # type: ignore[import-not-found, unused-ignore]
from scipy.interpolate import CubicSpline

from waymaze.assets.archive import Array
from waymaze.assets.baking.colours import darker, lighter, mix
from waymaze.assets.baking.registry import piece
from waymaze.assets.baking.shape import Part, Shape, group

__all__ = [
    "Shape",
    "arc",
    "ball",
    "box",
    "cone",
    "curve",
    "cushion",
    "cutout",
    "cylinder",
    "darker",
    "disc",
    "ellipsoid",
    "group",
    "hull",
    "lathe",
    "lighter",
    "mix",
    "piece",
    "ring",
    "slab",
    "star",
    "tube",
]

Points = Sequence[Sequence[float]]
CORNER_SIGNS = np.array(list(itertools.product((-1, 1), repeat=3)))


def box(width: float, depth: float, height: float, colour: str, bevel: float | None = None) -> Shape:
    """Edges are rounded by `bevel`. Left out, it suits the size; thin boxes stay sharp, which is cheaper."""
    half = np.array([width, depth, height]) / 2
    if bevel is None:
        bevel = 0.014 if half.min() >= 0.035 else 0
    inset = min(bevel, 0.9 * half.min()) * (1 - np.eye(3))
    return hull((CORNER_SIGNS[:, None] * (half - inset)).reshape(-1, 3).tolist(), colour).at(z=height / 2)


def cushion(width: float, depth: float, height: float, colour: str, radius: float = 0.08) -> Shape:
    """A box with plump, fully rounded edges."""
    half = np.array([width, depth, height]) / 2
    radius = min(radius, 0.95 * half.min())
    corner = radius * np.vstack([np.eye(3), (1 - np.eye(3)) / math.sqrt(2)])
    points = CORNER_SIGNS[:, None] * (half - radius + corner)
    return hull(points.reshape(-1, 3).tolist(), colour).at(z=height / 2)


def hull(points: Points, colour: str) -> Shape:
    """The convex solid round some (x, y, z) points: a wedge, a roof, a hood."""
    return _shape(Manifold.hull_points(np.array(points, dtype=float)), colour)


def lathe(profile: Points, colour: str, sides: int | None = None) -> Shape:
    """A (radius, z) profile spun about z. Both ends are joined to the axis, so a bowl's runs up and back in."""
    outline = [(0, profile[0][1]), *profile, (0, profile[-1][1])]
    sides = sides or _sides(max(point[0] for point in profile))
    return _shape(Manifold.revolve(_section(outline), sides), colour)


def cylinder(radius: float, height: float, colour: str, top: float | None = None, sides: int | None = None) -> Shape:
    """`top` is the radius of the upper end, if that differs."""
    return lathe([(radius, 0), (radius if top is None else top, height)], colour, sides)


def cone(radius: float, height: float, colour: str, sides: int | None = None) -> Shape:
    return cylinder(radius, height, colour, top=0, sides=sides)


def disc(radius: float, depth: float, colour: str, sides: int | None = None) -> Shape:
    """An upright disc that faces the front: a dial, a knob, a wheel."""
    return cylinder(radius, depth, colour, sides=sides).at(z=-depth / 2).tilt(90)


def ball(radius: float, colour: str, sides: int | None = None) -> Shape:
    sides = sides or _sides(radius)
    return lathe(arc(radius, -90, 90, max(3, sides // 2)), colour, sides)


def ellipsoid(x: float, y: float, z: float, colour: str, sides: int | None = None) -> Shape:
    """Its three radii."""
    return ball(1, colour, sides or _sides((x + y + z) / 3)).stretch(x, y, z)


def ring(radius: float, thickness: float, colour: str, sides: int | None = None) -> Shape:
    """A torus lying flat. `thickness` is the radius of its wire."""
    wire = [(radius + x, z) for x, z in arc(thickness, 0, 360, 5 if thickness < 0.04 else 8)[:-1]]
    return _shape(Manifold.revolve(_section(wire), sides or _sides(radius)), colour)


def slab(outline: Points, height: float, colour: str) -> Shape:
    """An (x, y) outline drawn on the floor and raised."""
    return _shape(Manifold.extrude(_section(outline), height), colour)


def cutout(outline: Points, depth: float, colour: str) -> Shape:
    """An (x, z) outline drawn as seen from the front, `depth` thick and centred on y = 0."""
    return slab(outline, depth, colour).at(z=-depth / 2).tilt(90)


def tube(points: Points, radius: float, colour: str, end: float | None = None, sides: int = 0) -> Shape:
    """A rod or pipe along (x, y, z) points. With `end` it tapers to that radius."""
    path = np.array(points, dtype=float)
    sides = sides or (5 if radius < 0.025 else 8)
    steps = _unit(np.diff(path, axis=0))
    tangents = _unit(np.vstack([steps[:1], steps[:-1] + steps[1:], steps[-1:]]))
    angles = np.linspace(0, math.tau, sides, endpoint=False)[:, None]
    radii = np.linspace(radius, radius if end is None else max(end, 0.001), len(path))
    across = np.eye(3)[np.abs(tangents[0]).argmin()]
    hoops = []
    for centre, tangent, size in zip(path, tangents, radii, strict=True):
        across = _unit(across - tangent * (across @ tangent))
        hoops.append(centre + size * (np.cos(angles) * across + np.sin(angles) * np.cross(tangent, across)))
    here = np.arange(len(path) * sides).reshape(-1, sides)
    beside = np.roll(here, -1, axis=1)
    triangles = [
        np.stack([here[:-1], beside[:-1], beside[1:]], axis=-1).reshape(-1, 3),
        np.stack([here[:-1], beside[1:], here[1:]], axis=-1).reshape(-1, 3),
        np.array([(0, side + 1, side) for side in range(1, sides - 1)]),
        np.array([(0, side, side + 1) for side in range(1, sides - 1)]) + here[-1, 0],
    ]
    return Shape((Part(np.vstack(hoops), np.vstack(triangles), colour),))


def arc(
    radius: float, start: float, stop: float, steps: int = 8, centre: Sequence[float] = (0, 0)
) -> list[tuple[float, ...]]:
    """Points of a circle for an outline or profile, between two angles in degrees anticlockwise from +x."""
    angles = np.radians(np.linspace(start, stop, steps + 1))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def curve(points: Points, steps: int = 10) -> list[tuple[float, ...]]:
    """A smooth line of `steps` stretches through 2D or 3D points."""
    path = np.array(points, dtype=float)
    travelled = np.append(0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1) ** 0.5))
    spline = CubicSpline(travelled, path, bc_type="natural")
    return [tuple(point) for point in spline(np.linspace(0, travelled[-1], steps + 1))]


def star(radius: float, inner: float, tips: int = 5) -> list[tuple[float, ...]]:
    """The outline of a star or a cog, with one tip upward."""
    outer_points, inner_points = (arc(size, 90, 450, 2 * tips) for size in (radius, inner))
    return [(inner_points if step % 2 else outer_points)[step] for step in range(2 * tips)]


def _sides(radius: float) -> int:
    return int(np.interp(radius, (0.025, 0.05, 0.15, 0.4, 1.0), (6, 8, 12, 18, 32)) / 2 + 0.5) * 2


def _section(outline: Points) -> CrossSection:
    """Either way round."""
    points = np.round(np.array(outline, dtype=float), 6)
    return CrossSection([points]) + CrossSection([points[::-1].copy()])


def _shape(solid: Manifold, colour: str) -> Shape:
    if solid.is_empty():
        raise ValueError("a solid has no volume. Give it sizes above zero.")
    return Shape((Part.of(solid, colour),))


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
