"""The office."""

import math

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cushion,
    cutout,
    cylinder,
    darker,
    disc,
    group,
    lathe,
    lighter,
    piece,
    tube,
)
from waymaze.assets.pieces.common import cabinet
from waymaze.assets.pieces.decor import framed

PLASTIC = "#e8e6de"
CHARCOAL = "#30343c"
STEEL = "#b4bcc4"
PAPER = "#ffffff"
SERIES = ("#e8503c", "#f4b830", "#38a878", "#3484dc")


@piece
def computer_desk(wood: str = "#d8a868") -> Shape:
    desk = box(1.6, 0.66, 0.05, wood).at(z=0.69) + box(0.05, 0.6, 0.69, PLASTIC).at(-0.75)
    desk += cabinet(0.46, 0.6, 0.69, PLASTIC, PLASTIC, CHARCOAL, drawers=3).at(0.55)
    windows = box(0.42, 0.01, 0.32, PAPER).at(-0.12, -0.034, 0.16) + box(0.22, 0.01, 0.2, SERIES[1]).at(
        0.24, -0.034, 0.12
    )
    screen = box(0.9, 0.04, 0.58, CHARCOAL) + (box(0.82, 0.01, 0.5, "#48b4f8").at(0, -0.022, 0.04) + windows).glowing()
    monitor = screen.at(z=0.17) + box(0.08, 0.03, 0.2, CHARCOAL).at(y=0.03) + box(0.32, 0.2, 0.02, CHARCOAL)
    keyboard = box(0.55, 0.18, 0.035, CHARCOAL) + box(0.49, 0.035, 0.045, STEEL).row(3, y=0.05)
    lamp = cylinder(0.09, 0.03, SERIES[0]) + tube([(0, 0, 0), (0.08, 0, 0.35), (-0.06, -0.05, 0.6)], 0.016, SERIES[0])
    lamp += cylinder(0.12, 0.16, SERIES[0], top=0.04).roll(25).at(-0.1, -0.07, 0.48)
    clutter = (
        monitor.at(-0.1, 0.17)
        + keyboard.at(-0.1, -0.16)
        + lamp.at(0.64, 0.12)
        + cylinder(0.06, 0.13, SERIES[1]).at(-0.62, 0.15)
    )
    return desk + clutter.at(z=0.74)


@piece
def swivel_chair(cloth: str = "#f07c28") -> Shape:
    base = (tube([(0, 0, 0.14), (0.3, 0, 0.08)], 0.024, STEEL) + ball(0.04, CHARCOAL, 6).at(0.3, 0, 0.04)).around(5)
    arms = tube([(0.24, 0.08, 0.48), (0.3, 0.08, 0.7), (0.3, -0.16, 0.7)], 0.024, CHARCOAL).paired()
    back = cushion(0.5, 0.11, 0.58, cloth).at(0, 0.25, 0.64) + box(0.08, 0.04, 0.4, CHARCOAL).at(0, 0.3, 0.45)
    return base + cylinder(0.035, 0.36, STEEL).at(z=0.1) + cushion(0.54, 0.54, 0.12, cloth).at(z=0.44) + arms + back


@piece
def filing_cabinets(paint: str = "#d8c89c") -> Shape:
    front = box(0.42, 0.03, 0.32, lighter(paint, 0.2)) + box(0.2, 0.04, 0.035, CHARCOAL).at(0, -0.02, 0.09)
    front += box(0.14, 0.04, 0.07, PAPER).at(z=0.19)

    def column(drawers: int) -> Shape:
        return box(0.48, 0.5, 0.08 + 0.36 * drawers, darker(paint, 0.15)) + group(
            front.at(0, -0.25, 0.06 + 0.36 * n) for n in range(drawers)
        )

    files = group(
        box(0.34, 0.02, 0.16, colour).at(0, 0.06 * n - 0.49, 0.98 + 0.02 * n) for n, colour in enumerate(SERIES)
    )
    drawer = box(0.4, 0.28, 0.24, paint, 0).at(0, -0.4, 0.8) + front.at(0, -0.55, 0.78) + files
    return column(4).at(-0.49) + column(5) + (column(4) + drawer).at(0.49)


@piece
def water_cooler() -> Shape:
    bottle = [(0.06, 0), (0.07, 0.06), (0.2, 0.14), (0.2, 0.28), (0.18, 0.31), (0.2, 0.34), (0.2, 0.54), (0.13, 0.6)]
    taps = box(0.06, 0.07, 0.08, SERIES[0]).at(-0.07) + box(0.06, 0.07, 0.08, SERIES[3]).at(0.07)
    recess = box(0.3, 0.02, 0.34, CHARCOAL).at(0, -0.2, 0.64) + box(0.32, 0.1, 0.03, STEEL).at(0, -0.23, 0.62)
    return (
        box(0.42, 0.4, 1.08, PLASTIC, 0.03) + recess + taps.at(0, -0.23, 0.86) + lathe(bottle, "#58c4ff", 12).at(z=1.07)
    )


