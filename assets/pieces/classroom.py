"""The classroom."""

import math

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    hull,
    lathe,
    piece,
    ring,
    star,
    tube,
)
from waymaze.assets.pieces.common import OAK
from waymaze.assets.pieces.decor import framed

CHALK = "#f8f6ec"
BONE = "#f8f4e4"
INK = "#2c2a2a"
CRAYONS = ("#e0443c", "#2c7cd8", "#f08a24", "#3cac58", "#a858c0")


@piece
def school_blackboard() -> Shape:
    def stroke(points: list[tuple[float, ...]], colour: str) -> Shape:
        return tube([(x, 0, z) for x, z in points], 0.018, colour, sides=4)

    triangle = stroke(arc(0.26, 90, 450, 3, (-0.52, 0.1)), CHALK)
    circle = stroke(arc(0.2, 0, 360, 14, (0.02, 0.16)), "#ffe070")
    square = stroke(arc(0.26, 45, 405, 4, (0.54, 0.16)), "#ffa8c0")
    wave = stroke([(step / 12 - 0.67, 0.1 * math.sin(step) - 0.3) for step in range(17)], "#a0dcff")
    ledge = box(1.75, 0.12, 0.03, OAK).at(0, -0.035, -0.63) + box(0.2, 0.07, 0.06, CRAYONS[0]).at(0.5, -0.055, -0.6)
    return framed(1.75, 1.2, OAK, "#243830") + (triangle + circle + square + wave).glowing() + ledge


@piece
def pupil_desk(paint: str = "#2c7cd8") -> Shape:
    """With its chair, facing away from the front."""
    desk = box(0.035, 0.035, 0.6, paint).corners(0.29, 0.18) + box(0.64, 0.42, 0.1, darker(OAK), 0).at(z=0.56)
    desk += box(0.72, 0.48, 0.035, "#e8c48c").at(z=0.66)
    book = box(0.36, 0.25, 0.012, CRAYONS[0]) + box(0.16, 0.22, 0.03, CHALK).row(2, x=0.17)
    seat = box(0.03, 0.03, 0.38, INK).corners(0.15, 0.14) + box(0.37, 0.35, 0.035, paint).at(z=0.38)
    seat += box(0.03, 0.03, 0.34, INK).at(0.15, -0.14, 0.4).paired() + box(0.38, 0.03, 0.18, paint).at(0, -0.16, 0.57)
    return desk + book.at(z=0.695) + seat.at(y=-0.36)


@piece
def floor_abacus() -> Shape:
    frame = (box(0.08, 0.08, 1.85, "#a86c38") + box(0.09, 0.5, 0.08, "#a86c38")).at(0.65).paired()
    frame += box(1.3, 0.06, 0.08, "#a86c38").row(2, z=1.25).at(z=1.13)
    bead = lathe([(0.04, -0.06), (0.095, 0), (0.04, 0.06)], CHALK, 6).roll(90)
    for row, left in enumerate((2, 5, 3, 1, 4)):
        beads = group(bead.at(0.122 * step - 0.55 + 0.49 * (step >= left)) for step in range(6))
        frame += (beads.painted(CRAYONS[row]) + box(1.3, 0.02, 0.02, INK).at(z=-0.01)).at(z=0.74 + 0.215 * row)
    return frame


@piece
def teaching_skeleton() -> Shape:
    skull = ball(0.15, BONE, 10).at(z=1.9) + box(0.16, 0.15, 0.13, BONE, 0.03).at(0, -0.05, 1.69)
    skull += ball(0.043, INK).at(0.06, -0.115, 1.89).paired() + box(0.11, 0.02, 0.018, INK).at(0, -0.122, 1.74)
    ribs = group(
        ring(radius, 0.019, BONE, 8).stretch(y=0.65).at(0, -0.04, 1.53 - 0.08 * step)
        for step, radius in enumerate((0.15, 0.19, 0.19, 0.16))
    )
    hips = hull(
        [(x * side, y, z) for x, z in ((0.19, 1.1), (0.08, 0.93)) for side in (-1, 1) for y in (-0.06, 0.05)], BONE
    )

    def limb(*joints: tuple[float, float, float]) -> Shape:
        return tube(joints, 0.028, BONE, sides=5) + group(ball(0.046, BONE, 6).at(*joint) for joint in joints)

    legs = limb((0.12, 0, 0.97), (0.14, -0.03, 0.56), (0.13, 0, 0.16)) + box(0.09, 0.22, 0.04, BONE).at(
        0.13, -0.07, 0.1
    )
    hand = group(box(0.02, 0.02, 0.17, BONE).roll(angle) for angle in (-40, -12, 10, 32))
    arms = limb((0.23, 0, 1.6), (0.45, 0, 1.45), (0.54, 0, 1.75)) + hand.at(0.54, 0, 1.75)
    arms += limb((-0.23, 0, 1.6), (-0.31, 0, 1.28), (-0.33, -0.05, 0.98)) + hand.roll(180).at(-0.33, -0.05, 0.98)
    spine = cylinder(0.032, 0.75, BONE).at(0, 0.03, 1.05) + box(0.46, 0.04, 0.04, BONE).at(z=1.58)
    backing = box(1.2, 0.04, 2.15, "#34548c").at(0.06, 0.2) + box(1.2, 0.42, 0.1, darker(OAK)).at(0.06, 0.02)
    return skull + ribs + hips + legs.paired() + arms + spine + backing


