"""The bathroom."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    lathe,
    piece,
    ring,
    slab,
    tube,
)

CHINA = "#fbfbf8"
CHROME = "#9aa6b2"
BRASS = "#d9a640"
WATER = "#6cc4ee"


@piece
def clawfoot_tub(enamel: str = "#f0788a") -> Shape:
    hollow = lathe([(0.2, 0.16), (0.31, 0.24), (0.37, 0.68)], enamel, 14) + ring(0.37, 0.04, CHINA, 14).at(z=0.7)
    tub = (hollow + cylinder(0.35, 0.02, WATER, sides=14).at(z=0.68)).stretch(x=2)
    foot = tube([(0, 0, 0.26), (0.08, 0.04, 0.13), (0.06, 0.03, 0.06), (0.12, 0.05, 0.02)], 0.06, BRASS, 0.03, 5)
    foam = group(
        ball(radius, CHINA, 8).at(x, y, 0.74)
        for x, y, radius in ((-0.48, 0, 0.15), (-0.28, -0.1, 0.18), (-0.1, 0.08, 0.14), (0.45, -0.06, 0.12))
    )
    tap = tube(curve([(0.76, 0, 0.7), (0.76, 0, 1.05), (0.64, 0, 1.14), (0.54, 0, 1.0)], 6), 0.03, BRASS, sides=6)
    return tub + foot.corners(0.42, 0.17) + foam + tap + rubber_duck().scale(0.42).at(0.17, -0.08, 0.69)


@piece
def rubber_duck(yellow: str = "#ffd42a") -> Shape:
    body = ellipsoid(0.4, 0.3, 0.26, yellow, 10).at(z=0.26) + cone(0.17, 0.34, yellow, 6).roll(-48).at(-0.26, 0, 0.3)
    wings = ellipsoid(0.22, 0.07, 0.13, darker(yellow, 0.08), 6).row(2, y=0.54).at(-0.04, 0, 0.3)
    face = ellipsoid(0.14, 0.12, 0.05, "#f2702a", 8).at(0.21, 0, -0.04)
    face += ball(0.036, "#24242a", 6).row(2, y=0.3).at(0.11, 0, 0.07)
    return body + wings + (ball(0.21, yellow, 10) + face).at(0.18, 0, 0.64)


@piece
def toilet(seat: str = "#a8602e") -> Shape:
    bowl = lathe([(0.17, 0), (0.12, 0.16), (0.23, 0.33), (0.25, 0.44)], CHINA, 12)
    bowl += ring(0.21, 0.04, seat, 12).at(z=0.47) + cylinder(0.18, 0.01, WATER, sides=12).at(z=0.44)
    lid = disc(0.22, 0.03, seat, 12).stretch(z=1.2).tilt(-6).at(0, 0.25, 0.74)
    cistern = box(0.6, 0.2, 0.55, CHINA, 0.03).at(z=0.5) + box(0.65, 0.24, 0.06, CHINA, 0.02).at(z=1.04)
    cistern += box(0.26, 0.2, 0.52, CHINA) + box(0.12, 0.03, 0.035, BRASS).at(-0.22, -0.11, 0.96)
    return bowl.stretch(y=1.25) + lid + cistern.at(y=0.39)


@piece
def toilet_roll() -> Shape:
    roll = disc(0.1, 0.22, CHINA).turn(90) + box(0.22, 0.01, 0.26, CHINA).at(0, -0.095, -0.26)
    return roll + box(0.025, 0.15, 0.05, BRASS).at(0.125, 0.05, -0.025).paired()


@piece
def washbasin(frame: str = BRASS) -> Shape:
    """On a pedestal, under a round mirror."""
    bowl = lathe(
        [(0.17, 0), (0.09, 0.1), (0.1, 0.62), (0.26, 0.74), (0.3, 0.92), (0.25, 0.92), (0.22, 0.85)], CHINA, 12
    )
    bowl += cylinder(0.235, 0.01, WATER, sides=12).at(z=0.87)
    tap = tube(curve([(0, 0.26, 0.9), (0, 0.25, 1.12), (0, 0.14, 1.16), (0, 0.08, 1.06)], 5), 0.024, frame)
    knobs = ball(0.045, "#dc4438", 6).at(-0.16, 0.24, 0.96) + ball(0.045, "#3470c8", 6).at(0.16, 0.24, 0.96)
    glints = box(0.07, 0.04, 0.5, CHINA).at(-0.1, 0, -0.25) + box(0.03, 0.04, 0.36, CHINA).at(0.02, 0, -0.18)
    mirror = disc(0.42, 0.025, "#c4e4f6") + ring(0.43, 0.035, frame).tilt(90) + glints.roll(35)
    return bowl.stretch(x=1.5) + tap + knobs + mirror.at(0, 0.27, 1.72)


@piece
def shower_stall(curtain: str = "#f7c832") -> Shape:
    """For a corner, which is at its back and right. The water is running."""
    tray = slab([(0, 0), *arc(1.25, 180, 270, 6)], 0.14, CHINA) + slab([(0, 0), *arc(1.15, 180, 270, 6)], 0.15, WATER)
    rail = tube([(x - 0.02, y - 0.02, 2.4) for x, y in arc(1.2, 180, 270, 6)], 0.02, CHROME)
    folds = group(
        cylinder(0.075, 2.15, (curtain, CHINA)[step % 2], top=0.05, sides=5).at(x - 0.02, y - 0.02, 0.25)
        for step, (x, y) in enumerate([*arc(1.2, 183, 200, 4), *arc(1.2, 257, 267, 2)])
    )
    pipe = tube(
        curve([(-0.08, -0.08, 1.9), (-0.14, -0.14, 2.35), (-0.4, -0.4, 2.42), (-0.5, -0.5, 2.2)], 6), 0.03, BRASS
    )
    pipe += cylinder(0.03, 1.8, BRASS).at(-0.08, -0.08, 0.12) + ball(0.08, BRASS, 6).at(-0.1, -0.1, 1.15)
    jet = tube([(0, 0.15, 2.1), (0, 0.36, 0.14)], 0.014, "#2f9ae8", sides=3).glowing()
    rose = cylinder(0.24, 0.14, BRASS, top=0.04).at(z=2.08) + jet.around(11)
    return (tray + rail + folds + pipe + rose.at(-0.5, -0.5)).turn(45)


@piece
def towel_rail(first: str = "#f0788a", second: str = "#27407a") -> Shape:
    towels = group(
        (box(0.4, 0.08, drop, colour, 0.03) + box(0.404, 0.09, 0.06, CHINA, 0).at(z=0.1)).at(x, 0, 0.04 - drop)
        for x, drop, colour in ((-0.23, 0.85, first), (0.23, 0.68, second))
    )
    return towels + tube([(-0.52, 0.06, 0), (-0.5, 0, 0), (0.5, 0, 0), (0.52, 0.06, 0)], 0.02, BRASS)


@piece
def soap_bubbles() -> Shape:
    """Discs for a wall."""
    bubble = (
        disc(1, 0.1, "#2f8ad0", 12) + disc(0.86, 0.18, "#d8f0fc", 12) + disc(0.2, 0.26, CHINA, 6).at(-0.35, 0, 0.35)
    )
    spots = ((-0.4, 0, 0.14), (-0.05, 0.2, 0.2), (0.32, 0.02, 0.11), (0.36, 0.5, 0.16), (-0.32, 0.58, 0.11))
    return group(bubble.stretch(radius, 0.1, radius).at(x, 0, z) for x, z, radius in spots)


@piece
def bathroom_globe_lamp() -> Shape:
    fitting = lathe([(0.13, 0), (0.1, 0.08), (0.02, 0.1), (0.02, 0.2), (0.1, 0.24)], BRASS, 10)
    return fitting + ball(0.22, "#fff6d8", 14).glowing().at(z=-0.17)


@piece
def bath_mat(pile: str = "#f0788a") -> Shape:
    fringe = box(0.07, 0.16, 0.01, CHINA).row(11, x=0.13).at(y=0.76).around(4)
    return fringe + box(1.45, 1.45, 0.014, pile) + box(1.05, 1.05, 0.018, CHINA) + box(0.85, 0.85, 0.022, pile)
