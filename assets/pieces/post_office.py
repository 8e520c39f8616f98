"""The post office."""

from waymaze.assets.baking.kit import (
    Shape,
    box,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    lathe,
    lighter,
    piece,
    ring,
    slab,
)

RED = "#d42a26"
BLUE = "#2a58a8"
PAPER = "#fbf8ee"
BLACK = "#2c2c30"
WOOD = "#7c4a2a"


def _parcel(width: float, depth: float, height: float, paper: str, string: str) -> Shape:
    ties = box(0.04, depth + 0.012, height + 0.008, string) + box(width + 0.012, 0.04, height + 0.008, string)
    label = box(0.26 * width, 0.012, 0.3 * height, PAPER).at(0.26 * width, -depth / 2, 0.5 * height)
    return box(width, depth, height, paper) + ties + label


def _letter(paper: str = PAPER) -> Shape:
    """The back of a sealed envelope, 1 m wide and centred."""
    flap = cutout([(-0.48, 0.32), (0, -0.1), (0.48, 0.32), (0.43, 0.32), (0, -0.05), (-0.43, 0.32)], 0.045, "#7c7468")
    return box(1.0, 0.03, 0.66, paper).at(z=-0.33) + flap + disc(0.08, 0.06, RED, 8).at(z=-0.06)


@piece
def pillar_box() -> Shape:
    body = lathe([(0.38, 0.25), (0.38, 1.55), (0.46, 1.6), (0.46, 1.68), (0.3, 1.82), (0.05, 1.88)], RED, 16)
    slot = box(0.44, 0.12, 0.1, BLACK, 0).at(0, -0.335, 1.32) + box(0.5, 0.16, 0.04, darker(RED)).at(0, -0.34, 1.43)
    plate = box(0.28, 0.06, 0.34, PAPER).at(0, -0.365, 0.78)
    return body + cylinder(0.42, 0.28, BLACK, sides=16) + slot + plate + ring(0.385, 0.02, "#e8b840", 16).at(z=1.22)


@piece
def post_pigeonholes() -> Shape:
    shelves = box(1.4, 0.3, 0.035, "#c89458").row(5, z=0.32).at(z=1.46)
    dividers = box(0.035, 0.29, 1.28, "#c89458").row(5, x=0.34).at(z=0.83)
    papers = (PAPER, "#a8d0f0", PAPER, "#f4b0b0", PAPER)
    post = group(
        box(0.23, 0.06, 0.17, papers[n % 5]).roll(-12 * (n % 3)).at(0.34 * (n % 4) - 0.48, -0.1, 0.88 + 0.32 * (n // 4))
        for n in range(16)
        if n % 7 != 3
    )
    doors = box(0.6, 0.02, 0.6, lighter(BLUE, 0.15)).row(2, x=0.66).at(0, -0.25, 0.1)
    cupboard = box(1.42, 0.4, 0.82, BLUE).at(y=-0.05) + doors
    return shelves + dividers + post + cupboard + box(1.38, 0.02, 1.3, WOOD).at(0, 0.14, 0.82)


@piece
def parcel_heap() -> Shape:
    return (
        _parcel(0.8, 0.6, 0.6, "#d8a868", RED).at(-0.38)
        + _parcel(0.66, 0.56, 0.6, "#6a9ccc", PAPER).turn(-6).at(0.42)
        + _parcel(0.6, 0.5, 0.48, "#ece0c4", BLUE).turn(8).at(0.28, 0, 0.6)
        + _parcel(0.5, 0.45, 0.48, "#b87c48", PAPER).turn(-10).at(-0.34, 0, 0.6)
        + _parcel(0.66, 0.42, 0.38, "#cc5040", PAPER).at(z=1.08)
        + _parcel(0.38, 0.32, 0.3, "#e0b87c", BLUE).turn(14).at(z=1.46)
    )


@piece
def postal_scales(enamel: str = BLUE) -> Shape:
    marks = box(0.03, 0.07, 0.09, BLACK).at(y=0.28).around(12) + box(0.04, 0.3, 0.1, RED).at(y=0.11).turn(-50)
    dial = cylinder(0.44, 0.16, enamel).at(z=-0.1) + cylinder(0.36, 0.075, PAPER) + marks
    stand = box(0.8, 0.7, 0.16, enamel) + box(0.72, 0.5, 0.04, "#ccd4da").at(0, -0.08, 0.16)
    stand += box(0.18, 0.12, 1.2, enamel).at(y=0.27)
    return stand + dial.tilt(90).at(0, 0.24, 1.55) + _parcel(0.56, 0.42, 0.46, "#d8a868", RED).at(0, -0.08, 0.2)


@piece
def giant_envelope(paper: str = PAPER) -> Shape:
    return _letter(paper).scale(1.25).roll(-8)


@piece
def giant_stamp(ink: str = BLUE) -> Shape:
    """With a dove on it."""
    notch = disc(0.035, 0.1, PAPER, 4)
    holes = notch.row(6, x=0.12).row(2, z=0.9) + notch.row(7, z=0.12).row(2, x=0.74)
    dove = [(-0.24, -0.16), (-0.05, -0.12), (0.12, -0.1), (0.19, 0.04), (0.26, 0.07), (0.16, 0.14), (0.06, 0.04)]
    dove += [(-0.02, 0.2), (-0.18, 0.28), (-0.1, -0.02), (-0.26, -0.04)]
    paper = box(0.74, 0.02, 0.9, PAPER).at(z=-0.45).cut(holes)
    return paper + box(0.58, 0.032, 0.74, ink).at(z=-0.37) + cutout(dove, 0.045, PAPER)


@piece
def mail_sack(cloth: str = "#c8c4b8") -> Shape:
    sack = lathe([(0.22, 0), (0.31, 0.15), (0.29, 0.42), (0.19, 0.56), (0.27, 0.66), (0.1, 0.6)], cloth, 10)
    letters = _letter().scale(0.32).roll(25).at(0.08, -0.04, 0.72) + _letter("#a8d0f0").scale(0.32).roll(-35).at(
        -0.1, 0.03, 0.74
    )
    return sack + letters + cylinder(0.312, 0.1, BLUE, top=0.305, sides=10).at(z=0.24)


@piece
def airmail_mat() -> Shape:
    dash = slab([(-0.17, -0.09), (0.05, -0.09), (0.17, 0.09), (-0.05, 0.09)], 0.014, RED)
    border = group(dash.painted((RED, BLUE)[n % 2]).at(0.33 * n - 0.825, 1.08) for n in range(6))
    letter = _letter("#e8bc70").tilt(-90).stretch(0.7, 0.7, 0.3).at(0, -0.68, 0.012)
    return box(2.36, 2.36, 0.006, PAPER) + (border + letter).around(4)


@piece
def letter_mobile() -> Shape:
    letter = _letter("#a8d0f0").glowing().scale(0.42).at(0, -0.55, 0.14) + box(0.015, 0.015, 0.24, BLACK).at(
        0, -0.55, 0.27
    )
    return letter.turn(45).around(4) + ring(0.55, 0.025, RED).at(z=0.5)
