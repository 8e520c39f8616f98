"""Soft light from a round source under the middle of the ceiling, the same towards all four walls."""

import numpy as np
from scipy import ndimage

from waymaze.assets.archive import Array
from waymaze.assets.baking.rays import LIFT, Obstacles
from waymaze.assets.baking.surface import Samples, Surface, area_vectors, unit
from waymaze.assets.dimensions import ROOM_HEIGHT
from waymaze.assets.shell import HALF

SOURCE = np.array([0, 0, 2.7])
SOURCE_RADIUS = 0.85
DIRECT = np.array([1.0, 0.9, 0.74])
AMBIENT = np.array([0.5, 0.49, 0.5])
# Light falls to half at this distance: more gently than a real lamp's, to keep the corners readable.
HALF_LIGHT_DISTANCE = 3.6
OCCLUSION_REACH = 0.8
DEEPEST_SHADE = 0.1
GOLDEN_RATIO = (1 + 5**0.5) / 2


class Lighting:
    def __init__(self, furniture: Array, shadow_casters: Array, random: np.random.Generator) -> None:
        self._furniture = Obstacles(furniture)
        self._shadow_casters = Obstacles(shadow_casters)
        self._random = random

    def on_points(self, surface: Surface, samples: Samples) -> Array:
        """Shade is averaged from the samples, which are all in view, so a buried point cannot bake black."""
        lit, open_sky, _ = self._trace(samples.points + LIFT * samples.normals, samples.normals, rays=8)
        areas = np.linalg.norm(area_vectors(surface.corners), axis=1)[samples.triangle]
        weights = samples.weights**2 * (areas / np.bincount(samples.triangle)[samples.triangle])[:, None]
        # Points in one place that face much the same way share their shade, which evens out the noise.
        place = np.column_stack([np.round(surface.points / 0.012), np.round(surface.normals * 0.9)])
        pool = np.unique(place, axis=0, return_inverse=True)[1].ravel()
        pools = pool[surface.triangles[samples.triangle]].ravel()

        def total(values: Array) -> Array:
            return np.asarray(np.bincount(pools, (weights * values[:, None]).ravel(), len(pool))[pool] + 1e-12)

        count = total(np.ones_like(lit))
        return _light(surface.points, surface.normals, total(lit) / count, total(open_sky) / count)

    def on_grid(self, points: Array, normal: Array) -> Array:
        """The light on a grid of points of a wall or the floor. Those inside furniture borrow from beside."""
        flat = points.reshape(-1, 3)
        normals = np.broadcast_to(normal, flat.shape)
        lit, open_sky, buried = (each.reshape(points.shape[:2]) for each in self._trace(flat, normals, rays=14))
        weight = np.where(buried, 0.02, 1)

        def smoothed(values: Array) -> Array:
            total, count = (ndimage.gaussian_filter(each, 1.15) for each in (values * weight, weight))
            return np.asarray((total / count).ravel())

        return _light(flat, normals, smoothed(lit), smoothed(open_sky)).reshape(points.shape)

    def _trace(self, origins: Array, normals: Array, rays: int) -> tuple[Array, Array, Array]:
        """How much of the source each point sees, how open it lies, and whether it is inside something."""
        across = unit(np.cross(normals, (0.36, 0.48, 0.8001)))
        along = np.cross(normals, across)
        spin, jitter = self._random.random((2, len(origins), 1))
        lit, shut, backs = np.zeros((3, len(origins)))
        for ray in range(rays):
            angle, radius = 2 * np.pi * (spin + ray * GOLDEN_RATIO), np.sqrt((ray + jitter) / rays)
            x, y = radius * np.cos(angle), radius * np.sin(angle)
            lit += self._shadow_casters.between(origins, SOURCE + SOURCE_RADIUS * np.hstack([x, y, 0 * x])) < 0
            directions = across * x + along * y + normals * np.sqrt(1 - radius**2)
            triangle, distance = self._furniture.cast(origins, directions)
            backs += (triangle >= 0) & ((self._furniture.normals[triangle] * directions).sum(axis=1) > 0)
            distance = np.minimum(distance, _distance_to_shell(origins, directions) + 0.15)
            shut += np.clip(1 - distance / OCCLUSION_REACH, 0, 1)
        return lit / rays, 1 - shut / rays, backs > rays / 2


def _distance_to_shell(origins: Array, directions: Array) -> Array:
    ends = np.where(directions > 0, (HALF, HALF, ROOM_HEIGHT), (-HALF, -HALF, 0))
    return np.asarray((np.abs(ends - origins) / (np.abs(directions) + 1e-9)).min(axis=1))


def _light(points: Array, normals: Array, lit: Array, open_sky: Array) -> Array:
    towards = SOURCE - points
    distance = np.linalg.norm(towards, axis=1)
    # A wide source wraps a little way round the things it lights.
    slant = np.clip(((normals * towards).sum(axis=1) / np.hypot(distance, SOURCE_RADIUS) + 0.15) / 1.15, 0, 1)
    direct = 1.35 * lit * (0.55 + 0.45 * open_sky) * slant / (1 + (distance / HALF_LIGHT_DISTANCE) ** 2)
    ambient = (DEEPEST_SHADE + (1 - DEEPEST_SHADE) * open_sky**1.9) * (1 + 0.12 * normals[:, 2])
    return np.asarray(direct[:, None] * DIRECT + ambient[:, None] * AMBIENT)
