"""The laboratory."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cushion,
    cylinder,
    disc,
    group,
    lathe,
    piece,
    tube,
)
from waymaze.assets.pieces.common import BRASS, LAMPLIGHT, cabinet
from waymaze.assets.pieces.decor import framed

GLASS = "#a8dcec"
STEEL = "#aab4bc"
GRAPHITE = "#3c424c"
WHITE = "#f4f6f6"
REAGENTS = ("#f0409a", "#7ed82c", "#ffa020", "#2c9cf0")


def _conical_flask(liquid: str) -> Shape:
    neck = lathe([(0.095, 0.2), (0.04, 0.33), (0.04, 0.44), (0.06, 0.46)], GLASS, 8)
    return cylinder(0.18, 0.2, liquid, top=0.095, sides=8).glowing() + neck


def _round_flask(liquid: str) -> Shape:
    neck = lathe([(0.15, 0.2), (0.11, 0.28), (0.04, 0.32), (0.04, 0.5), (0.06, 0.52)], GLASS, 8)
    return lathe([(0.07, 0), (0.14, 0.06), (0.165, 0.14), (0.15, 0.2)], liquid, 8).glowing() + neck


@piece
def flask_bench(body: str = "#2f6f9c") -> Shape:
    stand = box(0.3, 0.3, 0.03, GRAPHITE) + cylinder(0.016, 0.85, GRAPHITE).at(y=0.17)
    burner = cylinder(0.03, 0.12, BRASS) + cone(0.055, 0.2, "#ff9a2c").at(z=0.11).glowing()
    still = stand + burner + _round_flask(REAGENTS[0]).scale(1.25).at(z=0.3)
    pipe = tube(curve([(-0.45, 0, 0.92), (-0.3, 0, 1.06), (0.25, 0, 0.85), (0.45, 0, 0.56)], 7), 0.024, GLASS)
    flasks = _conical_flask(REAGENTS[1]).scale(1.3).at(0.45) + _conical_flask(REAGENTS[2]).at(0, -0.06)
    return cabinet(1.45, 0.58, 0.85, body, GRAPHITE, STEEL) + (still.at(-0.45) + pipe + flasks).at(z=0.85)


@piece
def reagent_tubes() -> Shape:
    """For a wall."""
    tubes = group(
        (
            lathe([(0.02, 0), (0.065, 0.06), (0.065, level)], REAGENTS[step % 4], 8).glowing()
            + cylinder(0.065, 0.7 - level, GLASS, sides=8).at(z=level)
        ).at(0.21 * (step - 2))
        for step, level in enumerate((0.38, 0.28, 0.44, 0.33, 0.4))
    )
    return tubes + box(1.1, 0.18, 0.04, GRAPHITE).row(2, z=0.56).at(z=0.26)


@piece
def giant_microscope(enamel: str = "#f2b62c") -> Shape:
    foot = cushion(0.95, 0.55, 0.14, enamel, 0.05)
    arm = tube(curve([(0.3, 0, 0.1), (0.5, 0, 0.55), (0.4, 0, 1.0), (0.02, 0, 1.17)], 8), 0.11, enamel, end=0.085)
    barrel = cylinder(0.1, 0.5, WHITE) + lathe([(0.06, 0.5), (0.06, 0.7), (0.09, 0.7), (0.09, 0.78)], GRAPHITE)
    lenses = cylinder(0.03, 0.18, STEEL, top=0.045).at(z=-0.22).roll(-22).at(0.07).around(3)
    optics = (barrel + cylinder(0.15, 0.08, GRAPHITE).at(z=-0.07) + lenses).roll(18).at(-0.13, 0, 0.93)
    stage = box(0.8, 0.46, 0.05, GRAPHITE).at(0.02, 0, 0.52) + box(0.3, 0.2, 0.02, REAGENTS[0]).at(-0.18, 0, 0.57)
    lamp = cylinder(0.09, 0.14, STEEL).at(z=0.13) + ball(0.08, LAMPLIGHT, 8).at(z=0.28).glowing()
    knob = (disc(0.13, 0.3, GRAPHITE) + disc(0.06, 0.34, WHITE)).at(0.49, 0, 0.7)
    return box(1.1, 0.65, 0.45, "#2f6f9c") + (foot + arm + optics + stage + lamp.at(-0.18) + knob).scale(1.12).at(
        z=0.45
    )


@piece
def dna_helix() -> Shape:
    def strand(colour: str) -> Shape:
        return tube(
            [(x, y, 0.18 + 0.1 * step) for step, (x, y) in enumerate(arc(0.38, 0, 552, 23))], 0.065, colour, sides=6
        )

    rungs = group(
        tube([(0, 0, 0), (0.38, 0, 0)], 0.035, REAGENTS[(step + 2 * side) % 4], sides=5)
        .turn(36 * step + 180 * side)
        .at(z=0.18 + 0.15 * step)
        for step in range(1, 16)
        for side in range(2)
    )
    return cylinder(0.48, 0.18, GRAPHITE) + strand("#2a5cd0") + strand("#e03c3c").turn(180) + rungs


@piece
def fume_hood(enamel: str = "#e8742c") -> Shape:
    case = box(0.08, 0.58, 1.0, enamel, 0).at(0.61).paired() + box(1.3, 0.6, 0.3, enamel).at(z=1)
    lining = box(1.14, 0.04, 1.0, "#2c4a58").at(y=0.26) + box(1.14, 0.03, 0.26, GLASS).at(0, -0.26, 0.74).glowing()
    duct = cylinder(0.17, 0.84, STEEL).at(z=1.3) + cylinder(0.19, 0.04, GRAPHITE, sides=10).row(2, z=0.3).at(z=1.65)
    fumes = group(ball(0.05 + 0.025 * n, "#c8f088", 6).at(-0.26 + 0.1 * n, -0.08, 0.52 + 0.05 * n) for n in range(3))
    flasks = _conical_flask(REAGENTS[1]).at(-0.27, -0.08) + _round_flask(REAGENTS[0]).at(0.28, -0.08)
    hood = case + lining + duct + flasks + fumes.glowing()
    return cabinet(1.3, 0.6, 0.85, enamel, GRAPHITE, STEEL) + hood.at(z=0.85)


@piece
def gas_bottles() -> Shape:
    def bottle(colour: str, height: float) -> Shape:
        shoulder = lathe([(0.13, 0), (0.1, 0.1), (0.035, 0.16), (0.035, 0.26)], WHITE, 8)
        valve = box(0.15, 0.05, 0.04, GRAPHITE).at(z=0.26)
        return cylinder(0.13, height, colour, sides=8) + (shoulder + valve).at(z=height)

    bottles = bottle("#d83c34", 1.15).at(-0.27) + bottle("#2a6cd0", 1.3) + bottle("#f2c230", 1.0).at(0.27)
    return bottles + box(0.82, 0.28, 0.05, GRAPHITE).at(z=0.7)


@piece
def element_chart() -> Shape:
    cells = group(
        box(0.105, 0.01, 0.105, REAGENTS[(column + 1) // 3]).at(0.125 * column - 0.56, -0.005, 0.125 * row - 0.31)
        for column, rows in enumerate((5, 4, 2, 2, 2, 2, 4, 4, 4, 5))
        for row in range(rows)
    )
    return framed(1.46, 0.86, GRAPHITE, WHITE) + cells


@piece
def molecule_mobile() -> Shape:
    bonds = tube([(0, 0.36, 0), (0.36, 0, 0)], 0.025, STEEL, sides=4) + tube(
        [(0.36, 0, 0), (0.72, 0, -0.16)], 0.025, STEEL, sides=4
    )
    atoms = ball(0.13, "#2a5cd0", 8).at(0.36) + ball(0.1, "#ffa020", 8).at(0.72, 0, -0.16)
    return (bonds + atoms + tube([(0.36, 0, 0), (0, 0, 0.5)], 0.012, GRAPHITE, sides=3)).around(4).turn(45)


@piece
def atom_emblem(line: str = "#eef6f0", nucleus: str = "#ffa020") -> Shape:
    oval = cylinder(1, 0.01, line, sides=48)
    orbit = oval.stretch(1.45, 0.5).cut(oval.stretch(1.37, 0.44, 3).at(z=-0.01))
    electrons = cylinder(0.12, 0.02, nucleus, sides=16).corners(1, 1)
    return group(orbit.turn(45 * step) for step in range(4)) + cylinder(0.24, 0.02, nucleus, sides=24) + electrons
