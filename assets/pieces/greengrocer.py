"""The greengrocer's shop."""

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
    hull,
    lathe,
    piece,
    ring,
    slab,
    tube,
)

WOOD = "#c8965a"
ORANGE = "#f5821e"
GREEN = "#2e8038"
RED = "#dc3428"
YELLOW = "#ffd52e"
WHITE = "#fbf6e8"
STEEL = "#d4dae0"


def _produce_tray(colour: str) -> Shape:
    return box(0.46, 0.4, 0.1, WOOD, 0) + ball(0.1, colour, 6).row(2, x=0.2).row(2, y=0.18).at(z=0.15)


@piece
def awning_stall() -> Shape:
    trays = group(
        _produce_tray(colour).at(0.48 * (step % 3 - 1), 0.41 * (step // 3) - 0.2)
        for step, colour in enumerate((RED, YELLOW, "#6c3488", ORANGE, WHITE, RED))
    )
    base = cutout([(-0.33, 0), (0.33, 0), (0.33, 1.15), (-0.33, 0.68)], 1.44, "#8a5a30").turn(90)
    strip = hull(
        [(x, y, z) for x in (-0.1, 0.1) for y, z in ((-0.45, 2.05), (-0.45, 2.1), (0.36, 2.55), (0.36, 2.5))], RED
    )
    strip += cutout([*arc(0.1, 180, 360, 4), (0.1, 0.1), (-0.1, 0.1)], 0.02, RED).at(0, -0.45, 2.0)
    awning = (strip.at(-0.1) + strip.painted(WHITE).at(0.1)).row(4, x=0.4)
    posts = box(0.06, 0.06, 2.48, WOOD).at(0.75, 0.3) + box(0.06, 0.06, 2.14, WOOD).at(0.75, -0.3)
    return base + trays.tilt(35).at(z=0.92) + awning + posts.paired()


def _pumpkin(radius: float, colour: str) -> Shape:
    lobes = ellipsoid(0.55, 0.45, 0.75, colour, 8).at(0.45, 0, 0.75).around(7)
    return (lobes + tube([(0, 0, 1.2), (0, 0, 1.65), (0.2, 0, 1.85)], 0.14, GREEN, end=0.08, sides=5)).scale(radius)


@piece
def prize_pumpkins() -> Shape:
    crate = box(0.85, 0.8, 0.6, "#8a5a30", 0) + box(0.88, 0.83, 0.15, WOOD, 0).row(3, z=0.22).at(z=0.235)
    return (
        crate
        + _pumpkin(0.56, ORANGE).at(z=0.58)
        + _pumpkin(0.3, "#f8a82c").at(0.72, -0.2)
        + _pumpkin(0.24, "#e8641c").at(-0.68, -0.25)
    )


@piece
def giant_carrot() -> Shape:
    root = lathe([(0.05, 0.1), (0.2, 0.8), (0.32, 1.5), (0.3, 1.72), (0.12, 1.83)], ORANGE, 12)
    creases = group(
        tube([(x, y, z) for x, y in arc(radius, start, start + 90, 3)], 0.016, "#b8500c")
        for radius, z, start in ((0.16, 0.62, 200), (0.225, 0.95, 255), (0.275, 1.25, 195), (0.315, 1.52, 250))
    )
    frond = cutout(
        [(0, 0), (0.13, 0.35), (0.07, 0.38), (0.14, 0.6), (0, 0.9), (-0.14, 0.6), (-0.07, 0.38), (-0.13, 0.35)],
        0.04,
        "#1c6430",
    )
    fronds = group(frond.roll(angle).at(y=angle / 900) for angle in (-36, -12, 12, 36)).at(z=1.78)
    return cylinder(0.3, 0.26, "#8a5a30", top=0.36) + root + creases + fronds


@piece
def banana_bunch() -> Shape:
    path = curve([(0, 0, 0), (0.06, 0, -0.3), (0.26, 0, -0.6), (0.58, 0, -0.72)], 6)
    banana = tube(path[1:4], 0.06, YELLOW, end=0.085, sides=5) + tube(path[3:], 0.085, YELLOW, end=0.04, sides=5)
    banana += tube(path[:2], 0.03, "#a8a030", end=0.06, sides=5) + ball(0.04, "#4a3420", 6).at(*path[-1])
    return group(banana.roll(angle) for angle in (-24, 0, 24, 48)) + disc(0.07, 0.18, "#4a3420")


@piece
def watermelon_slice() -> Shape:
    layers = ((0.66, 0.16, "#1c6430"), (0.6, 0.175, "#e8f4c8"), (0.54, 0.19, "#f4404c"))
    flesh = group(cutout(arc(r, 180, 360, 12), depth, colour).at(z=(0.66 - r) / 10) for r, depth, colour in layers)
    seed = cutout([(0, -0.26), (0.03, -0.35), (0, -0.38), (-0.03, -0.35)], 0.21, "#28201c")
    return flesh + group(seed.roll(angle) for angle in range(-66, 67, 22))


@piece
def watermelon_stand() -> Shape:
    stripe = hull([(x, y, z) for r, z in arc(0.22, -90, 90, 6) for x, y in arc(r, 0, 30, 1)], "#1c6430")
    melon = (stripe + stripe.painted("#74b84c").turn(30)).around(6).stretch(z=1.35).roll(90)
    bench = box(1.35, 0.45, 0.07, WOOD).at(z=0.75) + box(0.07, 0.07, 0.75, WOOD, 0).corners(0.63, 0.18)
    return bench + melon.row(2, x=0.6).at(0, -0.1, 0.22) + watermelon_slice().roll(-12).at(z=1.47)


@piece
def shopping_trolley() -> Shape:
    def hoop(z: float, front: float) -> Shape:
        corners = [(-0.4, -0.26), (front, -0.22), (front, 0.22), (-0.4, 0.26), (-0.4, -0.26)]
        return group(tube([(*corners[n], z), (*corners[n + 1], z)], 0.018, STEEL, sides=4) for n in range(4))

    bars = group(
        tube([(x, 0.24, 0.5), (1.15 * x + 0.05, 0.24, 1.0)], 0.014, STEEL, sides=3) for x in (-0.2, 0, 0.2, 0.38)
    )
    side = bars + tube(
        [(0.42, 0.22, 0.16), (-0.4, 0.26, 0.16), (-0.4, 0.26, 1.0), (-0.56, 0.26, 1.14)], 0.025, RED, sides=5
    )
    side += disc(0.08, 0.05, "#28282c", 8).row(2, x=0.76).at(0, 0.24, 0.08)
    basket = hoop(0.5, 0.38) + hoop(0.67, 0.42) + hoop(0.84, 0.46) + hoop(1.0, 0.5).painted(RED)
    shopping = box(0.5, 0.44, 0.55, "#a06c38", 0).at(z=0.5) + cone(0.08, 0.4, ORANGE).roll(195).at(0.18, 0, 1.3)
    shopping += ball(0.16, "#6c3488", 8).at(-0.1, 0, 1.12)
    return side + side.stretch(y=-1) + basket + shopping + disc(0.035, 0.58, RED).at(-0.56, 0, 1.14)


@piece
def giant_cherries() -> Shape:
    cherry = ellipsoid(0.2, 0.1, 0.19, "#c81c30", 10).at(0.23) + tube(
        [(0.23, 0, 0.15), (0.15, 0, 0.45), (0, 0, 0.68)], 0.022, "#4a3420"
    )
    return cherry.paired() + ellipsoid(0.2, 0.03, 0.08, "#1c6430", 8).roll(-15).at(0.19, 0, 0.72)


@piece
def onion_strings() -> Shape:
    onion = lathe([(0.03, 0), (0.11, 0.06), (0.1, 0.14), (0.015, 0.24)], "#f4c468", 8)
    string = onion + onion.painted("#9c3060").at(z=0.2) + cylinder(0.012, 0.3, WOOD, sides=4).at(z=0.4)
    return string.at(0.3, 0.12).around(4) + ring(0.32, 0.03, GREEN, 12).at(z=0.7)


@piece
def orange_slice_rug() -> Shape:
    segment = slab([(0.12, 0), *arc(0.94, -19, 19, 4)], 0.016, "#ffa028").around(8)
    return cylinder(1.12, 0.006, ORANGE) + cylinder(1.02, 0.01, "#fff0c8") + segment