@piece
def photocopier() -> Shape:
    trays = (box(0.78, 0.03, 0.17, STEEL) + box(0.26, 0.05, 0.035, CHARCOAL).at(z=0.1)).row(3, z=0.2).at(0, -0.31, 0.3)
    body = (
        box(0.9, 0.62, 0.74, PLASTIC)
        + box(0.82, 0.54, 0.2, CHARCOAL, 0).at(z=0.74)
        + box(0.94, 0.64, 0.18, PLASTIC).at(z=0.92)
    )
    lid = (
        (box(0.88, 0.56, 0.06, "#6c7888") + box(0.76, 0.44, 0.01, PAPER).at(z=-0.008))
        .at(y=-0.28)
        .tilt(-50)
        .at(0, 0.28, 1.1)
    )
    lights = box(0.74, 0.44, 0.01, "#90ffd0").at(z=1.1) + box(0.3, 0.02, 0.1, "#48b4f8").at(0.12, -0.32, 0.96)
    tray = (box(0.38, 0.42, 0.025, CHARCOAL) + box(0.36, 0.3, 0.05, PAPER).at(0.03, 0, 0.025)).at(0.17).roll(-18)
    buttons = disc(0.04, 0.03, SERIES[2]).at(0.36, -0.32, 1.01)
    return body + trays + lid + lights.glowing() + buttons + tray.at(0.44, 0, 0.55) + tray.at(0.44, 0, 0.78)


@piece
def bar_chart_easel() -> Shape:
    bars = group(
        box(0.16, 0.012, 0.2 + 0.19 * n, colour).at(0.21 * n - 0.315, -0.006, -0.44) for n, colour in enumerate(SERIES)
    )
    legs = tube([(0.45, -0.08, 0), (0.3, 0.06, 1.2)], 0.024, STEEL).paired() + tube(
        [(0, 0.45, 0), (0, 0.08, 1.6)], 0.024, STEEL
    )
    return legs + (framed(1.1, 1.2, CHARCOAL, PAPER) + bars).at(z=1.5)


@piece
def pie_chart_board() -> Shape:
    shares = ((0, 130), (130, 200), (200, 300), (300, 360))
    pie = group(
        cutout([(0, 0), *arc(0.3, *share, 5)], 0.012, colour) for share, colour in zip(shares, SERIES, strict=True)
    )
    legend = group(box(0.26, 0.012, 0.07, colour).at(0.38, 0, 0.15 * n - 0.26) for n, colour in enumerate(SERIES))
    return framed(1.3, 0.86, STEEL, PAPER) + pie.at(-0.2) + legend


@piece
def ring_binders() -> Shape:
    spine = box(0.07, 0.01, 0.15, PAPER).at(0, -0.102, 0.18) + disc(0.025, 0.01, CHARCOAL).at(0, -0.102, 0.08)
    return group((box(0.115, 0.2, 0.38, SERIES[n // 2], 0) + spine).at(0.125 * (n - 3.5)) for n in range(8))


@piece
def sticky_note_board() -> Shape:
    shades = ("#fff060", "#ff98c0", "#90e8ff", "#fff060", "#b0f078")
    notes = group(
        box(0.17, 0.01, 0.17, shades[n % 5])
        .roll(9 * math.sin(5 * n))
        .at(0.24 * (n % 4) - 0.36, -0.004, 0.22 * (n // 4) - 0.3)
        for n in (0, 1, 3, 4, 5, 6, 8, 9, 10, 11)
    )
    return framed(1.15, 0.85, STEEL, "#b88450") + notes


@piece
def office_light_panels() -> Shape:
    panel = box(0.85, 0.85, 0.06, STEEL, 0) + box(0.2, 0.75, 0.02, "#f8fcff").row(3, x=0.26).at(z=-0.012).glowing()
    return panel.at(0.8, 0.8).around(4)


@piece
def paperclip_rug() -> Shape:
    bends = [
        *arc(0.09, 90, 270, 6, (-0.2, -0.03)),
        *arc(0.14, -90, 90, 8, (0.36, 0.02)),
        *arc(0.18, 90, 270, 8, (-0.34, -0.02)),
    ]
    clip = tube([(x, y, 0) for x, y in [(0.2, 0.06), *bends, (0.22, -0.2)]], 0.024, PAPER).stretch(z=0.3)
    return box(2.3, 2.3, 0.005, SERIES[1]) + box(2.14, 2.14, 0.01, "#24487c") + clip.at(0.2, 0.66, 0.015).around(4)
