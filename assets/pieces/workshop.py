"""The workshop."""

from waymaze.assets.baking.kit import (
    Shape,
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
    star,
    tube,
)
from waymaze.assets.pieces.decor import framed

PINE = "#e2ba78"
STEEL = "#c8d0d8"
IRON = "#34383e"
RED = "#d8382c"
YELLOW = "#f7c224"
BLUE = "#2c68b8"


@piece
def joiners_bench(vice: str = BLUE) -> Shape:
    frame = box(0.1, 0.1, 0.82, darker(PINE), 0).corners(0.62, 0.21) + box(1.3, 0.5, 0.04, darker(PINE)).at(z=0.2)
    jaw = cutout([(0.03, 0.06), (0.16, 0.06), (0.15, 0.22), (0.08, 0.3), (0.03, 0.3)], 0.2, vice)
    screw = tube([(-0.28, 0, 0.13), (0.1, 0, 0.13)], 0.026, STEEL) + box(0.025, 0.025, 0.28, STEEL).at(-0.27, 0, 0.01)
    clamp = box(0.36, 0.2, 0.07, vice, 0) + jaw.paired() + screw + box(0.06, 0.16, 0.26, PINE).at(z=0.16)
    top = box(1.5, 0.58, 0.1, PINE).at(z=0.82)
    return (
        frame
        + top
        + clamp.at(-0.4, -0.16, 0.92)
        + carry_toolbox().at(0.35, 0, 0.92)
        + box(0.6, 0.36, 0.26, BLUE).at(-0.1, 0, 0.24)
    )


@piece
def carry_toolbox(paint: str = RED) -> Shape:
    handle = tube([(-0.12, 0, 0.22), (-0.1, 0, 0.31), (0.1, 0, 0.31), (0.12, 0, 0.22)], 0.018, IRON, sides=4)
    return box(0.54, 0.26, 0.23, paint, 0.03) + box(0.05, 0.275, 0.07, STEEL).at(0.15, 0, 0.11).paired() + handle


@piece
def tool_pegboard(board: str = "#2f7a68") -> Shape:
    hammer = box(0.05, 0.03, 0.6, PINE) + cutout(
        [(-0.13, 0.56), (0.05, 0.57), (0.16, 0.52), (0.07, 0.67), (-0.13, 0.67)], 0.045, STEEL
    )
    jaw = disc(0.1, 0.03, STEEL, 8).cut(box(0.08, 0.1, 0.2, STEEL, 0).at(z=-0.01))
    spanner = box(0.06, 0.025, 0.46, STEEL).at(z=0.08) + jaw.at(z=0.58) + jaw.scale(0.8).roll(180).at(z=0.06)
    driver = box(0.025, 0.02, 0.36, STEEL) + box(0.08, 0.04, 0.26, RED).at(z=0.34)
    pliers = (
        box(0.045, 0.03, 0.36, YELLOW).at(z=-0.36) + cutout([(-0.04, 0), (0.04, 0), (-0.02, 0.22)], 0.035, STEEL)
    ).roll(14)
    tools = (
        hammer.at(-0.52)
        + spanner.at(-0.17)
        + driver.at(0.1)
        + driver.scale(0.75).at(0.25, 0, 0.15)
        + pliers.paired().at(0.52, 0, 0.4)
    )
    return framed(1.5, 1.2, PINE, board) + tools.at(0, -0.015, -0.5) + panel_saw().at(0, -0.015, 0.37)


@piece
def panel_saw(grip: str = RED) -> Shape:
    teeth = [(0.3 - 0.05 * step, -0.12 + 0.007 * step - 0.04 * (step % 2)) for step in range(17)]
    handle = cutout([(0.24, -0.1), (0.52, -0.15), (0.54, 0.08), (0.44, 0.13), (0.24, 0.1)], 0.04, grip)
    return cutout([*teeth, (-0.5, 0.08), (0.3, 0.1)], 0.015, STEEL) + handle.cut(
        box(0.08, 0.1, 0.14, grip, 0).at(0.41, 0, -0.07)
    )


