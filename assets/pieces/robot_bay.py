"""The robot bay."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cutout,
    cylinder,
    disc,
    ellipsoid,
    group,
    piece,
    ring,
    slab,
    tube,
)

DARK = "#343c48"
STEEL = "#b8c4d0"
ORANGE = "#ff8418"
RED = "#dc3c30"
YELLOW = "#ffc820"
GLOW = "#50f4e4"
WHITE = "#f4f6f8"


@piece
def big_robot(paint: str = RED) -> Shape:
    leg = box(0.3, 0.44, 0.16, paint).at(0.22, -0.04) + cylinder(0.11, 0.75, DARK, sides=8).at(0.22)
    leg += box(0.26, 0.26, 0.2, paint).at(0.22, 0, 0.38)
    claw = tube([(x, 0, z) for x, z in arc(0.11, 130, 410, 6)], 0.035, YELLOW, sides=4)
    raised = tube([(0.45, 0, 1.48), (0.72, -0.1, 1.45), (0.74, -0.15, 1.82)], 0.07, DARK) + claw.at(0.74, -0.15, 1.92)
    lowered = tube([(-0.45, 0, 1.48), (-0.68, -0.05, 1.2), (-0.66, -0.15, 0.92)], 0.07, DARK)
    lowered += claw.roll(180).at(-0.66, -0.15, 0.82)
    chest = box(0.86, 0.54, 0.88, paint, 0.06).at(z=0.75) + box(0.58, 0.02, 0.56, DARK).at(0, -0.275, 0.92)
    lights = box(0.44, 0.02, 0.2, GLOW).at(z=1.22) + disc(0.055, 0.02, YELLOW).row(3, x=0.16).at(z=1.06)
    eyes = (disc(0.11, 0.03, DARK) + disc(0.08, 0.05, YELLOW).glowing()).at(0.15, -0.23, 0.31).paired()
    head = box(0.62, 0.46, 0.5, paint, 0.05) + eyes + box(0.06, 0.02, 0.09, WHITE).row(4, x=0.08).at(0, -0.235, 0.07)
    head += disc(0.09, 0.76, DARK).turn(90).at(z=0.26) + cylinder(0.02, 0.95, DARK).at(z=-0.2)
    head += cylinder(0.12, 0.12, DARK).at(z=-0.1) + ball(0.07, GLOW, 8).at(z=0.78).glowing()
    body = (leg + ball(0.14, YELLOW, 8).at(0.48, 0, 1.48)).paired() + chest + lights.at(y=-0.29).glowing()
    return body + raised + lowered + head.at(z=1.7)


@piece
def robot_arm() -> Shape:
    joints = [(0, 0, 0.55), (-0.42, 0, 1.45), (0.2, 0, 2.15), (0.62, 0, 1.75)]
    links = group(tube(joints[n : n + 2], 0.17 - 0.035 * n, ORANGE, end=0.13 - 0.03 * n) for n in range(3))
    hub = disc(0.2, 0.36, DARK, 12) + disc(0.1, 0.4, WHITE, 8)
    hubs = group(hub.scale(1.1 - 0.17 * n).at(*joint) for n, joint in enumerate(joints))
    finger = tube([(0, 0, 0), (0.2, 0, -0.2), (0.14, 0, -0.44)], 0.04, DARK, sides=4)
    load = box(0.24, 0.24, 0.24, GLOW, 0).at(z=-0.58).glowing()
    base = cylinder(0.46, 0.12, YELLOW) + cylinder(0.34, 0.35, ORANGE, top=0.24).at(z=0.12)
    return base + links + hubs + (finger.paired() + load).at(*joints[-1])


@piece
def robot_console() -> Shape:
    desk = cutout([(-0.2, 0), (0.3, 0), (0.3, 1.1), (0.1, 1.1), (-0.3, 0.8)], 1.45, "#2c64b0").turn(90)
    keys = group(
        box(0.12, 0.09, 0.03, colour).row(7, x=0.19).at(y=y) for y, colour in ((-0.14, RED), (0, YELLOW), (0.14, GLOW))
    )
    screen = box(0.7, 0.1, 0.52, DARK) + box(0.62, 0.02, 0.44, "#0c4450").at(0, -0.05, 0.04).glowing()
    trace = tube(
        [(0.09 * n - 0.27, 0, z) for n, z in enumerate((0.25, 0.25, 0.42, 0.1, 0.32, 0.25, 0.25))], 0.018, GLOW
    )
    bars = group(box(0.09, 0.02, z, YELLOW).at(0.13 * n - 0.2, 0, 0.08) for n, z in enumerate((0.14, 0.3, 0.2, 0.35)))
    face = disc(0.06, 0.02, GLOW).at(0.13, 0, 0.34).paired() + box(0.34, 0.02, 0.05, GLOW).at(z=0.13)
    charts = group(
        (screen + picture.at(y=-0.065).glowing()).scale(size).at(x, 0.2, z)
        for picture, size, x, z in ((trace, 1, -0.36, 1.1), (bars, 1, 0.36, 1.1), (face, 1.5, 0, 1.62))
    )
    return desk + keys.glowing().tilt(37).at(0, -0.1, 0.95) + charts


def _gear(radius: float, teeth: int, colour: str) -> Shape:
    tooth = ((radius - 0.1, -0.3), (radius, -0.17), (radius, 0.17), (radius - 0.1, 0.3))
    outline = [arc(r, 360 * (n + share) / teeth, 0, 1)[0] for n in range(teeth) for r, share in tooth]
    return cutout(outline, 0.05, colour) + disc(0.3 * radius, 0.08, DARK, 10)


@piece
def wall_gears(first: str = ORANGE, second: str = "#2c64b0") -> Shape:
    return _gear(0.42, 10, first).at(-0.15) + _gear(0.3, 7, second).at(0.25, 0.008, 0.53)


@piece
def robot_rover() -> Shape:
    wheel = disc(0.21, 0.16, DARK, 10) + disc(0.1, 0.18, ORANGE, 8)
    chassis = wheel.row(3, x=0.48).row(2, y=0.62).at(z=0.21) + box(1.15, 0.5, 0.36, YELLOW, 0.05).at(z=0.32)
    panel = box(0.74, 0.6, 0.03, WHITE) + box(0.21, 0.26, 0.04, "#24489c").row(3, x=0.24).row(2, y=0.29).at(z=0.005)
    eye = disc(0.11, 0.3, DARK, 10) + disc(0.07, 0.32, GLOW, 8).glowing()
    mast = cylinder(0.045, 0.8, DARK) + (box(0.52, 0.24, 0.28, YELLOW) + eye.row(2, x=0.26).at(z=0.14)).at(z=0.75)
    aerial = cylinder(0.015, 0.85, DARK) + ball(0.05, RED).at(z=0.85)
    return chassis + panel.tilt(40).at(-0.22, 0, 0.86) + mast.at(0.36, 0, 0.66) + aerial.at(-0.5, 0.22, 0.66)


@piece
def wall_battery() -> Shape:
    cells = box(0.32, 0.08, 0.15, "#60f070", 0).row(4, z=0.2).at(z=0.38).glowing()
    return box(0.46, 0.06, 0.92, DARK) + box(0.18, 0.06, 0.08, DARK).at(z=0.92) + cells


@piece
def docked_drone() -> Shape:
    rotor = tube([(0, 0, 0), (0.5, 0, 0.06)], 0.035, DARK, sides=4) + ring(0.22, 0.03, ORANGE, 10).at(0.5, 0, 0.08)
    rotor += box(0.42, 0.06, 0.02, DARK).turn(50).at(0.5, 0, 0.08)
    body = ellipsoid(0.24, 0.24, 0.13, ORANGE, 10) + ball(0.1, GLOW, 8).at(z=-0.12).glowing()
    return body + rotor.turn(45).around(4) + cylinder(0.02, 0.5, DARK)


@piece
def charging_pad() -> Shape:
    chevrons = slab([*arc(1.1, 0, 15, 2), *arc(0.88, 23, 8, 2)], 0.012, YELLOW).around(12)
    core = cylinder(0.84, 0.014, STEEL) + _gear(0.34, 8, ORANGE).tilt(90).stretch(2, 2, 0.2).at(z=0.016)
    return cylinder(1.14, 0.006, "#20242c") + chevrons + core
