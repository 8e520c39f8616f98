"""The art studio."""

from waymaze.assets.baking.kit import (
    Shape,
    arc,
    ball,
    box,
    cone,
    cutout,
    cylinder,
    darker,
    disc,
    ellipsoid,
    group,
    lathe,
    piece,
    slab,
    tube,
)

BEECH = "#c08848"
CANVAS = "#fcf8ec"
INK = "#26262e"
STEEL = "#b8c0c8"
RED, ORANGE, YELLOW, GREEN, BLUE, PINK = PAINTS = ("#e0342c", "#f7862a", "#f9d02c", "#34a858", "#2458c8", "#e858a0")


@piece
def studio_easel() -> Shape:
    legs = tube([(0.42, 0, 0), (0.08, 0, 2.1)], 0.04, BEECH, sides=4).paired() + box(0.07, 0.05, 1.6, BEECH).at(z=0.7)
    ledge = box(1.1, 0.16, 0.06, BEECH).at(0, -0.07, 0.78) + box(0.26, 0.12, 0.06, BEECH).at(0, -0.05, 1.94)
    prop = tube([(0, 0.5, 0), (0, 0.25, 2.0)], 0.04, BEECH, sides=4)
    return (legs + ledge + portrait_canvas().scale(1.1).at(0, -0.06, 1.39)).tilt(-7) + prop


@piece
def portrait_canvas(ground: str = "#38b0c8") -> Shape:
    """A face in two colours, under a beret."""
    bust = cutout(arc(0.34, 0, 180, 6, (0, -0.5)), 0.048, BLUE)
    face = cutout(arc(0.23, 90, 270, 6), 0.056, YELLOW) + cutout(arc(0.23, -90, 90, 6), 0.056, "#f8a890")
    eyes = disc(0.035, 0.07, INK, 6).at(0.095, 0, 0.07).paired()
    lips = cutout(arc(0.09, 180, 360, 3, (0, -0.08)), 0.07, RED)
    beret = disc(0.28, 0.066, RED, 10).stretch(z=0.42).roll(14).at(0.04, 0, 0.29)
    return box(0.85, 0.04, 1.0, ground).at(z=-0.5) + bust + face.stretch(z=1.25).at(z=0.03) + eyes + lips + beret


@piece
def grid_canvas() -> Shape:
    blocks = (
        (-0.16, -0.12, 0.6, 0.58, RED),
        (0.32, 0.2, 0.28, 0.26, CANVAS),
        (0.32, -0.12, 0.28, 0.28, YELLOW),
        (-0.34, -0.46, 0.24, 0.3, BLUE),
        (0.14, -0.46, 0.64, 0.3, CANVAS),
    )
    return box(1, 0.04, 1, INK).at(z=-0.5) + group(
        box(w, 0.052, h, colour).at(x, 0, z) for x, z, w, h, colour in blocks
    )


@piece
def target_canvas(variety: int = 0) -> Shape:
    rings = group(
        disc(0.36 - 0.09 * step, 0.05 + 0.01 * step, PAINTS[(variety + 2 * step + 1) % 6], 14) for step in range(3)
    )
    return box(0.85, 0.04, 0.85, PAINTS[(variety + 4) % 6]).at(z=-0.425) + rings


@piece
def marble_bust(plinth: str = "#1f5c68") -> Shape:
    marble = "#f4f2ec"
    column = box(0.5, 0.5, 0.1, plinth).row(2, z=0.85).at(z=0.425) + cylinder(0.19, 0.8, plinth, sides=10).faceted().at(
        z=0.08
    )
    chest = lathe([(0.13, 0.08), (0.37, 0.3), (0.34, 0.4), (0.1, 0.47)], marble, 10).stretch(y=0.5)
    neck = cylinder(0.16, 0.12, marble, top=0.08) + cylinder(0.08, 0.2, marble).at(z=0.42)
    features = cone(0.04, 0.13, marble, 4).at(0, -0.175, -0.06) + box(0.08, 0.03, 0.018, "#8a8a90").at(0, -0.145, -0.11)
    features += box(0.055, 0.03, 0.025, "#8a8a90").at(0.065, -0.15, 0.03).paired()
    curls = group(ball(0.07, "#c8c8c8", 6).at(x, -0.05, z) for x, z in arc(0.16, 10, 170, 4, (0, 0.02)))
    head = ellipsoid(0.155, 0.17, 0.2, marble, 10) + features + curls + ball(0.16, "#c8c8c8", 8).at(0, 0.05, 0.05)
    backdrop = cutout([(-0.42, 0.9), (0.42, 0.9), *arc(0.42, 0, 180, 8, (0, 1.72))], 0.03, plinth).at(y=0.25)
    return column + backdrop + (chest + neck + head.at(z=0.72)).scale(1.15).at(z=0.95)


