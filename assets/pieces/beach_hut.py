"""The beach hut."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    hull,
    lathe,
    piece,
    slab,
    star,
    tube,
)

WHITE = "#fbf7ec"
CORAL = "#ee4f3c"
YELLOW = "#ffc82e"
NAVY = "#24509a"
TEAK = "#b67a42"
SAND = "#f0c070"


@piece
def surfboards() -> Shape:
    edge = curve([(0.12, 0), (0.26, 0.7), (0.24, 1.6), (0, 2.35)], 9)
    outline = edge + [(-x, z) for x, z in edge[-2::-1]]
    boards = Shape()
    for x, size, deck, stripe in ((-0.54, 0.88, YELLOW, CORAL), (0, 1.08, CORAL, WHITE), (0.54, 0.95, NAVY, YELLOW)):
        board = cutout(outline, 0.06, deck) + cutout(outline, 0.075, stripe).stretch(x=0.25, z=0.97).at(z=0.02)
        board += box(0.5, 0.09, 0.07, WHITE, 0).row(2, z=0.15).at(z=1.25)
        boards += board.stretch(z=size).roll(6 * x).tilt(-4).at(x, 0, 0.05)
    return boards + box(1.55, 0.24, 0.18, TEAK)


@piece
def beach_parasol() -> Shape:
    tiers = ((0.8, 0), (0.8, 0.09), (0.48, 0.33), (0.01, 0.45))
    panel = hull([(x, y, z) for radius, z in tiers for x, y in arc(radius, 0, 30, 1)], CORAL)
    canopy = (panel + panel.painted(WHITE).turn(30)).around(6) + ball(0.05, YELLOW).at(z=0.48)
    pole = tube([(0, 0.55, 0), (0, 0.5, 1.45), (0, -0.1, 2.2)], 0.03, WHITE)
    return pole + canopy.scale(0.88).tilt(36).at(z=2.05)


@piece
def deckchair() -> Shape:
    rails = (((-0.5, 0.02), (0.42, 1.1)), ((-0.48, 0.42), (0.5, 0.02)), ((0.25, 0.88), (0.42, 0.05)))
    frame = group(tube([(0.35, *start), (0.35, *stop)], 0.03, TEAK, sides=4) for start, stop in rails).paired()
    sling = curve([(-0.48, 0.43), (-0.1, 0.3), (0.2, 0.62), (0.42, 1.1)], 6)
    strip = cutout(sling + [(y + 0.02, z - 0.03) for y, z in sling[::-1]], 0.13, NAVY).turn(90)
    return frame + strip.row(3, x=0.26) + strip.painted(YELLOW).row(2, x=0.26)


@piece
def sandcastle() -> Shape:
    merlons = box(0.1, 0.07, 0.1, SAND, 0).at(0, 0.15, 0.72).around(5)
    tower = lathe([(0.21, 0), (0.15, 0.6), (0.19, 0.63), (0.19, 0.73)], SAND, 10) + merlons
    tower += box(0.06, 0.05, 0.15, "#6c4420").at(0, -0.155, 0.38)
    walls = box(0.9, 0.6, 0.5, darker(SAND, 0.08), 0) + box(0.1, 0.08, 0.1, SAND, 0).row(3, x=0.18).at(0, -0.26, 0.5)
    gate = cutout([(0.13, 0), *arc(0.13, 0, 180, 6, (0, 0.24)), (-0.13, 0)], 0.02, "#6c4420").at(y=-0.305)
    flag = cylinder(0.015, 0.5, TEAK) + cutout([(0, 0.24), (0.36, 0.37), (0, 0.5)], 0.02, CORAL)
    castle = walls + gate + tower.at(0.46, -0.24).paired() + tower.stretch(1.3, 1.3, 1.5).at(0.27, 0.15).paired()
    return castle + tower.stretch(1.2, 1.2, 2).at(y=0.25) + flag.at(0, 0.25, 1.45)


@piece
def bucket_and_spade() -> Shape:
    bucket = lathe([(0.15, 0), (0.21, 0.36), (0.19, 0.36), (0.17, 0.25)], CORAL, 12)
    spade = tube([(0, 0, 0.2), (0, 0, 0.55)], 0.022, NAVY) + box(0.17, 0.03, 0.2, NAVY).at(z=0.53)
    return bucket + spade.roll(14)


@piece
def beach_ball(radius: float = 0.42) -> Shape:
    gore = hull([(x, y, z) for r, z in arc(radius, -90, 90, 8) for x, y in arc(r, 0, 60, 3)], WHITE)
    colours = (CORAL, WHITE, NAVY, YELLOW, WHITE, "#35b060")
    return group(gore.painted(colour).turn(60 * step) for step, colour in enumerate(colours)).tilt(40).roll(20)


@piece
def beach_crab() -> Shape:
    legs = group(
        tube([(0.25, y, 0.3), (0.48, 1.5 * y, 0.34), (0.6, 2 * y, 0)], 0.04, CORAL, end=0.015, sides=5)
        for y in (-0.1, 0.02, 0.14)
    )
    arm = tube([(0.25, -0.1, 0.38), (0.5, -0.16, 0.5), (0.5, -0.18, 0.68)], 0.045, CORAL, sides=5)
    claw = cutout([(0, -0.02), *arc(0.17, 115, 425, 8)], 0.1, CORAL).stretch(z=1.25).at(0.5, -0.18, 0.8)
    eye = cylinder(0.022, 0.2, CORAL).at(z=-0.2) + ball(0.07, WHITE, 8) + ball(0.035, "#202028", 6).at(y=-0.05)
    return ellipsoid(0.38, 0.26, 0.19, CORAL, 12).at(z=0.34) + (legs + arm + claw + eye.at(0.12, -0.13, 0.66)).paired()


@piece
def tide_rock() -> Shape:
    rock = lathe([(0.5, 0), (0.58, 0.3), (0.6, 0.62), (0.57, 0.75)], "#8c8c94", 8).stretch(1.15, 0.75)
    return (rock + ball(0.2, "#a8a4a4", 6).at(-0.5, -0.25, 0.2)).faceted()


@piece
def swim_ring(first: str = "#8a5cd6", second: str = "#9be04a") -> Shape:
    quarter = tube([(x, 0, z) for x, z in arc(0.3, -2, 47, 2)], 0.09, first)
    return group(quarter.painted((first, second)[step % 2]).roll(45 * step) for step in range(8))


@piece
def beach_towels() -> Shape:
    towels = group(
        (box(0.42, 0.04, 0.8, colour) + box(0.43, 0.055, 0.07, WHITE).row(3, z=0.14).at(z=0.25)).at(x)
        for x, colour in ((-0.25, "#f0609a"), (0.25, "#ff9628"))
    )
    return towels + box(1.1, 0.03, 0.07, TEAK).at(0, 0.02, 0.75)


@piece
def seaside_sun() -> Shape:
    return cutout(star(0.46, 0.3, 12), 0.03, "#ff9628") + disc(0.27, 0.06, YELLOW).glowing()


@piece
def seagull_mobile() -> Shape:
    wing = cutout([(0, -0.04), (0.2, 0.08), (0.44, 0.04), (0.2, 0.17), (0, 0.04)], 0.13, WHITE)
    gull = wing.paired() + ellipsoid(0.065, 0.2, 0.065, "#c4d0dc", 8) + cone(0.03, 0.12, YELLOW).tilt(90).at(y=-0.18)
    return (gull.roll(10).glowing() + cylinder(0.008, 0.5, NAVY, sides=4)).turn(20).at(y=0.6).around(4)


@piece
def rock_pool_rug() -> Shape:
    shell = slab([(0, 0), *arc(0.42, 45, 135, 6)], 0.02, "#ffb4a0")
    ribs = group(box(0.02, 0.34, 0.024, CORAL).at(y=0.22).turn(angle) for angle in (-28, -10, 10, 28))
    water = cylinder(1.15, 0.006, WHITE) + cylinder(1.05, 0.01, "#2fb4cc") + cylinder(0.8, 0.014, "#1c8cc0")
    return water + (shell + ribs).at(y=0.25).around(4)
