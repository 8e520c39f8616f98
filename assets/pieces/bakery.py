"""The bakery."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    hull,
    lathe,
    piece,
    ring,
    tube,
)
from waymaze.assets.pieces.common import shelves

CRUST = "#d08a38"
CRUMB = "#f6dca4"
ICING = "#fdf8ee"
PINK = "#f478a4"
MINT = "#48b0a0"
CHERRY = "#d02838"
SOOT = "#2c2220"


@piece
def bread_oven(brick: str = "#c05434") -> Shape:
    """A brick dome on a plinth, with a chimney that reaches the ceiling."""
    courses = arc(0.66, 0, 80, 5, (0, 0.9))
    dome = group(
        lathe(courses[step : step + 2], darker(brick, 0.2 * (step % 2)), 12).turn(15 * step).faceted()
        for step in range(5)
    )
    plinth = cylinder(0.68, 0.82, brick, sides=12).faceted() + cylinder(0.73, 0.09, "#b8b0a4", sides=12).at(z=0.81)
    arch = group(
        cutout([*arc(0.42, start, start + 23, 1), *arc(0.3, start + 23, start, 1)], 0.4, CRUMB)
        for start in range(0, 180, 26)
    )
    fire = cutout(arc(0.32, 0, 180, 8), 0.32, SOOT) + cutout(arc(0.25, 0, 180, 6), 0.34, "#ff9428").glowing()
    mouth = (arch + fire + _loaf().scale(0.8).at(y=-0.16)).at(0, -0.48, 0.92)
    store = cutout([(0.3, 0), *arc(0.3, 0, 180, 6, (0, 0.3)), (-0.3, 0)], 0.2, SOOT).at(0, -0.59, 0.06)
    logs = group(
        disc(0.085, 0.2, CRUST, 6).at(x, -0.62, z)
        for x, z in ((-0.17, 0.15), (0, 0.15), (0.17, 0.15), (-0.08, 0.3), (0.08, 0.3))
    )
    return (plinth + dome + mouth + store + logs).stretch(0.92, 0.85, 1.05) + cylinder(0.15, 1.445, "#4a4a50").at(
        z=1.55
    )


@piece
def bread_rack(paint: str = MINT) -> Shape:
    bun = lathe(arc(0.15, 0, 90, 2), "#8a4c24", 8).stretch(z=1.3)
    tin = box(0.24, 0.26, 0.16, CRUMB, 0) + disc(0.13, 0.27, CRUST, 8).stretch(z=0.7).at(z=0.17)
    rows = (bun.row(4, x=0.32), tin.row(4, x=0.32), _loaf().row(3, x=0.43), _croissant().row(3, x=0.43))
    return shelves(1.42, 0.36, 2.0, 4, paint) + group(
        row.at(0, -0.04, 0.1 + 0.475 * level) for level, row in enumerate(rows)
    )


@piece
def tiered_cake(icing: str = PINK) -> Shape:
    """On a table with a cloth."""
    cake = cylinder(0.56, 0.7, MINT, top=0.52, sides=14).faceted() + cylinder(0.5, 0.04, ICING, sides=14).at(z=0.7)
    for tier, radius in enumerate((0.43, 0.31, 0.19)):
        sponge = cylinder(radius, 0.3, icing, sides=14) + cylinder(radius + 0.015, 0.08, ICING, sides=14).at(z=0.24)
        cake += (sponge + ball(0.04, CHERRY, 4).at(radius - 0.04, 0, 0.35).around(10 - 2 * tier)).at(
            z=0.74 + 0.32 * tier
        )
    candle = cylinder(0.025, 0.2, MINT) + cone(0.035, 0.11, "#ffc83c").at(z=0.2).glowing()
    return cake + candle.at(z=1.7)


@piece
def flour_sacks(cloth: str = "#f0e6d0") -> Shape:
    body = lathe([(0.24, 0), (0.3, 0.15), (0.29, 0.5), (0.2, 0.66), (0.07, 0.74), (0.15, 0.87)], cloth, 10)
    sack = body + cylinder(0.305, 0.13, "#3468b0", sides=10).at(z=0.3) + cylinder(0.09, 0.04, CRUST).at(z=0.72)
    return (sack.at(-0.28) + sack.scale(0.82).at(0.26)).stretch(y=0.8)


@piece
def pretzel_sign(board: str = MINT) -> Shape:
    half = [
        (0, 0, -0.28),
        (0.26, 0, -0.2),
        (0.4, 0, 0.05),
        (0.27, 0, 0.27),
        (0.07, 0, 0.16),
        (-0.08, -0.02, -0.06),
        (-0.24, -0.04, -0.27),
    ]
    dough = tube(curve(half, 14), 0.058, "#a85a20", end=0.045, sides=5).paired()
    return disc(0.58, 0.02, board, 20) + disc(0.52, 0.03, ICING, 20) + dough.at(y=-0.06)


@piece
def iced_doughnut(icing: str = PINK) -> Shape:
    """For a wall."""
    sprinkles = group(
        box(0.08, 0.025, 0.02, (ICING, "#f7d23e", MINT)[step % 3]).turn(70 * step).at(0.27, 0, 0.15).turn(36 * step)
        for step in range(10)
    )
    return (ring(0.28, 0.15, CRUST, 12).stretch(z=0.7) + ring(0.27, 0.125, icing, 12).at(z=0.035) + sprinkles).tilt(90)


@piece
def baguette_basket() -> Shape:
    stick = ellipsoid(0.075, 0.07, 0.62, CRUST, 6) + box(0.09, 0.14, 0.025, CRUMB).roll(-35).row(3, z=0.15).at(z=0.17)
    sticks = group(
        stick.at(z=0.7 + 0.08 * (step % 2)).roll(9 * (step - 1.5)).at(0.04 * (step - 1.5)) for step in range(4)
    )
    return (
        sticks + cylinder(0.2, 0.6, "#a87440", top=0.28, sides=10) + cylinder(0.29, 0.12, CHERRY, sides=10).at(z=0.52)
    )


@piece
def giant_cupcake(icing: str = PINK) -> Shape:
    case = cylinder(0.17, 0.24, CRUST, top=0.24, sides=12).faceted()
    swirl = lathe([(0.24, 0.24), (0.27, 0.31), (0.18, 0.37), (0.19, 0.43), (0.09, 0.48), (0.07, 0.54)], icing, 10)
    return case + swirl + ball(0.06, CHERRY, 6).at(z=0.58)


@piece
def shop_awning(cloth: str = CHERRY) -> Shape:
    slope = hull([(x, y, z) for x in (-0.1, 0.1) for y, z in ((0, 0.35), (0, 0), (-0.4, 0), (-0.4, 0.04))], cloth)
    strip = slope + cutout(arc(0.1, 180, 360, 4), 0.02, cloth).at(y=-0.39)
    return strip.row(4, x=0.4) + strip.painted(ICING).row(3, x=0.4)


@piece
def cherry_pie_rug() -> Shape:
    lattice = (
        (box(0.11, 1.55, 0.022, CRUMB).row(2, x=0.36) + box(0.11, 1.2, 0.022, CRUMB).row(2, x=1.08)).turn(45).paired()
    )
    return (
        cylinder(0.15, 0.008, CRUST).at(y=0.88).around(20)
        + cylinder(0.9, 0.012, CRUST)
        + cylinder(0.8, 0.016, "#a02038")
        + lattice
    )


def _loaf() -> Shape:
    return ellipsoid(0.2, 0.12, 0.12, CRUST, 8).at(z=0.1) + disc(0.112, 0.025, CRUMB, 6).turn(70).row(2, x=0.13).at(
        z=0.115
    )


def _croissant() -> Shape:
    return tube(
        [(0, 0, 0.19), (0.09, 0, 0.17), (0.16, 0, 0.1), (0.18, 0, 0)], 0.085, "#e8ac48", end=0.02, sides=5
    ).paired()
