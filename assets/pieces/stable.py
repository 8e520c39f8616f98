"""The stable."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cushion,
    cutout,
    cylinder,
    darker,
    ellipsoid,
    group,
    lathe,
    lighter,
    piece,
    ring,
    slab,
    tube,
)

HAY = "#ecc450"
TIMBER = "#b88850"
LEATHER = "#7a4020"
IRON = "#44464c"
STEEL = "#c4ccd2"


@piece
def stable_horse(coat: str = "#c89860", mane: str = "#38281e") -> Shape:
    """Side on, facing left."""
    body = ellipsoid(0.62, 0.25, 0.3, coat, 12).at(0.1, 0, 1.12) + ellipsoid(0.29, 0.26, 0.31, coat, 10).at(
        0.45, 0, 1.15
    )
    neck = tube([(-0.25, 0, 1.1), (-0.48, 0, 1.5), (-0.6, 0, 1.82)], 0.25, coat, end=0.12)
    head = tube([(-0.55, 0, 1.86), (-0.7, 0, 1.77), (-0.95, 0, 1.54)], 0.15, coat, end=0.09)
    head += ball(0.098, "#a08880", 8).at(-0.95, 0, 1.54) + ball(0.03, "#201814").row(2, y=0.24).at(-0.72, 0, 1.81)
    head += cone(0.05, 0.2, coat, 5).row(2, y=0.15).at(-0.58, 0, 1.93)
    head += tube([(-0.84, 0, 1.645), (-0.87, 0, 1.615)], 0.12, "#c83028")
    hair = cutout([(-0.66, 2.0), (-0.45, 2), (-0.26, 1.75), (-0.02, 1.38), (-0.3, 1.4)], 0.1, mane)
    hair += tube(curve([(0.66, 0, 1.35), (0.85, 0, 1.25), (0.9, 0, 0.5)], 6), 0.05, mane, end=0.11, sides=6)
    legs = Shape()
    for x, knee, foot, y in (
        (-0.28, -0.3, -0.3, -0.13),
        (-0.26, -0.42, -0.44, 0.13),
        (0.46, 0.6, 0.58, -0.13),
        (0.44, 0.46, 0.38, 0.13),
    ):
        legs += tube([(x, y, 1.1), (knee, y, 0.55), (foot, y, 0.08)], 0.115, coat, end=0.045, sides=6)
        legs += cylinder(0.08, 0.11, mane, top=0.06, sides=6).at(foot, y)
    rug = cushion(0.46, 0.54, 0.42, "#2c60a8", 0.2).at(0.1, 0, 1.04)
    return body + neck + head + hair + legs + rug


@piece
def hay_bales() -> Shape:
    bale = box(0.85, 0.5, 0.46, HAY, 0.05) + box(0.025, 0.515, 0.47, TIMBER).row(2, x=0.42)
    wisps = group(
        box(0.2, 0.02, 0.02, darker(HAY, 0.25)).roll(14 * (n % 3 - 1)).at(0.3 * (n % 3 - 1), -0.25, 0.1 + 0.055 * n)
        for n in range(6)
    )
    stalk = cone(0.02, 0.2, lighter(HAY), 3)
    bale += wisps + group(stalk.roll(angle).at(0.36, -0.2, 0.38) for angle in (-15, 20, 55)).paired()
    return bale.row(2, x=0.87) + bale.row(2, x=0.86).at(0, 0.03, 0.46) + bale.turn(6).at(z=0.92)


@piece
def saddle_stand() -> Shape:
    trestle = tube([(0.42, 0.25, 0), (0.38, 0.04, 0.9)], 0.04, TIMBER, sides=4).corners(0, 0)
    trestle += box(1.1, 0.16, 0.12, TIMBER).at(z=0.85)
    blanket = cushion(0.84, 0.36, 0.46, "#2c8c78", 0.12).at(z=0.6)
    top = curve([(0.42, 1.34), (0.22, 1.17), (-0.05, 1.13), (-0.3, 1.28)], 7)
    seat = cutout([(-0.38, 1.0), (0.38, 1.0), *top], 0.32, "#d89050") + ball(0.06, STEEL).at(-0.31, 0, 1.33)
    flap = ellipsoid(0.27, 0.24, 0.29, "#d89050", 10).at(-0.04, -0.01, 0.88)
    stirrup = box(0.05, 0.02, 0.5, LEATHER).at(z=0.55) + ring(0.09, 0.022, STEEL, 8).tilt(90).at(z=0.47)
    return trestle + blanket + seat + flap + stirrup.at(-0.04, -0.24)


@piece
def water_trough() -> Shape:
    """With a hand pump behind it."""
    tub = box(1.3, 0.5, 0.5, "#98a4ac").cut(box(1.18, 0.38, 0.2, STEEL, 0).at(z=0.44)).at(z=0.08)
    tub += box(1.18, 0.38, 0.02, "#50b0e8").at(z=0.53).glowing() + box(0.12, 0.54, 0.3, IRON, 0).row(2, x=0.9)
    green = "#2c8450"
    pump = lathe([(0.08, 0), (0.08, 1), (0.13, 1.05), (0.13, 1.5), (0.03, 1.62)], green, 8)
    pump += tube([(0, 0, 1.25), (-0.32, -0.2, 1.25), (-0.4, -0.26, 1.08)], 0.055, green)
    pump += tube(curve([(0, 0, 1.55), (0.22, 0, 1.6), (0.42, 0, 1.05)], 5), 0.03, IRON, sides=5)
    return tub + pump.at(0.25, 0.3) + cylinder(0.035, 0.58, "#90d4f8").at(-0.15, 0.04, 0.53).glowing()


@piece
def stable_cartwheel() -> Shape:
    spokes = box(0.055, 0.6, 0.05, "#e0bc80").at(0, 0.3, -0.025).around(12)
    return (ring(0.62, 0.06, "#e0bc80", 18) + spokes + cylinder(0.13, 0.16, IRON).at(z=-0.06)).tilt(90)


def _horseshoe(colour: str) -> Shape:
    """Lying flat, open towards the back."""
    shoe = slab([*arc(0.42, 130, 410, 14), *arc(0.25, 415, 125, 14)], 0.02, colour)
    return (shoe + group(cylinder(0.03, 0.028, IRON).at(x, y) for x, y in arc(0.335, 150, 390, 6))).stretch(y=1.15)


@piece
def giant_horseshoe() -> Shape:
    return _horseshoe(STEEL).stretch(z=2).tilt(90)


@piece
def stable_pitchfork() -> Shape:
    tines = cone(0.028, 0.45, STEEL, 4).row(4, x=0.11).at(z=1.62) + box(0.38, 0.04, 0.05, STEEL).at(z=1.6)
    return cylinder(0.028, 1.62, "#e0bc80") + tines


@piece
def hoofprint_ring() -> Shape:
    return _horseshoe("#7a5030").scale(0.8).at(y=0.72).around(4)


@piece
def stable_rafters() -> Shape:
    beams = box(5.2, 0.16, 0.16, LEATHER, 0).row(2, y=2.2)
    lamp = cone(0.22, 0.14, IRON).at(z=0.26) + cylinder(0.11, 0.26, "#ffdc88").glowing()
    lamp += cylinder(0.14, 0.04, IRON).at(z=-0.03) + cylinder(0.015, 0.24, IRON).at(z=0.36)
    return beams + beams.turn(90) + lamp.at(z=-0.44)
