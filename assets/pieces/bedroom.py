"""The bedroom."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    curve,
    cushion,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    lathe,
    lighter,
    piece,
    slab,
    tube,
)
from waymaze.assets.pieces.common import cabinet
from waymaze.assets.pieces.decor import framed

WALNUT = "#7a4a2c"
LINEN = "#fbf6ec"
GILT = "#dcb050"
GLASS = "#c4e0f0"


@piece
def canopy_bed(cover: str = "#1f9a98", wood: str = WALNUT) -> Shape:
    """It lies along a wall with its head to the right, under a half canopy."""
    head_post = lathe([(0.05, 0), (0.05, 1.0), (0.03, 1.1), (0.05, 1.3), (0.03, 2.3)], wood, 6)
    foot_post = cylinder(0.05, 0.64, wood, sides=6) + ball(0.06, GILT, 6).at(z=0.68)
    frame = head_post.row(2, y=1.1).at(0.85) + foot_post.row(2, y=1.1).at(-0.85) + box(1.7, 1.1, 0.16, wood).at(z=0.16)
    board = cutout([(-0.55, 0.2), (0.55, 0.2), *arc(0.55, 0, 180, 8, (0, 0.9))], 0.06, wood)
    board += cutout([(-0.45, 0.5), (0.45, 0.5), *arc(0.45, 0, 180, 8, (0, 0.9))], 0.09, "#f2c8d0")
    quilt = cushion(1.25, 1.16, 0.4, cover).at(-0.26, 0, 0.26) + cushion(0.2, 1.18, 0.41, LINEN).at(0.28, 0, 0.27)
    quilt += cushion(0.36, 1.2, 0.45, "#f2c04a").at(-0.42, 0, 0.24)
    pillows = cushion(0.36, 0.48, 0.16, LINEN).roll(-40).row(2, y=0.52).at(0.68, 0, 0.68)
    mattress = box(1.62, 1.06, 0.28, LINEN, 0.05).at(z=0.32)
    drape = cutout([(0.86, 0.5), (0.86, 2.3), (0.15, 2.3), (0.35, 1.7), (0.76, 1.2), (0.68, 0.5)], 0.04, cover)
    fringe = disc(0.1, 0.02, GILT, 8)
    canopy = box(0.86, 1.2, 0.18, cover).at(0.47) + fringe.row(4, x=0.21).at(0.47, -0.585)
    canopy += fringe.turn(90).row(6, y=0.195).at(0.055)
    bed = frame + board.turn(90).at(0.85) + mattress + quilt + pillows
    return (bed + drape.row(2, y=1.14) + canopy.at(z=2.28)).stretch(0.9, 0.85)


@piece
def bedroom_wardrobe(wood: str = "#a86a3a") -> Shape:
    """One half stands open on a rail of clothes."""
    case = box(1.4, 0.52, 2.0, wood, 0).at(z=0.12).cut(box(0.6, 0.6, 1.55, wood, 0).at(0.33, -0.1, 0.5))
    crest = cutout([(-0.74, 0), (0.74, 0), *arc(1.2, 52, 128, 8, (0, -0.85))], 0.56, darker(wood, 0.2)).at(z=2.1)
    door = box(0.6, 0.03, 1.55, lighter(wood, 0.15)) + disc(0.2, 0.045, GLASS, 12).stretch(z=3).at(z=0.8)
    knob = ball(0.035, GILT, 6)
    drawers = (box(0.6, 0.03, 0.24, lighter(wood, 0.15)) + knob.at(0, -0.03, 0.12)).row(2, x=0.66).at(0, -0.27, 0.2)
    half = [(0.04, 0), (0.15, -0.06), (0.15, -0.2), (0.1, -0.2), (0.08, -0.38), (0.17, -1.1)]
    gown = [*half, *[(-x, z) for x, z in reversed(half)]]
    clothes = group(
        cutout(gown, 0.04, colour).stretch(z=length).turn(25).at(x, -0.18, 1.95)
        for x, length, colour in ((0.2, 1.15, "#e8566a"), (0.33, 0.8, "#fbf6ec"), (0.46, 1.05, "#2fa8b8"))
    )
    rail = box(0.62, 0.03, 0.03, GILT).at(0.33, -0.18, 1.94)
    front = (door + knob.at(0.25, -0.03, 0.7)).at(-0.33, -0.27, 0.5)
    return cylinder(0.05, 0.13, WALNUT, sides=6).corners(0.6, 0.2) + case + crest + front + drawers + clothes + rail


@piece
def vanity_table(paint: str = LINEN) -> Shape:
    """A dressing table with three mirrors."""
    pedestal = cabinet(0.42, 0.42, 0.76, paint, paint, drawers=2).at(0.44).paired()
    glints = box(0.05, 0.065, 0.4, LINEN).at(-0.06, 0, -0.2).roll(30)
    mirror = (disc(0.33, 0.035, GILT, 14) + disc(0.28, 0.05, GLASS, 14) + glints).stretch(z=1.45).at(z=0.47)
    mirrors = mirror + mirror.scale(0.62).turn(-25).at(0.5, -0.07).paired()
    scents = group(
        (cylinder(0.06, 0.12, colour, top=0.04, sides=6) + cylinder(0.022, 0.18, GILT, sides=4)).at(x, -0.1, 0.8)
        for x, colour in ((-0.42, "#e8566a"), (-0.27, "#2fa8b8"), (0.36, "#f2a03a"))
    )
    return pedestal + box(1.36, 0.46, 0.05, "#e8a0b0").at(z=0.755) + mirrors.at(0, 0.17, 0.8) + scents


@piece
def bedroom_pouffe(velvet: str = "#1f9a98") -> Shape:
    return cylinder(0.22, 0.08, GILT, sides=12) + lathe([(0.23, 0.08), (0.26, 0.36), (0.2, 0.45)], velvet, 12)


@piece
def night_window(curtains: str = "#1f9a98") -> Shape:
    moon = disc(0.17, 0.012, "#fff2b8").cut(disc(0.15, 0.1, LINEN).at(0.09, 0, 0.04)).glowing().at(-0.08, 0, 0.24)
    bars = box(0.035, 0.03, 1.0, LINEN).at(0.1, 0, -0.5) + box(0.9, 0.035, 0.035, LINEN).at(z=-0.08)
    curtain = cutout([(0.6, -0.7), (0.6, 0.6), (0.2, 0.6), (0.3, 0.15), (0.5, -0.2), (0.4, -0.7)], 0.05, curtains)
    pelmet = box(1.28, 0.08, 0.1, GILT).at(0, -0.03, 0.56)
    return framed(1.0, 1.1, LINEN, "#24306a") + moon + bars + curtain.at(y=-0.035).paired() + pelmet


@piece
def twin_bell_alarm(enamel: str = "#dc4438") -> Shape:
    hands = box(0.02, 0.1, 0.09, WALNUT, 0) + box(0.02, 0.1, 0.07, WALNUT, 0).roll(110)
    ears = ball(0.05, GILT, 6).at(0.09, 0, 0.13) + box(0.025, 0.05, 0.08, GILT).at(0.08, 0, -0.16)
    return disc(0.13, 0.08, enamel) + disc(0.105, 0.09, LINEN) + hands + ears.paired()


@piece
def bedroom_chandelier() -> Shape:
    arm = tube(curve([(0, 0, 0.1), (0, 0.2, 0), (0, 0.36, 0.16)], 4), 0.016, GILT, sides=4)
    arm += cylinder(0.11, 0.16, "#ffc8a8", top=0.06, sides=8).at(0, 0.36, 0.15).glowing()
    return arm.around(4).turn(45) + lathe([(0.01, -0.05), (0.07, 0.08), (0.02, 0.2), (0.02, 0.55), (0.1, 0.6)], GILT, 8)


@piece
def heart_rug(field: str = "#f2dce0", hearts: str = "#e8708c") -> Shape:
    heart = slab(
        [(0, -0.28), *arc(0.15, -35, 160, 8, (0.14, 0.05)), *arc(0.15, 20, 215, 8, (-0.14, 0.05))], 0.02, hearts
    )
    return cylinder(1.1, 0.008, "#1f9a98") + cylinder(1.0, 0.014, field) + heart.scale(1.3).at(y=0.5).around(4).turn(45)
