"""The gym."""

from waymaze.assets.baking.kit import Shape, ball, box, cushion, cylinder, darker, ellipsoid, lathe, piece, ring, tube
from waymaze.assets.pieces.common import OAK

RUBBER = "#2c2e34"
STEEL = "#c0c8d0"
WHITE = "#f8f6f0"
RED = "#d82c30"
BLUE = "#2464c8"


@piece
def punchbag() -> Shape:
    frame = box(0.8, 0.7, 0.06, RUBBER).at(y=0.1) + tube(
        [(0, 0.42, 0), (0, 0.42, 2.3), (0, 0.25, 2.5), (0, -0.12, 2.5)], 0.05, RUBBER
    )
    bag = lathe([(0.18, 0.6), (0.29, 0.68), (0.29, 1.92), (0.2, 2.0)], RED, 14)
    bag += cylinder(0.298, 0.14, RUBBER, sides=14).row(2, z=0.95).at(z=1.24)
    chains = tube([(0.2, 0, 1.98), (0, 0, 2.48)], 0.016, RUBBER).around(4).turn(45)
    return frame + (bag + chains).at(y=-0.08)


@piece
def boxing_gloves() -> Shape:
    """For a wall."""
    glove = ellipsoid(0.15, 0.1, 0.19, BLUE, 10) + ellipsoid(0.06, 0.06, 0.11, BLUE, 8).at(-0.13, -0.03, 0.04)
    glove += cylinder(0.095, 0.14, RUBBER).at(z=0.14) + cylinder(0.012, 0.3, RUBBER).at(z=0.27)
    return glove.at(z=-0.57).roll(-22).paired()


def _barbell(length: float, radius: float, colour: str) -> Shape:
    plates = cylinder(radius, 0.08, colour, sides=12) + cylinder(radius * 0.72, 0.07, RUBBER, sides=10).at(z=0.08)
    return plates.roll(90).at(length / 2 - 0.2).paired() + tube(
        [(-length / 2, 0, 0), (length / 2, 0, 0)], 0.026, STEEL, sides=6
    )


@piece
def barbell_rack() -> Shape:
    posts = (box(0.08, 0.08, 2.0, RUBBER) + box(0.09, 0.5, 0.07, RUBBER).at(y=-0.1)).at(0.4).paired()
    bars = _barbell(1.5, 0.27, BLUE).at(z=1.65) + _barbell(1.5, 0.24, "#30a858").at(z=1.05)
    bench = (cushion(0.36, 0.75, 0.12, RED).at(z=0.36) + box(0.3, 0.06, 0.37, STEEL).row(2, y=0.5)).at(y=-0.15)
    return posts + box(0.8, 0.06, 0.06, RUBBER).at(z=1.93) + bars.at(y=-0.06) + bench


@piece
def treadmill() -> Shape:
    """It runs from right to left."""
    deck = box(1.55, 0.62, 0.18, STEEL, 0.04) + box(1.25, 0.48, 0.02, RUBBER).at(0.12, 0, 0.175)
    deck += cushion(0.32, 0.64, 0.28, RED).at(-0.62)
    side = tube([(-0.55, 0.28, 0.2), (-0.66, 0.28, 1.25)], 0.045, RUBBER) + tube(
        [(-0.64, 0.28, 1.1), (-0.05, 0.28, 1.05), (0.05, 0.28, 0.9)], 0.035, RUBBER
    )
    console = box(0.66, 0.08, 0.42, RUBBER) + box(0.5, 0.02, 0.26, "#58e0f0").at(0, -0.04, 0.09).glowing()
    return deck + side + side.stretch(y=-1) + console.tilt(-20).turn(90).at(-0.62, 0, 1.18)


@piece
def gym_wall_bars(wood: str = "#b87c3c") -> Shape:
    rungs = tube([(-0.68, 0, 0), (0.68, 0, 0)], 0.028, wood, sides=5).row(11, z=0.22).at(0, -0.04, 1.35)
    return box(0.07, 0.14, 2.6, darker(wood)).row(3, x=0.68) + rungs + box(1.36, 0.02, 2.5, "#24487c").at(0, 0.06, 0.05)


@piece
def basketball_hoop() -> Shape:
    board = box(1.35, 0.04, 0.9, BLUE) + box(1.23, 0.05, 0.78, WHITE).at(z=0.06)
    board += box(0.52, 0.06, 0.4, RED).at(z=0.14) + box(0.42, 0.07, 0.3, WHITE).at(z=0.19)
    cord = tube([(0.26, 0, 0), (0.15, 0.11, -0.22), (0.05, 0.14, -0.48)], 0.013, RUBBER, sides=3)
    return board + (ring(0.27, 0.028, RED, 14) + cord.paired().around(6)).at(0, -0.3, 0.16)


@piece
def basketball_cart() -> Shape:
    seam = cylinder(0.173, 0.016, RUBBER, sides=10).at(z=-0.008)
    balls = (ball(0.17, "#e06418", 10) + seam + seam.roll(90)).roll(25).row(3, x=0.36).at(z=0.19)
    tier = box(1.14, 0.3, 0.03, BLUE) + balls
    return box(0.04, 0.04, 0.95, BLUE).corners(0.57, 0.14) + tier.row(2, z=0.48).at(z=0.4)


@piece
def kettlebells() -> Shape:
    bell = ball(0.17, "#f4c428", 8).at(z=0.16) + ring(0.11, 0.028, RUBBER, 8).tilt(90).at(z=0.35)
    return bell.at(-0.36) + bell.scale(0.85) + bell.scale(0.7).at(0.3)


@piece
def gymnastic_rings() -> Shape:
    hoop = ring(0.14, 0.028, darker(OAK), 12).tilt(90) + box(0.05, 0.02, 0.46, RUBBER).at(z=0.12)
    return hoop.row(2, x=0.75).turn(45)


@piece
def court_markings() -> Shape:
    circle = cylinder(1.15, 0.01, WHITE, sides=48) + cylinder(1.07, 0.015, "#e8782c", sides=48)
    weights = box(0.1, 0.4, 0.02, RUBBER).at(0.22) + box(0.08, 0.28, 0.02, RUBBER).at(0.33)
    dumbbells = (weights.paired() + box(0.82, 0.08, 0.02, RUBBER)).at(y=0.68).around(4)
    return box(0.08, 5.3, 0.005, WHITE) + box(5.3, 0.08, 0.005, WHITE) + circle + dumbbells