@piece
def giant_palette() -> Shape:
    outline = [*arc(0.6, -15, 290, 16), (0.28, -0.44), (0.22, -0.28), (0.34, -0.2), (0.48, -0.23)]
    board = cutout(outline, 0.03, "#d8a05c").cut(disc(0.075, 0.1, BEECH).at(0.05, 0, -0.2))
    dabs = group(
        disc(0.105, 0.05, colour, 8).at(x, 0, z) for colour, (x, z) in zip(PAINTS, arc(0.42, 15, 225, 5), strict=True)
    )
    return (board + dabs).stretch(x=1.25)


@piece
def brush_pot(glaze: str = BLUE) -> Shape:
    brushes = Shape()
    for step, colour in enumerate((RED, YELLOW, GREEN, PINK)):
        handle = cylinder(0.025, 1.15, (BEECH, INK)[step % 2], top=0.04, sides=6) + cylinder(
            0.045, 0.16, STEEL, sides=6
        ).at(z=1.15)
        tip = lathe([(0.04, 1.31), (0.085, 1.42), (0.05, 1.55), (0.004, 1.68)], colour, 6)
        brushes += (handle + tip).scale(1 + 0.1 * (step % 2)).roll(8 * (step - 1.5)).at(0.02 * (step - 1.5), 0, 0.05)
    return brushes + cylinder(0.24, 0.62, glaze, top=0.28, sides=12) + cylinder(0.285, 0.1, CANVAS, sides=12).at(z=0.42)


@piece
def paint_tins() -> Shape:
    """A pyramid of six."""
    spots = ((-0.32, 0), (0, 0), (0.32, 0), (-0.16, 0.33), (0.16, 0.33), (0, 0.66))
    return group(
        (cylinder(0.145, 0.32, STEEL, sides=8) + cylinder(0.153, 0.24, colour, sides=8).at(z=0.09)).at(x, 0, z)
        for colour, (x, z) in zip(PAINTS, spots, strict=True)
    )


@piece
def artists_mannequin(wood: str = "#d89c54") -> Shape:
    """A jointed wooden figure, dancing."""
    limbs = (
        ((0.1, 0, 0.98), (0.1, 0, 0.52), (0.08, 0, 0.06)),
        ((-0.1, 0, 0.98), (-0.4, -0.05, 0.68), (-0.28, 0, 0.28)),
        ((0.21, 0, 1.5), (0.46, 0, 1.66), (0.42, 0, 2.0)),
        ((-0.21, 0, 1.5), (-0.46, 0, 1.3), (-0.2, -0.05, 1.08)),
    )
    figure = cylinder(0.3, 0.07, INK) + lathe(
        [(0.14, 0.94), (0.15, 1.05), (0.09, 1.2), (0.2, 1.52), (0.04, 1.58), (0.04, 1.68)], wood, 8
    )
    for limb in limbs:
        figure += tube(limb, 0.072, wood, end=0.04, sides=5) + group(
            ball(0.072, darker(wood, 0.3), 6).at(*joint) for joint in limb
        )
    return figure + ellipsoid(0.11, 0.12, 0.15, wood, 8).at(z=1.78)


@piece
def studio_skylight() -> Shape:
    return box(1.6, 1.6, 0.04, INK).at(z=0.01) + box(0.7, 0.7, 0.02, "#b8e0fa").corners(0.385, 0.385).glowing()


@piece
def paint_splash() -> Shape:
    """Spilt on the floor."""
    drip = slab([(-0.2, 0.3), (0.2, 0.3), (0.06, 0.6), *arc(0.13, -30, 210, 8, (0, 0.85)), (-0.06, 0.6)], 0.008, CANVAS)
    splash = cylinder(0.5, 0.008, CANVAS) + (
        drip + drip.stretch(0.8, 0.75).turn(30) + drip.stretch(y=1.12).turn(58)
    ).around(4)
    return splash.painted(YELLOW).scale(1.1) + splash.painted(PINK).scale(0.55).turn(15).at(z=0.012)
