"""The sewing room."""

from waymaze.assets.baking.kit import (
    Shape,
    ball,
    box,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    lathe,
    piece,
    ring,
    tube,
)

IRON = "#2c2c34"
BEECH = "#dcb070"
WALNUT = "#7a4a2a"
STEEL = "#d0d6dc"
CREAM = "#f8f0dc"
THREADS = ("#1f9aa0", "#f7c832", "#7a48a8", "#58b050", "#2f5cb0", "#d8306c")


@piece
def dress_form(gown: str = "#1f9aa0") -> Shape:
    stand = tube([(0, 0.3, 0.02), (0, 0, 0.22)], 0.028, WALNUT, sides=5).around(3) + cylinder(0.03, 1.7, WALNUT).at(
        z=0.15
    )
    skirt = lathe([(0.46, 0.42), (0.36, 0.8), (0.14, 1.17)], gown, 14).faceted()
    skirt += cylinder(0.48, 0.09, CREAM, top=0.455, sides=14).at(z=0.38)
    bodice = lathe([(0.14, 1.15), (0.23, 1.42), (0.23, 1.5)], gown, 12) + cylinder(0.175, 0.08, THREADS[1]).at(z=1.13)
    shoulders = lathe([(0.22, 1.5), (0.26, 1.62), (0.08, 1.7), (0.065, 1.8)], CREAM, 12)
    tape = box(0.04, 0.015, 0.55, THREADS[1]).at(0.09, -0.2, 1.12).paired()
    return stand + (skirt + bodice + shoulders).stretch(y=0.8) + tape + ball(0.05, WALNUT).at(z=1.87)


@piece
def treadle_sewing_machine(cloth: str = "#f7c832") -> Shape:
    side = tube([(0, -0.2, 0), (0, 0.18, 0.76)], 0.025, IRON, sides=4) + tube(
        [(0, 0.2, 0), (0, -0.18, 0.76)], 0.025, IRON, sides=4
    )
    treadle = box(1.06, 0.04, 0.04, IRON).at(z=0.36) + box(0.4, 0.3, 0.03, IRON).tilt(20).at(z=0.06)
    desk = box(1.3, 0.5, 0.06, BEECH).at(z=0.75) + box(0.24, 0.44, 0.18, WALNUT, 0).at(0.5, 0, 0.57).paired()
    arm = [
        (0.16, 0),
        (0.38, 0),
        (0.36, 0.46),
        (0.28, 0.52),
        (-0.24, 0.5),
        (-0.26, 0.56),
        (-0.4, 0.56),
        (-0.4, 0.2),
        (-0.26, 0.2),
        (-0.24, 0.34),
        (0.1, 0.34),
        (0.17, 0.27),
    ]
    head = cutout(arm, 0.16, IRON) + box(0.9, 0.28, 0.04, IRON) + box(0.025, 0.025, 0.2, STEEL).at(-0.33, 0, 0.03)
    head += box(0.42, 0.17, 0.04, "#e8bc50").at(-0.02, 0, 0.4) + disc(0.055, 0.17, "#e8bc50").at(0.27, 0, 0.16)
    head += disc(0.16, 0.06, STEEL).turn(90).at(0.41, 0, 0.36) + _spool(THREADS[5]).scale(0.16).at(0.15, 0, 0.51)
    fabric = box(0.42, 0.42, 0.02, cloth).at(-0.25, -0.06, 0.85) + box(0.42, 0.02, 0.45, cloth).at(-0.25, -0.27, 0.41)
    return side.at(0.52).paired() + treadle + _wheel(0.24, IRON, 2).at(0.22, 0, 0.38) + desk + head.at(z=0.81) + fabric


@piece
def spinning_wheel(wood: str = WALNUT) -> Shape:
    legs = group(tube([(x * 1.3, y, 0), (x, 0, 0.48)], 0.03, wood, sides=5) for x in (-0.42, 0.35) for y in (-0.2, 0.2))
    posts = box(0.05, 0.04, 0.6, wood).row(2, y=0.12).at(0.2, 0, 0.5) + box(0.05, 0.05, 1.0, wood).at(-0.48, 0, 0.5)
    wheel = _wheel(0.48, wood, 5) + disc(0.08, 0.18, BEECH)
    wool = ellipsoid(0.12, 0.12, 0.25, CREAM, 8).at(-0.48, 0, 1.55) + _spool(THREADS[0]).scale(0.24).roll(90).at(
        -0.6, 0, 0.98
    )
    yarn = tube([(-0.48, 0, 1.05), (0.05, 0, 1.52)], 0.012, CREAM, sides=3)
    return legs + box(1.1, 0.22, 0.07, wood).at(z=0.46) + posts + wheel.at(0.2, 0, 1.05) + wool + yarn


