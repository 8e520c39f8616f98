"""What may stand where in a room."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse.csgraph import connected_components

from waymaze.assets.archive import Array
from waymaze.assets.baking.door import CASING_REACH, CASING_TOP
from waymaze.assets.baking.placing import RUG_HEIGHT, Placed
from waymaze.assets.baking.rays import STANDING_EYE, Obstacles, view_rays
from waymaze.assets.baking.surface import Samples, Surface
from waymaze.assets.dimensions import DOOR_HEIGHT, DOOR_WIDTH, ROOM_HEIGHT, TURN_RADIUS
from waymaze.assets.shell import DIRECTIONS, HALF, facing

HEAD_ROOM = 2.2
TURN_CLEARANCE = 0.4
# Furniture may cover a door up to this height.
DOOR_FOOT = 0.75
SMALLEST_SIGNATURE_SHARE = 0.008
TOUCH = 0.012


def faults(pieces: Sequence[Placed], surface: Surface, samples: Samples) -> Iterator[str]:
    owners = surface.triangle_owners
    for index, piece in enumerate(pieces):
        points = np.vstack([piece.shape.points, samples.points[owners[samples.triangle] == index]])
        for fault in (*_trespasses(points), *_floating(piece)):
            yield f"{piece.label} {fault}"
    yield from _collisions(pieces, surface)
    obstacles = Obstacles(surface.corners)
    yield from _hidden_doors(pieces, owners, obstacles)
    yield from _missing_signatures(pieces, owners, obstacles)


def _spot(point: Array) -> str:
    return "x = {:.2f}, y = {:.2f}, z = {:.2f}".format(*point)


def _trespasses(points: Array) -> Iterator[str]:
    z = points[:, 2]
    near, far = np.sort(np.abs(points[:, :2]), axis=1).T
    from_pivot = np.hypot(TURN_RADIUS - near, TURN_RADIUS - far)
    in_turn = np.where(far < TURN_RADIUS, from_pivot - TURN_RADIUS + TURN_CLEARANCE, 0)
    in_walkway = np.maximum(DOOR_WIDTH / 2 - near, in_turn) * ((z > RUG_HEIGHT) & (z < HEAD_ROOM))
    in_casing = (CASING_REACH - near) * ((far > HALF - 0.1) & (z < CASING_TOP))
    for depth, fault, mend in (
        (in_walkway, "stands in the walkway", "Move it towards a corner."),
        (in_casing, "runs into a door's casing", "Move it along the wall."),
        (far - HALF, "pokes through a wall", "Move it into the room."),
        (z - ROOM_HEIGHT, "pokes through the ceiling", "Lower it, or scale it down."),
    ):
        if depth.max() > 0.002:
            yield f"{fault} by {depth.max():.2f} m, at {_spot(points[depth.argmax()])}. {mend}"


def _floating(piece: Placed) -> Iterator[str]:
    """Parts hold each other where their bounding boxes touch, and something must hold each cluster."""
    parts = piece.shape.turn(-piece.turn).parts
    low, high = (np.array([end(part.points, axis=0) for part in parts]) for end in (np.min, np.max))
    reaches = (low[:, None] <= high[None] + TOUCH).all(axis=2)
    _, cluster = connected_components(reaches & reaches.T, directed=False)
    held = (low[:, 2] < TOUCH + (low[:, 2].min() if piece.support else 0)) | (high[:, 2] > ROOM_HEIGHT - TOUCH)
    held |= [np.abs(part.points[:, :2]).max() > HALF - 0.03 for part in piece.shape.parts]
    if len(loose := np.flatnonzero(~np.isin(cluster, cluster[held]))):
        part = piece.shape.parts[loose[0]]
        yield (
            f"floats: nothing holds its {part.colour} part at {_spot(part.points.mean(axis=0))}. "
            "Make it touch the rest, a wall, the floor or the ceiling."
        )


def _collisions(pieces: Sequence[Placed], surface: Surface) -> Iterator[str]:
    corners, owners = surface.corners, surface.triangle_owners
    solid = {index: corners[owners == index] for index in range(len(pieces))}
    bounds = {index: (each.min(axis=(0, 1)), each.max(axis=(0, 1))) for index, each in solid.items()}
    for first, second in itertools.combinations(solid, 2):
        shared = np.minimum(bounds[first][1], bounds[second][1]) - np.maximum(bounds[first][0], bounds[second][0])
        if shared.min() < TOUCH or pieces[second].support is pieces[first]:
            continue
        crossings = np.vstack([_crossings(solid[first], solid[second]), _crossings(solid[second], solid[first])])
        if len(crossings):
            yield (
                f"{pieces[second].label} runs into {pieces[first].label} "
                f"at {_spot(crossings.mean(axis=0))}. Move them apart."
            )


def _crossings(corners: Array, others: Array) -> Array:
    """Where edges of some triangles pass through others."""
    starts = corners.reshape(-1, 3)
    edges = np.roll(corners, 1, axis=1).reshape(-1, 3) - starts
    _, distance = Obstacles(others).cast(starts, edges)
    crossing = distance < 1
    return np.asarray(starts[crossing] + edges[crossing] * distance[crossing, None])


def _hidden_doors(pieces: Sequence[Placed], owners: Array, obstacles: Obstacles) -> Iterator[str]:
    x, z = np.meshgrid(np.linspace(-0.5, 0.5, 23) * DOOR_WIDTH, np.linspace(DOOR_FOOT, DOOR_HEIGHT, 45))
    door = np.column_stack([x.ravel(), np.full(x.size, HALF), z.ravel()])
    found: dict[int, str] = {}
    for heading, bearing in itertools.product(range(4), (-1, 0, 1)):
        direction = (heading + bearing) % 4
        hits = obstacles.between(facing(STANDING_EYE, heading), facing(door, direction))
        for owner in np.unique(owners[hits[hits >= 0]]):
            found.setdefault(
                owner,
                f"{pieces[owner].label} hides the {DIRECTIONS[direction]} door from someone heading "
                f"{DIRECTIONS[heading]}. Move it towards the corner, or keep it lower.",
            )
    yield from found.values()


def _missing_signatures(pieces: Sequence[Placed], owners: Array, obstacles: Obstacles) -> Iterator[str]:
    signatures = np.array([piece.placement.signature for piece in pieces])
    for heading, name in enumerate(DIRECTIONS):
        hits, _ = obstacles.cast(*view_rays(heading))
        shares = np.bincount(owners[hits[hits >= 0]], minlength=len(pieces)) / len(hits)
        if (shares * signatures).max() < SMALLEST_SIGNATURE_SHARE:
            yield (
                f"no signature piece fills {SMALLEST_SIGNATURE_SHARE:.1%} of the view heading {name}. "
                f"Set signature = true on a large piece in the {name} half of the room."
            )
