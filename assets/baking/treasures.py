"""The reward objects."""

import numpy as np

from waymaze.assets.archive import PaintedMesh
from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    curve,
    cylinder,
    ellipsoid,
    group,
    hull,
    lathe,
    ring,
    star,
    tube,
)
from waymaze.assets.baking.surface import Surface, unit

SIZE = 0.8
GOLD = "#ffc42e"


def reward_meshes() -> dict[str, PaintedMesh]:
    shapes = {"key": _key, "gem": _gem, "star": _star, "apple": _apple, "bell": _bell, "crown": _crown}
    return {name: _shaded(build()) for name, build in shapes.items()}


def _key() -> Shape:
    bow = ring(0.14, 0.052, GOLD, 24).tilt(90).at(z=0.78)
    collars = ring(0.048, 0.026, GOLD, 14).row(2, z=0.06).at(z=0.55)
    shaft = cylinder(0.046, 0.62, GOLD, sides=14) + ball(0.054, GOLD, 14)
    bit = box(0.2, 0.07, 0.075, GOLD).row(2, z=0.14).at(0.12, 0, 0.12) + box(0.1, 0.06, 0.2, GOLD).at(0.07, 0, 0.06)
    return (bow + collars + shaft + bit).roll(-35)


def _gem() -> Shape:
    girdle = [(x, y, z) for x, y in arc(0.4, 0, 360) for z in (0.44, 0.47)]
    table = [(x, y, 0.65) for x, y in arc(0.25, 22.5, 382.5)]
    pavilion = [(x, y, 0.2) for x, y in arc(0.2, 22.5, 382.5)]
    return hull([*girdle, *table, *pavilion, (0, 0, 0)], "#f0263c").faceted()


def _star() -> Shape:
    rim = [(x, 0, z) for x, z in star(0.42, 0.2)]
    hubs = [(0, -0.14, 0), (0, 0.14, 0)]
    return group(hull([rim[step - 1], rim[step], *hubs], "#2f8cff") for step in range(len(rim))).faceted()


def _apple() -> Shape:
    profile = [(0.01, 0.05), (0.13, 0), (0.29, 0.14), (0.36, 0.38), (0.29, 0.57), (0.14, 0.61), (0.01, 0.53)]
    stalk = tube(curve([(0, 0, 0.52), (-0.01, 0, 0.66), (-0.06, 0, 0.77)], 4), 0.02, "#7a4a26", end=0.03)
    leaf = ellipsoid(0.15, 0.07, 0.025, "#2c8a36", 12).tilt(50).at(x=0.14).roll(-25).at(z=0.65)
    return lathe(curve(profile, 20), "#6ccb2f", 28) + stalk + leaf


def _bell() -> Shape:
    silver = "#d3dae4"
    flank = curve([(0.36, 0.13), (0.26, 0.24), (0.21, 0.45), (0.15, 0.6), (0.02, 0.65)], 14)
    body = lathe([(0.2, 0.16), (0.34, 0.1), *flank], silver, 28) + ring(0.345, 0.03, silver, 28).at(z=0.115)
    handle = ring(0.07, 0.025, silver, 16).tilt(90).at(z=0.7)
    return body + handle + ball(0.085, "#7d8796", 14).at(z=0.07) + ring(0.245, 0.014, "#8d98a8", 28).at(z=0.27)


def _crown() -> Shape:
    purple = "#9a45e6"
    band = lathe([(0.3, 0), (0.33, 0.22), (0.28, 0.22), (0.26, 0.03)], purple, 24)
    foot = [(x, y, 0.2) for radius in (0.28, 0.33) for x, y in arc(radius, -120, -60, 4)]
    point = hull([*foot, (0, -0.39, 0.52)], purple) + ball(0.045, GOLD, 10).at(0, -0.39, 0.53)
    jewel = ellipsoid(0.04, 0.025, 0.05, "#ffe9f6", 8).at(0, -0.315, 0.14)
    return band + (point + jewel).around(6) + ring(0.305, 0.04, GOLD, 24).at(z=0.02)


def _shaded(shape: Shape) -> PaintedMesh:
    """Lamps stand all round, so that every side has light, shade and a glint as the object spins."""
    shape = shape.at(*-(shape.low + shape.high) / 2)
    surface = Surface.of([shape.scale(SIZE / (shape.high - shape.low).max())])
    lamps = unit(np.array([(-0.55, -0.6, 0.6), (0.55, 0.6, 0.6)]))
    slant = (surface.normals @ lamps.T).max(axis=1, keepdims=True)
    colours = surface.colours * (0.62 + 0.42 * slant)
    colours += (1 - colours) * 0.5 * np.clip(slant, 0, 1) ** 14
    return surface.painted(np.round(255 * np.clip(colours, 0, 1)).astype(np.uint8))
