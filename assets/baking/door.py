"""The door that every wall of every room shares, built at the north wall."""

from collections.abc import Callable

import numpy as np

from waymaze.assets.archive import Array, PaintedMesh
from waymaze.assets.baking.colours import exposed
from waymaze.assets.baking.kit import Shape, ball, box, darker, disc, hull, lighter
from waymaze.assets.baking.surface import Surface, area_vectors, unit
from waymaze.assets.dimensions import DOOR_HEIGHT, DOOR_WIDTH, PASSAGE_LENGTH
from waymaze.assets.shell import HALF

WOOD = "#9a6238"
PAINT = "#f1eadb"
BRASS = "#f0c560"
JAMB = DOOR_WIDTH / 2
LEAF_THICKNESS = 0.04
CASING_REACH = JAMB + 0.13
CASING_TOP = DOOR_HEIGHT + 0.19


def door_meshes() -> dict[str, PaintedMesh]:
    """The frame in the room's coordinates, and each leaf about its hinge."""
    leaf = _leaf()
    # A strip behind the joint lets no ray of the next room through.
    stop = box(0.03, 0.008, DOOR_HEIGHT, darker(WOOD, 0.6)).at(JAMB, 0.003)
    shapes = {"frame": _frame(), "left": leaf + stop, "right": leaf.mirror()}
    return {
        name: _shaded(shape, _shows_in_frame if name == "frame" else _shows_in_leaf) for name, shape in shapes.items()
    }


def _frame() -> Shape:
    depth = PASSAGE_LENGTH / 2
    lining = darker(PAINT, 0.08)
    passage = (
        box(0.05, depth, DOOR_HEIGHT, lining).at(JAMB + 0.025).paired()
        + box(DOOR_WIDTH + 0.1, depth, 0.05, lining).at(z=DOOR_HEIGHT)
    ).at(y=HALF + depth / 2)
    sill = box(DOOR_WIDTH + 0.1, depth + 0.03, 0.03, "#a89880").at(0, HALF + depth / 2 - 0.015, -0.022)
    upright = (
        box(0.11, 0.05, DOOR_HEIGHT, PAINT).at(JAMB + 0.05, -0.015)
        + box(0.03, 0.065, DOOR_HEIGHT, lighter(PAINT, 0.4)).at(JAMB + 0.095, -0.0225)
        + box(0.13, 0.08, 0.2, PAINT, 0).at(JAMB + 0.055, -0.028)
    )
    head = box(DOOR_WIDTH + 0.22, 0.07, 0.14, PAINT, 0).at(0, -0.025, DOOR_HEIGHT - 0.005)
    profile = ((0.11, -0.06, 0.125), (0.13, -0.095, 0.16), (0.13, -0.095, 0.19), (0.13, 0, 0.19), (0.11, 0, 0.125))
    cap = hull([(side * (JAMB + x), y, DOOR_HEIGHT + z) for x, y, z in profile for side in (-1, 1)], PAINT)
    return passage + sill + (upright.paired() + head + cap.faceted()).at(y=HALF)


def _leaf() -> Shape:
    face = -LEAF_THICKNESS
    leaf = box(JAMB, LEAF_THICKNESS, DOOR_HEIGHT + 0.01, WOOD).at(JAMB / 2 - 0.004, face / 2)
    for bottom, height in ((0.2, 0.62), (1.14, 0.86)):
        # What a raised panel covers is cut away, since hidden pixels cost time too.
        behind = box(0.29, 0.2, height - 0.06, WOOD, 0).at(JAMB / 2, 0, bottom + 0.03)
        leaf += box(0.35, 0.004, height, darker(WOOD, 0.28)).at(JAMB / 2, face - 0.001, bottom)
        leaf = leaf.cut(behind)
        field = [
            (JAMB / 2 + side * (0.175 - inset), face - rise, z)
            for inset, rise in ((0.022, 0.002), (0.06, 0.02))
            for side in (-1, 1)
            for z in (bottom + inset, bottom + height - inset)
        ]
        leaf += hull(field, lighter(WOOD, 0.07)).faceted()
    knob = disc(0.042, 0.02, darker(BRASS), 10) + ball(0.032, BRASS, 8).at(y=-0.032)
    return leaf + knob.at(JAMB - 0.075, face - 0.005, 0.98)


def _shows_in_frame(middles: Array, normals: Array) -> Array:
    """Of the passage only the inside shows."""
    inward = ((np.array([0, HALF + PASSAGE_LENGTH / 4, 1]) - middles) * normals).sum(axis=1) > 0
    return np.asarray(inward | (middles[:, 1] < HALF - 0.001))


def _shows_in_leaf(middles: Array, normals: Array) -> Array:
    """The walls of the holes behind the panels never show."""
    within = (np.abs(np.abs(middles[:, 0]) - JAMB / 2) < 0.15) & (np.abs(middles[:, 2] - 1.1) < 0.9)
    return np.asarray(~within | (normals[:, 1] < -0.1))


def _shaded(shape: Shape, shows: Callable[[Array, Array], Array]) -> PaintedMesh:
    """Lit from the room and from above, evenly to left and right."""
    surface = Surface.of([shape])
    normals = unit(area_vectors(surface.corners))
    surface = surface.only(shows(surface.corners.mean(axis=1), normals) & (normals[:, 1] < 0.99))
    slant = np.clip(surface.normals @ (0, -0.75, 0.66), -0.3, 1)
    light = (0.58 + 0.55 * slant) * (0.74 + 0.17 * surface.points[:, 2])
    return surface.painted(exposed(surface.colours, light[:, None]))
