"""The observatory."""

from waymaze.assets.baking.kit import Shape, arc, ball, cutout, cylinder, disc, group, lathe, piece, slab, star, tube
from waymaze.assets.pieces.common import BRASS
from waymaze.assets.pieces.decor import framed

NIGHT = "#161a3c"
IRON = "#4a5064"
WHITE = "#f4f2ec"
SUN = "#ffc23c"
WOOD = "#8a5434"


@piece
def great_telescope() -> Shape:
    barrel = (
        cylinder(0.15, 1.35, WHITE, top=0.2).at(z=-0.6)
        + cylinder(0.245, 0.32, BRASS).at(z=0.72)
        + cylinder(0.21, 0.02, "#8fd4f4").at(z=1.03).glowing()
        + cylinder(0.2, 0.2, BRASS).at(z=-0.1)
        + lathe([(0.06, -0.98), (0.045, -0.8), (0.09, -0.78), (0.09, -0.64), (0.17, -0.62), (0.17, -0.55)], BRASS)
        + cylinder(0.05, 0.5, "#c8402f").at(-0.23, 0, -0.3)
    )
    legs = tube([(0, 0.55, 0.02), (0, 0.06, 1.3)], 0.04, WOOD, end=0.06).around(3)
    mount = cylinder(0.15, 0.3, IRON).at(z=1.2) + disc(0.15, 0.46, IRON).at(z=1.62)
    return legs + mount + barrel.roll(48).at(z=1.68)


@piece
def brass_orrery() -> Shape:
    stand = lathe([(0.42, 0), (0.4, 0.1), (0.14, 0.2), (0.2, 0.5), (0.12, 0.7), (0.45, 0.8), (0.45, 0.86)], WOOD, 12)
    gear = slab(star(0.36, 0.29, 12), 0.06, BRASS).at(z=0.86) + cylinder(0.035, 0.8, BRASS).at(z=0.9)
    planets = (
        (0.38, 0.08, -60, 1.4, "#e0603c"),
        (0.48, 0.13, 185, 1.55, "#3c9ce0"),
        (0.6, 0.16, 5, 1.7, "#e8b080"),
        (0.74, 0.12, 200, 1.95, "#78e0d0"),
        (0.5, 0.07, -115, 1.3, WHITE),
    )
    arms = Shape()
    for step, (reach, radius, bearing, height, colour) in enumerate(planets):
        level = 1.2 - 0.055 * step
        rod = tube([(0, 0, level), (reach, 0, level), (reach, 0, height)], 0.02, BRASS)
        arms += (rod + ball(radius, colour, 10).at(reach, 0, height)).turn(bearing)
    return stand + gear + arms + ball(0.28, SUN, 14).at(z=1.85).glowing()


@piece
def ringed_planet() -> Shape:
    shades = ("#d8904c", "#f4d49c", "#e0a058", "#f8e0b0", "#d07c44")
    globe = group(lathe(arc(0.33, 36 * n - 90, 36 * n - 54, 2), shade, 16) for n, shade in enumerate(shades))
    rings = group(
        cylinder(outer, 0.012, shade, sides=24).cut(cylinder(inner, 0.1, shade, sides=24).at(z=-0.05))
        for inner, outer, shade in ((0.42, 0.55, "#f8e8c4"), (0.57, 0.7, "#e0a868"))
    )
    return (globe + rings.glowing()).roll(18).turn(45) + cylinder(0.01, 0.14, IRON).at(z=0.3)


@piece
def moon_globe() -> Shape:
    crater = cylinder(1, 0.02, "#8c90a0", sides=10) + lathe([(1.25, -0.03), (1.1, 0.035), (1, 0.01)], WHITE, 10)
    spots = (
        (0.13, 70, -22),
        (0.09, 100, 20),
        (0.1, 50, 35),
        (0.07, 115, -25),
        (0.06, 35, -30),
        (0.08, 88, 58),
        (0.1, 92, -62),
    )
    craters = group(crater.stretch(size, size).at(z=0.545).tilt(down).turn(aside) for size, down, aside in spots)
    stand = lathe([(0.4, 0), (0.38, 0.08), (0.08, 0.2), (0.06, 0.75), (0.25, 0.92)], BRASS, 12)
    return stand + (ball(0.55, "#e4e4e0", 18) + craters).at(z=1.4)


@piece
def moon_rocket(paint: str = "#e03c34") -> Shape:
    body = lathe([(0.2, 0.45), (0.33, 0.85), (0.37, 1.3), (0.34, 1.75), (0.27, 2.05)], WHITE, 14)
    nose = lathe([(0.27, 2.05), (0.16, 2.35), (0, 2.65)], paint, 14)
    fin = cutout([(0.2, 0.55), (0.48, 0.35), (0.56, 0), (0.64, 0), (0.64, 0.55), (0.32, 1.1)], 0.06, paint)
    port = disc(0.16, 0.12, paint) + disc(0.11, 0.14, "#8fd4f4").glowing()
    nozzle = cylinder(0.22, 0.2, IRON, top=0.14).at(z=0.26)
    return body + nose + fin.around(4).turn(45) + port.row(2, z=0.42).at(0, -0.32, 1.45) + nozzle


@piece
def constellation_chart(mirrored: bool = False) -> Shape:
    stars = [(-0.42, 0.2), (-0.24, 0.24), (-0.1, 0.1), (0.05, 0), (0.1, -0.2), (0.38, -0.16), (0.4, 0.08), (0.05, 0)]
    lines = tube([(x, -0.005, z) for x, z in stars], 0.012, "#8fb4f4", sides=4)
    figure = (lines + group(disc(0.04, 0.04, "#fff4c8").at(x, -0.005, z) for x, z in stars[:-1])).glowing()
    return framed(1.15, 0.8, BRASS, NIGHT) + (figure.mirror() if mirrored else figure)


@piece
def wall_crescent() -> Shape:
    return disc(0.42, 0.05, "#fff0b0", 24).cut(disc(0.36, 0.1, NIGHT, 24).at(0.19, 0, 0.09)).glowing()


@piece
def wall_comet() -> Shape:
    tail = cutout(
        [(0, 0.13), (0.9, 0.3), (0.65, 0.1), (1.05, 0), (0.65, -0.1), (0.85, -0.28), (0, -0.13)], 0.02, "#ff8a3c"
    )
    core = cutout([(0, 0.09), (0.65, 0), (0, -0.09)], 0.03, SUN)
    return (tail + core + disc(0.16, 0.04, "#fff4c8")).roll(-25).glowing()


@piece
def orbit_inlay() -> Shape:
    tracks = group(
        cylinder(radius, 0.004 + 0.003 * step, (BRASS, "#283070")[step % 2], sides=48)
        for step, radius in enumerate((1.25, 1.19, 0.95, 0.92, 0.6, 0.57))
    )
    planets = cylinder(0.12, 0.03, "#58b8e8", sides=16).corners(0.66, 0.66)
    return (
        tracks
        + planets
        + cylinder(0.08, 0.03, "#e8704c", sides=16).at(0.585).around(4)
        + cylinder(0.28, 0.03, SUN, sides=32)
    )
