"""The games room."""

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
    group,
    lathe,
    piece,
    slab,
    star,
)
from waymaze.assets.pieces.common import BRASS, LAMPLIGHT

BLACK = "#24222c"
WHITE = "#f8f4e8"
RED = "#e43434"
YELLOW = "#ffd030"
CYAN = "#30d0e8"
WOOD = "#a06434"


@piece
def pool_table(baize: str = "#18a0d8") -> Shape:
    legs = lathe([(0.08, 0), (0.06, 0.1), (0.11, 0.4), (0.08, 0.5)], WOOD, 8).corners(0.62, 0.32)
    bed = box(1.6, 0.98, 0.2, WOOD).at(z=0.48) + box(1.46, 0.84, 0.02, baize).at(z=0.67)
    rails = box(1.6, 0.08, 0.04, WOOD).row(2, y=0.9) + box(0.08, 0.9, 0.04, WOOD).row(2, x=1.52)
    pockets = cylinder(0.065, 0.046, BLACK).row(3, x=0.71).row(2, y=0.81)
    spots = (
        (-0.4, -0.1, WHITE),
        (0.2, 0, YELLOW),
        (0.3, 0.07, RED),
        (0.3, -0.07, BLACK),
        (0.42, 0.15, YELLOW),
        (0.42, -0.15, RED),
        (-0.1, 0.2, RED),
    )
    balls = group(ball(0.05, colour, 6).at(x, y, 0.74) for x, y, colour in spots)
    return legs + bed + (rails + pockets).at(z=0.68) + balls


@piece
def pool_table_lamp() -> Shape:
    shade = cone(0.19, 0.2, "#20a058", 10) + cylinder(0.17, 0.01, LAMPLIGHT, sides=10).at(z=-0.008).glowing()
    return (
        shade.row(3, x=0.42)
        + box(0.9, 0.04, 0.04, BRASS).at(z=0.18)
        + cylinder(0.012, 0.8, BRASS).row(2, x=0.5).at(z=0.2)
    )


@piece
def pool_cue_rack() -> Shape:
    cue = cylinder(0.028, 0.5, BLACK, top=0.024) + cylinder(0.024, 0.9, "#f0d8a0", top=0.014).at(z=0.5)
    return cue.row(4, x=0.16).at(y=-0.04) + box(0.72, 0.05, 0.09, WOOD).row(2, z=0.9).at(z=0.55)


@piece
def arcade_cabinet(paint: str = YELLOW, sprite: str = "#60f860") -> Shape:
    profile = [
        (0.3, 0),
        (-0.25, 0),
        (-0.25, 0.8),
        (-0.38, 0.92),
        (-0.38, 1.02),
        (-0.12, 1.12),
        (-0.08, 1.62),
        (-0.28, 1.7),
        (-0.28, 1.95),
        (0.3, 1.95),
    ]
    sides = cutout(profile, 0.04, paint).turn(90).at(0.34).paired()
    body = box(0.64, 0.34, 1.92, BLACK, 0).at(y=0.12) + box(0.64, 0.2, 0.92, darker(paint, 0.15), 0).at(y=-0.13)
    body += box(0.64, 0.32, 0.1, BLACK, 0).at(0, -0.2, 0.92) + box(0.24, 0.02, 0.3, BLACK).at(0, -0.235, 0.35)
    rows = ("#.###.#", "#######", "##.#.##", ".#####.", ".#...#.")
    pixels = group(
        box(0.062, 0.01, 0.062, sprite).at(0.062 * (x - 3), -0.07, 1.2 + 0.062 * z)
        for z, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell == "#"
    )
    lit = (
        box(0.56, 0.01, 0.48, "#182878").at(0, -0.056, 1.11)
        + pixels
        + box(0.64, 0.2, 0.2, "#ff7830", 0).at(0, -0.16, 1.71)
    )
    controls = (
        cylinder(0.014, 0.1, WHITE).at(-0.16)
        + ball(0.045, RED, 6).at(-0.16, 0, 0.12)
        + cylinder(0.035, 0.03, CYAN).row(2, x=0.11).at(0.14)
    )
    return sides + body + lit.glowing() + controls.at(0, -0.28, 1.02)


@piece
def pinball_machine() -> Shape:
    bumper = cylinder(0.06, 0.06, WHITE, sides=6) + cylinder(0.08, 0.03, RED, sides=8).at(z=0.06)
    field = box(0.62, 1.0, 0.01, "#fff0a0").glowing() + bumper.at(0.15, 0.25).paired() + bumper.at(y=0.02)
    field += box(0.18, 0.04, 0.04, "#2050d0").turn(25).at(0.13, -0.36).paired()
    deck = (box(0.72, 1.1, 0.26, "#f07820") + field.at(z=0.26)).tilt(16).at(z=0.6)
    legs = (
        box(0.05, 0.05, 0.5, "#c8ccd4").at(0.31, -0.48).paired()
        + box(0.05, 0.05, 0.8, "#c8ccd4").at(0.31, 0.45).paired()
    )
    art = box(0.68, 0.02, 0.7, CYAN).at(z=-0.35) + cutout(star(0.31, 0.17, 10), 0.035, YELLOW) + disc(0.12, 0.05, RED)
    return legs + deck + box(0.8, 0.18, 0.86, "#f07820").at(0, 0.47, 1.0) + art.glowing().at(0, 0.375, 1.44)


