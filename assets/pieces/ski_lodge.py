"""The ski lodge."""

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

SNOW = "#fcfdff"
RED = "#d42c30"
BLUE = "#2470c8"
IRON = "#383a40"
BARK = "#5c3820"


@piece
def lodge_snowman() -> Shape:
    body = ball(0.5, SNOW, 14).at(z=0.44) + ball(0.37, SNOW, 14).at(z=1.1) + ball(0.27, SNOW, 12).at(z=1.62)
    face = ball(0.035, IRON, 6).row(2, x=0.19).at(0, -0.235, 1.7) + cone(0.055, 0.3, "#ff7c20").tilt(95).turn(20).at(
        0, -0.24, 1.61
    )
    buttons = group(ball(0.045, IRON, 6).at(0, y, z) for y, z in ((-0.35, 1.2), (-0.36, 1.02), (-0.46, 0.62)))
    hat = cylinder(0.3, 0.03, IRON) + cylinder(0.19, 0.32, IRON) + cylinder(0.2, 0.07, RED).at(z=0.03)
    scarf = ring(0.24, 0.07, RED, 10).at(z=1.41) + box(0.13, 0.05, 0.42, RED).tilt(-14).at(0.18, -0.36, 1.0)
    arm = tube([(0.3, 0, 1.2), (0.52, 0, 1.38), (0.6, 0, 1.64)], 0.028, BARK, sides=5)
    arm += tube([(0.52, 0, 1.38), (0.68, 0, 1.44)], 0.022, BARK)
    return body + face + buttons + hat.roll(8).at(0.02, 0, 1.82) + scarf + arm.paired()


def _ski(colour: str) -> Shape:
    """Upright and centred."""
    blade = cutout(
        [(-0.07, -0.95), (0.07, -0.95), (0.06, 0), (0.085, 0.8), (0, 1.0), (-0.085, 0.8), (-0.06, 0)], 0.03, colour
    )
    return (
        blade
        + box(0.1, 0.09, 0.26, IRON, 0).at(0, -0.03, -0.25)
        + box(0.15, 0.04, 0.06, SNOW).row(2, z=0.12).at(z=0.58)
    )


@piece
def ski_rack() -> Shape:
    pairs = group(_ski(colour).row(2, x=0.17).at(0.46 * n - 0.46) for n, colour in enumerate((RED, BLUE, "#20a078")))
    return pairs.at(z=1.0) + box(1.4, 0.26, 0.14, BARK) + box(1.4, 0.06, 0.1, BARK).at(0, 0.04, 1.2)


@piece
def crossed_skis(colour: str = BLUE) -> Shape:
    pole = cylinder(0.018, 1.4, SNOW) + cylinder(0.035, 0.18, IRON).at(z=1.3) + disc(0.08, 0.03, IRON).at(z=0.15)
    return (_ski(colour).roll(28) + _ski(colour).roll(-28).at(y=-0.035) + pole.at(z=-0.72).roll(62).paired()).scale(
        0.85
    )


@piece
def lodge_sledge() -> Shape:
    """Side on, with its nose to the left."""
    curl = [(x, 0, z) for x, z in arc(0.27, 270, 50, 7, (-0.45, 0.31))]
    runner = tube([(0.75, 0, 0.04), *curl], 0.04, RED, sides=5) + box(0.06, 0.05, 0.32, RED).row(3, x=0.42).at(
        0.15, 0, 0.04
    )
    seat = box(1.2, 0.13, 0.05, BLUE).row(3, y=0.17).at(0.12, 0, 0.38) + box(0.07, 0.54, 0.04, RED).row(3, x=0.42).at(
        0.15, 0, 0.34
    )
    back = box(0.05, 0.05, 0.36, RED).row(2, y=0.46).at(0.68, 0, 0.38) + box(0.05, 0.52, 0.14, BLUE).at(0.67, 0, 0.62)
    return runner.row(2, y=0.5) + seat + back


