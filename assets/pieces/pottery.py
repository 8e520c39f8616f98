"""The pottery."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    box,
    curve,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    lathe,
    piece,
    ring,
    slab,
    tube,
)

CLAY = "#cf7040"
SOOT = "#30241f"
CREAM = "#f2e2c0"
WOOD = "#8a5a34"
GLAZES = (CLAY, "#2c9c8c", "#e8b030", CREAM, "#b83c2c")
PROFILES = (
    ((0.07, 0), (0.15, 0.16), (0.05, 0.3), (0.08, 0.38)),
    ((0.08, 0), (0.16, 0.1), (0.17, 0.2)),
    ((0.09, 0), (0.15, 0.2), (0.1, 0.28), (0.12, 0.32)),
    ((0.11, 0), (0.13, 0.1), (0.04, 0.22), (0.04, 0.38)),
)


def _pots(count: int, variety: int) -> Shape:
    return group(
        lathe(PROFILES[(step + variety) % 4], GLAZES[(2 * step + variety) % 5], 8).at(0.35 * (step - (count - 1) / 2))
        for step in range(count)
    )


@piece
def potters_wheel() -> Shape:
    frame = box(0.08, 0.08, 0.62, WOOD, 0).corners(0.42, 0.3) + box(0.96, 0.72, 0.07, WOOD).at(z=0.6)
    flywheel = cylinder(0.38, 0.13, "#a8a49c").at(z=0.06) + cylinder(0.04, 0.85, SOOT)
    pan = lathe([(0.34, 0), (0.46, 0.13), (0.42, 0.13), (0.32, 0.04)], "#2c9c8c").at(z=0.67)
    pot = [(0.17, 0), (0.29, 0.18), (0.3, 0.32), (0.15, 0.56), (0.22, 0.7), (0.18, 0.7), (0.1, 0.56)]
    ridges = ring(0.295, 0.015, darker(CLAY), 14).row(2, z=0.11).at(z=1.13)
    head = cylinder(0.34, 0.05, "#c8ccd0").at(z=0.83)
    return frame + flywheel + pan + head + lathe(pot, CLAY, 14).at(z=0.88) + ridges


@piece
def bottle_kiln() -> Shape:
    profile = curve([(0.68, 0), (0.68, 0.9), (0.52, 1.55), (0.26, 2.1), (0.21, 2.75)], 12)
    courses = group(
        lathe(profile[step : step + 2], ("#a8482c", "#c0603a")[step % 2], 14).faceted() for step in range(12)
    )

    def arch(radius: float, depth: float, colour: str) -> Shape:
        return cutout([(radius, 0), *arc(radius, 0, 180, 8, (0, 0.5)), (-radius, 0)], depth, colour)

    fire = arch(0.32, 0.33, "#ff8a20") + arch(0.22, 0.345, "#ffd860")
    ware = lathe(PROFILES[0], SOOT, 8).stretch(1.2, 0.4, 1.4).at(0, -0.19, 0.04)
    mouth = arch(0.43, 0.3, CREAM) + fire.at(z=0.02).glowing() + ware + box(0.9, 0.4, 0.08, SOOT).at(z=-0.04)
    return (courses + mouth.at(0, -0.56, 0.35) + cylinder(0.27, 0.12, SOOT).at(z=2.7)).stretch(y=0.8)


@piece
def pot_rack() -> Shape:
    tiers = group((box(1.45, 0.38, 0.05, WOOD) + _pots(4, n).at(z=0.05)).at(z=0.12 + 0.52 * n) for n in range(4))
    return tiers + box(0.05, 0.4, 2.2, WOOD).at(0.74).paired() + box(1.45, 0.02, 2.2, "#5a3a24").at(y=0.195)


@piece
def pot_ledge(variety: int = 0) -> Shape:
    return box(1.1, 0.34, 0.06, WOOD) + _pots(3, variety).at(z=0.06)


@piece
def giant_amphora() -> Shape:
    foot = lathe([(0.32, 0), (0.3, 0.08), (0.14, 0.18), (0.3, 0.45)], SOOT, 16)
    belly = lathe([(0.3, 0.45), (0.47, 0.78), (0.55, 1.05), (0.55, 1.35), (0.42, 1.55), (0.2, 1.68)], "#e8843c", 16)
    neck = lathe([(0.2, 1.68), (0.18, 2.0), (0.32, 2.15), (0.32, 2.2)], SOOT, 16)
    frieze = cylinder(0.56, 0.32, SOOT, sides=16).at(z=1.04)
    teeth = cutout([(-0.09, 0), (0.09, 0), (0, 0.22)], 0.03, CREAM).at(0, -0.55, 1.09).turn(11.25).around(16)
    handle = tube(curve([(0.18, 0, 1.95), (0.45, 0, 2.03), (0.57, 0, 1.8), (0.46, 0, 1.48)], 7), 0.045, SOOT, sides=6)
    return foot + belly + neck + frieze + teeth + handle.paired()


@piece
def clay_pitcher(glaze: str = "#2c9c8c") -> Shape:
    body = lathe([(0.14, 0), (0.24, 0.2), (0.22, 0.38), (0.11, 0.55), (0.16, 0.7), (0.1, 0.64)], glaze, 12)
    handle = tube([(0.13 + x, 0, 0.46 + z) for x, z in arc(0.18, -65, 90, 5)], 0.028, glaze, sides=5)
    return body + handle + cylinder(0.245, 0.07, CREAM, top=0.238, sides=12).at(z=0.23)


@piece
def glazed_charger(glaze: str = CLAY) -> Shape:
    flower = cylinder(0.07, 0.03, glaze, sides=8).at(0.16).around(6).tilt(90) + disc(0.07, 0.075, SOOT)
    return disc(0.38, 0.03, glaze) + disc(0.28, 0.045, CREAM) + flower


@piece
def hanging_crocks() -> Shape:
    crock = lathe(PROFILES[2], CLAY, 8) + cylinder(0.01, 0.2, SOOT, sides=4).at(z=0.3)
    crocks = group(crock.painted(glaze).at(0.42).turn(22 + 90 * n) for n, glaze in enumerate(GLAZES[:4]))
    return crocks + ring(0.42, 0.03, WOOD).at(z=0.5) + tube([(0.42, 0, 0.5), (0, 0, 0.7)], 0.012, SOOT).around(4)


@piece
def slipware_mat() -> Shape:
    jar = [(x * 1.3, y * 1.3) for x, y in PROFILES[0]]
    motif = slab(jar + [(-x, y) for x, y in jar[::-1]], 0.016, SOOT).at(y=0.42).around(8)
    return cylinder(1.12, 0.006, SOOT) + cylinder(1.04, 0.01, CREAM) + motif + cylinder(0.28, 0.016, GLAZES[1])
