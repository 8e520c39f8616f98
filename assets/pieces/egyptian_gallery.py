"""The Egyptian gallery."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    curve,
    cushion,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    lathe,
    piece,
    ring,
    slab,
    tube,
)

GOLD = "#f0bc38"
LAPIS = "#2448a4"
TURQUOISE = "#30b4ac"
OCHRE = "#b8482c"
BASALT = "#2e2c34"
LIMESTONE = "#f4e4bc"


def _pharaoh_head(skin: str) -> Shape:
    """In a striped headcloth, 0.7 m high."""
    widths = (0.3, 0.37, 0.39, 0.36, 0.32, 0.27, 0.21, 0.11)
    cloth = group(
        cutout(
            [(-widths[n], 0), (widths[n], 0), (widths[n + 1], 0.1), (-widths[n + 1], 0.1)], 0.3, (LAPIS, GOLD)[n % 2]
        ).at(z=0.1 * n)
        for n in range(7)
    )
    eye = ellipsoid(0.055, 0.02, 0.026, BASALT, 6).at(0.075, -0.265, 0.4)
    face = ellipsoid(0.18, 0.14, 0.23, skin, 10).at(0, -0.15, 0.35) + eye.paired()
    face += cone(0.04, 0.12, darker(skin, 0.1), 4).at(0, -0.285, 0.29) + box(0.09, 0.03, 0.02, OCHRE).at(
        0, -0.265, 0.23
    )
    return cloth + face + box(0.07, 0.07, 0.2, LAPIS, 0).at(0, -0.23, -0.04)


@piece
def sarcophagus() -> Shape:
    outline = [(0.3, 0), (0.23, 0.25), (0.34, 0.9), (0.45, 1.4), (0.42, 1.6), (0.2, 1.72)]
    body = lathe(outline, GOLD, 12)
    bands = group(
        cylinder(
            0.245 + 0.17 * (z - 0.25), 0.08, (LAPIS, OCHRE, TURQUOISE)[n % 3], top=0.26 + 0.17 * (z - 0.25), sides=12
        ).at(z=z)
        for n, z in enumerate((0.28, 0.44, 0.6, 0.76, 0.92))
    )
    arm = tube([(0.38, -0.16, 1.12), (0, -0.31, 1.25), (-0.16, -0.3, 1.36)], 0.06, darker(GOLD, 0.15))
    crook = tube([(-0.1, -0.36, 1.2), (-0.34, -0.26, 1.62)], 0.028, LAPIS)
    mummy = (body + bands).stretch(y=0.65) + (arm + crook).paired() + _pharaoh_head(GOLD).at(0, -0.06, 1.55)
    return box(0.9, 0.65, 0.14, BASALT) + mummy.at(z=0.14)


@piece
def sphinx() -> Shape:
    """Lying with its paws to the right, with its face turned to the front."""
    hide = "#c88040"
    body = cushion(1.0, 0.48, 0.48, hide, 0.18).at(0.15) + cushion(0.45, 0.5, 0.75, hide, 0.16).at(-0.22)
    limbs = cushion(0.6, 0.16, 0.17, hide).at(-0.55) + ellipsoid(0.26, 0.12, 0.24, hide, 8).at(0.42, 0, 0.22)
    limbs += cushion(0.4, 0.14, 0.12, hide).at(0.25)
    tail = tube(curve([(0.62, 0, 0.2), (0.74, -0.05, 0.45), (0.6, -0.1, 0.66)], 4), 0.03, hide)
    lion = body + limbs.row(2, y=0.42) + tail + _pharaoh_head(hide).turn(-15).at(-0.26, -0.05, 0.64)
    plinth = box(1.7, 0.62, 0.45, BASALT) + box(1.72, 0.64, 0.06, GOLD).at(z=0.32)
    return plinth + lion.mirror().at(-0.04, 0, 0.45)


def _scarab(shell: str, limbs: str) -> Shape:
    """Flat on the floor, about 0.8 m long, with its head to the back."""
    legs = (
        ((0.1, 0.14), (0.27, 0.24), (0.17, 0.44)),
        ((0.1, 0.02), (0.3, 0.02), (0.35, -0.12)),
        ((0.1, -0.14), (0.27, -0.24), (0.22, -0.42)),
    )
    half = group(tube([(x, y, 0) for x, y in leg], 0.028, limbs, sides=4) for leg in legs)
    half += slab([*arc(0.2, -90, 35, 5), (0, 0.115)], 0.04, shell).stretch(y=1.35).at(0.012, -0.08)
    body = ellipsoid(0.17, 0.11, 0.06, shell, 8).at(y=0.12) + ellipsoid(0.09, 0.08, 0.05, limbs, 8).at(y=0.26)
    return half.paired() + body + box(0.05, 0.42, 0.02, limbs).at(y=-0.12)


@piece
def obelisk() -> Shape:
    shaft = cylinder(0.36, 2.0, OCHRE, top=0.24, sides=4) + cone(0.24, 0.36, GOLD, 4).at(z=2.0)
    ripple = [(0.06 * n - 0.15, 0.05 * (n % 2)) for n in range(6)]
    water = cutout(ripple + [(x, z + 0.05) for x, z in ripple[::-1]], 0.02, GOLD).row(3, z=0.14).at(z=0.35)
    ibis = [
        (-0.17, 0.15),
        (0, 0.14),
        (0, 0),
        (0.08, 0),
        (0.04, 0.15),
        (0.1, 0.26),
        (0.06, 0.42),
        (0.17, 0.36),
        (0.06, 0.5),
        (0, 0.46),
        (0.02, 0.3),
    ]
    carving = water + cutout(ibis, 0.02, GOLD).at(z=0.85) + disc(0.1, 0.02, GOLD).at(z=1.65)
    steps = box(0.8, 0.8, 0.18, BASALT) + box(0.64, 0.64, 0.18, BASALT).at(z=0.18)
    return steps + (shaft.turn(45).faceted() + carving.tilt(-2.4).at(y=-0.257).around(4)).at(z=0.36)


@piece
def model_pyramid() -> Shape:
    courses = group(
        cylinder(0.96 - 0.12 * n, 0.2, ("#ecc480", "#c88848")[n % 2], top=0.85 - 0.12 * n, sides=4).at(z=0.2 * n)
        for n in range(6)
    )
    pyramid = (courses + cone(0.25, 0.42, GOLD, 4).at(z=1.2)).turn(45).faceted()
    return box(1.38, 1.38, 0.08, BASALT) + pyramid.at(z=0.08)


@piece
def canopic_jars() -> Shape:
    jar = lathe([(0.09, 0), (0.15, 0.3), (0.12, 0.4)], LIMESTONE, 8) + cylinder(0.135, 0.06, LAPIS, sides=8).at(z=0.37)
    head = ball(0.115, BASALT, 8).at(z=0.52)
    snout = cone(0.06, 0.18, BASALT, 6).tilt(100).at(0, -0.07, 0.51)
    jackal = head + snout + cone(0.045, 0.2, BASALT, 4).at(0.065, 0, 0.58).paired()
    falcon = head.painted(TURQUOISE) + snout.painted(GOLD)
    human = head.painted(GOLD) + box(0.26, 0.14, 0.22, LAPIS).at(0, 0.04, 0.43)
    jars = group((jar + lid).at(x, 0, 0.7) for x, lid in ((-0.32, falcon), (0, jackal), (0.32, human)))
    return box(0.96, 0.32, 0.7, OCHRE) + box(0.98, 0.34, 0.06, GOLD).at(z=0.56) + jars


@piece
def scarab_panel() -> Shape:
    return (
        box(0.8, 0.02, 1.15, LAPIS)
        + _scarab(TURQUOISE, GOLD).tilt(90).at(0, -0.02, 0.5)
        + disc(0.11, 0.05, OCHRE).at(z=1.0)
    )


@piece
def eye_of_horus() -> Shape:
    lid = curve([(-0.4, 0, 0), (0, 0, 0.16), (0.42, 0, 0)], 6)
    strokes = (
        lid,
        [(x, y, -0.7 * z) for x, y, z in lid],
        [(x, y, z + 0.15) for x, y, z in lid],
        [(-0.1, 0, -0.11), (-0.12, 0, -0.42)],
        curve([(-0.02, 0, -0.11), (0.25, 0, -0.38), (0.42, 0, -0.32), (0.34, 0, -0.22)], 7),
    )
    eye = group(tube(stroke, 0.03, BASALT, sides=4) for stroke in strokes) + disc(0.11, 0.04, LAPIS).at(z=0.02)
    return eye + box(1.05, 0.02, 0.92, TURQUOISE).at(0, 0.025, -0.52)


@piece
def winged_sun() -> Shape:
    wing = group(
        cutout([(0, 0), (span - 0.14, 0), (span, 0.1), (0, 0.1)], 0.03, colour).at(z=0.1 * n)
        for n, (span, colour) in enumerate(((0.7, OCHRE), (0.95, TURQUOISE), (1.2, LAPIS)))
    )
    return wing.paired() + disc(0.2, 0.05, GOLD).at(z=0.17) + disc(0.14, 0.07, OCHRE).at(z=0.17)


@piece
def scarab_inlay() -> Shape:
    ground = box(2.1, 2.1, 0.004, GOLD) + box(1.96, 1.96, 0.008, OCHRE) + box(1.86, 1.86, 0.012, LIMESTONE)
    scarab = _scarab(TURQUOISE, BASALT).stretch(0.9, 0.9, 0.15).at(0, -0.66, 0.018)
    return ground + scarab.turn(45).around(4) + cylinder(0.2, 0.02, OCHRE)


@piece
def temple_brazier() -> Shape:
    bowl = lathe([(0.08, 0), (0.3, 0.08), (0.4, 0.2)], TURQUOISE, 12) + ring(0.4, 0.025, GOLD, 12).at(z=0.2)
    flames = cone(0.13, 0.36, "#ffd850", 6) + cone(0.1, 0.24, "#ff8c28", 6).at(0.18).around(4)
    chains = tube([(0.4, 0, 0.2), (0.1, 0, 0.7)], 0.012, BASALT).turn(45).around(4)
    return bowl + flames.at(z=0.19).glowing() + chains
