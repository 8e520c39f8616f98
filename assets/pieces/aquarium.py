"""The aquarium."""

import math

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    curve,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    hull,
    lathe,
    lighter,
    mix,
    piece,
    tube,
)
from waymaze.assets.pieces.common import cabinet

SAND = "#ecd8a0"
FRAME = "#22384c"
WHITE = "#f8f6f0"
INK = "#20242c"
WEED = "#34b45c"


def _fish(body: str, stripes: str) -> Shape:
    """A metre long, swimming left."""
    trunk = [(-0.5, 0), (-0.36, 0.18), (-0.12, 0.27), (0.12, 0.2), (0.3, 0.05), (0.52, 0.24), (0.46, 0)]
    outline = trunk + [(x, -z) for x, z in trunk[-2:0:-1]]
    bands = box(0.08, 0.08, 0.5, stripes, 0).at(-0.12, 0, -0.25) + box(0.07, 0.08, 0.4, stripes, 0).at(0.08, 0, -0.2)
    return cutout(outline, 0.05, body) + bands + disc(0.04, 0.08, INK, 6).at(-0.32, 0, 0.05)


def _frond(height: float, colour: str) -> Shape:
    edge = [(0.06 * math.sin(1.7 * step), height * step / 7, 0.055 - 0.007 * step) for step in range(8)]
    return cutout([(x - half, z) for x, z, half in edge] + [(x + half, z) for x, z, half in edge[::-1]], 0.02, colour)


@piece
def reef_tank(water: str = "#5ce0e8", fish: str = "#ff7a1c") -> Shape:
    walls = box(1.44, 0.03, 1.2, water).at(y=0.22) + box(0.02, 0.42, 1.2, darker(water, 0.12)).at(0.72).paired()
    posts = box(0.05, 0.05, 1.2, FRAME).corners(0.725, 0.225)
    weeds = (
        _frond(0.9, WEED).at(-0.56, 0.17)
        + _frond(0.6, darker(WEED)).at(-0.42, 0.12)
        + _frond(0.75, WEED).at(0.56, 0.17)
    )
    shoal = _fish(fish, WHITE).scale(0.6).at(-0.1, 0.18, 0.88) + _fish("#2c50d8", "#ffe03c").mirror().scale(0.48).at(
        0.2, 0.18, 0.48
    )
    shoal += _fish("#ffe03c", INK).scale(0.3).at(0.46, 0.19, 1.0) + _fish("#f0487c", WHITE).scale(0.3).at(
        -0.2, 0.19, 0.3
    )
    tank = (walls + weeds + shoal + box(1.42, 0.44, 0.1, SAND, 0)).glowing() + posts
    return (
        cabinet(1.52, 0.52, 0.75, "#e8e4d8", FRAME, FRAME) + tank.at(z=0.75) + box(1.52, 0.52, 0.12, FRAME).at(z=1.95)
    )


@piece
def hanging_shark(skin: str = "#8494a8") -> Shape:
    profile = [(0, -1.0), (0.1, -0.88), (0.19, -0.62), (0.23, -0.25), (0.19, 0.2), (0.1, 0.6), (0.04, 0.88)]
    body = lathe(profile, skin, 10).roll(90)
    belly = lathe(profile, WHITE, 10).roll(90).stretch(0.93, 0.93, 0.85).at(-0.03, 0, -0.055).glowing()
    fins = cutout([(-0.35, 0.18), (-0.12, 0.42), (0.06, 0.5), (0.02, 0.3), (0.1, 0.16)], 0.04, skin)
    fins += cutout([(0.76, 0.04), (1.18, 0.44), (1.0, 0), (1.12, -0.26), (0.76, -0.04)], 0.04, skin)
    flipper = hull([(-0.45, 0.17, -0.06), (-0.18, 0.17, -0.06), (-0.3, 0.15, -0.13), (-0.02, 0.6, -0.27)], skin)
    face = ball(0.035, INK).at(-0.72, 0.145, 0.03) + box(0.018, 0.03, 0.13, INK).row(3, x=0.055).at(-0.47, 0.19, -0.05)
    side = flipper + face
    return (body + belly + fins + side + side.stretch(y=-1) + cylinder(0.008, 0.38, INK).at(z=0.13).row(2, x=0.9)).turn(
        38
    )


