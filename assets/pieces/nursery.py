"""The nursery."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cutout,
    cylinder,
    disc,
    ellipsoid,
    group,
    piece,
    ring,
    star,
    tube,
)

CHALK = "#fbf7ee"
EYE = "#2c2420"
CRAYONS = ("#e8483c", "#f7923a", "#f7d23e", "#58b860", "#3f8fdc")


@piece
def baby_cot(paint: str = "#4f9fd8", blanket: str = "#f7d23e") -> Shape:
    post = box(0.07, 0.07, 1.12, paint, 0) + ball(0.06, CHALK, 6).at(z=1.16)
    bar = box(0.04, 0.03, 0.7, CHALK).at(z=0.32)
    side = bar.row(8, x=0.145) + box(1.3, 0.05, 0.08, paint).row(2, z=0.72).at(z=0.64)
    end = cutout([(-0.3, 0.28), (0.3, 0.28), *arc(0.3, 0, 180, 6, (0, 0.95))], 0.04, paint).turn(90)
    bedding = box(1.26, 0.56, 0.14, CHALK).at(z=0.34) + box(0.85, 0.58, 0.22, blanket, 0.04).at(0.2, 0, 0.38)
    return post.corners(0.66, 0.31) + side.row(2, y=0.62) + end.at(0.66).paired() + bedding


@piece
def rocking_horse(coat: str = CHALK, mane: str = "#6a4028", tack: str = "#dc3a32") -> Shape:
    rocker = cutout([*arc(1.0, 228, 312, 8, (0, 1)), *arc(0.91, 312, 228, 8, (0, 1))], 0.06, tack).row(2, y=0.36)
    legs = group(tube([(0.22, y / 2, 0.7), (0.44, y, 0.15)], 0.075, coat, end=0.04, sides=6) for y in (-0.18, 0.18))
    body = ellipsoid(0.42, 0.18, 0.2, coat, 10).at(z=0.74) + tube([(0.25, 0, 0.76), (0.43, 0, 1.22)], 0.15, coat, 0.09)
    head = tube([(0.37, 0, 1.25), (0.5, 0, 1.19), (0.72, 0, 1.04)], 0.115, coat, end=0.065)
    head += cone(0.04, 0.15, coat, 4).row(2, y=0.11).at(0.42, 0, 1.3)
    head += ball(0.027, EYE, 6).row(2, y=0.18).at(0.52, 0, 1.21) + tube([(0.63, 0, 1.1), (0.66, 0, 1.08)], 0.088, tack)
    crest = [(0.2, 0.88), (0.05, 0.95), (0.14, 1.03), (0.1, 1.13), (0.21, 1.18), (0.2, 1.3), (0.4, 1.39), (0.42, 1.2)]
    tail = tube(curve([(-0.38, 0, 0.8), (-0.56, 0, 0.84), (-0.68, 0, 0.48)], 4), 0.075, mane, end=0.025, sides=6)
    saddle = ellipsoid(0.18, 0.2, 0.15, tack, 8).at(-0.05, 0, 0.83)
    return rocker + legs.paired() + body + head + cutout(crest, 0.09, mane) + tail + saddle


@piece
def giant_teddy(fur: str = "#b87838", pads: str = "#f2d6a4", bow: str = "#3f8fdc") -> Shape:
    ear = ellipsoid(0.14, 0.07, 0.14, fur, 8) + disc(0.075, 0.02, pads, 8).at(y=-0.06)
    leg = ellipsoid(0.18, 0.32, 0.18, fur, 8) + disc(0.12, 0.08, pads, 8).at(y=-0.28)
    side = (
        ear.at(0.28, 0, 1.52)
        + leg.turn(22).at(0.3, -0.3, 0.18)
        + ellipsoid(0.13, 0.13, 0.3, fur, 8).roll(-42).at(0.44, -0.1, 0.7)
        + ball(0.04, EYE, 6).at(0.125, -0.295, 1.33)
        + cone(0.1, 0.2, bow, 6).roll(-90).at(0.19, -0.28, 0.92)
    )
    body = ellipsoid(0.42, 0.36, 0.5, fur, 12) + ellipsoid(0.27, 0.14, 0.3, pads, 10).at(y=-0.26)
    snout = ellipsoid(0.15, 0.12, 0.11, pads, 8) + ellipsoid(0.055, 0.04, 0.04, EYE, 6).at(0, -0.11, 0.03)
    return body.at(z=0.5) + ellipsoid(0.36, 0.32, 0.32, fur, 12).at(z=1.25) + snout.at(0, -0.28, 1.17) + side.paired()


@piece
def toy_blocks(size: float = 0.4) -> Shape:
    """A pyramid of six under a pointed roof."""
    spots = ((-1.05, 0), (0, 0), (1.05, 0), (-0.53, 1), (0.53, 1), (0, 2))
    pile = cutout([(-0.6, 3), (0.6, 3), (0, 3.7)], 1, CRAYONS[3])
    for step, (x, z) in enumerate(spots):
        motif = disc(0.33, 1.04, CHALK, (10, 4, 3)[step % 3]).roll(-90).at(z=0.5).around(2)
        pile += (box(1, 1, 1, CRAYONS[step * 2 % 5], 0) + motif).turn(8 * (step % 3 - 1)).at(x, 0, z)
    return pile.scale(size)


@piece
def stacking_rings() -> Shape:
    rings = group(
        ring(0.22 - 0.036 * step, 0.07, colour, 8).at(z=0.07 + 0.125 * step)
        for step, colour in enumerate(CRAYONS[:0:-1])
    )
    return rings + cylinder(0.05, 0.56, CHALK, sides=6) + ball(0.09, CRAYONS[0], 8).at(z=0.59)


@piece
def nursery_rainbow() -> Shape:
    bows = group(
        cutout([*arc(0.62 - 0.075 * step, 0, 180, 10), *arc(0.545 - 0.075 * step, 180, 0, 10)], 0.02, colour)
        for step, colour in enumerate(CRAYONS)
    )
    return bows + _cloud().at(0.45, -0.015).paired()


@piece
def nursery_sun(gold: str = "#f9d23e") -> Shape:
    smile = cutout([*arc(0.16, 200, 340, 5), *arc(0.12, 340, 200, 5)], 0.04, EYE)
    eyes = disc(0.032, 0.04, EYE).at(0.09, 0, 0.07).paired()
    return cutout(star(0.45, 0.3, 12), 0.015, CRAYONS[1]) + disc(0.27, 0.028, gold) + smile + eyes


@piece
def nursery_balloons() -> Shape:
    """Tied to a weight."""
    bunch = cone(0.07, 0.1, CRAYONS[4], 6)
    for colour, (x, y, z) in zip(CRAYONS[::2], ((-0.18, 0, 1.85), (0.18, -0.05, 1.95), (0, 0.1, 2.27)), strict=True):
        bunch += tube([(0, 0, 0.08), (x, y, z - 0.2)], 0.009, CHALK, sides=3)
        bunch += ellipsoid(0.19, 0.19, 0.23, colour, 10).at(x, y, z)
    return bunch


@piece
def nursery_mobile() -> Shape:
    cord = cylinder(0.008, 0.24, EYE, sides=3).at(z=-0.24)
    toys = group(
        (cord + (_cloud().scale(0.6) if step % 2 else cutout(star(0.13, 0.09, 8), 0.03, CRAYONS[1])).at(z=-0.29))
        .at(y=0.45)
        .turn(45 * step)
        for step in range(8)
    )
    spoke = tube([(0, 0.45, 0), (0, 0, 0.3)], 0.01, CRAYONS[4], sides=3)
    return ring(0.45, 0.025, CRAYONS[4], 16) + spoke.around(4) + toys.glowing()


@piece
def nursery_mat() -> Shape:
    petal = cylinder(0.36, 0.01, "#f58fb0").at(y=0.72)
    return petal.around(8) + cylinder(0.6, 0.015, CHALK) + cylinder(0.42, 0.02, CRAYONS[2])


def _cloud() -> Shape:
    puffs = [*arc(0.1, -90, 90, 3, (0.17, 0)), *arc(0.14, 30, 150, 3, (0, 0.06)), *arc(0.1, 90, 270, 3, (-0.17, 0))]
    return cutout(puffs, 0.03, CHALK)