@piece
def circular_saw_blade() -> Shape:
    return cutout(star(0.36, 0.29, 16), 0.015, STEEL) + disc(0.14, 0.025, YELLOW) + disc(0.04, 0.04, IRON)


@piece
def drill_press(paint: str = "#2f9a62") -> Shape:
    """Side on, with its column to the right."""
    column = box(0.7, 0.45, 0.09, paint) + cylinder(0.06, 1.6, STEEL).at(0.22, 0, 0.08)
    table_top = box(0.62, 0.38, 0.06, IRON).at(-0.02, 0, 0.88) + box(0.3, 0.44, 0.07, PINE, 0).at(-0.18, 0, 0.94)
    head = box(0.62, 0.26, 0.3, paint, 0.04).at(0, 0, 1.48) + cushion(0.84, 0.3, 0.16, YELLOW, 0.06).at(0.08, 0, 1.78)
    motor = cylinder(0.13, 0.38, IRON).at(0.42, 0, 1.4)
    chuck = lathe([(0.004, 1.04), (0.02, 1.08), (0.02, 1.25), (0.06, 1.3), (0.06, 1.48)], IRON).at(-0.18)
    lever = tube([(0, 0, 0), (0.27, 0, 0.08)], 0.015, STEEL) + ball(0.048, RED, 6).at(0.27, 0, 0.08)
    return column + table_top + head + motor + chuck + lever.around(3).tilt(90).at(0.02, -0.135, 1.58)


@piece
def sawhorse_with_log(wood: str = PINE) -> Shape:
    leg = box(0.07, 0.07, 1.05, wood, 0).at(z=-0.66).tilt(26).at(z=0.61)
    trestle = (leg + leg.turn(180).at(0.07)).at(0.38).paired() + box(0.9, 0.04, 0.08, wood).at(0, -0.18, 0.2)
    log = (disc(0.16, 1.35, "#7a4c2c", 10) + disc(0.13, 1.37, PINE, 10)).turn(90).at(z=0.92)
    return trestle + log + panel_saw(BLUE).roll(-48).at(0.1, 0, 1.3)


@piece
def step_ladder(paint: str = YELLOW) -> Shape:
    rails = group(tube([(0.36, y, 0), (0.22, 0, 2.0)], 0.045, paint, sides=4) for y in (-0.38, 0.38))
    treads = group(
        box(0.68 - 0.045 * step, 0.12, 0.05, STEEL).at(0, -0.32 + 0.062 * step, 0.3 + 0.33 * step) for step in range(5)
    )
    return rails.paired() + treads + box(0.56, 0.22, 0.08, IRON).at(z=1.97)


@piece
def rolling_tool_chest(paint: str = BLUE) -> Shape:
    drawer = box(0.74, 0.02, 0.14, lighter(paint, 0.12)) + box(0.6, 0.05, 0.035, STEEL).at(z=0.08)
    wheels = disc(0.06, 0.05, IRON, 6).corners(0.32, 0.17).at(z=0.06)
    return wheels + box(0.84, 0.46, 1.0, darker(paint, 0.15)).at(z=0.1) + drawer.row(5, z=0.18).at(0, -0.235, 0.53)


@piece
def timber_stack() -> Shape:
    """Planks that lean on a wall."""
    heights = (2.2, 1.8, 2.4, 2.0)
    return group(
        box(0.17, 0.05, height, darker(PINE, 0.18 * (step % 2))).at(0.185 * (step - 1.5))
        for step, height in enumerate(heights)
    ).tilt(-7)


@piece
def workshop_strip_lights() -> Shape:
    fitting = box(1.1, 0.16, 0.06, IRON).at(z=0.05) + box(1.04, 0.11, 0.055, "#f4fbff").glowing()
    return fitting.at(y=0.66).around(4)


@piece
def workshop_cog_emblem() -> Shape:
    """Painted on the floor."""
    teeth = box(0.26, 2.0, 0.008, BLUE).around(12)
    return teeth + cylinder(0.8, 0.008, BLUE) + cylinder(0.56, 0.014, YELLOW) + cylinder(0.28, 0.02, IRON, sides=8)
