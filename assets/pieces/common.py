"""Everyday furniture that any room may use."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    cushion,
    cylinder,
    darker,
    group,
    lathe,
    lighter,
    piece,
    tube,
)

OAK = "#c08c54"
BRASS = "#dcb050"
LAMPLIGHT = "#ffe9b8"


@piece
def table(width: float = 1.2, depth: float = 0.7, height: float = 0.74, top: str = OAK, legs: str = "#9c6c3e") -> Shape:
    leg = cylinder(0.026, height - 0.05, legs, top=0.042).corners(width / 2 - 0.09, depth / 2 - 0.09)
    apron = box(width - 0.16, depth - 0.16, 0.09, legs, 0).at(z=height - 0.14)
    return leg + apron + box(width, depth, 0.055, top, 0.014).at(z=height - 0.055)


@piece
def round_table(radius: float = 0.4, height: float = 0.7, top: str = OAK, legs: str = "#9c6c3e") -> Shape:
    stem = [(0.55 * radius, 0), (0.55 * radius, 0.03), (0.04, 0.1), (0.06, height / 2), (0.035, height - 0.04)]
    return lathe(stem, legs, 12) + cylinder(radius, 0.045, top).at(z=height - 0.045)


@piece
def chair(wood: str = OAK, seat: str = "#c9564a") -> Shape:
    legs = box(0.045, 0.045, 0.43, wood).at(0.18, -0.18) + box(0.045, 0.045, 0.95, wood).at(0.18, 0.19)
    back = box(0.36, 0.025, 0.09, wood).row(2, z=0.17).at(0, 0.19, 0.75)
    pad = box(0.42, 0.42, 0.04, wood).at(z=0.41) + box(0.38, 0.36, 0.05, seat, 0.02).at(0, -0.02, 0.445)
    return legs.paired() + back + pad


@piece
def stool(height: float = 0.5, seat: str = OAK, legs: str = "#9c6c3e") -> Shape:
    leg = tube([(0, 0.2, 0), (0, 0.11, height - 0.04)], 0.024, legs)
    return leg.around(3) + lathe([(0.17, 0), (0.19, 0.03), (0.16, 0.06)], seat).at(z=height - 0.06)


@piece
def armchair(width: float = 0.9, cloth: str = "#b5493f", legs: str = "#5a3a24") -> Shape:
    """Wider than about 1.3 m, it is a sofa."""
    seats = max(1, round((width - 0.3) / 0.65))
    inner = (width - 0.32) / seats
    return (
        cylinder(0.025, 0.14, legs, top=0.04).corners(width / 2 - 0.1, 0.28)
        + box(width - 0.08, 0.7, 0.2, darker(cloth, 0.1), 0.03).at(z=0.13)
        + cushion(0.18, 0.74, 0.48, cloth).at(width / 2 - 0.09, -0.01, 0.16).paired()
        + cushion(width - 0.14, 0.2, 0.8, cloth).tilt(-7).at(0, 0.25, 0.24)
        + cushion(inner, 0.58, 0.16, lighter(cloth, 0.12), 0.06).row(seats, x=inner).at(0, -0.1, 0.32)
    )


@piece
def cabinet(
    width: float = 1.0,
    depth: float = 0.48,
    height: float = 0.88,
    body: str = OAK,
    top: str = "#9c6c3e",
    knobs: str = BRASS,
    drawers: int = 0,
) -> Shape:
    """With doors, or with that many rows of drawers."""
    columns, rows = max(1, round(width / (0.8 if drawers else 0.48))), max(1, drawers)
    across, up = (width - 0.08) / columns, (height - 0.17) / rows
    front = box(across - 0.03, 0.024, up - 0.03, lighter(body, 0.12))
    front += ball(0.024, knobs).at(0, -0.025, up / 2 if drawers else min(up - 0.13, 1.0))
    return (
        box(width - 0.08, depth - 0.1, 0.08, darker(body, 0.35), 0)
        + box(width - 0.03, depth - 0.04, height - 0.12, body, 0).at(z=0.08)
        + box(width, depth, 0.045, top, 0.012).at(z=height - 0.045)
        + group(front.at(z=0.12 + up * row) for row in range(rows)).row(columns, x=across).at(y=0.015 - depth / 2)
    )


@piece
def shelves(width: float = 1.1, depth: float = 0.34, height: float = 1.9, levels: int = 4, wood: str = OAK) -> Shape:
    """An open case. The boards' tops are at 0.1 and then every (height - 0.1) / levels."""
    step = (height - 0.1) / levels
    return (
        box(0.045, depth, height - 0.02, wood).at(width / 2 - 0.0225).paired()
        + box(width - 0.06, 0.02, height - 0.03, darker(wood, 0.2)).at(y=depth / 2 - 0.012)
        + box(width - 0.06, depth - 0.02, 0.1, wood, 0)
        + group(box(width - 0.06, depth - 0.02, 0.035, wood).at(z=0.065 + step * n) for n in range(1, levels))
        + box(width + 0.04, depth + 0.03, 0.06, wood).at(0, -0.015, height - 0.06)
    )


