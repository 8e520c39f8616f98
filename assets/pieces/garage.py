"""The garage."""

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
    hull,
    lathe,
    piece,
    tube,
)

RUBBER = "#303136"
CHROME = "#dde2e6"
RED = "#d8362a"
YELLOW = "#f6c424"
WHITE = "#f8f6f0"


def _wheel(radius: float, width: float) -> Shape:
    return disc(radius, width, RUBBER, 14) + disc(0.58 * radius, width + 0.02, CHROME, 10)


@piece
def bubble_car(paint: str = YELLOW) -> Shape:
    """Side on, with its bonnet to the left."""
    roof = [(-0.5, 0.7), (-0.28, 1.2), (0, 1.28), (0.4, 1.24), (0.78, 0.7)]
    cabin = hull([(x, side * (0.58 - 0.2 * z), z) for x, z in roof for side in (-1, 1)], paint)
    glass = "#bfe8f8"
    panes = (
        [(-0.38, 0.8), (-0.22, 1.15), (0.06, 1.19), (0.06, 0.8)],
        [(0.14, 0.8), (0.14, 1.19), (0.36, 1.16), (0.6, 0.8)],
    )
    windows = group(hull([(x, s * (0.59 - 0.2 * z), z) for x, z in pane for s in (-1, 1)], glass) for pane in panes)
    for pane in ([(-0.475, 0.79), (-0.31, 1.16), (-0.2, 1)], [(0.73, 0.8), (0.465, 1.17), (0.3, 1)]):
        windows += hull([(x, s * (0.52 - 0.2 * z), z) for x, z in pane for s in (-1, 1)], glass)
    lamps = ball(0.11, "#fffbe0", 8).glowing().row(2, y=0.56).at(-0.9, 0, 0.57)
    bumpers = box(0.1, 0.9, 0.09, CHROME).row(2, x=1.9).at(z=0.26)
    body = cushion(1.92, 0.92, 0.58, paint, 0.2).at(z=0.18) + box(0.13, 0.94, 0.035, RUBBER).at(-0.03, 0, 0.6)
    wheels = _wheel(0.27, 0.18).corners(0.56, 0.4).at(z=0.27)
    return (body + cabin + windows + lamps + bumpers + wheels).stretch(0.88, 0.78)


@piece
def tyre_stack(count: int = 5) -> Shape:
    tyre = lathe([(0.3, 0), (0.38, 0.06), (0.38, 0.19), (0.3, 0.25), (0.2, 0.24), (0.2, 0.05)], "#44464c", 12)
    stack = group(tyre.at(0.035 * (-1) ** n, 0, 0.25 * n) for n in range(count))
    return stack + _wheel(0.37, 0.22).at(z=0.25 * count + 0.34)


@piece
def petrol_pump(paint: str = RED) -> Shape:
    body = box(0.78, 0.5, 0.1, RUBBER) + cushion(0.68, 0.44, 1.62, paint).at(z=0.08)
    dial = box(0.5, 0.03, 0.44, WHITE).at(z=1.12) + box(0.1, 0.05, 0.16, RUBBER).row(3, x=0.135).at(z=1.28)
    drop = cutout([(0, 0.24), *arc(0.14, 150, 390, 8)], 0.03, WHITE).at(z=0.6)
    globe = ellipsoid(0.25, 0.13, 0.25, "#fff4d0").glowing() + box(0.4, 0.27, 0.1, paint, 0).at(z=-0.05)
    hose = tube(curve([(0.33, 0, 0.7), (0.5, 0, 0.3), (0.68, 0, 0.6), (0.56, 0, 1.2)], 9), 0.035, RUBBER, sides=5)
    nozzle = tube([(0.57, 0, 1.15), (0.52, 0, 1.4), (0.32, 0, 1.5)], 0.06, CHROME, end=0.025)
    return body + (dial + drop).at(y=-0.22) + globe.at(z=1.92) + hose + nozzle


@piece
def garage_motorbike(paint: str = RED) -> Shape:
    wheels = _wheel(0.34, 0.14).row(2, x=1.25).at(z=0.34)
    guard = cutout([*arc(0.43, 25, 155, 5), *arc(0.37, 155, 25, 5)], 0.2, paint).row(2, x=1.25).at(z=0.34)
    fork = tube([(-0.62, 0, 0.34), (-0.34, 0, 1.15), (-0.2, 0, 1.22)], 0.03, CHROME, sides=5).row(2, y=0.2)
    bars = tube([(-0.08, -0.3, 1.24), (-0.22, -0.1, 1.22), (-0.22, 0.1, 1.22), (-0.08, 0.3, 1.24)], 0.03, RUBBER)
    tank = ellipsoid(0.3, 0.17, 0.16, paint).at(-0.1, 0, 0.86) + cushion(0.6, 0.28, 0.12, "#8a5028").at(0.42, 0, 0.76)
    engine = box(0.5, 0.24, 0.22, "#80868e").at(z=0.26) + box(0.3, 0.28, 0.04, CHROME).row(4, z=0.07).at(z=0.6)
    engine += box(0.22, 0.2, 0.32, RUBBER, 0).at(z=0.46)
    exhaust = tube([(-0.15, -0.15, 0.5), (-0.15, -0.18, 0.25), (0.85, -0.18, 0.32)], 0.03, CHROME, end=0.055)
    return wheels + guard + fork + bars + tank + engine + exhaust + ball(0.11, "#fff4c0", 8).at(-0.5, 0, 1).glowing()


@piece
def traffic_cone() -> Shape:
    orange = "#ff7420"
    band = cylinder(0.125, 0.17, WHITE, top=0.088, sides=10).at(z=0.3)
    return box(0.42, 0.42, 0.05, orange) + cylinder(0.18, 0.72, orange, top=0.03, sides=10) + band


@piece
def garage_oil_drum(paint: str = RED) -> Shape:
    hoops = cylinder(0.325, 0.04, darker(paint), sides=12).row(4, z=0.31).at(z=0.465)
    can = box(0.3, 0.16, 0.34, "#3f9a58").at(z=0.97) + tube([(0.1, 0, 1.27), (0.24, 0, 1.43)], 0.03, YELLOW)
    return cylinder(0.3, 0.95, paint, sides=12) + cylinder(0.31, 0.28, WHITE, sides=12).at(z=0.345) + hoops + can


@piece
def chequered_flags() -> Shape:
    squares = group(
        box(0.14, 0.02, 0.14, (RUBBER, WHITE)[(across + up) % 2]).at(0.09 + 0.14 * across, 0, 0.22 + 0.14 * up)
        for across in range(4)
        for up in range(3)
    )
    return (squares + cylinder(0.022, 1.05, RED).at(z=-0.38)).roll(22).paired()


@piece
def garage_traffic_light() -> Shape:
    lights = group(
        disc(0.13, 0.04, c).at(0, -0.08, 0.2 + 0.31 * n) for n, c in enumerate(("#40e070", YELLOW, "#ff4030"))
    )
    return box(0.4, 0.16, 1.02, RUBBER, 0.04) + lights.glowing()


@piece
def garage_strip_lights() -> Shape:
    fitting = box(1.0, 0.18, 0.06, RUBBER).at(z=0.05) + box(0.92, 0.12, 0.05, WHITE).glowing()
    return fitting.at(x=0.65).around(4)


@piece
def garage_box_junction() -> Shape:
    hatching = group(box(0.08, 3.1 - 2 * abs(x), 0.01, YELLOW).at(x) for x in (-0.78, 0, 0.78))
    return box(2.34, 0.14, 0.01, YELLOW).at(y=1.1).around(4) + hatching.turn(45) + hatching.turn(-45)