@piece
def giant_octopus(skin: str = "#f0603c") -> Shape:
    rock = lathe([(0.6, 0), (0.5, 0.45), (0.3, 0.95), (0, 1.05)], "#6c7484", 7).faceted()
    draped = curve(
        [(0.15, 0, 1.15), (0.42, 0, 0.85), (0.54, 0, 0.35), (0.68, 0, 0.2), (0.78, 0, 0.38), (0.68, 0, 0.48)], 11
    )
    raised = curve(
        [(0.15, 0, 1.1), (0.5, 0, 1.1), (0.7, 0, 1.45), (0.62, 0, 1.8), (0.76, 0, 1.98), (0.85, 0, 1.84)], 11
    )
    arms = group(tube(draped, 0.12, skin, end=0.025, sides=6).turn(angle) for angle in (-12, -52))
    arms += tube(raised, 0.11, skin, end=0.025, sides=6)
    head = lathe([(0.3, 1.0), (0.27, 1.25), (0.38, 1.5), (0.41, 1.72), (0.32, 1.95), (0.15, 2.06), (0, 2.08)], skin, 14)
    eye = ball(0.1, WHITE, 8).at(0.14, -0.26, 1.36) + ball(0.055, INK, 6).at(0.14, -0.33, 1.36)
    return rock + head + (arms + eye).paired()


def _branch(length: float, forks: int, colour: str) -> Shape:
    stem = tube([(0, 0, 0), (0, 0, length)], length * 0.16, colour, end=length * 0.12, sides=5)
    if not forks:
        return stem
    twig = _branch(length * 0.76, forks - 1, lighter(colour, 0.1))
    return stem + (twig.roll(27) + twig.scale(0.9).roll(-30)).turn(15).at(z=length * 0.93)


@piece
def coral_reef() -> Shape:
    rock = lathe([(0.62, 0), (0.52, 0.3), (0.25, 0.5), (0, 0.52)], "#b09878", 7).faceted()
    sponges = group(
        lathe([(0.05, 0), (0.1, height), (0.06, height), (0.05, height - 0.08)], "#ffc82c", 6)
        .roll(lean)
        .at(0.38, -0.28, 0.15)
        for height, lean in ((0.6, 22), (0.8, 2), (0.5, -20))
    )
    staghorn = _branch(0.3, 2, "#ff9838").roll(-18).at(-0.3, -0.26, 0.25)
    return rock + _branch(0.58, 4, "#f8487c").at(z=0.4) + sponges + staghorn


@piece
def hanging_jellyfish(glow: str = "#ffa8dc", drop: float = 0.4) -> Shape:
    bell = lathe(arc(0.26, 0, 90, 4), glow, 10) + cylinder(0.29, 0.04, lighter(glow, 0.5), top=0.26, sides=10).at(
        z=-0.03
    )
    trail = tube(
        [(0.14 + 0.04 * math.sin(2 * n), 0, -0.12 * n) for n in range(7)], 0.024, lighter(glow, 0.3), end=0.01, sides=3
    )
    return (bell + trail.around(6)).glowing() + cylinder(0.006, drop, WHITE, sides=3).at(z=0.25)


@piece
def wall_shoal(body: str = "#ffd23c", stripes: str = INK) -> Shape:
    places = ((-0.35, 0), (0.25, 0.27), (0.32, -0.22))
    return group(_fish(body, stripes).stretch(0.58, 0.4, 0.58).at(x, 0, z) for x, z in places)


@piece
def kelp_fronds() -> Shape:
    return group(
        _frond(height, mix(WEED, "#b0d83c", step / 3)).stretch(x=1.5).at(0.18 * (step - 1), 0.03 * step)
        for step, height in enumerate((1.5, 1.9, 1.25))
    )


@piece
def fish_mosaic() -> Shape:
    pool = cylinder(1.25, 0.005, WHITE, sides=48) + cylinder(1.17, 0.01, "#28a4c0", sides=48)
    return pool + _fish("#ff8a2c", WHITE).stretch(0.9, 0.3, 0.9).tilt(-90).at(0, 0.68, 0.012).around(4)