@piece
def shelf(width: float = 1.0, depth: float = 0.24, wood: str = OAK) -> Shape:
    """For a wall. Its top is 0.16 above its height."""
    brackets = box(0.035, depth * 0.6, 0.12, darker(wood)).at(width / 2 - 0.12, depth * 0.2).paired()
    return brackets + box(width, depth, 0.04, wood).at(z=0.12)


@piece
def crate(size: float = 0.55, wood: str = "#c9a068") -> Shape:
    batten = darker(wood, 0.16)
    edge = size / 2 - 0.03
    rails = box(size - 0.1, 0.03, 0.07, batten).row(2, z=size - 0.07).at(z=size / 2 - 0.035)
    brace = box(0.07, 0.02, size * 1.15, batten).at(z=-size * 0.575).roll(45).at(z=size / 2)
    posts = box(0.07, 0.07, size, batten, 0).corners(edge, edge)
    return box(size - 0.04, size - 0.04, size - 0.005, wood, 0) + posts + (rails + brace).at(y=-edge - 0.015).around(4)


@piece
def barrel(wood: str = "#a87444", hoops: str = "#4c4a4a") -> Shape:
    staves = lathe([(0.25, 0), (0.31, 0.22), (0.325, 0.41), (0.31, 0.6), (0.25, 0.82)], wood, 14).faceted()
    return staves + cylinder(0.32, 0.05, hoops, sides=14).row(2, z=0.42).at(z=0.385)


@piece
def floor_lamp(shade: str = LAMPLIGHT, metal: str = BRASS) -> Shape:
    stand = lathe([(0.17, 0), (0.16, 0.03), (0.02, 0.07), (0.018, 1.45)], metal, 10)
    return stand + cylinder(0.26, 0.34, shade, top=0.16).at(z=1.4).glowing()


@piece
def table_lamp(shade: str = LAMPLIGHT, base: str = "#4f86a0") -> Shape:
    foot = lathe([(0.06, 0), (0.1, 0.1), (0.07, 0.2), (0.02, 0.25), (0.02, 0.31)], base)
    return foot + cylinder(0.18, 0.22, shade, top=0.11).at(z=0.3).glowing()


@piece
def wall_lamp(shade: str = LAMPLIGHT, metal: str = BRASS) -> Shape:
    arm = tube([(0, 0, 0.06), (0, -0.1, 0.04), (0, -0.14, 0.1), (0, -0.14, 0.18)], 0.014, metal)
    return box(0.09, 0.02, 0.18, metal) + arm + cylinder(0.11, 0.17, shade, top=0.07).at(0, -0.14, 0.17).glowing()


@piece
def pendant_lamp(shade: str = "#3f7f78", drop: float = 0.55) -> Shape:
    dome = lathe(arc(0.3, 0, 85, 5), shade, 20).stretch(z=0.8).at(z=0.06)
    cord = cylinder(0.012, drop - 0.28, "#3a3632").at(z=0.28) + cone(0.08, 0.06, shade).tilt(180).at(z=drop)
    light = cylinder(0.28, 0.01, LAMPLIGHT, sides=20).at(z=0.055) + ball(0.08, "#fffbe8").at(z=0.07)
    return dome + cord + light.glowing()
