"""The cinema."""

import math

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    hull,
    lathe,
    piece,
    ring,
    tube,
)
from waymaze.assets.pieces.common import BRASS, LAMPLIGHT

BLACK = "#2c2a30"
SILVER = "#b4bac4"
WHITE = "#f8f4e8"
RED = "#e83030"
POPCORN = "#ffe690"


@piece
def cinema_seats() -> Shape:
    """Two tiers."""
    seat = box(0.42, 0.12, 0.62, RED, 0.05).at(0, 0.17, 0.34) + box(0.42, 0.38, 0.13, RED, 0.04).at(0, -0.04, 0.3)
    seat += box(0.26, 0.135, 0.13, WHITE, 0).at(0, 0.17, 0.835)
    arm = box(0.05, 0.42, 0.55, BLACK) + box(0.07, 0.44, 0.04, BRASS).at(z=0.55)
    back = box(1.52, 0.5, 0.55, BLACK) + (seat.row(3, x=0.48) + arm.row(4, x=0.48)).at(z=0.55)
    return back + (seat.row(3, x=0.48) + arm.row(4, x=0.48)).at(y=-0.5)


@piece
def film_reel(radius: float = 0.36) -> Shape:
    holes = cylinder(0.22, 0.16, BLACK, sides=8).at(0.56, 0, -0.08).around(5)
    return (cylinder(1, 0.12, SILVER, sides=18).at(z=-0.06) + holes).tilt(90).scale(radius)


@piece
def reel_projector(enamel: str = "#4c8c98") -> Shape:
    legs = tube([(0, 0.48, 0.02), (0, 0.05, 1.1)], 0.035, "#d8a868").around(3)
    body = box(0.8, 0.34, 0.5, enamel, 0.04) + disc(0.09, 0.38, BRASS).at(0.2, 0, 0.25)
    body += box(0.26, 0.36, 0.035, BLACK).row(3, z=0.08).at(-0.15, 0, 0.23)
    lens = lathe([(0.09, 0), (0.09, 0.16), (0.17, 0.34)], BRASS) + cylinder(0.15, 0.02, LAMPLIGHT).at(z=0.335).glowing()
    reels = (film_reel().at(0.37, -0.03, 0.9) + tube([(0.2, 0.03, 0.45), (0.37, 0.03, 0.9)], 0.03, BLACK)).paired()
    return legs + (body + lens.roll(-90).at(-0.4, 0, 0.25) + reels).at(z=1.08)


def _popcorn_heap(radius: float) -> Shape:
    kernel = ball(radius * 0.27, POPCORN, 5).faceted()
    return group(
        kernel.painted((POPCORN, WHITE)[n % 2])
        .at(radius * 0.85 * math.sqrt(n / 15), 0, radius * 0.6 * (1 - n / 15))
        .turn(137.5 * n)
        for n in range(16)
    )


@piece
def popcorn_cart() -> Shape:
    stripes = group(box(0.13, 0.56, 0.6, (RED, WHITE)[n % 2], 0).at(0.13 * (n - 3), 0, 0.4) for n in range(7))
    wheel = ring(0.3, 0.03, BRASS, 12) + box(0.025, 0.3, 0.025, BRASS).at(y=0.15).around(6)
    chassis = wheel.tilt(90).row(2, y=0.64).at(-0.18, 0, 0.33) + box(0.05, 0.05, 0.4, BRASS).row(2, y=0.46).at(0.38)
    case = box(0.045, 0.045, 0.8, BRASS).corners(0.43, 0.26) + box(0.84, 0.02, 0.8, "#ffb848").at(y=0.26).glowing()
    corn = (
        _popcorn_heap(0.4).stretch(y=0.62).at(z=0.1).glowing()
        + cylinder(0.15, 0.18, SILVER).at(z=0.52)
        + cylinder(0.02, 0.12, SILVER).at(z=0.69)
    )
    awning = group(
        cutout([(-0.36, 0), (0.36, 0), (0.36, 0.1), (0, 0.36), (-0.36, 0.1)], 0.15, (WHITE, RED)[n % 2])
        .turn(90)
        .at(0.15 * (n - 3))
        for n in range(7)
    )
    return stripes + chassis + (case + corn).at(z=1) + awning.at(z=1.8)


