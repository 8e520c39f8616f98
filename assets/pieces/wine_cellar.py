"""The wine cellar."""

from waymaze.assets.baking.kit import (
    Shape,
    ball,
    box,
    cone,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    lathe,
    lighter,
    piece,
    ring,
    slab,
    star,
    tube,
)
from waymaze.assets.pieces.common import shelves

OAK = "#96602f"
IRON = "#3a3634"
WINE = "#8c1c3c"
GLASS = "#2c7a40"
LABEL = "#f6ecd0"
CHEESE = "#f7cc48"
FLAME = "#ffd878"


@piece
def wine_cask(wood: str = OAK) -> Shape:
    """On its side, with a tap."""
    staves = lathe([(0.31, -0.33), (0.37, -0.12), (0.37, 0.12), (0.31, 0.33)], darker(wood, 0.15), 12).faceted()
    hoops = cylinder(0.36, 0.05, IRON, sides=12).row(2, z=0.44).at(z=-0.025)
    head = disc(0.26, 0.02, lighter(wood, 0.25), 12) + box(0.014, 0.03, 0.46, darker(wood, 0.3)).row(2, x=0.18).at(
        z=-0.23
    )
    tap = box(0.05, 0.1, 0.05, IRON).at(0, -0.04, -0.12) + box(0.04, 0.04, 0.16, WINE).at(0, -0.08, -0.19)
    return (staves + hoops).tilt(90) + (head + tap).at(y=-0.33)


@piece
def cask_stack() -> Shape:
    chocks = box(1.46, 0.1, 0.14, IRON, 0).row(2, y=0.4)
    return chocks + wine_cask().row(2, x=0.73).at(z=0.46) + wine_cask("#a87038").at(z=1.09)


@piece
def wine_bottle(glass: str = GLASS) -> Shape:
    body = lathe([(0.06, 0), (0.06, 0.22), (0.022, 0.29), (0.022, 0.34)], glass, 6)
    return body + box(0.07, 0.02, 0.11, LABEL).at(0, -0.048, 0.06) + cylinder(0.028, 0.07, WINE, sides=4).at(z=0.32)


@piece
def wine_rack(wood: str = OAK) -> Shape:
    """Bottles lie in a lattice below and stand on two shelves above."""
    case = shelves(1.3, 0.32, 2.1, 4, wood)
    standing = group(
        wine_bottle((GLASS, "#6a1830")[(step + level) % 2])
        .stretch(1.3, 1.1, 1.08)
        .at(0.28 * (step - 1.5), -0.07, 1.1 + 0.5 * level)
        for step in range(4)
        for level in range(2)
    )
    cross = box(0.03, 0.28, 0.6, lighter(wood, 0.2)).at(z=-0.3).roll(42).paired()
    lying = disc(0.062, 0.28, GLASS, 6)
    bay = cross + lying.row(2, x=0.26) + lying.painted(WINE).row(2, z=0.3)
    return case + standing + bay.row(3, x=0.41).row(2, z=0.5).at(z=0.58)


@piece
def wine_press(wood: str = OAK) -> Shape:
    frame = box(0.13, 0.15, 1.75, darker(wood), 0).at(0.55).paired() + box(1.36, 0.2, 0.18, darker(wood)).at(z=1.5)
    tray = cylinder(0.53, 0.3, darker(wood, 0.3), sides=12) + cylinder(0.48, 0.01, WINE, sides=12).at(z=0.3)
    basket = box(0.12, 0.03, 0.62, lighter(wood, 0.2)).at(y=0.36).around(14) + cylinder(0.34, 0.66, WINE, sides=10)
    basket += cylinder(0.39, 0.05, IRON, sides=14).row(2, z=0.36).at(z=0.28)
    screw = cylinder(0.045, 1.05, IRON).at(z=0.95) + cylinder(0.085, 0.03, "#a0a4a8", sides=6).roll(12).row(
        5, z=0.085
    ).at(z=1.27)
    bar = tube([(-0.42, 0, 1.95), (0.42, 0, 1.95)], 0.035, wood) + ball(0.06, wood, 6).at(0.42, 0, 1.95).paired()
    return frame + tray + basket.at(z=0.3) + cylinder(0.28, 0.08, wood).at(z=0.96) + screw + bar


@piece
def grape_bunch(skin: str = "#7a34a0") -> Shape:
    """For a wall."""
    grapes = group(
        ball(0.1, lighter(skin, 0.12 * (row % 2)), 6).row(count, x=0.165).at(z=-0.14 * row)
        for row, count in enumerate((3, 4, 3, 2, 1))
    )
    leaves = cutout(star(0.19, 0.145, 7), 0.03, "#58a040").roll(65).at(0.2, 0.03, 0.18).paired()
    return grapes + leaves + box(0.04, 0.04, 0.3, "#5a3a20").roll(10).at(0, 0.06, 0.05)


@piece
def cheese_wheel() -> Shape:
    """With a wedge on top."""
    wedge = cutout([(-0.27, 0), (0.25, 0), (0.25, 0.32), (-0.27, 0.08)], 0.24, CHEESE)
    holes = group(
        disc(radius, 0.25, darker(CHEESE, 0.35), 8).at(x, 0, z)
        for x, z, radius in ((0.15, 0.19, 0.05), (0.03, 0.08, 0.045), (-0.13, 0.07, 0.03))
    )
    return lathe([(0.28, 0), (0.32, 0.08), (0.28, 0.16)], "#e08a28", 12) + (wedge + holes).at(z=0.16)


@piece
def wine_goblet() -> Shape:
    stem = lathe([(0.08, 0), (0.014, 0.03), (0.014, 0.16)], LABEL, 6)
    return (
        stem
        + lathe([(0.02, 0.16), (0.085, 0.21), (0.09, 0.28)], WINE, 8)
        + cylinder(0.09, 0.06, LABEL, 0.08, 8).at(z=0.28)
    )


@piece
def cellar_candle_wheel() -> Shape:
    candle = cylinder(0.03, 0.16, LABEL) + cone(0.035, 0.1, FLAME, 5).at(z=0.16).glowing()
    chains = tube([(0.42, 0, 0), (0, 0, 0.6)], 0.012, IRON, sides=3).around(4).turn(45)
    return ring(0.42, 0.035, IRON, 12) + candle.at(0.42, 0, 0.02).around(8) + chains


@piece
def vine_mosaic() -> Shape:
    bunch = group(
        cylinder(0.07, 0.02, "#6a2c90").row(count, x=0.14).at(y=0.68 - 0.12 * row)
        for row, count in enumerate((3, 4, 3, 2, 1))
    )
    vine_leaf = slab(star(0.17, 0.13, 7), 0.02, "#58903c").at(y=0.68).turn(45)
    return cylinder(1.02, 0.008, "#c8a060") + cylinder(0.92, 0.014, "#dccaa4") + (bunch + vine_leaf).around(4)
