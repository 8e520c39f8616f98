"""The laundry."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    box,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    hull,
    piece,
    ring,
    slab,
    tube,
)

ENAMEL = "#f8f8f4"
STEEL = "#8e9aa6"
SLATE = "#343c48"
WICKER = "#d2a05a"
WASHING = ("#e2483c", "#f7c832", "#3fa860", "#f08ab0", "#2f5cb0")


@piece
def washing_machine(enamel: str = ENAMEL, load: str = "#e2483c") -> Shape:
    drum = disc(0.25, 0.03, "#27508c", 14) + ring(0.26, 0.038, STEEL, 14).tilt(90)
    drum += cutout(arc(0.22, 170, 345, 6), 0.045, "#6cc4ee") + disc(0.09, 0.06, load, 6).at(0.05, 0, -0.03)
    panel = box(0.68, 0.02, 0.13, SLATE) + disc(0.045, 0.06, ENAMEL).at(0.22, 0, 0.065)
    panel += box(0.2, 0.035, 0.06, "#7cf0c0").at(-0.16, 0, 0.035).glowing()
    return box(0.76, 0.6, 1.0, enamel, 0.03) + drum.at(0, -0.3, 0.43) + panel.at(0, -0.3, 0.82)


@piece
def ironing_board(cover: str = "#3fa860") -> Shape:
    top = slab([(-0.75, 0.22), (-0.75, -0.22), (0.3, -0.22), *arc(0.1, -70, 70, 4, (0.7, 0)), (0.3, 0.22)], 0.07, cover)
    legs = tube([(-0.5, 0, 0.02), (0.4, 0, 0.9)], 0.024, SLATE).row(2, y=0.22) + box(0.05, 0.46, 0.04, SLATE).at(-0.5)
    sole = [(-0.2, 0.11), (-0.2, -0.11), (0.05, -0.11), (0.26, 0), (0.05, 0.11)]
    shell = hull([(x * size, y * size, z) for x, y in sole for size, z in ((1, 0.03), (0.75, 0.15))], WASHING[0])
    grip = tube([(-0.14, 0, 0.13), (-0.14, 0, 0.26), (0.05, 0, 0.26), (0.13, 0, 0.13)], 0.028, SLATE, sides=6)
    cloth = box(0.4, 0.47, 0.34, WASHING[1], 0.02).at(-0.45, 0, 0.65)
    return top.at(z=0.9) + legs.paired() + cloth + (slab(sole, 0.03, STEEL) + shell + grip).scale(1.2).at(0.15, 0, 0.97)


@piece
def drying_rack(wood: str = "#b8844a") -> Shape:
    legs = tube([(0.64, -0.25, 0), (0.64, 0, 1.75), (0.64, 0.25, 0)], 0.028, wood, sides=4).paired()
    upper = _shirt(WASHING[0]).at(-0.28) + _trousers(WASHING[4]).at(0.35)
    lower = group(_sock(WASHING[step]).at(0.27 * step - 0.45) for step in range(4))
    rail = box(1.3, 0.04, 0.04, wood).at(z=-0.02)
    return legs + (rail + upper.at(y=-0.03)).at(z=1.72) + (rail + lower.at(y=-0.03)).at(0, -0.15, 0.72)


@piece
def washing_line(variety: int = 0) -> Shape:
    """For a wall."""
    first, second, third = (WASHING[(variety + step) % 5] for step in range(3))
    clothes = _shirt(first).at(-0.38) + _sock(second).at(0.14) + _trousers(third).scale(0.8).at(0.52)
    return box(1.6, 0.02, 0.02, SLATE) + disc(0.04, 0.04, WICKER).at(0.8, 0, 0.01).paired() + clothes.at(y=-0.015)


@piece
def laundry_basket(height: float = 0.5) -> Shape:
    weave = group(
        cylinder(0.25 + 0.015 * step, height / 5, darker(WICKER, 0.2 * (step % 2)), 0.27 + 0.015 * step, 10).at(
            z=height * step / 5
        )
        for step in range(5)
    )
    heap = group(
        ellipsoid(0.18, 0.15, 0.13, colour, 6).at(0.12, 0, height + 0.04 * (step % 2)).turn(90 * step)
        for step, colour in enumerate(WASHING[:4])
    )
    return weave + heap + _sock(WASHING[4]).at(0, -0.32, height + 0.02)


@piece
def detergent_bottles() -> Shape:
    bottles = Shape()
    for x, colour in ((-0.26, "#f7802a"), (0, WASHING[3]), (0.26, WASHING[2])):
        body = cutout([(-0.1, 0), (0.1, 0), (0.1, 0.22), (0.02, 0.33), (-0.1, 0.3)], 0.12, colour)
        bottles += (
            body + disc(0.065, 0.13, ENAMEL).at(z=0.13) + box(0.07, 0.07, 0.08, WASHING[4], 0).at(-0.04, 0, 0.31)
        ).at(x)
    return bottles


@piece
def folded_towels() -> Shape:
    return group(
        box(0.46, 0.34, 0.09, colour, 0.035).turn(5 * (step % 2)).at(z=0.09 * step)
        for step, colour in enumerate(WASHING)
    )


@piece
def laundry_mangle(iron: str = "#c8382e") -> Shape:
    """A wringer over a tub, with a sheet between its rollers."""
    frame = box(0.07, 0.14, 1.35, iron).at(0.42) + box(0.08, 0.5, 0.06, iron).at(0.42)
    rollers = disc(0.1, 0.78, WICKER).turn(90).row(2, z=0.21).at(z=1.08) + box(0.92, 0.16, 0.07, iron).at(z=1.33)
    wheel = ring(0.27, 0.028, SLATE, 12) + box(0.54, 0.035, 0.03, SLATE).at(z=-0.015).around(3)
    tub = cylinder(0.3, 0.45, STEEL, top=0.37, sides=12) + cylinder(0.33, 0.01, "#6cc4ee", sides=12).at(z=0.45)
    sheet = box(0.5, 0.02, 0.66, WASHING[3]).tilt(-6).at(0, -0.17, 0.45)
    return frame.paired() + rollers + wheel.roll(90).at(0.47, 0, 1.08) + tub + sheet


@piece
def sock_carousel() -> Shape:
    socks = group(_sock(WASHING[1 + 2 * (step % 2)]).at(y=-0.36).turn(45 * step) for step in range(8))
    return (
        socks.glowing()
        + ring(0.36, 0.025, WASHING[4], 8)
        + tube([(0, 0.36, 0), (0, 0, 0.3)], 0.012, WASHING[4], sides=3).around(4)
    )


@piece
def suds_puddle() -> Shape:
    lobes = cylinder(0.36, 0.008, "#7cc4ec").at(y=0.55).around(8)
    bubbles = (
        cylinder(0.16, 0.014, ENAMEL).at(y=0.58)
        + cylinder(0.09, 0.014, ENAMEL).at(0.27, 0.27)
        + cylinder(0.07, 0.014, ENAMEL).at(0.5, 0.5)
    )
    return cylinder(0.5, 0.008, "#7cc4ec") + lobes + bubbles.around(4) + cylinder(0.18, 0.014, ENAMEL)


def _shirt(colour: str) -> Shape:
    half = [(0, -0.08), (0.09, 0), (0.2, 0), (0.38, -0.16), (0.28, -0.28), (0.2, -0.21), (0.2, -0.62), (0, -0.62)]
    return (cutout(half, 0.02, colour) + box(0.2, 0.03, 0.08, ENAMEL).at(0.1, 0, -0.38) + _peg().at(0.15)).paired()


def _trousers(colour: str) -> Shape:
    half = [(0, 0), (0.18, 0), (0.24, -0.85), (0.06, -0.85), (0, -0.28)]
    return (cutout(half, 0.02, colour) + _peg().at(0.12)).paired()


def _sock(colour: str) -> Shape:
    outline = [(-0.06, 0), (0.06, 0), (0.06, -0.22), (0.17, -0.29), (0.12, -0.38), (-0.06, -0.3)]
    return cutout(outline, 0.02, colour) + box(0.13, 0.03, 0.06, ENAMEL).at(z=-0.055)


def _peg() -> Shape:
    return box(0.03, 0.035, 0.11, WICKER).at(z=-0.05)
