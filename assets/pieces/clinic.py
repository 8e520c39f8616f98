"""The clinic."""

import itertools

from waymaze.assets.baking.kit import (
    Shape,
    box,
    curve,
    cushion,
    cutout,
    cylinder,
    disc,
    group,
    lathe,
    piece,
    ring,
    tube,
)

WHITE = "#fafaf6"
STEEL = "#8c98a4"
DARK = "#2c3440"
RED = "#dc3434"
BLUE = "#2f6cc8"
GREEN = "#22a060"


def _cross(size: float, colour: str) -> Shape:
    """Lying flat."""
    return box(size, size / 3, 0.025, colour) + box(size / 3, size, 0.025, colour)


@piece
def hospital_bed(blanket: str = BLUE) -> Shape:
    """Side on, with its raised head to the right."""
    end = tube([(0, -0.36, 0.1), (0, -0.36, 1), (0, 0.36, 1), (0, 0.36, 0.1)], 0.035, WHITE, sides=6)
    end += box(0.03, 0.7, 0.3, "#f0a040").at(z=0.62)
    frame = box(1.8, 0.72, 0.08, STEEL).at(z=0.42) + end.stretch(z=0.88).at(-0.9) + end.stretch(z=1.2).at(0.9)
    head = cushion(0.72, 0.72, 0.16, WHITE).at(0.34) + cushion(0.36, 0.56, 0.15, "#fff0c8").at(0.48, 0, 0.15)
    bedding = cushion(1.12, 0.78, 0.26, blanket).at(-0.3, 0, 0.45) + box(0.18, 0.8, 0.24, WHITE, 0.04).at(0.2, 0, 0.48)
    castors = disc(0.08, 0.05, DARK).corners(0.9, 0.36).at(z=0.08)
    return (frame + bedding + head.roll(-36).at(0.28, 0, 0.5) + castors).stretch(0.86, 0.76)


@piece
def drip_stand() -> Shape:
    foot = tube([(0, 0, 0.14), (0.25, 0, 0.03)], 0.03, DARK, sides=5).around(4)
    bag = cushion(0.22, 0.09, 0.36, RED).at(z=1.65) + box(0.12, 0.1, 0.1, WHITE, 0).at(z=1.8)
    bag += box(0.02, 0.02, 0.1, DARK).at(z=2.0)
    line = tube(curve([(0, 0, 1.66), (0.03, 0, 1.2), (-0.06, 0, 0.9), (-0.19, 0, 1.1)], 7), 0.014, RED)
    pole = cylinder(0.025, 2.0, STEEL).at(z=0.1) + box(0.48, 0.035, 0.035, STEEL).at(z=2.08)
    return foot + pole + (bag + line).at(0.2) + bag.painted("#f4cc50").at(-0.2)


@piece
def clinic_wheelchair(cloth: str = RED) -> Shape:
    spokes = box(0.02, 0.7, 0.02, WHITE).around(5)
    wheel = (ring(0.37, 0.038, DARK, 16) + spokes + cylinder(0.06, 0.04, STEEL)).roll(90).at(0.35, 0.12, 0.405)
    side = tube([(0, 0.46, 1.15), (0, 0.26, 1.15), (0, 0.22, 0.55), (0, -0.33, 0.55), (0, -0.45, 0.14)], 0.028, WHITE)
    side += tube([(0, 0.24, 0.82), (0, -0.22, 0.82), (0, -0.24, 0.55)], 0.028, DARK, sides=5)
    side += disc(0.09, 0.05, DARK).turn(90).at(0, -0.33, 0.09) + box(0.2, 0.2, 0.03, DARK).at(-0.08, -0.52, 0.13)
    seat = box(0.56, 0.54, 0.09, cloth).at(0, -0.05, 0.54) + box(0.56, 0.07, 0.46, cloth).at(0, 0.23, 0.66)
    return (wheel + side.at(0.29)).paired() + seat


