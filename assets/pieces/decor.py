"""Rugs, pictures, plants and ornaments that any room may use."""

import random

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    curve,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    hull,
    lathe,
    lighter,
    mix,
    piece,
    ring,
    slab,
    star,
    tube,
)

BINDINGS = ("#b8443a", "#2f6690", "#e0b04a", "#3f7d58", "#e9dfc6", "#7a4674", "#d67a3c", "#39435c")


@piece
def rug(size: float = 2.2, field: str = "#8f3834", border: str = "#e8d4a8", motif: str = "#2f4a68") -> Shape:
    """Square, so that it points nowhere."""
    squares = ((size, motif), (size - 0.12, border), (size - 0.36, field))
    layers = [box(side, side, 0.006 + 0.004 * step, colour) for step, (side, colour) in enumerate(squares)]
    medallion = slab(star(size * 0.27, size * 0.19, 8), 0.018, border) + slab(
        star(size * 0.17, size * 0.1, 8), 0.022, motif
    )
    return group(layers) + medallion + box(0.16, 0.16, 0.018, border).turn(45).corners(size * 0.31, size * 0.31)


@piece
def round_rug(radius: float = 1.1, first: str = "#4f86a0", second: str = "#efe3c8", rings: int = 4) -> Shape:
    return group(
        cylinder(radius * (1 - step / rings) ** 0.6, 0.006 + 0.003 * step, (first, second)[step % 2], sides=32)
        for step in range(rings)
    )


def framed(width: float, height: float, frame: str, ground: str) -> Shape:
    """An empty picture, centred on the origin. Its canvas is at y = 0; put artwork just in front."""
    sides = box(0.06, 0.05, height - 0.12, frame).at(width / 2 - 0.03, 0, 0.06).paired()
    rails = box(width, 0.05, 0.06, frame).row(2, z=height - 0.06).at(z=height / 2 - 0.03)
    return (sides + rails + box(width - 0.1, 0.02, height - 0.1, ground).at(0, 0.01, 0.05)).at(z=-height / 2)


@piece
def picture(
    width: float = 0.9,
    height: float = 0.7,
    frame: str = "#c9a04a",
    sky: str = "#a9d3e6",
    land: str = "#5f9a58",
    sun: str = "#ffd45e",
) -> Shape:
    """A landscape."""
    peaks = [(-1, -1), (1, -1), (1, -0.1), (0.55, 0.25), (0.2, -0.15), (-0.35, 0.55), (-1, -0.2)]
    meadow = [(-1, -1), (1, -1), *curve([(1, -0.3), (0.3, -0.35), (-0.4, -0.6), (-1, -0.45)], 6)]
    scene = cutout(peaks, 0.008, mix(land, "#50608c", 0.65)) + cutout(meadow, 0.016, land)
    scene = scene.stretch(x=width / 2 - 0.055, z=height / 2 - 0.055)
    return framed(width, height, frame, sky) + scene + disc(height / 11, 0.008, sun).at(width / 4, 0, height / 4)


@piece
def wall_clock(rim: str = "#b8443a", face: str = "#fbf6ea") -> Shape:
    ink = "#2c2a2a"
    marks = box(0.02, 0.045, 0.036, ink).at(y=0.19).around(12)
    hands = box(0.025, 0.17, 0.04, ink).at(y=0.07).turn(-60) + box(0.03, 0.12, 0.044, ink).at(y=0.05).turn(55)
    return (cylinder(0.25, 0.03, face) + ring(0.255, 0.03, rim).at(z=0.03) + marks + hands).tilt(90)


def leaf(length: float, width: float, colour: str) -> Shape:
    """A pointed blade that lies along +x from the origin."""
    rim = [(length * x, side * width * y, 0) for x, y in ((0.3, 0.5), (0.65, 0.42)) for side in (-1, 1)]
    return hull([(0, 0, 0), (length, 0, -0.08 * length), (0.45 * length, 0, 0.06 * length), *rim], colour)


def flowerpot(radius: float, height: float, colour: str) -> Shape:
    wall = [(0.72, 0), (0.94, 0.8), (1.04, 0.8), (1.04, 1), (0.88, 1), (0.86, 0.88)]
    soil = cylinder(0.87 * radius, 0.02, "#4a3526", sides=12).at(z=0.88 * height)
    return lathe([(r * radius, z * height) for r, z in wall], colour, 12) + soil


@piece
def plant(height: float = 1.4, pot: str = "#c8704a", leaves: str = "#4c9a50") -> Shape:
    foliage = group(
        leaf(0.46 - 0.012 * step, 0.25, mix(darker(leaves, 0.15), lighter(leaves, 0.2), step / 15))
        .roll(-22 - 3.2 * step)
        .turn(137.5 * step)
        .at(z=0.5 + 0.042 * step)
        for step in range(16)
    )
    return (flowerpot(0.21, 0.38, pot) + cylinder(0.016, 0.85, "#6a7a3a").at(z=0.3) + foliage).scale(height / 1.5)


@piece
def vase(glaze: str = "#4f86a0", blooms: str = "#f2b63c") -> Shape:
    body = lathe([(0.05, 0), (0.095, 0.1), (0.04, 0.22), (0.055, 0.26)], glaze)
    stem = tube([(0, 0, 0.2), (0.11, 0, 0.44)], 0.007, "#4c8a48", sides=3)
    bloom = stem + ellipsoid(0.055, 0.055, 0.04, blooms, 6).at(0.11, 0, 0.45)
    return body + bloom.around(4) + bloom.roll(-22).at(0.08, 0, 0.05)


@piece
def books(width: float = 0.6, height: float = 0.28, variety: int = 0) -> Shape:
    """A row of books. Each variety is another row."""
    lots = random.Random(variety)
    row, left, binding = Shape(), -width / 2, 0
    while (thickness := 0.055 + 0.05 * lots.random()) < width / 2 - left:
        binding = (binding + 1 + int(lots.random() * 5)) % len(BINDINGS)
        book = box(thickness - 0.004, 0.19, height * (0.7 + 0.3 * lots.random()), BINDINGS[binding], 0)
        row += book.at(left + thickness / 2, 0.02 * lots.random())
        left += thickness
    return row


@piece
def jars(count: int = 3, first: str = "#e0b04a", second: str = "#b8443a", lids: str = "#efe6d2") -> Shape:
    heights = [0.22 - 0.04 * (step % 3) for step in range(count)]
    return group(
        (cylinder(0.07, height, (first, second)[step % 2]) + cylinder(0.06, 0.035, lids).at(z=height)).at(
            0.19 * (step - (count - 1) / 2)
        )
        for step, height in enumerate(heights)
    )


@piece
def fruit_bowl(bowl: str = "#efe6d2", fruit: str = "#f08a2c") -> Shape:
    dish = lathe([*arc(0.2, -65, -15, 3, (0, 0.18)), (0.17, 0.11)], bowl)
    return dish + ball(0.062, fruit).at(0.085, 0, 0.15).around(4) + ball(0.062, "#c9423a").at(z=0.23)
