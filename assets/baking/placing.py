"""Building a theme's pieces and putting them where it says."""

from dataclasses import dataclass

import numpy as np

from waymaze.assets.baking.rays import Obstacles
from waymaze.assets.baking.registry import known_pieces
from waymaze.assets.baking.shape import Shape
from waymaze.assets.baking.theme import Placement, Theme
from waymaze.assets.dimensions import ROOM_HEIGHT
from waymaze.assets.shell import DIRECTIONS, HALF

CORNERS = ("north-east", "south-east", "south-west", "north-west")
WALL_GAP = 0.004
RUG_HEIGHT = 0.035


@dataclass(frozen=True, eq=False)
class Placed:
    label: str
    placement: Placement
    shape: Shape
    origin: tuple[float, float]
    turn: float
    support: "Placed | None" = None

    @property
    def is_rug(self) -> bool:
        return bool(self.shape.high[2] <= RUG_HEIGHT)


def place_all(theme: Theme) -> list[Placed]:
    """Raises a ValueError that names the first piece that cannot be built or has nothing to stand on."""
    placed: list[Placed] = []
    for number, placement in enumerate(theme.pieces, start=1):
        label = f"pieces[{number}] '{placement.piece}'"
        try:
            shape = known_pieces()[placement.piece](**placement.options).scale(placement.scale)
            placed.append(_place(label, placement, shape, placed))
        except (ValueError, ZeroDivisionError) as error:
            raise ValueError(f"{label} cannot be built: {error}") from error
    return placed


def _place(label: str, placement: Placement, shape: Shape, earlier: list[Placed]) -> Placed:
    """The piece is placed as if at the north wall, in the north-east corner or on an unturned support."""
    turn = placement.turn - (45 if placement.corner else 0)
    shape = shape.turn(turn)
    x, y = placement.at or (0.0, 0.0)
    z, swing, support = -shape.low[2], 0.0, None
    if placement.wall:
        x, y = placement.along or 0, HALF - WALL_GAP - placement.out - shape.high[1]
        z += placement.height or 0
        swing = -90 * DIRECTIONS.index(placement.wall)
    elif placement.corner:
        x, y = HALF - WALL_GAP - placement.out / np.sqrt(2) - shape.high[:2]
        swing = -90 * CORNERS.index(placement.corner)
    elif placement.ceiling:
        z = ROOM_HEIGHT - shape.high[2]
    elif placement.on:
        support = next(each for each in reversed(earlier) if each.placement.piece == placement.on)
        swing = support.turn
    spot = complex(x, y) * np.exp(1j * np.radians(swing))
    if support:
        spot += complex(*support.origin)
        z += 0 if support.is_rug else _top_of(support, spot.real, spot.imag, placement.height or ROOM_HEIGHT)
    shape = shape.turn(swing).at(spot.real, spot.imag, z)
    return Placed(label, placement, shape, (spot.real, spot.imag), turn + swing, support)


def _top_of(support: Placed, x: float, y: float, below: float) -> float:
    obstacles = Obstacles(np.concatenate([part.points[part.triangles] for part in support.shape.parts]))
    # Several rays, since a single one can slip between triangles that meet at the very middle.
    origins = np.array([x, y, below]) + 0.002 * np.array([(1, 0.3, 0), (-0.4, 1, 0), (-0.7, -0.8, 0)])
    drop = obstacles.cast(origins, np.array([0, 0, -1]))[1].min()
    if np.isinf(drop):
        raise ValueError(f"'{support.placement.piece}' is not under it. Change its at or height.")
    return below - float(drop)
