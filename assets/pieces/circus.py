"""The circus."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cutout,
    cylinder,
    disc,
    ellipsoid,
    group,
    lathe,
    piece,
    ring,
    tube,
)

RED = "#e0342c"
BLUE = "#2460c8"
YELLOW = "#ffcc28"
GREEN = "#28ac5c"
WHITE = "#fcf8ec"
BLACK = "#2a2830"
STEEL = "#c8d0d8"


def _circus_drum(radius: float, height: float) -> Shape:
    tooth = cutout([(-0.24 * radius, 0.06), (0.24 * radius, 0.06), (0, height - 0.06)], 0.03, WHITE)
    rims = cylinder(radius + 0.03, 0.07, YELLOW, sides=12).row(2, z=height - 0.06).at(z=height / 2 - 0.035)
    return cylinder(radius, height, BLUE, sides=12) + rims + tooth.at(y=-0.96 * radius).turn(15).around(12)


@piece
def circus_elephant() -> Shape:
    hide = "#8c98b0"
    legs = cylinder(0.14, 0.6, hide, sides=8).corners(0.22, 0.24)
    body = ellipsoid(0.45, 0.54, 0.42, hide, 12).at(z=0.82) + ellipsoid(0.465, 0.3, 0.38, GREEN, 12).at(0, 0.05, 0.88)
    ear = ellipsoid(0.28, 0.05, 0.36, hide, 10) + ellipsoid(0.19, 0.04, 0.26, "#f0a8b4", 8).at(0, -0.03)
    eye = ball(0.06, WHITE, 8) + ball(0.033, BLACK, 6).at(y=-0.04)
    tusk = tube([(0.15, -0.22, -0.14), (0.22, -0.36, -0.27), (0.27, -0.5, -0.22)], 0.045, WHITE, end=0.01, sides=5)
    path = [(0, -0.22, 0), (0, -0.42, -0.25), (0.15, -0.5, -0.5), (0.38, -0.5, -0.4), (0.44, -0.5, -0.15)]
    head = ball(0.34, hide, 12) + (ear.at(0.48, 0.05) + eye.at(0.15, -0.26, 0.1) + tusk).paired()
    head += (
        tube(curve(path, 9), 0.14, hide, end=0.055) + cone(0.16, 0.34, BLUE).at(z=0.29) + ball(0.06, YELLOW).at(z=0.64)
    )
    return _circus_drum(0.54, 0.48) + (legs + body + head.at(0, -0.32, 1.25)).at(z=0.48)


@piece
def unicycle() -> Shape:
    spokes = box(0.72, 0.02, 0.015, STEEL).around(5)
    wheel = (ring(0.38, 0.055, BLACK, 16) + spokes + cylinder(0.06, 0.2, YELLOW).at(z=-0.1)).tilt(90).at(z=0.43)
    fork = box(0.07, 0.03, 0.5, BLUE).row(2, y=0.15).at(z=0.43) + cylinder(0.045, 0.6, BLUE).at(z=0.9)
    pedal = tube([(0, -0.1, 0.43), (0.18, -0.1, 0.33)], 0.02, BLACK) + box(0.14, 0.12, 0.04, YELLOW).at(
        0.18, -0.14, 0.3
    )
    return (
        wheel
        + fork
        + pedal
        + ellipsoid(0.24, 0.11, 0.07, BLACK, 10).at(z=1.52)
        + box(0.12, 0.2, 0.06, BLUE, 0).at(z=0.9)
    )


@piece
def circus_balloons() -> Shape:
    balloon = lathe([(0.035, 0), (0.015, 0.04), (0.16, 0.18), (0.22, 0.34), (0.16, 0.49), (0, 0.55)], RED, 10)
    places = (
        (-0.36, 0, 1.6),
        (0.36, 0, 1.65),
        (0, -0.22, 1.5),
        (-0.22, 0.1, 2.1),
        (0.22, 0.05, 2.15),
        (0, -0.18, 1.95),
    )
    bunch = group(
        balloon.painted(colour).at(*place) + tube([(0, 0, 0.1), place], 0.009, BLACK, sides=3)
        for place, colour in zip(places, (BLUE, YELLOW, GREEN, "#ff8c20", "#30c0e0", "#f468b8"), strict=True)
    )
    return bunch + cylinder(0.12, 0.14, BLACK, top=0.07)


@piece
def flaming_hoop() -> Shape:
    tongue = [(-0.12, 0), (0.12, 0), (0.13, 0.12), (0.02, 0.3), (-0.02, 0.16), (-0.09, 0.2)]
    flame = (cutout(tongue, 0.03, "#ff7810") + cutout(tongue, 0.08, "#ffe850").scale(0.6)).at(z=0.52)
    hoop = ring(0.5, 0.05, BLUE, 18).tilt(90) + group(flame.roll(angle) for angle in range(-135, 136, 27)).glowing()
    return _circus_drum(0.4, 0.45) + cylinder(0.045, 0.7, BLACK).at(z=0.45) + hoop.at(z=1.62)


@piece
def circus_seal() -> Shape:
    coat = "#5c7490"
    spine = curve([(0.45, 0, 0.1), (0.1, 0, 0.24), (-0.12, 0, 0.5), (-0.12, 0, 0.85)], 6)
    body = (
        tube(spine[:4], 0.08, coat, end=0.25)
        + tube(spine[3:], 0.25, coat, end=0.14)
        + ball(0.25, coat, 10).at(*spine[3])
    )
    head = ellipsoid(0.15, 0.15, 0.18, coat, 10) + cone(0.11, 0.26, coat).roll(-20).at(-0.03, 0, 0.08)
    head += ball(0.04, WHITE, 6).at(-0.03, -0.125, 0.06) + ball(0.022, BLACK, 6).at(-0.03, -0.155, 0.06)
    flippers = ellipsoid(0.08, 0.05, 0.26, coat, 8).roll(40).row(2, y=0.4).at(-0.24, 0, 0.2)
    flippers += cutout([(0.4, 0.08), (0.68, 0.14), (0.58, 0.2), (0.56, 0.36)], 0.06, coat)
    toy = ball(0.26, YELLOW, 12) + cylinder(0.265, 0.14, GREEN, sides=12).at(z=-0.07).roll(25)
    seal = body + head.at(-0.12, 0, 0.88) + flippers + toy.at(-0.24, 0, 1.44)
    return _circus_drum(0.48, 0.6) + seal.at(z=0.6)


@piece
def juggling_clubs() -> Shape:
    club = lathe([(0.04, 0), (0.02, 0.06), (0.03, 0.3), (0.1, 0.55), (0.04, 0.78)], BLUE, 8)
    band = cylinder(0.092, 0.08, WHITE, top=0.106, sides=8).at(z=0.47)
    return group(
        (club.painted(colour) + band).at(z=0.06).roll(angle)
        for angle, colour in ((-28, BLUE), (0, YELLOW), (28, GREEN))
    )


@piece
def clown_face() -> Shape:
    hair = group(disc(0.14, 0.03, "#ff8c20", 8).at(x, 0, z) for x, z in arc(0.38, -10, 50, 2))
    eye = disc(0.08, 0.065, "#30c0e0", 8).at(0.12, 0, 0.1) + disc(0.035, 0.08, BLACK).at(0.12, 0, 0.1)
    bow = cutout([(0, -0.4), (0.26, -0.28), (0.26, -0.54)], 0.04, GREEN)
    smile = cutout([*arc(0.25, 195, 345, 6), *arc(0.15, 330, 210, 4)], 0.065, RED)
    hat = cutout([(-0.2, 0.27), (0.2, 0.27), (0, 0.7)], 0.07, BLUE)
    return disc(0.34, 0.05, WHITE) + (hair + eye + bow).paired() + smile + hat + ball(0.07, RED).at(y=-0.04)


@piece
def trapeze() -> Shape:
    """Hung askew, so that it shows from every door."""
    ropes = cylinder(0.018, 0.7, YELLOW).at(0.42) + ball(0.06, RED).at(0.48)
    return (ropes.paired() + disc(0.035, 0.95, WHITE).turn(90)).turn(45)


@piece
def circus_bunting() -> Shape:
    flag = cutout([(-0.17, 0), (0.17, 0), (0, -0.34)], 0.02, BLUE)
    return group(flag.painted((BLUE, YELLOW, GREEN)[n % 3]).at(0.36 * n, 0, 0.002 * n * n) for n in range(-6, 7))
