"""The armoury."""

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
    group,
    lathe,
    piece,
    ring,
    tube,
)
from waymaze.assets.pieces.common import BRASS

STEEL = "#aebccc"
IRON = "#3c3e46"
WOOD = "#94602f"
RED = "#c42c2c"
BLUE = "#2450a8"
GOLD = "#f0c03c"


def _sword() -> Shape:
    blade = cutout([(-0.055, 0), (0.055, 0), (0.045, 0.95), (0, 1.1), (-0.045, 0.95)], 0.02, "#f0f4f8")
    return (
        blade
        + box(0.32, 0.04, 0.05, GOLD).at(z=-0.04)
        + box(0.05, 0.035, 0.2, IRON).at(z=-0.23)
        + disc(0.045, 0.04, GOLD).at(z=-0.25)
    )


def _shield(field: str, charge: str) -> Shape:
    edge = [(0.3, 0.34), (0.3, 0), (0.2, -0.24), (0, -0.42), (-0.2, -0.24), (-0.3, 0), (-0.3, 0.34)]
    cross = box(0.1, 0.06, 0.62, charge, 0).at(z=-0.31) + box(0.54, 0.06, 0.1, charge, 0).at(z=0.04)
    return cutout(edge, 0.03, GOLD) + cutout(edge, 0.045, field).stretch(0.88, 1, 0.9) + cross


@piece
def suit_of_armour(plume: str = RED) -> Shape:
    leg = tube([(0.15, 0, 0), (0.14, 0, 0.5), (0.12, 0, 0.9)], 0.07, STEEL, end=0.115) + ball(0.095, GOLD, 6).at(
        0.14, -0.03, 0.48
    )
    leg += box(0.14, 0.3, 0.09, STEEL).at(0.15, -0.07)
    arm = ball(0.14, STEEL, 8).at(0.29, 0, 1.44) + tube(
        [(0.31, 0, 1.4), (0.39, 0, 1.14), (0.42, -0.2, 1.08)], 0.075, STEEL
    )
    trunk = lathe([(0.28, 0.8), (0.19, 1.03), (0.27, 1.3), (0.24, 1.48), (0.08, 1.57)], STEEL, 10) + cylinder(
        0.21, 0.08, plume, sides=10
    ).at(z=0.99)
    helm = lathe([(0.12, 1.54), (0.16, 1.62), (0.16, 1.8), (0.1, 1.91), (0, 1.95)], STEEL, 10)
    visor = box(0.23, 0.1, 0.04, IRON, 0).at(0, -0.115, 1.75) + box(0.02, 0.04, 0.09, IRON).row(3, x=0.05).at(
        0, -0.145, 1.62
    )
    crest = tube(
        curve([(0, 0, 1.92), (0.03, 0.03, 2.1), (0.18, 0.1, 2.14), (0.28, 0.14, 1.95)], 5),
        0.07,
        plume,
        end=0.03,
        sides=6,
    )
    axe = cutout([(0, 0.06), (-0.24, 0.2), (-0.3, 0), (-0.24, -0.2), (0, -0.06), (0.16, 0)], 0.025, STEEL).at(z=1.95)
    halberd = cylinder(0.024, 2.15, WOOD) + axe + cone(0.04, 0.22, STEEL).at(z=2.13)
    knight = (leg + arm).paired() + trunk.stretch(y=0.78) + helm + visor + crest + halberd.at(-0.43, -0.22)
    return box(1.0, 0.62, 0.2, plume) + (knight + _shield(BLUE, "#f4f0e4").scale(0.85).at(0.38, -0.26, 0.98)).at(z=0.2)


@piece
def field_cannon() -> Shape:
    bore = [
        (0.05, -0.62),
        (0.08, -0.55),
        (0.05, -0.5),
        (0.22, -0.42),
        (0.23, -0.3),
        (0.2, -0.28),
        (0.15, 0.75),
        (0.2, 0.8),
        (0.2, 0.9),
        (0.12, 0.9),
        (0.11, 0.6),
    ]
    barrel = lathe(bore, IRON, 12) + cylinder(0.205, 0.06, BRASS, sides=12).row(2, z=0.3).at(z=0.1)
    wheel = (
        ring(0.42, 0.05, RED, 14)
        + box(0.05, 0.4, 0.04, WOOD).at(0, 0.2, -0.02).around(8)
        + cylinder(0.09, 0.14, BRASS).at(z=-0.07)
    )
    carriage = cutout([(-0.25, 0.4), (-0.2, 0.85), (0.2, 0.8), (0.75, 0.12), (0.75, 0), (0.55, 0)], 0.36, WOOD)
    return barrel.roll(-62).at(z=0.95) + wheel.tilt(90).row(2, y=0.5).at(z=0.47) + carriage


