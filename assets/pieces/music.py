"""The music room."""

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
    lathe,
    piece,
    ring,
    slab,
    tube,
)
from waymaze.assets.pieces.common import BRASS

IVORY = "#fbf7ec"
EBONY = "#2b2a31"
CHROME = "#c5ccd2"


@piece
def grand_piano(lacquer: str = EBONY) -> Shape:
    tail = curve([(0.62, -0.1), (0.5, 0.15), (0.2, 0.35), (0.02, 0.72), (-0.35, 0.82), (-0.62, 0.55)], 12)
    outline = [(-0.62, -0.35), (0.62, -0.35), *tail]
    case = slab(outline, 0.3, lacquer).at(z=0.6) + slab(outline, 0.01, "#d9a850").stretch(0.88, 0.88).at(0, 0.01, 0.897)
    lid = slab(outline, 0.03, lacquer).at(0.62).roll(-35).at(-0.62, 0, 0.9)
    prop = tube([(0.52, -0.2, 0.9), (0.3, -0.2, 1.55)], 0.014, lacquer)
    sharps = group(box(0.035, 0.12, 0.025, EBONY).at(0.062 * key - 0.5) for key in range(17) if key % 7 not in (2, 6))
    keys = box(1.24, 0.26, 0.1, lacquer) + box(1.12, 0.22, 0.04, IVORY).at(0, -0.025, 0.095) + sharps.at(0, 0.04, 0.13)
    leg = cylinder(0.035, 0.62, lacquer, top=0.065) + cylinder(0.04, 0.05, BRASS)
    legs = leg.at(0.52, -0.3).paired() + leg.at(-0.28, 0.62)
    score = box(0.42, 0.015, 0.27, IVORY).tilt(-12).at(-0.05, -0.37, 0.86)
    return case + lid + prop + keys.at(0, -0.47, 0.6) + legs + score


@piece
def harp(gilt: str = "#e2b04c", wood: str = "#b8763c") -> Shape:
    neck = curve([(-0.42, 0, 1.82), (-0.18, 0, 1.8), (0.1, 0, 1.52), (0.36, 0, 1.5), (0.5, 0, 1.42)], 12)
    pillar = lathe([(0.08, 0.08), (0.045, 0.25), (0.04, 1.65), (0.08, 1.8), (0.09, 1.92), (0.03, 1.97)], gilt, 10)
    soundbox = tube([(-0.24, 0, 0.14), (0.5, 0, 1.42)], 0.14, wood, end=0.055)
    strings = group(
        tube([(x, 0, 0.14 + max(0, x + 0.24) * 1.73), (x, 0, z)], 0.007, IVORY, sides=3) for x, _, z in neck[1:-2]
    )
    base = box(0.5, 0.34, 0.12, gilt, 0.03).at(-0.28)
    return base + pillar.at(-0.42) + soundbox + tube(neck, 0.055, gilt) + strings + ball(0.07, gilt).at(0.5, 0, 1.42)


def _drum(radius: float, depth: float, shell: str) -> Shape:
    hoops = cylinder(radius + 0.012, 0.03, CHROME).row(2, z=depth - 0.03).at(z=depth / 2 - 0.015)
    return cylinder(radius, depth - 0.01, shell) + hoops + cylinder(radius - 0.015, depth + 0.01, IVORY).at(z=-0.005)


def _stand(height: float) -> Shape:
    return cylinder(0.013, height - 0.2, CHROME).at(z=0.2) + tube(
        [(0, 0.18, 0), (0, 0, 0.25)], 0.011, CHROME, sides=3
    ).around(3)


@piece
def drum_kit(shell: str = "#cf3a3a") -> Shape:
    bass = (_drum(0.33, 0.4, shell) + cylinder(0.12, 0.012, shell).at(z=0.4)).tilt(90).at(0, 0.15, 0.342)
    toms = (
        _drum(0.15, 0.2, shell).tilt(18).at(0.18, 0, 0.72) + cylinder(0.015, 0.16, CHROME).at(0.15, 0, 0.6)
    ).paired()
    snare = _stand(0.52) + _drum(0.18, 0.16, shell).at(z=0.52)
    cymbals = (_stand(1.25) + cone(0.24, 0.05, BRASS).tilt(20).at(z=1.23)).at(0.42, 0.28).paired()
    return bass + toms + snare.at(0.56, -0.08).paired() + cymbals


@piece
def double_bass(wood: str = "#b45f28") -> Shape:
    side = [*arc(0.36, -90, 45, 7, (0, 0.48)), (0.19, 0.82), (0.19, 0.92), *arc(0.27, -25, 90, 6, (0, 1.1))]
    body = cutout([*side, *[(-x, z) for x, z in side[-2:0:-1]]], 0.22, wood)
    neck = box(0.07, 0.07, 0.62, darker(wood)).at(0, -0.08, 1.3) + disc(0.06, 0.08, darker(wood)).turn(90).at(
        0, -0.1, 1.95
    )
    board = box(0.08, 0.03, 0.98, EBONY).at(0, -0.125, 0.86) + cutout(
        [(0, 0.2), (0.06, 0.5), (-0.06, 0.5)], 0.03, EBONY
    ).at(y=-0.12)
    strings = box(0.008, 0.008, 1.35, IVORY).row(3, x=0.024).at(0, -0.145, 0.48)
    details = (
        box(0.15, 0.04, 0.025, "#e8c890").at(0, -0.125, 0.66)
        + box(0.025, 0.01, 0.26, EBONY).roll(-10).at(0.15, -0.112, 0.55).paired()
    )
    pegs = box(0.19, 0.02, 0.025, BRASS).row(2, z=0.06).at(0, -0.08, 1.84)
    cradle = ring(0.2, 0.02, EBONY).at(z=0.02) + box(0.4, 0.06, 0.14, EBONY)
    return cradle + (body + neck + board + strings + details + pegs).tilt(-5)


@piece
def music_stand(metal: str = EBONY) -> Shape:
    pages = box(0.2, 0.01, 0.28, IVORY).at(0.105, -0.012, 0.02).paired()
    return _stand(1.05).painted(metal) + (box(0.48, 0.015, 0.32, metal) + pages).tilt(-18).at(0, -0.02, 1.0)


@piece
def wall_notes(ink: str = EBONY) -> Shape:
    head = ellipsoid(0.1, 0.02, 0.07, ink, 10).roll(-20)
    note = head + box(0.028, 0.02, 0.42, ink).at(0.082)
    beamed = note.at(-0.5) + note.at(-0.18, 0, 0.08) + box(0.36, 0.02, 0.07, ink).roll(-14).at(-0.25, 0, 0.4)
    flag = cutout([(0, 0.42), (0.16, 0.26), (0.13, 0.12), (0.1, 0.24), (0, 0.3)], 0.02, ink).at(0.09)
    return beamed + (note + flag).at(0.25, 0, 0.16)
