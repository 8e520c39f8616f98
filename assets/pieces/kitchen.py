"""The kitchen."""

from waymaze.assets.baking.kit import (
    Shape,
    ball,
    box,
    curve,
    cushion,
    cylinder,
    darker,
    disc,
    group,
    hull,
    lathe,
    piece,
    tube,
)
from waymaze.assets.pieces.common import cabinet

STEEL = "#c5ccd2"
IRON = "#33353a"
COPPER = "#d47c46"


@piece
def cooker(enamel: str = "#c8402f") -> Shape:
    """A range with pots on it, under a hood that reaches the ceiling."""
    oven = (
        box(0.46, 0.03, 0.5, darker(enamel, 0.1))
        + box(0.32, 0.04, 0.22, "#ffb050").at(z=0.12).glowing()
        + tube([(-0.18, -0.03, 0.43), (0.18, -0.03, 0.43)], 0.018, STEEL)
    )
    body = box(1.0, 0.5, 0.08, IRON, 0) + box(1.1, 0.58, 0.8, enamel, 0.03).at(z=0.07)
    front = oven.row(2, x=0.52).at(z=0.16) + disc(0.035, 0.04, "#f5efe0").row(6, x=0.16).at(z=0.76)
    pot = cylinder(0.16, 0.24, STEEL) + lathe([(0.17, 0.24), (0.03, 0.29), (0.03, 0.33)], IRON)
    pot += box(0.44, 0.06, 0.025, IRON).at(z=0.18)
    hob = box(1.12, 0.6, 0.04, IRON).at(z=0.86) + pot.at(-0.27, 0, 0.9) + kettle().at(0.27, -0.04, 0.9)
    tiers = ((0.55, -0.22, 1.75), (0.55, -0.22, 1.84), (0.2, 0.02, 2.2))
    hood = hull([(side * x, depth, z) for x, y, z in tiers for side in (-1, 1) for depth in (y, 0.3)], STEEL)
    return body + front.at(y=-0.3) + hob + hood.faceted() + box(0.38, 0.27, 0.8, STEEL, 0).at(0, 0.165, 2.195)


@piece
def kettle(enamel: str = "#f2c23e") -> Shape:
    body = lathe([(0.13, 0), (0.135, 0.07), (0.09, 0.17), (0.02, 0.2)], enamel)
    handle = tube(curve([(-0.09, 0, 0.15), (-0.06, 0, 0.29), (0.06, 0, 0.29), (0.09, 0, 0.15)], 6), 0.014, IRON)
    return body + handle + tube([(0.1, 0, 0.06), (0.21, 0, 0.19)], 0.03, enamel, end=0.016)


@piece
def fridge(enamel: str = "#8fd0c4") -> Shape:
    doors = cushion(0.78, 0.1, 1.12, enamel).at(z=0.1) + cushion(0.78, 0.1, 0.56, enamel).at(z=1.25)
    handles = box(0.04, 0.05, 0.34, "#f4f6f8").row(2, z=0.58).at(-0.28, -0.07, 1.06)
    notes = box(0.15, 0.01, 0.19, "#fff4c2").roll(8).at(0.12, -0.052, 0.85) + disc(0.035, 0.02, "#d8463c").at(
        0.2, -0.055, 1.5
    )
    body = box(0.7, 0.5, 0.08, IRON, 0) + cushion(0.8, 0.58, 1.8, darker(enamel, 0.06)).at(z=0.04)
    return body + (doors + handles + notes).at(y=-0.31)


@piece
def kitchen_sink(body: str = "#3f6f94", top: str = "#d9b27c") -> Shape:
    basin = box(0.66, 0.5, 0.27, "#f8f6f0", 0.025).cut(box(0.56, 0.38, 0.2, STEEL, 0).at(z=0.225))
    water = box(0.56, 0.38, 0.01, "#8cc4e0").at(z=0.225)
    spout = curve([(0, 0.25, 0.88), (0, 0.25, 1.2), (0, 0.14, 1.3), (0, 0.03, 1.18)], 8)
    taps = tube(spout, 0.024, STEEL) + ball(0.04, STEEL).at(0.14, 0.24, 0.92).paired()
    plates = group(
        disc(0.14, 0.015, glaze).turn(55).at(0.09 * step) for step, glaze in enumerate(("#f8f6f0", "#f2c23e") * 2)
    )
    rack = box(0.42, 0.26, 0.04, "#9c6c3e").at(0.135) + plates.at(z=0.16)
    sink = (basin + water).at(0, -0.08, 0.68) + taps
    return cabinet(1.45, 0.58, 0.88, body, top) + sink.at(-0.25) + rack.at(0.3, 0, 0.88)


@piece
def pan_rail(metal: str = COPPER) -> Shape:
    pans = Shape()
    for x, radius, colour in ((-0.45, 0.17, metal), (-0.08, 0.14, IRON), (0.22, 0.12, metal), (0.48, 0.095, metal)):
        pan = lathe([(radius * 0.85, 0), (radius, 0.06), (radius * 0.9, 0.06), (radius * 0.8, 0.02)], colour)
        pans += (pan.tilt(90).at(z=-0.24 - radius) + box(0.035, 0.02, 0.27, IRON).at(0, -0.02, -0.26)).at(x)
    return pans + box(1.25, 0.03, 0.06, "#9c6c3e")


@piece
def plate_dresser(body: str = "#3f6f94", china: str = "#f8f6f0", glaze: str = "#d8563c") -> Shape:
    plate = disc(0.125, 0.015, china) + disc(0.07, 0.025, glaze)
    tier = box(1.12, 0.2, 0.03, body) + plate.tilt(-8).row(4, x=0.27).at(0, 0.03, 0.15)
    case = box(0.04, 0.24, 1.2, body).at(0.58).paired() + box(1.14, 0.02, 1.2, "#e9d9b4").at(y=0.11)
    rack = case + tier.row(3, z=0.34).at(z=0.5) + box(1.28, 0.28, 0.08, body).at(0, -0.02, 1.2)
    return cabinet(1.25, 0.46, 0.88, body, "#d9b27c", drawers=3) + rack.at(0, 0.11, 0.88)