@piece
def fabric_bolts() -> Shape:
    bolts = Shape()
    for step, colour in enumerate(THREADS[:5]):
        height = 1.5 + 0.16 * (step * 2 % 3)
        bands = cylinder(0.108, 0.05, CREAM, sides=8).row(2, z=0.3).at(z=height - 0.4) if step % 2 == 0 else Shape()
        bolt = cylinder(0.1, height, colour, sides=8) + cylinder(0.035, height + 0.09, BEECH, sides=4) + bands
        bolts += bolt.roll(2.5 * (step - 2)).at(0.19 * (step - 2), 0, 0.04)
    return bolts + box(1.08, 0.3, 0.45, BEECH)


@piece
def giant_spools() -> Shape:
    needle = tube([(0, 0, 0), (0.12, 0, 0.5)], 0.012, STEEL, end=0.028) + ring(0.04, 0.016, STEEL).tilt(90).stretch(
        z=2
    ).at(0.13, 0, 0.56)
    pile = _spool(THREADS[4]).scale(0.75).at(-0.31) + _spool(THREADS[1]).scale(0.75).at(0.31)
    return pile + _spool(THREADS[3]).scale(0.7).at(z=0.75) + needle.at(z=1.44)


@piece
def thread_rack() -> Shape:
    reels = group(
        cylinder(0.06, 0.2, THREADS[(step + 2 * row) % 6], 0.035, 6).at(0.18 * (step - 2), 0, 0.3 * row + 0.03)
        for row in range(3)
        for step in range(5)
    )
    return reels + box(0.95, 0.12, 0.03, WALNUT).row(3, z=0.3).at(z=0.3) + box(0.95, 0.02, 0.92, CREAM).at(y=0.07)


@piece
def giant_button(colour: str = "#2f5cb0") -> Shape:
    holes = group(disc(0.045, 0.07, CREAM, 8).at(x, 0, z) for x in (-0.08, 0.08) for z in (-0.08, 0.08))
    return disc(0.32, 0.05, colour) + ring(0.3, 0.04, colour, 14).tilt(90) + holes


@piece
def patchwork_quilt() -> Shape:
    patch = box(0.2, 0.03, 0.2, CREAM).at(z=-0.1).roll(45)
    patches = group(
        patch.painted(THREADS[(x + 2 * z) % 6]).at(0.29 * x - 0.435, 0, 0.2 + 0.29 * z)
        for x in range(4)
        for z in range(3)
    )
    return box(1.26, 0.02, 0.98, CREAM) + patches + box(1.4, 0.04, 0.04, WALNUT).at(z=0.97)


@piece
def pincushion(cloth: str = "#f7c832") -> Shape:
    pins = group(
        (cylinder(0.012, 0.5, STEEL, sides=3) + ball(0.05, colour, 6).at(z=0.5)).tilt(28).turn(90 * step + 20).at(z=0.2)
        for step, colour in enumerate((*THREADS[:2], THREADS[3], THREADS[5]))
    )
    return ellipsoid(0.33, 0.33, 0.22, cloth, 12).at(z=0.22) + pins


@piece
def button_rug(colour: str = "#f2c23e") -> Shape:
    rims = cylinder(1.0, 0.008, colour) + cylinder(0.84, 0.012, darker(colour)) + cylinder(0.78, 0.016, colour)
    stitches = box(0.07, 0.75, 0.028, CREAM).turn(45).paired()
    return rims + cylinder(0.13, 0.022, IRON).corners(0.26, 0.26) + stitches


@piece
def spool_lamp() -> Shape:
    ends = cylinder(0.26, 0.04, BEECH).row(2, z=0.4).at(z=0.2)
    thread = cylinder(0.19, 0.37, "#8ee4dc").at(z=0.035) + cylinder(0.1, 0.01, "#fff6d8").at(z=-0.01)
    return ends + thread.glowing() + cylinder(0.012, 0.2, IRON).at(z=0.43)


def _spool(thread: str) -> Shape:
    """One metre tall."""
    ends = cylinder(0.4, 0.1, BEECH, sides=10).row(2, z=0.9).at(z=0.45)
    return ends + cylinder(0.31, 0.8, thread, sides=10).at(z=0.1)


def _wheel(radius: float, colour: str, bars: int) -> Shape:
    spokes = group(box(2 * radius, 0.03, 0.03, colour).at(z=-0.015).turn(180 * bar / bars) for bar in range(bars))
    return (ring(radius, 0.035, colour, 16) + spokes).tilt(90)
