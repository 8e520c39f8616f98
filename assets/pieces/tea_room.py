"""The Japanese tea room."""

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
    ellipsoid,
    group,
    lathe,
    lighter,
    piece,
    slab,
    tube,
)

LACQUER = "#3a2824"
RED = "#d03828"
PAPER = "#fff6dc"
BLOSSOM = "#f49cb8"
GOLD = "#e8c060"


@piece
def paper_screen() -> Shape:
    """Four leaves, with a red sun and a mountain painted across them."""
    sun = disc(0.3, 0.03, RED).at(0.42, 0, 1.5)
    mountain = cutout(
        [(-0.9, 0.35), (0.9, 0.35), (0.25, 0.8), (-0.05, 1.3), (-0.3, 1.3), (-0.55, 0.8)], 0.03, "#48689c"
    )
    snow = cutout(
        [(-0.43, 1.04), (-0.28, 1.1), (-0.17, 1), (-0.05, 1.1), (0.11, 1.04), (-0.05, 1.3), (-0.3, 1.3)],
        0.04,
        "#ffffff",
    )
    frame = box(0.045, 0.06, 2.0, LACQUER).row(2, x=0.44) + box(0.44, 0.06, 0.05, LACQUER).at(z=1.95)
    frame += box(0.44, 0.05, 0.28, LACQUER).at(z=0.07) + box(0.42, 0.015, 1.62, "#f0cc78").at(z=0.34).glowing()
    beyond = box(3, 1, 3, PAPER, 0).at(1.72).paired()
    return group(
        (frame + (sun + mountain + snow).at(-x).cut(beyond)).turn(18 * (-1) ** n).at(0.95 * x)
        for n, x in enumerate((-0.66, -0.22, 0.22, 0.66))
    )


@piece
def bonsai_tree(foliage: str = "#38803c") -> Shape:
    stand = box(0.95, 0.55, 0.07, RED).at(z=0.5) + box(0.08, 0.08, 0.5, RED, 0).corners(0.38, 0.2)
    pot = box(0.7, 0.4, 0.17, "#2c4880", 0.04).at(z=0.57) + ellipsoid(0.3, 0.16, 0.05, "#6a9a40", 8).at(z=0.74)
    trunk = tube(curve([(0.1, 0, 0.72), (-0.12, 0, 1), (0.14, 0, 1.3), (0, 0, 1.7)], 8), 0.11, "#6a4428", 0.04, 6)
    pads = Shape()
    for x, z, size in ((-0.48, 1.25, 0.28), (0.48, 1.45, 0.28), (0, 1.78, 0.36), (-0.3, 1.58, 0.2)):
        pads += tube([(0, 0, z - 0.25), (x, 0, z - 0.04)], 0.035, "#6a4428", sides=5)
        pads += ellipsoid(size, 0.75 * size, 0.42 * size, lighter(foliage, (z - 1.2) / 4), 10).faceted().at(x, 0, z)
    return stand + pot + trunk + pads


@piece
def low_tea_table() -> Shape:
    table = box(1.1, 0.66, 0.07, RED).at(z=0.33) + box(0.09, 0.09, 0.33, LACQUER, 0).corners(0.33, 0.24)
    iron = "#2c5058"
    pot = ellipsoid(0.21, 0.21, 0.16, iron).at(z=0.15) + ball(0.04, GOLD).at(z=0.33)
    pot += tube([(0.16, 0, 0.12), (0.28, 0, 0.18), (0.34, 0, 0.29)], 0.045, iron, end=0.025)
    pot += tube([(x, 0, z) for x, z in arc(0.18, -10, 190, 6, (0, 0.3))], 0.02, "#a87838")
    cups = cylinder(0.05, 0.12, "#ffffff", top=0.08, sides=8).row(2, x=0.8).at(y=-0.17)
    return table + (pot + cups).at(z=0.4) + cushion(0.42, 0.46, 0.15, "#2c4880").row(2, x=1.2).at(y=-0.12)


@piece
def stone_lantern(stone: str = "#8c9090") -> Shape:
    post = lathe([(0.42, 0), (0.4, 0.16), (0.17, 0.24), (0.15, 0.8), (0.4, 0.94), (0.4, 1.04)], stone, 6)
    light = box(0.34, 0.34, 0.36, "#ffc860", 0).glowing() + box(0.09, 0.09, 0.36, stone, 0).corners(0.17, 0.17)
    roof = lathe([(0.45, 1.4), (0.58, 1.5), (0.3, 1.58), (0.08, 1.8)], darker(stone, 0.15), 4).turn(45)
    return (post + roof).faceted() + light.at(z=1.04) + lathe([(0.05, 1.78), (0.13, 1.9), (0, 2.08)], stone, 8)


@piece
def paper_lanterns() -> Shape:
    profile = [(0.1, 0), (0.2, 0.08), (0.235, 0.22), (0.2, 0.36), (0.1, 0.44)]
    lantern = lathe(profile, "#f04830", 10).glowing() + cylinder(0.11, 0.52, LACQUER, sides=8).at(z=-0.04)
    lantern += cylinder(0.24, 0.05, PAPER, sides=10).at(z=0.195).glowing() + cylinder(0.012, 0.2, LACQUER).at(z=0.46)
    return lantern + lantern.at(z=-0.66).scale(0.75).corners(1.7, 1.7).at(z=0.66)


@piece
def folding_fan(first: str = RED, second: str = GOLD) -> Shape:
    fan = Shape()
    for n in range(9):
        start = 18 + 16 * n
        fan += cutout(
            [*arc(0.72, start, start + 16, 1), *arc(0.28, start + 16, start, 1)], 0.03, (first, second)[n % 2]
        )
        fan += box(0.025, 0.04, 0.4, LACQUER).at(z=-0.08).roll(82 - start)
    return fan


@piece
def hanging_kimono(silk: str = "#2c4880") -> Shape:
    robe = cutout([(0, 0), (0.36, 0), (0.26, 1.0), (0.3, 0.65), (0.62, 0.65), (0.62, 1.4), (0, 1.4)], 0.04, silk)
    collar = cutout([(0, 1.0), (0.18, 1.41), (0.1, 1.41), (0, 1.16)], 0.06, PAPER)
    flowers = group(
        disc(0.07, 0.055, BLOSSOM, 5).at(x, 0, z) for x, z in ((0.48, 1.2), (0.44, 0.82), (0.2, 0.2), (0.1, 0.48))
    )
    rod = box(1.4, 0.05, 0.05, LACQUER).at(z=1.36)
    return (robe + collar + flowers).paired() + box(0.56, 0.07, 0.2, RED, 0).at(z=0.75) + rod


@piece
def blossom_mat() -> Shape:
    petal = slab([(0, 0), *curve([(0.3, 0.45), (0.3, 0.7), (0.1, 0.9)], 5), (0, 0.78)], 0.018, BLOSSOM).paired()
    ground = cylinder(1.1, 0.006, LACQUER) + cylinder(1.02, 0.01, "#2c4880")
    return ground + petal.around(4) + cylinder(0.14, 0.024, PAPER)
