"""The photographer's studio."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    box,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    hull,
    lathe,
    piece,
    ring,
    slab,
    tube,
)

BLACK = "#2c2c32"
STEEL = "#c8ccd4"
WHITE = "#fbfaf4"
YELLOW = "#ffc41e"
RED = "#e2402e"
TEAL = "#28a8c8"


def _stand(height: float) -> Shape:
    feet = tube([(0, 0, 0.45), (0, 0.36, 0)], 0.022, BLACK).around(3)
    return feet + cylinder(0.025, height - 0.3, BLACK).at(z=0.3)


@piece
def tripod_camera() -> Shape:
    legs = tube([(0, 0.06, 1.25), (0, 0.5, 0)], 0.045, "#d08c40", end=0.028).around(3)
    body = box(0.9, 0.3, 0.56, STEEL, 0.04) + box(0.92, 0.32, 0.34, BLACK).at(z=0.06)
    lens = disc(0.24, 0.1, STEEL) + disc(0.21, 0.4, BLACK) + disc(0.175, 0.42, WHITE) + disc(0.155, 0.44, "#2868b8")
    lens += disc(0.04, 0.02, WHITE).at(-0.05, -0.22, 0.06).glowing()
    prism = cutout([(-0.2, 0), (0.2, 0), (0.1, 0.15), (-0.1, 0.15)], 0.26, STEEL)
    flash = box(0.3, 0.16, 0.22, BLACK) + box(0.24, 0.02, 0.14, WHITE).at(0, -0.08, 0.04).glowing()
    top = prism + flash.at(z=0.15) + cylinder(0.055, 0.07, RED).at(-0.32) + cylinder(0.08, 0.06, BLACK).at(0.32)
    return legs + cylinder(0.12, 0.14, BLACK).at(z=1.18) + (body + lens.at(0, -0.2, 0.26) + top.at(z=0.56)).at(z=1.32)


@piece
def umbrella_light(height: float = 1.9) -> Shape:
    tiers = ((0.58, 0), (0.42, 0.2), (0.01, 0.32))
    gore = hull([(x, y, z) for radius, z in tiers for x, y in arc(radius, 0, 36, 1)], WHITE)
    canopy = (gore + gore.painted("#ccd4e0").turn(36)).around(5).glowing() + ring(0.57, 0.015, BLACK, 10)
    lamp = cylinder(0.08, 0.24, BLACK, top=0.12).at(z=-0.42) + cylinder(0.016, 0.8, BLACK).at(z=-0.3)
    return _stand(height - 0.2) + (canopy + lamp).at(z=0.3).tilt(40).turn(60).at(z=height - 0.2)


@piece
def paper_backdrop(paper: str = YELLOW) -> Shape:
    """With a sitter's stool."""
    sweep = [(0.3, 2.4), *arc(0.35, 0, -90, 4, (-0.05, 0.39)), (-0.52, 0.04), (-0.52, 0), (0.32, 0), (0.32, 2.4)]
    roll = disc(0.08, 1.5, darker(paper, 0.1)).turn(90).at(0, 0.27, 2.42)
    posts = cylinder(0.025, 2.55, BLACK).at(0.77, 0.27).paired()
    stool = tube([(0, 0.1, 0.68), (0, 0.24, 0.04)], 0.025, BLACK).around(4) + cylinder(0.22, 0.09, RED).at(z=0.66)
    return cutout(sweep, 1.42, paper).turn(90) + roll + posts + stool.at(y=-0.22)


@piece
def softbox() -> Shape:
    hood = lathe([(0.55, 0), (0.55, 0.05), (0.12, 0.4)], BLACK, 4).turn(45)
    head = hood + box(0.7, 0.7, 0.02, WHITE).at(z=-0.012).glowing()
    return _stand(1.7) + head.stretch(y=1.3).at(z=-0.3).tilt(-78).at(z=1.85)


def _snapshot(ground: str, sitter: str) -> Shape:
    bust = cutout(arc(0.12, 0, 180, 5), 0.04, sitter).at(z=0.12) + disc(0.065, 0.04, sitter, 8).at(z=0.3)
    return box(0.38, 0.012, 0.46, WHITE) + box(0.31, 0.026, 0.31, ground).at(z=0.115) + bust


@piece
def line_of_prints(first: str = TEAL, second: str = YELLOW, third: str = RED) -> Shape:
    peg = box(0.035, 0.05, 0.1, "#d08c40").at(z=-0.04)
    prints = group(
        (_snapshot(ground, BLACK).at(z=-0.46) + peg).roll(lean).at(x, 0, z)
        for x, z, lean, ground in ((-0.45, -0.06, 6, first), (0, -0.1, -3, second), (0.45, -0.06, -7, third))
    )
    return prints + tube(
        [(-0.75, 0, 0.03), (-0.45, 0, -0.06), (0, 0, -0.1), (0.45, 0, -0.06), (0.75, 0, 0.03)], 0.012, RED
    )


@piece
def studio_portrait(ground: str = RED) -> Shape:
    return _snapshot(ground, BLACK).stretch(2.2, 1, 2.2)


@piece
def film_canister() -> Shape:
    """A giant one, with its film drawn out to the left."""
    can = cylinder(0.3, 0.95, YELLOW) + cylinder(0.32, 0.07, BLACK).row(2, z=0.92).at(z=0.455)
    can += cylinder(0.306, 0.2, RED).at(z=0.2) + cylinder(0.1, 0.16, BLACK).at(z=0.98)
    holes = box(0.05, 0.035, 0.05, WHITE).row(6, x=0.11).row(2, z=0.6).at(z=0.325)
    film = box(0.8, 0.02, 0.72, "#4a2c1c") + holes + box(0.28, 0.035, 0.42, "#e89444").row(2, x=0.34).at(z=0.15)
    return can + film.at(-0.62, -0.1, 0.14)


@piece
def camera_cases() -> Shape:
    def case(width: float, colour: str) -> Shape:
        clasps = box(0.07, 0.02, 0.11, BLACK).at(width / 4, -0.19, 0.2).paired()
        return box(width, 0.36, 0.38, colour) + box(width + 0.02, 0.38, 0.04, STEEL).at(z=0.24) + clasps

    lens = lathe([(0.08, 0), (0.09, 0.25), (0.13, 0.3), (0.13, 0.42)], WHITE, 10)
    lens += cylinder(0.105, 0.08, BLACK, sides=10).at(z=0.12) + cylinder(0.14, 0.06, BLACK, sides=10).at(z=0.38)
    return case(0.75, TEAL) + case(0.6, RED).at(z=0.38) + lens.at(z=0.76)


@piece
def ring_light() -> Shape:
    return ring(0.42, 0.06, WHITE).glowing() + tube([(0.42, 0, 0), (0, 0, 0.45)], 0.015, BLACK).around(4)


@piece
def aperture_rug() -> Shape:
    blade = slab([*arc(0.36, 60, 105, 1), *arc(1.0, 45, 4, 4)], 0.016, RED)
    blades = (blade + blade.painted("#ff8c30").turn(45)).around(4)
    return cylinder(1.15, 0.006, YELLOW) + cylinder(1.06, 0.01, BLACK) + blades
