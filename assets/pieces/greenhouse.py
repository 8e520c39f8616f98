"""The greenhouse."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    hull,
    lathe,
    lighter,
    piece,
    ring,
    slab,
    star,
    tube,
)
from waymaze.assets.pieces.decor import flowerpot, leaf

LEAF = "#2a8c42"
CLAY = "#cc6438"
SOIL = "#4a3526"
TIMBER = "#a87848"
BLOOMS = ("#e83c6c", "#f9c822", "#f2702a", "#9a58d0")


@piece
def greenhouse_palm(pot: str = "#2860b0") -> Shape:
    trunk = group(
        cylinder(0.075, 0.28, darker(TIMBER, 0.2 * (step % 2)), 0.115, 6).at(z=0.45 + 0.27 * step) for step in range(7)
    )
    fronds = group(
        (leaf(0.5, 0.24, colour).roll(-35) + leaf(0.55, 0.3, colour).roll(28).at(0.26, 0, 0.2))
        .roll(lift)
        .around(6)
        .turn(turn)
        for colour, lift, turn in ((LEAF, 18, 0), (lighter(LEAF, 0.1), -22, 30))
    )
    return flowerpot(0.34, 0.55, pot) + trunk + fronds.at(z=2.3)


@piece
def potted_cactus(skin: str = "#1f8a68") -> Shape:
    stem = lathe([(0.15, 0.4), *arc(0.17, 0, 90, 3, (0, 1.8))], skin, 10)
    arm = tube([(0, 0, 0), (0.3, 0, 0.02), (0.42, 0, 0.16), (0.43, 0, 0.55)], 0.1, skin) + ball(0.1, skin, 8).at(
        0.43, 0, 0.55
    )
    flower = cylinder(0.02, 0.1, BLOOMS[0], top=0.09, sides=6)
    plant = stem + (arm + flower.at(0.43, 0, 0.63)).at(z=0.9) + arm.mirror().at(z=1.12) + flower.at(z=1.95)
    return flowerpot(0.34, 0.5, CLAY) + plant.faceted()


@piece
def potting_bench(wood: str = TIMBER) -> Shape:
    frame = box(0.06, 0.06, 0.85, wood).corners(0.66, 0.22) + box(1.4, 0.52, 0.05, wood).row(2, z=0.62).at(z=0.53)
    back = box(0.06, 0.04, 0.8, wood).at(0.66, 0.23, 0.85).paired() + box(1.4, 0.03, 0.14, wood).row(3, z=0.2).at(
        0, 0.2, 1.3
    )
    tulips = group(potted_tulips(colour).at(0.42 * (step - 1), -0.04, 0.89) for step, colour in enumerate(BLOOMS[:3]))
    spares = cylinder(0.11, 0.18, CLAY, top=0.16, sides=8).row(3, x=0.4).at(z=0.27)
    return frame + back + tulips + spares


@piece
def potted_tulips(petals: str = BLOOMS[0]) -> Shape:
    flower = cylinder(0.012, 0.35, LEAF, sides=3) + lathe([(0.02, 0.33), (0.065, 0.38), (0.05, 0.49)], petals, 6)
    blades = leaf(0.28, 0.1, LEAF).roll(-50).paired()
    return cylinder(0.1, 0.22, CLAY, top=0.15, sides=8) + (flower + flower.scale(0.9).roll(20).paired() + blades).at(
        z=0.21
    )


@piece
def garden_wheelbarrow(paint: str = "#dc3428") -> Shape:
    tiers = (((-0.25, 0.22), 0.18, 0.38), ((-0.42, 0.58), 0.32, 0.74))
    tray = hull([(x, side * y, z) for xs, y, z in tiers for x in xs for side in (-1, 1)], paint)
    shaft = tube([(0.5, 0, 0.22), (-0.3, 0, 0.4), (-0.85, 0, 0.68)], 0.03, TIMBER, sides=5)
    stand = tube([(-0.1, 0, 0.38), (-0.32, 0, 0), (-0.36, 0, 0.42)], 0.022, SOIL, sides=4)
    wheel = (disc(0.22, 0.12, "#2c2c30") + disc(0.12, 0.3, BLOOMS[1])).at(0.5, 0, 0.22)
    load = ellipsoid(0.42, 0.27, 0.13, SOIL, 8).at(0.06, 0, 0.74) + potted_tulips(BLOOMS[3]).row(2, x=0.4).at(
        0.06, 0, 0.72
    )
    return tray + (shaft + stand).row(2, y=0.32) + wheel + load


@piece
def sunflower_trough() -> Shape:
    head = cutout(star(0.27, 0.16, 12), 0.02, BLOOMS[1]) + disc(0.125, 0.06, "#5a3418")
    bed = box(1.35, 0.34, 0.4, TIMBER) + box(1.25, 0.26, 0.02, SOIL).at(z=0.39)
    for x, height in ((-0.46, 1.75), (-0.14, 2.2), (0.14, 1.4), (0.44, 1.9)):
        blade = leaf(0.3, 0.2, LEAF).tilt(70).roll(-25)
        blades = blade.at(z=height * 0.42) + blade.mirror().at(z=height * 0.6)
        bed += (cylinder(0.022, height, LEAF, sides=4) + blades + head.tilt(10).at(0, -0.04, height)).at(x)
    return bed


@piece
def hanging_basket(petals: str = BLOOMS[0]) -> Shape:
    chains = tube([(0.24, 0, 0.2), (0, 0, 0.66)], 0.009, SOIL, sides=3).around(3)
    bowl = lathe(arc(0.26, -90, 0, 3, (0, 0.2)), TIMBER, 8) + ellipsoid(0.28, 0.28, 0.13, LEAF, 8).at(z=0.24)
    trail = leaf(0.32, 0.14, LEAF).roll(75).at(0.25, 0, 0.25)
    return chains + bowl + trail.around(4).turn(45) + ball(0.09, petals, 4).at(0.25, 0, 0.3).around(8).glowing()


@piece
def big_watering_can(paint: str = "#3888d8") -> Shape:
    spout = tube([(0.15, 0, 0.1), (0.46, 0, 0.44)], 0.04, paint, end=0.025) + cylinder(
        0.025, 0.09, BLOOMS[1], top=0.09
    ).roll(45).at(0.45, 0, 0.43)
    handle = tube([(x, 0, z) for x, z in arc(0.2, 30, 250, 6, (-0.13, 0.32))], 0.022, paint)
    return cylinder(0.2, 0.42, paint, top=0.17) + spout + handle


@piece
def spade_and_fork() -> Shape:
    """For a wall."""
    steel = "#56626c"
    shaft = box(0.045, 0.04, 0.8, CLAY).at(z=0.34) + ring(0.08, 0.02, steel, 6).tilt(90).at(z=1.2)
    spade = cutout([(-0.13, 0.38), (-0.13, 0.1), (0, 0), (0.13, 0.1), (0.13, 0.38)], 0.025, steel)
    fork = box(0.028, 0.025, 0.36, steel).row(4, x=0.08) + box(0.27, 0.03, 0.05, steel).at(z=0.34)
    return (shaft + spade).at(-0.2) + (shaft + fork).at(0.2)


@piece
def glass_roof() -> Shape:
    panes = box(0.94, 0.94, 0.03, "#a8dcf6").row(5, x=1.02).row(5, y=1.02)
    return panes.glowing()


@piece
def lily_pond_mosaic() -> Shape:
    pad = slab([(0, 0), *arc(0.22, -70, 250, 12)], 0.02, "#68b848").at(y=0.52)
    lily = slab(star(0.25, 0.14, 8), 0.02, "#f8b8d0") + cylinder(0.08, 0.026, BLOOMS[1])
    return cylinder(1.0, 0.008, CLAY) + cylinder(0.86, 0.014, "#3c90c0") + pad.around(4).turn(45) + lily
