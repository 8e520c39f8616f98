"""The barber's shop."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    curve,
    cushion,
    cutout,
    cylinder,
    disc,
    lathe,
    lighter,
    piece,
    ring,
    slab,
    tube,
)

RED = "#d0302e"
BLUE = "#2a58b0"
WHITE = "#faf8f2"
CHROME = "#ccd4da"
BLACK = "#2e2e34"
PINK = "#f078a4"


@piece
def barbers_chair(leather: str = RED) -> Shape:
    base = lathe([(0.38, 0), (0.36, 0.06), (0.1, 0.14), (0.1, 0.5)], CHROME, 12)
    back = cushion(0.66, 0.16, 0.7, leather) + box(0.06, 0.04, 0.2, CHROME).at(z=0.65)
    back += cushion(0.36, 0.14, 0.2, leather).at(z=0.78)
    arm = tube([(0, -0.28, 0.55), (0, -0.28, 0.84), (0, 0.3, 0.84)], 0.035, CHROME, sides=6)
    arm += cushion(0.14, 0.52, 0.09, leather).at(z=0.86)
    rest = tube([(0.18, -0.3, 0.52), (0.18, -0.5, 0.2)], 0.028, CHROME).paired()
    rest += box(0.52, 0.24, 0.04, CHROME).at(0, -0.56, 0.18)
    rest += box(0.44, 0.06, 0.24, leather).tilt(-30).at(0, -0.47, 0.3)
    seat = cushion(0.7, 0.66, 0.2, leather).at(z=0.48)
    return base + seat + back.tilt(-10).at(0, 0.26, 0.64) + arm.at(0.38).paired() + rest


@piece
def barbers_pole() -> Shape:
    stripes = Shape()
    for start, colour in ((0, RED), (180, BLUE)):
        turns = arc(0.125, start, start + 810, 27)
        stripes += tube([(x, y, 0.56 + 0.052 * n) for n, (x, y) in enumerate(turns)], 0.085, colour, sides=6)
    base = lathe([(0.32, 0), (0.3, 0.08), (0.12, 0.18), (0.12, 0.36), (0.24, 0.44), (0.24, 0.6)], BLACK, 12)
    cap = lathe([(0.24, 1.92), (0.24, 2.06), (0.08, 2.14)], BLACK, 12) + ball(0.17, "#fff4d8").at(z=2.27).glowing()
    return base + cylinder(0.18, 1.5, WHITE, sides=12).at(z=0.5) + stripes + cap


@piece
def hood_dryer(enamel: str = PINK) -> Shape:
    shell = [(0.05, 0.2), (0.25, 0.1), (0.27, 0), (0.31, 0), (0.32, 0.2), (0.24, 0.42), (0.1, 0.52)]
    hood = lathe(shell, enamel, 12) + ring(0.31, 0.035, WHITE, 12)
    seat = box(0.66, 0.6, 0.3, WHITE).at(z=0.1) + cushion(0.56, 0.58, 0.14, enamel).at(0, -0.03, 0.38)
    seat += cushion(0.6, 0.14, 0.62, enamel).at(0, 0.24, 0.45) + box(0.08, 0.56, 0.5, BLACK).at(0.34, 0, 0.18).paired()
    stand = tube([(0, 0.34, 0), (0, 0.36, 1.6), (0, 0.25, 1.7)], 0.04, CHROME)
    return seat + stand + hood.tilt(-22).at(0, -0.04, 1.35) + cylinder(0.03, 0.12, CHROME).corners(0.26, 0.24)


@piece
def giant_scissors() -> Shape:
    blade = cutout([(-0.05, -0.4), (0.04, -0.4), (0.1, 0.05), (0.05, 0.55), (-0.05, 0.85)], 0.04, "#66707c")
    half = (blade + ring(0.16, 0.05, RED, 12).tilt(90).at(0, 0, -0.55)).roll(22)
    return half.paired() + disc(0.05, 0.08, WHITE)


@piece
def giant_comb(colour: str = BLACK) -> Shape:
    teeth = box(0.05, 0.04, 0.32, colour).row(12, x=0.105)
    return (teeth + box(1.22, 0.05, 0.16, colour).at(z=0.3)).roll(-15)


@piece
def giant_moustache() -> Shape:
    top = curve([(0, 0.1), (0.17, 0.19), (0.42, 0.02), (0.58, 0.03), (0.64, 0.2)], 10)
    under = curve([(0.67, 0.06), (0.55, -0.13), (0.25, -0.16), (0, -0.03)], 8)
    return cutout(top + under, 0.05, "#4a2c1c").paired()


@piece
def barbers_basin() -> Shape:
    """A washstand with bottles, under a round mirror."""
    stand = box(1.1, 0.46, 0.84, BLUE) + box(1.18, 0.5, 0.05, WHITE).at(z=0.84)
    drawers = box(0.46, 0.02, 0.28, lighter(BLUE, 0.2)) + ball(0.03, WHITE).at(0, -0.02, 0.14)
    bowl = lathe([(0.12, 0), (0.24, 0.14), (0.21, 0.14), (0.1, 0.05)], WHITE, 12)
    bottle = lathe([(0.055, 0), (0.055, 0.18), (0.02, 0.23), (0.02, 0.3)], RED, 6)
    top = bowl + bottle.row(2, x=0.14).at(0.42) + bottle.painted("#f0b030").row(2, x=0.14).at(-0.42)
    glints = box(0.07, 0.07, 0.5, WHITE, 0).at(z=-0.25).row(2, x=0.18).roll(35)
    mirror = disc(0.54, 0.04, BLACK) + (disc(0.47, 0.055, "#b8dcf0") + glints).glowing()
    return (
        stand
        + drawers.row(2, x=0.5).row(2, z=0.34).at(0, -0.235, 0.3)
        + top.at(z=0.89)
        + mirror.at(0, 0.22, 1.56)
        + box(0.14, 0.03, 0.2, BLACK).at(0, 0.22, 0.88)
    )


@piece
def barbers_roundel() -> Shape:
    swirl = slab([(0, 0), *arc(0.85, 0, 22.5, 3)], 0.02, RED)
    return cylinder(1.0, 0.006, RED) + cylinder(0.92, 0.01, WHITE) + (swirl + swirl.painted(BLUE).turn(45)).around(4)


@piece
def barbers_globes() -> Shape:
    arm = tube([(0, 0, 0.2), (0.36, 0, 0.2)], 0.02, BLACK) + ball(0.13, "#fff4d8").at(0.38, 0, 0.12).glowing()
    return arm.turn(45).around(4) + cylinder(0.03, 0.32, BLACK).at(z=0.18)