@piece
def popcorn_tub() -> Shape:
    stave = hull(
        [
            (0, 0, 0),
            (0, 0, 0.7),
            *[(x * r, y * r, z) for x, y in arc(1, 0, 30, 1) for r, z in ((0.19, 0), (0.28, 0.7))],
        ],
        RED,
    )
    return (stave + stave.painted(WHITE).turn(30)).around(6) + _popcorn_heap(0.3).at(z=0.72)


@piece
def cinema_screen() -> Shape:
    """Showing a western, between curtains."""
    land = box(1.5, 0.02, 0.25, "#e0a050").at(z=0) + disc(0.24, 0.01, "#ff7040").at(0.3, 0, 0.36)
    cactus = tube([(0, 0, 0.15), (0, 0, 0.85)], 0.06, "#2c5c3c") + tube(
        [(-0.2, 0, 0.72), (-0.18, 0, 0.48), (0.18, 0, 0.42), (0.2, 0, 0.64)], 0.045, "#2c5c3c"
    )
    film = (box(1.5, 0.01, 1.1, "#fff4d4").at(y=0.008) + land + cactus.stretch(y=0.3).at(-0.3, -0.01)).glowing()
    curtain = cylinder(0.055, 2.4, "#e0a830", sides=6).row(2, x=0.09).at(0.84, -0.04).paired()
    skirt = cylinder(0.07, 1.0, "#a8283c", sides=6).stretch(y=0.5).row(12, x=0.125)
    pelmet = box(1.9, 0.16, 0.2, "#e0a830").at(0, -0.04, 2.35)
    return box(1.7, 0.04, 2.35, BLACK).at(y=0.035) + skirt + film.at(z=1.12) + curtain + pelmet


@piece
def wall_clapperboard() -> Shape:
    stripe = cutout([(0, 0.005), (0.13, 0.005), (0.23, 0.175), (0.1, 0.175)], 0.09, WHITE)
    stick = box(1.2, 0.07, 0.18, BLACK, 0) + stripe.row(4, x=0.28).at(-0.11)
    rules = box(1.04, 0.08, 0.025, WHITE).row(2, z=0.24).at(z=0.38) + box(0.025, 0.08, 0.24, WHITE).row(2, x=0.36).at(
        z=0.27
    )
    return box(1.2, 0.06, 0.72, BLACK) + rules + stick.at(z=0.72) + stick.mirror().at(0.6).roll(-22).at(-0.6, 0, 0.9)


@piece
def film_strip() -> Shape:
    frames = group(
        box(0.3, 0.03, 0.26, shade).at(0.36 * (n - 1), 0, 0.12)
        for n, shade in enumerate(("#80d0f0", "#ffd060", "#90e0a0"))
    )
    sprockets = box(0.06, 0.03, 0.05, WHITE).row(8, x=0.135).row(2, z=0.38).at(z=0.225)
    return (box(1.14, 0.02, 0.5, BLACK) + (frames + sprockets).glowing()).roll(-12)


@piece
def marquee_lights() -> Shape:
    tiers = (
        cylinder(0.85, 0.12, darker(BRASS, 0.3), sides=16).at(z=0.14)
        + cylinder(0.5, 0.14, LAMPLIGHT, top=0.58, sides=16).glowing()
    )
    return tiers + ball(0.06, "#fffbe8", 6).at(0.74, 0, 0.12).around(12).glowing()


@piece
def reel_carpet() -> Shape:
    reel = cylinder(0.72, 0.015, BLACK, sides=48) + cylinder(0.66, 0.02, SILVER, sides=48)
    holes = cylinder(0.125, 0.025, BLACK, sides=16).at(0.44).around(8) + cylinder(0.08, 0.025, BLACK, sides=16)
    strip = box(0.36, 0.22, 0.015, WHITE).row(4, x=0.42) + box(0.06, 0.05, 0.015, WHITE).row(13, x=0.13).row(2, y=0.34)
    return box(2.6, 2.6, 0.005, BLACK) + box(1.68, 1.68, 0.01, POPCORN) + reel + holes + strip.at(y=1.07).around(4)
