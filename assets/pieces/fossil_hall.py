"""The fossil hall."""

import math

from waymaze.assets.baking.kit import (
    Shape,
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
    slab,
    tube,
)
from waymaze.assets.pieces.common import BRASS
from waymaze.assets.pieces.decor import leaf

BONE = "#f4e8c8"
SHADOW = "#3c2c22"
PLINTH = "#4a423c"
ROCK = "#8c7458"


def _bone(*joints: tuple[float, float, float], radius: float = 0.04) -> Shape:
    return tube(joints, radius, BONE, sides=5) + group(ball(radius * 1.6, BONE, 6).at(*joint) for joint in joints[:-1])


@piece
def tyrannosaur_skeleton() -> Shape:
    back = curve(
        [(-0.3, 0, 2.15), (-0.14, 0, 1.8), (0.15, 0, 1.45), (0.38, 0, 1.1), (0.68, 0, 0.68), (0.98, -0.15, 0.55)], 14
    )
    spine = tube(back, 0.075, BONE, end=0.02, sides=5) + group(
        cone(0.045, 0.17, BONE, 4).roll(50).at(*point) for point in back[1:-1]
    )
    ribs = group(
        ring(radius, 0.024, BONE, 8).at(-radius).roll(-40).at(*point)
        for radius, point in zip((0.16, 0.22, 0.24, 0.22, 0.16), back[3:8], strict=True)
    )
    skull = cutout(
        [(0.1, -0.12), (0.12, 0.16), (-0.1, 0.28), (-0.35, 0.2), (-0.68, 0.14), (-0.74, -0.04), (-0.2, -0.04)],
        0.26,
        BONE,
    )
    skull += (
        disc(0.06, 0.28, SHADOW).at(-0.09, 0, 0.14)
        + disc(0.05, 0.28, SHADOW).stretch(x=1.8).at(-0.34, 0, 0.08)
        + disc(0.025, 0.28, SHADOW).at(-0.62, 0, 0.07)
    )
    teeth = cone(0.032, 0.11, "#ffffff", 4).row(5, x=0.1).row(2, y=0.19)
    jaw = cutout([(0.05, 0.02), (-0.66, 0), (-0.64, -0.08), (0, -0.15)], 0.22, BONE) + teeth.at(-0.42)
    head = skull + teeth.roll(180).at(-0.48, 0, -0.03) + jaw.roll(-26).at(0, 0, -0.1)
    limbs = _bone((0.36, 0.14, 1.1), (0.02, 0.2, 0.75), (0.3, 0.2, 0.38), (0.14, 0.2, 0.14), radius=0.058)
    limbs += group(cone(0.045, 0.28, BONE, 4).roll(-90).turn(angle).at(0.16, 0.2, 0.16) for angle in (-25, 0, 25))
    limbs += _bone((-0.2, 0.18, 1.55), (-0.42, 0.2, 1.38), (-0.58, 0.2, 1.46), radius=0.026)
    hips = ellipsoid(0.2, 0.16, 0.13, BONE, 8).roll(45).at(0.37, 0, 1.1)
    return (
        box(1.1, 0.6, 0.12, PLINTH).at(0.15)
        + spine
        + ribs
        + head.at(-0.22, 0, 2.22)
        + limbs
        + limbs.stretch(y=-1)
        + hips
    )