@piece
def x_ray_box() -> Shape:
    """A chest and skull on a light box."""
    ribs = Shape()
    for n, reach in enumerate((0.22, 0.29, 0.32, 0.31, 0.26)):
        outline = [(0, 0), (0.7 * reach, 0.02), (reach, -0.08), (reach - 0.04, -0.1), (0.65 * reach, -0.03), (0, -0.05)]
        ribs += cutout(outline, 0.01, WHITE).at(z=0.72 - 0.105 * n)
    skull = disc(0.15, 0.01, WHITE).at(z=1.02) + box(0.16, 0.01, 0.12, WHITE).at(z=0.82)
    bones = (
        ribs.paired() + box(0.06, 0.01, 0.7, WHITE).at(z=0.13) + skull + disc(0.043, 0.02, DARK).row(2, x=0.13).at(z=1)
    )
    film = box(0.86, 0.1, 1.16, "#183860", 0).at(z=0.06) + bones.at(y=-0.053)
    return box(0.98, 0.08, 1.28, STEEL).at(y=0.01) + film.glowing()


@piece
def heart_monitor() -> Shape:
    beat = [(-0.38, 0), (-0.2, 0), (-0.14, 0.07), (-0.08, -0.08), (0, 0.2), (0.09, -0.18), (0.16, 0), (0.38, 0)]
    trace = group(tube([(a, 0, b), (c, 0, d)], 0.02, "#50ff80") for (a, b), (c, d) in itertools.pairwise(beat))
    screen = box(0.82, 0.02, 0.54, "#10281e").at(z=-0.27) + trace.at(y=-0.015)
    case = box(0.96, 0.26, 0.76, "#5a6c80", 0.04).at(z=1.1) + screen.glowing().at(0, -0.13, 1.53)
    knobs = group(disc(0.04, 0.04, c).at(0.15 * n - 0.15, -0.13, 1.18) for n, c in enumerate((RED, "#f4cc50", WHITE)))
    cart = box(0.7, 0.44, 0.72, WHITE).at(z=0.12) + box(0.6, 0.02, 0.17, BLUE).row(3, z=0.21).at(0, -0.22, 0.4)
    castors = disc(0.07, 0.05, DARK).corners(0.28, 0.17).at(z=0.07)
    return case + knobs + cart + castors + cylinder(0.05, 0.3, STEEL).at(z=0.82)


@piece
def crutches_and_curtain(cloth: str = "#f4b8c0") -> Shape:
    """A pair of crutches against a ward screen."""
    pleats = cylinder(0.075, 1.6, cloth, sides=6).stretch(y=0.6).row(10, x=0.125).at(z=0.3)
    frame = tube([(0.68, 0, 0.03), (0.68, 0, 1.85), (0.6, 0, 1.92), (0, 0, 1.92)], 0.03, STEEL)
    frame += box(0.07, 0.36, 0.05, DARK).at(0.68)
    crutch = tube([(0.13, 0, 1.5), (0.1, 0, 0.9), (0, 0, 0.4), (0, 0, 0.05)], 0.028, BLUE, sides=5).paired()
    crutch += box(0.38, 0.08, 0.1, DARK).at(z=1.48) + box(0.22, 0.06, 0.07, DARK).at(z=0.95)
    crutch += cylinder(0.045, 0.1, DARK)
    return pleats + frame.paired() + crutch.tilt(-6).roll(-5).at(0.34, -0.24).paired()


@piece
def first_aid_cabinet() -> Shape:
    return box(0.75, 0.14, 0.75, GREEN, 0.03) + _cross(0.52, WHITE).tilt(90).at(0, -0.06, 0.375)


@piece
def giant_stethoscope() -> Shape:
    ears = tube(curve([(0.07, 0, 0.95), (0.2, 0, 0.85), (0.16, 0, 0.55), (0, 0, 0.42)], 6), 0.025, DARK, sides=5)
    hose = curve([(0, 0, 0.43), (0.03, 0, 0.1), (0.28, 0, 0), (0.48, 0, 0.2), (0.5, 0, 0.5)], 9)
    chestpiece = disc(0.15, 0.07, STEEL) + disc(0.09, 0.09, WHITE)
    return ears.paired() + tube(hose, 0.035, RED, sides=5) + chestpiece.at(0.5, 0, 0.58)


@piece
def surgical_lamp() -> Shape:
    bulbs = cylinder(0.11, 0.04, "#fffce8").at(0.25, 0, -0.03).around(4).glowing()
    return lathe([(0.45, 0), (0.42, 0.1), (0.05, 0.2), (0.04, 0.45)], "#3a9c9c", 16) + bulbs


@piece
def first_aid_emblem() -> Shape:
    return cylinder(1.1, 0.006, WHITE) + cylinder(1.02, 0.012, GREEN) + _cross(1.4, WHITE)
