"""The ship's cabin."""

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
    ring,
    slab,
    tube,
)

TEAK = "#a8622f"
BRASS = "#e0b040"
ROPE = "#cfa868"
IRON = "#44484f"
RED = "#d8452f"
WHITE = "#f8f4ea"


@piece
def ships_wheel() -> Shape:
    spoke = lathe([(0.028, 0), (0.028, 0.56), (0.05, 0.7), (0.025, 0.77)], "#d9963f", 6).tilt(90)
    wheel = ring(0.5, 0.065, TEAK, 16) + spoke.around(8) + cylinder(0.14, 0.16, BRASS).at(z=-0.06)
    post = box(0.6, 0.4, 0.12, darker(TEAK)) + box(0.26, 0.22, 1.45, darker(TEAK))
    return post + wheel.tilt(90).at(0, -0.16, 1.35)


@piece
def ships_anchor(paint: str = RED) -> Shape:
    arms = cutout([*arc(0.72, 195, 345, 10, (0, 0.72)), *arc(0.62, 345, 195, 10, (0, 0.8))], 0.14, paint)
    fluke = cutout([(0.45, 0.62), (0.72, 0.95), (0.82, 0.5)], 0.15, paint).paired()
    stock = box(0.9, 0.13, 0.13, paint).at(z=1.42) + ball(0.1, paint, 8).at(0.46, 0, 1.485).paired()
    eye = ring(0.15, 0.048, paint).tilt(90).at(z=1.88)
    rope = [(0.1, -0.06, 1.8), (-0.14, -0.13, 1.25), (0.05, -0.14, 1.0), (0.15, 0.05, 0.8), (-0.14, 0, 0.55)]
    shank = box(0.16, 0.15, 1.7, paint).at(z=0.05)
    return arms + fluke + stock + eye + shank + tube(curve([*rope, (0.2, -0.16, 0.04)], 14), 0.035, ROPE, sides=5)


@piece
def sea_chest() -> Shape:
    """Shut, so that nobody takes what is in it for a reward."""
    dome = arc(0.32, 0, 180, 6)
    lid = cutout(dome, 1.1, TEAK).turn(90) + cutout(dome, 0.1, BRASS).turn(90).scale(1.05).row(3, x=0.48)
    body = box(1.1, 0.64, 0.55, TEAK) + box(0.1, 0.67, 0.56, IRON, 0).row(2, x=0.8)
    lock = box(0.18, 0.04, 0.2, BRASS).at(0, -0.33, 0.3)
    return body + lock + lid.at(z=0.55)


@piece
def ships_hammock(first: str = "#f0a030", second: str = WHITE) -> Shape:
    sling = Shape()
    for n in range(-2, 3):
        path = [(-1, 0, 1.65), (-0.6, -0.06 * n, 1.15 - 0.08 * n), (0, -0.08 * n, 0.95 - 0.11 * n)]
        path += [(-x, y, z) for x, y, z in path[1::-1]]
        sling += tube(curve(path, 8), 0.07, (first, second)[n % 2], sides=5)
    post = cylinder(0.08, 2.0, TEAK, sides=8) + cylinder(0.105, 0.18, ROPE, sides=8).at(z=1.55)
    return sling + post.at(1.04).paired()


@piece
def ships_cannon() -> Shape:
    profile = [(0.06, -0.5), (0.2, -0.38), (0.14, 0.6), (0.18, 0.62), (0.18, 0.7), (0.1, 0.7), (0.1, 0.55)]
    wheel = disc(0.17, 0.07, ROPE, 10) + disc(0.05, 0.1, IRON)
    carriage = cutout([(-0.45, 0.12), (0.35, 0.12), (0.3, 0.5), (0, 0.5), (-0.45, 0.28)], 0.4, RED)
    return carriage + wheel.corners(0.26, 0.235).at(-0.05, 0, 0.17) + lathe(profile, IRON, 10).roll(74).at(z=0.55)


@piece
def cabin_porthole() -> Shape:
    view = disc(0.33, 0.02, "#a8e0f8", 14) + cutout(arc(0.33, 185, 355, 6), 0.035, "#2a98c8")
    return view.glowing() + ring(0.35, 0.06, BRASS, 14).stretch(z=0.7).tilt(90)


@piece
def cabin_lifebuoy() -> Shape:
    eighths = [[(x, 0, z) for x, z in arc(0.33, 45 * n - 22.5, 45 * n + 23.5, 2)] for n in range(8)]
    return group(tube(path, 0.11, ("#f0582a", WHITE)[n % 2], sides=6) for n, path in enumerate(eighths))


@piece
def signal_flags() -> Shape:
    """Bunting from the middle of the ceiling to its corners."""
    colours = (RED, "#f6c838", "#2a78c0", WHITE)
    flag = cutout([(-0.17, 0), (0, -0.38), (0.17, 0)], 0.01, WHITE)
    line = group(flag.painted(colours[n % 4]).at(0.6 + 0.42 * n) for n in range(7))
    lantern = cylinder(0.14, 0.28, "#ffe9a8", sides=8).glowing() + cone(0.16, 0.22, IRON, 8).at(z=0.28)
    lantern += cylinder(0.15, 0.05, IRON, sides=8).at(z=-0.04) + box(0.025, 0.025, 0.3, IRON).at(0.14).around(4)
    return (line + box(3.4, 0.02, 0.02, ROPE).at(1.7)).turn(45).around(4) + lantern.at(z=-0.48)


@piece
def anchor_mat(navy: str = "#24406e") -> Shape:
    arms = slab([*arc(0.3, 10, 170, 8, (0, 0.6)), *arc(0.24, 170, 10, 8, (0, 0.57))], 0.02, WHITE)
    anchor = arms + box(0.08, 0.6, 0.02, WHITE).at(y=0.55) + box(0.3, 0.06, 0.02, WHITE).at(y=0.4)
    anchor += cylinder(0.075, 0.02, WHITE).at(y=0.24)
    return cylinder(1.2, 0.006, RED) + cylinder(1.12, 0.01, WHITE) + cylinder(1.04, 0.014, navy) + anchor.around(4)