@piece
def giant_ammonite(shell: str = "#e8b868") -> Shape:
    def coil(step: float) -> tuple[float, float, float]:
        radius, angle = 0.56 * 0.974**step, math.radians(-50 + 12 * step)
        return radius * math.cos(angle), 0, radius * math.sin(angle)

    chambers = group(
        tube(
            [coil(n - 0.3), coil(n + 2.3)],
            0.235 * 0.974**n * (1, 0.93)[n // 2 % 2],
            (shell, darker(shell, 0.3))[n // 2 % 2],
            sides=7,
        )
        for n in range(0, 84, 2)
    )
    return (
        box(0.95, 0.55, 0.62, PLINTH)
        + box(0.5, 0.3, 0.3, ROCK).at(z=0.6)
        + (chambers + disc(0.1, 0.05, shell)).at(z=1.3)
    )


@piece
def triceratops_skull() -> Shape:
    frill = disc(0.56, 0.07, BONE, 14) + disc(0.1, 0.09, ROCK).stretch(z=1.5).at(0.28, 0, 0.2).paired()
    frill += group(cone(0.08, 0.17, BONE, 4).at(z=0.52).roll(angle) for angle in range(-110, 111, 22))
    sections = (
        (0.27, 0.05, 0.2),
        (0.27, 0.05, -0.3),
        (0.22, -0.3, 0.16),
        (0.1, -0.68, -0.08),
        (0.02, -0.85, -0.36),
        (0.12, -0.55, -0.24),
    )
    face = hull([(side * x, y, z) for x, y, z in sections for side in (-1, 1)], BONE).faceted()
    jaw = hull(
        [
            (side * x, y, z)
            for x, y, z in ((0.22, 0, -0.3), (0.2, 0, -0.45), (0.03, -0.72, -0.44), (0.08, -0.5, -0.5))
            for side in (-1, 1)
        ],
        BONE,
    )
    horns = tube([(0.15, -0.22, 0.1), (0.24, -0.48, 0.4), (0.3, -0.8, 0.58)], 0.085, "#fffaec", end=0.01).paired()
    horns += tube([(0, -0.6, -0.08), (0, -0.72, 0.2)], 0.07, "#fffaec", end=0.01)
    eyes = ball(0.075, SHADOW, 8).at(0.19, -0.26, 0).paired() + ball(0.05, SHADOW, 6).at(0.09, -0.62, -0.17).paired()
    skull = frill.tilt(-18).at(0, 0.08, 0.2) + face + jaw + horns + eyes
    return box(0.75, 0.65, 0.8, PLINTH) + cylinder(0.05, 0.3, BRASS).at(z=0.8) + skull.at(y=0.2).turn(-22).at(z=1.45)


@piece
def dinosaur_nest() -> Shape:
    egg = lathe([(0.08, 0), (0.17, 0.12), (0.18, 0.26), (0.14, 0.41), (0.07, 0.5), (0, 0.52)], "#d8ecdc", 12)
    egg += group(ball(0.04, "#5c8c7c", 4).at(0.15, 0, 0.18 + 0.05 * (n % 3)).turn(72 * n) for n in range(5))
    twigs = tube([(0.5, -0.3, 0.2), (0.5, 0.3, 0.32)], 0.025, "#e0bc70", sides=3).around(12)
    nest = lathe([(0.4, 0), (0.54, 0.18), (0.48, 0.28), (0.36, 0.16)], "#a88040", 12)
    mound = cylinder(0.55, 0.55, ROCK, top=0.42, sides=7).faceted()
    return mound + (nest + twigs + egg.roll(12).at(0.19, 0, 0.15).around(3)).at(z=0.55)


@piece
def hanging_pterosaur(hide: str = "#b85834") -> Shape:
    membrane = slab([(0, -0.12), (0.5, -0.3), (1.25, 0.1), (0.8, 0.08), (0.45, 0.2), (0, 0.4)], 0.015, hide)
    wings = (
        (membrane + tube([(0, -0.12, 0), (0.5, -0.3, 0), (1.25, 0.1, 0)], 0.035, BONE, end=0.012, sides=5))
        .roll(-16)
        .paired()
    )
    head = cutout(
        [(-0.62, -0.08), (-0.08, 0.08), (0.32, 0.28), (0.08, -0.02), (-0.02, -0.08), (-0.52, -0.18), (-0.16, -0.06)],
        0.07,
        BONE,
    )
    head += disc(0.025, 0.08, SHADOW).at(-0.05, 0, 0.02)
    body = ellipsoid(0.1, 0.36, 0.09, BONE, 8).at(y=0.05) + tube([(0, -0.2, 0), (0, -0.48, 0.04)], 0.04, BONE, sides=5)
    legs = tube([(0.05, 0.3, 0), (0.14, 0.65, -0.04)], 0.022, BONE).paired()
    return (wings + body + legs + head.turn(90).at(0, -0.5, 0.05) + cylinder(0.008, 0.5, SHADOW)).turn(40)


@piece
def fossil_fish_slab() -> Shape:
    stone = cutout([(-0.62, -0.3), (0.1, -0.38), (0.62, -0.28), (0.66, 0.25), (0, 0.38), (-0.58, 0.3)], 0.05, "#dcc8a0")
    ribs = group(
        box(0.03, 0.07, size, SHADOW, 0).at(z=-size / 2).roll(10).at(0.09 * n - 0.18)
        for n, size in enumerate((0.38, 0.42, 0.38, 0.3, 0.2))
    )
    ends = cutout([(-0.52, 0), (-0.27, -0.17), (-0.27, 0.17)], 0.07, SHADOW) + cutout(
        [(0.32, 0), (0.54, -0.2), (0.47, 0), (0.54, 0.2)], 0.07, SHADOW
    )
    return (
        stone
        + ribs
        + ends
        + box(0.66, 0.07, 0.03, SHADOW, 0).at(0.03, 0, -0.015)
        + disc(0.028, 0.08, BONE).at(-0.35, 0, 0.03)
    )


@piece
def giant_thigh_bone() -> Shape:
    """For a wall."""
    knuckles = ball(0.11, BONE, 8).corners(0.42, 0.075).tilt(90)
    return (
        box(1.2, 0.04, 0.55, PLINTH).at(0, 0.08, -0.275) + knuckles + tube([(-0.42, 0, 0), (0.42, 0, 0)], 0.075, BONE)
    )


@piece
def tree_fern(height: float = 1.5) -> Shape:
    fronds = group(
        leaf(0.5, 0.19, ("#58b848", "#3c9c48")[n % 2]).roll(20 - 30 * (n % 3)).turn(30 * n) for n in range(12)
    )
    return cylinder(0.2, 0.25, PLINTH, sides=8) + cylinder(0.09, height, "#6c4828", top=0.06) + fronds.at(z=height)


@piece
def dinosaur_tracks() -> Shape:
    toe = cylinder(0.065, 0.02, SHADOW, sides=16).stretch(y=2.4).at(y=0.25)
    foot = group(toe.turn(angle) for angle in (-36, 0, 36)) + cylinder(0.12, 0.02, SHADOW, sides=12)
    return (
        cylinder(1.25, 0.005, PLINTH, sides=12)
        + cylinder(1.18, 0.01, "#dcc8a0", sides=12)
        + foot.scale(1.2).at(0.66, -0.1).around(4)
    )