@piece
def potbelly_stove() -> Shape:
    """Its flue reaches the ceiling."""
    belly = [(0.34, 0.2), (0.3, 0.3), (0.44, 0.6), (0.42, 0.85), (0.28, 1.15), (0.38, 1.18), (0.38, 1.25), (0.12, 1.28)]
    fire = box(0.44, 0.14, 0.42, "#6c7078").at(z=0.48) + box(0.34, 0.16, 0.32, "#f86820", 0).at(z=0.53).glowing()
    fire += cutout(
        [(-0.13, 0.54), (0.13, 0.54), (0.1, 0.74), (0.05, 0.66), (0, 0.82), (-0.05, 0.66), (-0.11, 0.73)],
        0.18,
        "#ffe060",
    ).glowing()
    legs = tube([(0.22, 0.22, 0.03), (0.17, 0.17, 0.25)], 0.05, IRON, sides=5).around(4)
    flue = cylinder(0.11, 1.7, IRON).at(z=1.25) + cylinder(0.13, 0.05, "#6c7078").row(2, z=0.7).at(z=2.1)
    return lathe(belly, IRON, 12) + fire.at(y=-0.38) + legs + flue + cylinder(0.55, 0.04, "#8c8884", sides=8)


@piece
def lodge_firewood() -> Shape:
    log = disc(0.11, 0.4, BARK, 7) + disc(0.085, 0.42, "#f0d49c", 7)
    return group(log.row(3 - n, x=0.22).at(z=0.11 + 0.185 * n) for n in range(3))


@piece
def mounted_antlers(horn: str = "#fbf2dc") -> Shape:
    antler = tube(curve([(0.06, 0, 0.15), (0.36, -0.05, 0.3), (0.55, -0.05, 0.75)], 5), 0.045, horn, 0.02, 5)
    for x, z in ((0.2, 0.21), (0.36, 0.3), (0.47, 0.5)):
        antler += tube([(x, -0.04, z), (x - 0.1, -0.08, z + 0.3)], 0.035, horn, 0.012, 5)
    ear = ellipsoid(0.12, 0.03, 0.05, "#98582c", 6).roll(-15).at(0.2, 0, 0.08)
    head = tube([(0, 0.1, 0), (0, -0.08, 0.04), (0, -0.28, -0.14)], 0.17, "#98582c", end=0.07)
    head += ball(0.055, IRON, 6).at(0, -0.3, -0.15)
    shield = cutout([(-0.28, 0.25), (-0.28, -0.15), (0, -0.4), (0.28, -0.15), (0.28, 0.25)], 0.05, BARK)
    return shield.at(y=0.12) + head + (antler + ear + ball(0.028, IRON).at(0.08, -0.165, 0.08)).paired()


@piece
def snowy_fir(needles: str = "#207048") -> Shape:
    tiers = Shape()
    for n in range(4):
        radius, level = 0.66 - 0.13 * n, 0.35 + 0.48 * n
        tiers += cone(radius, 0.85, needles, 10).at(z=level) + cylinder(radius + 0.01, 0.1, SNOW, 0.9 * radius, 10).at(
            z=level - 0.005
        )
    return tiers.faceted() + cylinder(0.11, 0.4, BARK) + cone(0.11, 0.32, SNOW, 10).at(z=2.34)


@piece
def snowy_window() -> Shape:
    peaks = cutout(
        [(-0.45, 0.06), (0.45, 0.06), (0.45, 0.4), (0.25, 0.6), (0.1, 0.45), (-0.15, 0.85), (-0.45, 0.4)], 0.035, SNOW
    )
    view = box(0.9, 0.02, 1.0, "#58a8e8").at(z=0.05) + peaks
    bars = box(0.05, 0.05, 1.1, RED).row(3, x=0.46) + box(0.97, 0.05, 0.05, RED).row(3, z=0.525).at(z=0.525)
    return view.glowing() + bars


@piece
def snowflake_rug() -> Shape:
    twig = box(0.06, 0.2, 0.02, SNOW).at(y=0.1).turn(45).paired()
    arm = box(0.07, 0.88, 0.02, SNOW).at(y=0.44) + twig.at(y=0.62) + twig.scale(0.8).at(y=0.4)
    return cylinder(1.1, 0.006, RED) + arm.around(8)


@piece
def model_cable_car() -> Shape:
    """Hanging where two cables cross."""
    cabin = box(0.52, 0.52, 0.44, RED, 0.07) + box(0.44, 0.44, 0.05, SNOW, 0.02).at(z=0.43)
    windows = box(0.16, 0.54, 0.17, "#bfe4fc", 0).at(0.1, 0, 0.19).glowing().around(4)
    cables = box(7.2, 0.025, 0.025, IRON).at(z=0.68)
    return cabin + windows + cylinder(0.025, 0.22, IRON).at(z=0.47) + cables.turn(45) + cables.turn(-45)