@piece
def school_lockers() -> Shape:
    fittings = box(0.22, 0.02, 0.025, INK).row(3, z=0.07).at(0, -0.02, 1.45) + box(0.04, 0.04, 0.16, CHALK).at(
        0.11, -0.02, 0.85
    )
    doors = group((box(0.34, 0.03, 1.72, CRAYONS[n]) + fittings).at(0.375 * (n - 1.5), -0.21, 0.12) for n in range(4))
    return box(1.54, 0.42, 1.9, "#707c88") + doors


@piece
def giant_pencil(paint: str = "#e0443c") -> Shape:
    point = cylinder(0.13, 0.26, "#f0d0a0", top=0.045, sides=6) + cone(0.045, 0.11, INK, 6).at(z=0.26)
    end = cylinder(0.125, 0.16, "#f498a8") + cylinder(0.135, 0.12, "#c5ccd2").at(z=0.16)
    return end + cylinder(0.13, 1.2, paint, sides=6).at(z=0.28).faceted() + point.at(z=1.48)


@piece
def geometry_set() -> Shape:
    """A set square and a protractor, for a wall."""
    corner = cutout([(0, 0), (0.7, 0), (0, 0.8)], 0.02, CRAYONS[0])
    square = corner.cut(corner.stretch(0.45, 2, 0.45).at(0.12, 0, 0.12))
    half = cutout(arc(0.38, 0, 180, 12), 0.02, CRAYONS[1])
    marks = group(box(0.02, 0.03, 0.08, CHALK).at(z=0.29).roll(angle) for angle in range(-75, 76, 25))
    return square + (half.cut(half.stretch(0.5, 2, 0.45).at(z=0.07)) + marks).at(0.85, 0, 0.35)


@piece
def pupils_paintings() -> Shape:
    sun = cutout(star(0.16, 0.1, 9), 0.02, CRAYONS[2])
    house = box(0.2, 0.02, 0.16, CRAYONS[1]).at(z=-0.15) + cutout(
        [(-0.15, 0.01), (0.15, 0.01), (0, 0.16)], 0.02, CRAYONS[0]
    )
    tree = box(0.05, 0.02, 0.18, darker(OAK)).at(z=-0.17) + disc(0.12, 0.03, CRAYONS[3]).at(z=0.05)
    sheets = group(
        (box(0.36, 0.01, 0.44, CHALK).at(z=-0.22) + drawing).roll(lean).at(x, -0.015)
        for drawing, lean, x in ((sun, -5, -0.42), (house, 3, 0), (tree, -3, 0.42))
    )
    return framed(1.45, 0.7, darker(OAK), "#b88450") + sheets


@piece
def solids_mobile() -> Shape:
    solids = (
        box(0.26, 0.26, 0.26, CRAYONS[1]).turn(20),
        cone(0.18, 0.32, CRAYONS[2]),
        cylinder(0.13, 0.3, CRAYONS[3]),
        ring(0.12, 0.05, CRAYONS[0]).tilt(90).turn(45).at(z=0.14),
    )
    thread = cylinder(0.008, 0.22, INK, sides=3).at(z=0.25) + box(0.65, 0.03, 0.03, OAK).at(-0.31, 0, 0.46)
    arms = group((solid + thread).at(0.62).turn(25 + 90 * n) for n, solid in enumerate(solids))
    return arms + cylinder(0.012, 0.25, INK).at(z=0.47)


@piece
def story_time_rug() -> Shape:
    spots = group(cylinder(0.18, 0.02, CRAYONS[n], sides=20).at(0.9).turn(30 * n) for n in range(3)).around(4)
    rug = cylinder(1.3, 0.005, CRAYONS[1], sides=48) + cylinder(1.2, 0.01, CHALK, sides=48)
    return rug + spots + cylinder(0.55, 0.02, CRAYONS[3], sides=32) + cylinder(0.3, 0.025, "#f8d84c", sides=32)
