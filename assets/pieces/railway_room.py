"""The railway room."""

from waymaze.assets.baking.kit import Shape, ball, box, cone, cutout, cylinder, disc, group, lathe, piece, tube

RED = "#d23a2c"
WHITE = "#f8f4ea"
SOOT = "#34353a"
BRASS = "#e0b040"
STEEL = "#b8bec4"


@piece
def steam_engine(paint: str = RED) -> Shape:
    """Side on, with its funnel to the left."""
    boiler = cylinder(0.27, 1.0, paint, sides=12) + cylinder(0.285, 0.22, SOOT, sides=12).at(z=0.9)
    boiler += cylinder(0.28, 0.04, BRASS, sides=12).row(2, z=0.4).at(z=0.42)
    funnel = lathe([(0.09, 0), (0.1, 0.3), (0.19, 0.45), (0.16, 0.54)], SOOT, 10).at(-0.68, 0, 1.05)
    dome = lathe([(0.12, 0), (0.12, 0.14), (0.06, 0.22)], BRASS, 8).at(-0.2, 0, 1.05)
    cab = box(0.58, 0.6, 0.98, paint).at(z=0.5) + box(0.74, 0.66, 0.07, SOOT).at(z=1.47)
    cab += box(0.36, 0.62, 0.32, "#ffe6a0", 0).at(z=1.05).glowing()
    spokes = box(0.035, 0.5, 0.06, paint).around(3).tilt(90)
    wheel = disc(0.28, 0.05, STEEL, 14) + disc(0.235, 0.07, SOOT, 14) + spokes
    wheels = wheel.row(3, x=0.57).at(z=0.28) + box(1.2, 0.03, 0.05, BRASS).at(0, -0.07, 0.16)
    plough = cutout([(-1.02, 0.06), (-0.8, 0.06), (-0.8, 0.48)], 0.56, paint)
    frame = box(1.7, 0.56, 0.34, SOOT, 0).at(z=0.22) + plough + wheels.at(y=-0.3) + wheels.at(y=0.3)
    steam = group(ball(0.12 + 0.05 * n, WHITE, 8).at(0.24 * n - 0.66, 0, 1.68 + 0.17 * n**0.8) for n in range(4))
    return (frame + boiler.roll(-90).at(0.25, 0, 0.82) + funnel + dome + cab.at(0.53) + steam).stretch(y=0.85)


@piece
def semaphore_signal() -> Shape:
    def arm(colour: str, stripe: str, light: str) -> Shape:
        blade = box(0.85, 0.03, 0.22, colour).at(-0.36) + box(0.12, 0.045, 0.225, stripe).at(-0.6)
        return blade.at(z=-0.11) + disc(0.16, 0.05, SOOT).at(0.2) + disc(0.105, 0.07, light).at(0.2).glowing()

    post = box(0.14, 0.14, 2.5, WHITE, 0) + box(0.24, 0.24, 0.6, SOOT) + cone(0.11, 0.25, RED, 4).at(z=2.5)
    return (
        post + arm(RED, WHITE, "#ff5038").roll(28).at(0, -0.09, 2.2) + arm("#f4c020", SOOT, "#50e890").at(0, -0.09, 1.6)
    )


@piece
def luggage_stack() -> Shape:
    stack, level = Shape(), 0.0
    for n, colour in enumerate(("#a8642f", "#2f6ea8", "#e0a83a", "#b83c48")):
        width, height = 1.15 - 0.16 * n, 0.44 - 0.04 * n
        handle = tube([(-0.12, 0, 0), (-0.09, -0.06, -0.06), (0.09, -0.06, -0.06), (0.12, 0, 0)], 0.022, SOOT)
        case = box(width, 0.5, height, colour, 0.04) + handle.at(0, -0.25, 0.6 * height)
        case += box(0.07, 0.52, height + 0.01, "#f0dcb0", 0).row(2, x=0.6 * width)
        stack += case.turn(7 * (-1) ** n).at(z=level)
        level += height
    return stack + cylinder(0.2, 0.22, WHITE).at(z=level) + cylinder(0.215, 0.06, RED).at(z=level + 0.19)


@piece
def station_bench(wood: str = "#d9963f") -> Shape:
    end = [(-0.25, 0), (-0.17, 0), (-0.1, 0.34), (0.12, 0.34), (0.2, 0), (0.28, 0), (0.2, 0.4), (0.28, 1), (0.2, 1)]
    frame = cutout([*end, (0.13, 0.44), (-0.22, 0.44)], 0.07, RED).turn(90).at(0.62)
    frame += tube([(0.66, 0.18, 0.7), (0.66, -0.2, 0.68), (0.66, -0.2, 0.42)], 0.03, RED, sides=5)
    back = box(1.45, 0.03, 0.13, wood).row(3, y=0.022, z=0.17).at(0, 0.15, 0.72)
    return frame.paired() + back + box(1.45, 0.12, 0.05, wood).row(3, y=0.14).at(0, -0.07, 0.44)


@piece
def crossing_barrier() -> Shape:
    boom = group(box(0.27, 0.06, 0.16, (RED, WHITE)[n % 2], 0).at(0.27 * n) for n in range(7))
    cross = box(1.0, 0.03, 0.18, RED).at(z=-0.09) + box(0.92, 0.05, 0.1, WHITE).at(z=-0.05)
    lamp = disc(0.16, 0.06, SOOT) + disc(0.1, 0.09, "#ff5038").glowing()
    sign = (cross.roll(38) + cross.roll(-38)).at(0, -0.06, 2.1) + lamp.row(2, x=0.38).at(0, -0.06, 1.5)
    post = box(0.32, 0.26, 0.9, "#f4c020") + cylinder(0.05, 2.2, STEEL)
    return (post + sign).at(-0.5) + boom.roll(-30).at(-0.5, -0.16, 0.62)


@piece
def station_clock() -> Shape:
    marks = box(0.035, 0.08, 0.07, SOOT).at(y=0.28).around(12)
    hands = box(0.04, 0.28, 0.08, SOOT).at(y=0.11).turn(-60) + box(0.05, 0.2, 0.08, SOOT).at(y=0.07).turn(50)
    return (cylinder(0.42, 0.05, SOOT) + cylinder(0.35, 0.06, WHITE).glowing() + marks + hands).tilt(90)


@piece
def track_crossing() -> Shape:
    """Two lines of track, laid from door to door."""
    sleepers = box(1.15, 0.17, 0.01, "#a87848").row(5, y=0.42).at(y=1.65)
    return (sleepers + box(0.08, 5.3, 0.02, "#e0e4e8").at(0.36)).around(4)


@piece
def platform_lamps() -> Shape:
    lamp = tube([(0, 0, 0.4), (0.4, 0, 0.36), (0.4, 0, 0.2)], 0.02, SOOT) + cone(0.17, 0.1, RED).at(0.4, 0, 0.17)
    lamp += ball(0.11, "#fff0c0", 8).at(0.4, 0, 0.11).glowing()
    return lamp.turn(45).around(4) + cylinder(0.04, 0.25, SOOT).at(z=0.35)
