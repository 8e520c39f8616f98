"""The library."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    lathe,
    lighter,
    piece,
    ring,
    tube,
)
from waymaze.assets.pieces.common import BRASS, shelves
from waymaze.assets.pieces.decor import books

WALNUT = "#7c4c2c"


@piece
def bookcase(width: float = 1.3, wood: str = WALNUT, variety: int = 0) -> Shape:
    rows = (books(width - 0.1, 0.36, 5 * variety + level).at(0, -0.04, 0.1 + 0.48 * level) for level in range(5))
    return shelves(width, 0.34, 2.5, 5, wood) + group(rows)


@piece
def globe(sea: str = "#4a9cc0", land: str = "#e2c878", wood: str = WALNUT) -> Shape:
    # Continents are flattened balls that just break the surface: latitude, longitude and two radii.
    lands = (
        (35, 10, 0.2, 0.15),
        (-15, 35, 0.12, 0.2),
        (30, 130, 0.22, 0.17),
        (-30, 170, 0.13, 0.1),
        (35, 250, 0.17, 0.17),
        (-20, 285, 0.12, 0.2),
    )
    world = ball(0.34, sea) + group(
        ellipsoid(wide, 0.085, tall, land, 10).at(y=-0.268).tilt(-latitude).turn(longitude)
        for latitude, longitude, wide, tall in lands
    )
    meridian = ring(0.385, 0.018, BRASS).tilt(90) + cylinder(0.012, 0.84, BRASS).at(z=-0.42)
    stand = lathe([(0.27, 0), (0.25, 0.05), (0.06, 0.12), (0.09, 0.3), (0.04, 0.45), (0.07, 0.58)], wood, 12)
    return stand + (world + meridian).roll(23).at(z=0.95)


@piece
def fireplace(stone: str = "#ded3bc") -> Shape:
    opening = cutout([(-0.38, 0), (0.38, 0), *arc(0.38, 0, 180, 8, (0, 0.5))], 0.5, stone).at(y=-0.1)
    surround = box(1.25, 0.36, 1.15, stone, 0).cut(opening) + box(0.8, 0.02, 0.9, "#33261f").at(y=0.14)
    flame = lathe([(0.04, 0), (0.1, 0.1), (0.06, 0.24), (0, 0.42)], "#ff8a2a", 8)
    fire = flame.scale(1.25) + flame.scale(0.85).at(0.16).paired() + flame.scale(0.7).painted("#ffdc60").at(y=-0.09)
    logs = tube([(-0.28, -0.08, 0.11), (0.28, -0.03, 0.11)], 0.055, "#5a3a24")
    mantel = box(1.42, 0.44, 0.08, WALNUT).at(0, -0.04, 1.15)
    hearth = box(1.36, 0.5, 0.06, darker(stone, 0.3)).at(y=-0.07)
    return surround + hearth + mantel + logs + fire.glowing().at(z=0.12)


@piece
def grandfather_clock(wood: str = WALNUT) -> Shape:
    case = box(0.56, 0.36, 0.5, wood) + box(0.42, 0.3, 1.1, wood).at(z=0.48)
    hood = cutout([(-0.29, 0), (0.29, 0), *arc(0.29, 0, 180, 8, (0, 0.4))], 0.36, lighter(wood, 0.06)).at(z=1.55)
    hands = box(0.022, 0.01, 0.17, "#2c2a2a").roll(60) + box(0.028, 0.01, 0.12, "#2c2a2a").roll(-50)
    dial = disc(0.235, 0.02, BRASS) + disc(0.205, 0.03, "#fbf6ea") + hands.at(y=-0.018)
    pendulum = (
        box(0.27, 0.012, 0.85, "#33261f") + box(0.02, 0.03, 0.66, BRASS).at(z=0.19) + disc(0.09, 0.04, BRASS).at(z=0.17)
    )
    return case + hood + dial.at(0, -0.185, 1.92) + pendulum.at(0, -0.152, 0.6)
