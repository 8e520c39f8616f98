"""Ray casting, and the places that a room is seen from."""

import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene

from waymaze.assets.archive import Array
from waymaze.assets.baking.surface import Samples, area_vectors, unit
from waymaze.assets.dimensions import EYE_HEIGHT, STANDING_DISTANCE
from waymaze.assets.lens import DOWNWARD_SHIFT, HORIZONTAL_DEGREES
from waymaze.assets.shell import facing

# Rays start this far off a surface, so as not to hit it.
LIFT = 0.001
STANDING_EYE = np.array([0, -STANDING_DISTANCE, EYE_HEIGHT])
# Eyes along a quarter of the walkway, with some play for a head in a headset.
WALKING_EYES = np.array(
    [
        STANDING_EYE,
        (0.3, -2.6, EYE_HEIGHT + 0.3),
        (-0.3, -2.6, EYE_HEIGHT - 0.3),
        (0, -1.9, EYE_HEIGHT),
        (0.1, -1.1, EYE_HEIGHT - 0.1),
        (0.55, -0.55, EYE_HEIGHT + 0.25),
        (0, -0.3, EYE_HEIGHT - 0.25),
    ]
)


class Obstacles:
    def __init__(self, corners: Array) -> None:
        self.normals = unit(area_vectors(corners))
        self._scene = EmbreeScene()
        self._mesh = TriangleMesh(self._scene, corners.astype(np.float32, "C"))

    def cast(self, origins: Array, directions: Array) -> tuple[Array, Array]:
        """The triangle that each ray hits and how far off, in lengths of its direction; or -1 and infinity."""
        origins, directions = (rows.astype(np.float32, "C") for rows in np.broadcast_arrays(origins, directions))
        hits = self._scene.run(origins, directions, output=1)
        return hits["primID"], np.where(hits["primID"] < 0, np.inf, hits["tfar"])

    def between(self, origins: Array, targets: Array) -> Array:
        """The first triangle on the way to each target, or -1."""
        triangle, distance = self.cast(origins, targets - origins)
        return np.where(distance < 1, triangle, -1)


def seen_samples(samples: Samples, obstacles: Obstacles) -> Array:
    """Which samples can be seen from anywhere on a walk."""
    seen = np.zeros(len(samples.points), dtype=bool)
    origins = samples.points + LIFT * samples.normals
    level = (origins * samples.normals).sum(axis=1)
    for eye in np.stack([facing(WALKING_EYES, direction) for direction in range(4)], axis=1).reshape(-1, 3):
        tried = np.flatnonzero(~seen & (samples.normals @ eye > level))
        seen[tried] = obstacles.between(origins[tried], eye) < 0
    return seen


def view_rays(heading: int) -> tuple[Array, Array]:
    """The standing eye, and a ray for each pixel of a coarse 16:9 view."""
    reach = np.tan(np.radians(HORIZONTAL_DEGREES / 2))
    x, z = np.meshgrid(np.linspace(-reach, reach, 128), np.linspace(-reach, reach, 72) * 9 / 16)
    directions = np.column_stack([x.ravel(), np.ones(x.size), z.ravel() - DOWNWARD_SHIFT])
    return facing(STANDING_EYE, heading), facing(directions, heading)