@piece
def dartboard() -> Shape:
    board = disc(0.44, 0.04, BLACK, 20)
    for step, (radius, shades) in enumerate(
        ((0.37, (RED, "#28a858")), (0.32, (BLACK, WHITE)), (0.2, (RED, "#28a858")), (0.16, (BLACK, WHITE)))
    ):
        board += group(
            cutout([(0, 0), *arc(radius, 30 * n, 30 * n + 30, 1)], 0.05 + 0.01 * step, shades[n % 2]) for n in range(12)
        )
    return board + disc(0.045, 0.1, RED)


@piece
def giant_dice() -> Shape:
    def die(colour: str, pips: str) -> Shape:
        pip = disc(0.06, 0.012, pips, 8)
        faces = (
            pip.row(2, x=0.32).row(2, z=0.32) + pip,
            pip.row(3, x=0.16, z=0.16),
            pip.row(2, x=0.3, z=0.3),
            pip.row(2, x=0.3).row(2, z=0.3),
        )
        dots = group(face.at(y=-0.31).turn(angle) for face, angle in zip(faces, (0, 90, 180, 270), strict=True))
        return box(0.62, 0.62, 0.62, colour, 0.05) + (dots + pip.at(y=-0.31).tilt(-90)).at(z=0.31)

    return die(WHITE, BLACK).turn(20) + die(RED, WHITE).turn(-20).at(z=0.62)


@piece
def giant_chess_knight(ivory: str = WHITE) -> Shape:
    base = lathe(
        [(0.48, 0), (0.48, 0.14), (0.38, 0.22), (0.42, 0.32), (0.3, 0.45), (0.36, 0.56), (0.3, 0.6)], ivory, 16
    )
    nape = curve([(0.3, 0.58), (0.42, 1.1), (0.34, 1.6), (0.05, 1.88)], 7)
    face = [
        (-0.02, 2.08),
        (-0.14, 1.86),
        (-0.3, 1.74),
        (-0.62, 1.36),
        (-0.58, 1.22),
        (-0.44, 1.18),
        (-0.24, 1.34),
        (-0.06, 1.34),
        (-0.28, 0.9),
        (-0.3, 0.58),
    ]
    mane = cutout([*nape, *[(x + 0.1 + 0.05 * (n % 2), z + 0.06) for n, (x, z) in enumerate(nape[::-1])]], 0.14, BRASS)
    features = disc(0.045, 0.32, BLACK).at(-0.2, 0, 1.66) + disc(0.028, 0.32, BLACK).at(-0.52, 0, 1.35)
    return base + cutout(nape + face, 0.3, ivory) + mane + features


@piece
def wall_playing_cards() -> Shape:
    heart = [(0, -0.17), *arc(0.085, -35, 170, 5, (0.083, 0.06)), *arc(0.085, 10, 215, 5, (-0.083, 0.06))]
    stalk = cutout([(0, 0), (-0.06, -0.2), (0.06, -0.2)], 0.016, BLACK)
    suits = (cutout(heart, 0.016, BLACK).roll(180) + stalk, cutout(heart, 0.016, RED))
    return group(
        (box(0.48, 0.006, 0.7, WHITE) + suit.at(z=0.37)).roll(28 * n - 14).at(0.3 * n, -0.016 * n)
        for n, suit in enumerate(suits)
    )


@piece
def roulette_rug() -> Shape:
    pockets = group(slab([(0, 0), *arc(1.1, 15 * n, 15 * n + 15, 2)], 0.01, (RED, BLACK)[n % 2]) for n in range(24))
    hub = (
        cylinder(0.66, 0.015, YELLOW, sides=48)
        + cylinder(0.6, 0.02, WOOD, sides=48)
        + cylinder(0.16, 0.025, YELLOW, sides=24)
    )
    return cylinder(1.2, 0.005, YELLOW, sides=48) + pockets + hub


@piece
def hanging_dominoes() -> Shape:
    pip = disc(0.032, 0.07, WHITE, 6)
    marks = pip.row(3, x=0.08, z=0.08).at(z=0.42) + pip.row(2, x=0.14, z=-0.14).at(z=0.14)
    tile = box(0.3, 0.05, 0.56, BLACK) + marks + box(0.24, 0.06, 0.02, WHITE).at(z=0.27)
    return (tile + cylinder(0.008, 0.16, BLACK, sides=3).at(z=0.56)).turn(-45).at(0.55, 0.22).around(4)