@piece
def cannonballs() -> Shape:
    shot = ball(0.13, IRON, 8)
    return box(0.58, 0.58, 0.06, WOOD) + shot.corners(0.13, 0.13).at(z=0.18) + shot.at(z=0.36)


@piece
def shield_and_swords(field: str = RED, charge: str = GOLD) -> Shape:
    return _sword().at(z=-0.42).roll(42).paired() + _shield(field, charge).at(y=-0.035)


@piece
def spear_rack() -> Shape:
    frame = (
        box(0.09, 0.22, 1.5, WOOD).at(0.68).paired()
        + box(1.4, 0.06, 0.1, WOOD).at(0, 0.06, 1.3)
        + box(1.4, 0.24, 0.16, WOOD)
    )
    spear = cutout([(0, -0.05), (0.08, 0.1), (0, 0.42), (-0.08, 0.1)], 0.03, STEEL)
    axe = cutout([(0, 0.16), (0.2, 0.3), (0.26, 0.1), (0.2, -0.1), (0, 0.04)], 0.03, STEEL).paired()
    mace = ball(0.1, IRON, 6) + cone(0.04, 0.2, STEEL, 4).roll(90).around(6).tilt(90)
    heads = ((spear, 2.0), (mace, 1.7), (axe, 2.1), (spear, 1.55), (spear, 2.0))
    arms = group(
        (cylinder(0.026, length, "#d0a060") + head.at(z=length)).at(0.26 * (n - 2))
        for n, (head, length) in enumerate(heads)
    )
    return frame + arms + box(1.44, 0.02, 2.5, "#8c2428").at(y=0.115)


@piece
def siege_catapult() -> Shape:
    side = box(1.45, 0.1, 0.13, WOOD).at(z=0.2) + box(0.11, 0.1, 0.95, WOOD).at(-0.25, 0, 0.3)
    side += tube([(-0.68, 0, 0.3), (-0.27, 0, 1.1)], 0.05, WOOD, sides=4)
    side += (disc(0.22, 0.07, darker(WOOD, 0.3), 12) + disc(0.07, 0.1, STEEL)).row(2, x=1.05).at(0, -0.09, 0.22)
    beams = box(0.14, 0.72, 0.14, RED).at(-0.25, 0, 1.18) + disc(0.1, 0.6, "#e0cc98").row(2, x=0.75).at(0.2, 0, 0.3)
    cup = lathe([(0.1, 0), (0.22, 0.1), (0.24, 0.2)], darker(WOOD, 0.2), 10) + ball(0.19, IRON, 8).at(z=0.28)
    arm = box(0.11, 0.11, 1.6, "#c89050") + cup.roll(-90).at(0.04, 0, 1.62)
    return side.at(y=-0.28) + side.at(y=-0.28).stretch(y=-1) + beams + arm.roll(32).at(-0.2, 0, 0.3)


@piece
def heraldic_banner(field: str = BLUE) -> Shape:
    cloth = cutout([(-0.3, 0), (0.3, 0), (0.3, -1.3), (0, -1.05), (-0.3, -1.3)], 0.02, field)
    tower = (
        box(0.26, 0.03, 0.4, GOLD).at(z=-0.8)
        + box(0.36, 0.03, 0.1, GOLD).at(z=-0.42)
        + box(0.08, 0.03, 0.08, GOLD).row(3, x=0.14).at(z=-0.33)
    )
    return cloth + tower + box(0.1, 0.04, 0.17, field).at(z=-0.805) + box(0.76, 0.04, 0.04, IRON)


@piece
def iron_candle_wheel() -> Shape:
    candle = cylinder(0.035, 0.16, "#f8f0d8", sides=5) + cone(0.04, 0.13, "#ffb030", 4).at(z=0.16).glowing()
    return (
        ring(0.55, 0.038, IRON, 16)
        + candle.at(0.55).around(8)
        + tube([(0.39, 0.39, 0), (0, 0, 0.62)], 0.014, IRON).around(4)
    )


@piece
def heraldic_carpet() -> Shape:
    field = box(2.1, 2.1, 0.005, GOLD).turn(45) + box(1.96, 1.96, 0.01, "#8c2428").turn(45)
    shields = _shield(BLUE, "#f4f0e4").stretch(y=0.4).tilt(-90).at(0, 0.62, 0.013).around(4)
    return field + shields
