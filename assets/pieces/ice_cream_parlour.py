"""The ice-cream parlour."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    cushion,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    lathe,
    piece,
    slab,
    tube,
)

WAFER = "#e0a458"
CHOCOLATE = "#64361f"
STRAWBERRY = "#f4689c"
VANILLA = "#fff2cc"
MINT = "#74d8b0"
BLUE = "#58b4ec"
CHERRY = "#d81c38"
LEMON = "#ffd838"
WHITE = "#fcfaf4"


def _scoop(radius: float, colour: str) -> Shape:
    profile = [(0.8, -0.45), (1.08, -0.3), (0.95, -0.1), *arc(1, 10, 90, 4)]
    return lathe(profile, colour, 12).scale(radius)


def _cherry() -> Shape:
    return ball(0.09, CHERRY, 8) + tube([(0, 0, 0.05), (0.06, 0, 0.24)], 0.012, CHOCOLATE)


@piece
def giant_cone(first: str = MINT, second: str = CHOCOLATE, third: str = VANILLA) -> Shape:
    spiral = [(*arc(0.07 + 0.066 * n, 24 * n, 0, 1)[0], 0.1 + 0.25 * n) for n in range(6)]
    waffle = tube(spiral, 0.014, darker(WAFER, 0.3), sides=3).around(7).paired()
    scoops = group(
        _scoop(0.44 - 0.04 * n, colour).at(0.04 * (n % 2), 0, 1.5 + 0.4 * n)
        for n, colour in enumerate((first, second, third))
    )
    cornet = cylinder(0.04, 1.35, WAFER, top=0.4, sides=14) + waffle + cylinder(0.34, 0.1, WHITE, top=0.26)
    return cornet + scoops + _cherry().at(z=2.7)


@piece
def freezer_counter() -> Shape:
    body = cutout([(-0.33, 0), (0.33, 0), (0.33, 1.2), (0.25, 1.2), (-0.33, 0.8)], 1.5, WHITE).turn(90)
    stripes = box(0.15, 0.02, 0.62, BLUE).row(5, x=0.3).at(0, -0.335, 0.08)
    tubs = group(
        (box(0.42, 0.31, 0.03, "#9ca8b4") + ellipsoid(0.19, 0.14, 0.13, colour, 8).at(z=0.03)).at(
            0.47 * (n % 3 - 1), 0.34 * (n // 3) - 0.17
        )
        for n, colour in enumerate((CHOCOLATE, STRAWBERRY, MINT, LEMON, BLUE, CHOCOLATE))
    )
    cornet = cylinder(0.03, 0.3, WAFER, top=0.1, sides=8)
    cones = group(
        (cornet + ball(0.12, colour, 8).at(z=0.36)).at(x, 0.22, 1.24)
        for x, colour in ((-0.45, VANILLA), (0, CHOCOLATE), (0.45, MINT))
    )
    return body + stripes + tubs.tilt(34.6).at(0, -0.04, 1.0) + box(1.54, 0.2, 0.05, BLUE).at(0, 0.24, 1.2) + cones


@piece
def giant_sundae() -> Shape:
    glass = lathe(
        [(0.42, 0), (0.38, 0.06), (0.09, 0.16), (0.08, 0.45), (0.36, 0.7), (0.5, 1.1), (0.6, 1.25)], "#8cd4f0", 12
    )
    scoops = (
        _scoop(0.31, CHOCOLATE).at(-0.26, -0.12) + _scoop(0.31, LEMON).at(0.26, -0.12) + _scoop(0.31, MINT).at(y=0.25)
    )
    swirl = [(0.3, 0), (0.33, 0.1), (0.22, 0.17), (0.24, 0.25), (0.12, 0.32), (0.13, 0.39), (0.02, 0.48)]
    wafer = cutout([(0, 0), *arc(0.65, 40, 75, 3)], 0.04, WAFER).at(0.15, 0.05, 1.5)
    straw = tube([(-0.2, 0.1, 1.4), (-0.52, 0.1, 2.2)], 0.04, CHOCOLATE)
    return (
        glass.faceted() + scoops.at(z=1.36) + lathe(swirl, WHITE, 12).at(z=1.55) + _cherry().at(z=2.08) + wafer + straw
    )


@piece
def swirl_lollipop(flavour: str = CHERRY, height: float = 1.8) -> Shape:
    spiral = [arc(0.012 * n, 36 * n, 0, 1)[0] for n in range(1, 27)]
    sweet = disc(0.35, 0.07, WHITE) + tube([(x, -0.03, z) for x, z in spiral], 0.04, flavour, sides=4)
    return cylinder(0.14, 0.08, flavour) + cylinder(0.025, height, WHITE) + sweet.at(z=height)


@piece
def parlour_booth() -> Shape:
    seat = box(0.4, 0.7, 0.34, WHITE).at(0.58) + cushion(0.42, 0.72, 0.16, "#28b4a8").at(0.57, 0, 0.33)
    seat += cushion(0.16, 0.24, 0.8, "#28b4a8").row(3, y=0.24).at(0.74, 0, 0.42)
    table = lathe([(0.2, 0), (0.04, 0.06), (0.04, 0.72)], "#b8c4cc", 8) + box(0.66, 0.66, 0.07, WHITE).at(z=0.72)
    shake = cylinder(0.07, 0.3, CHOCOLATE, top=0.11, sides=8) + ball(0.11, VANILLA, 8).at(z=0.32)
    shake += tube([(0, 0, 0.3), (0.08, 0, 0.58)], 0.016, CHERRY)
    return seat.paired() + table + shake.at(0.15, 0, 0.79).paired()


@piece
def ice_lolly(coat: str = CHOCOLATE, foot: str = VANILLA) -> Shape:
    ice = cutout([(0.23, 0.5), *arc(0.23, 0, 180, 8, (0, 0.9)), (-0.23, 0.5)], 0.08, coat)
    bite = disc(0.12, 0.2, coat).at(0.2, 0, 1.04)
    return (ice.cut(bite) + box(0.46, 0.08, 0.2, foot, 0).at(z=0.3) + box(0.09, 0.03, 0.3, WAFER)).roll(10)


@piece
def cornet_lamps() -> Shape:
    """Cones hung upside down, with scoops for bulbs."""
    cornet = cone(0.14, 0.4, WAFER, 10).at(z=0.06) + cylinder(0.01, 0.2, CHOCOLATE, sides=4).at(z=0.42)
    return group(
        (cornet + _scoop(0.16, colour).tilt(180).glowing()).at(0.44).turn(22 + 90 * n)
        for n, colour in enumerate((STRAWBERRY, MINT, LEMON, BLUE))
    )


@piece
def cornet_rug() -> Shape:
    cornet = slab([(0, 0.08), (0.2, 0.62), (-0.2, 0.62)], 0.016, WAFER) + cylinder(0.23, 0.02, STRAWBERRY).at(y=0.72)
    return cylinder(1.14, 0.006, STRAWBERRY) + cylinder(1.04, 0.01, VANILLA) + cornet.turn(45).around(4)
