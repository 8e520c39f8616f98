"""Shapes as one triangle mesh, with normals and with enough points to carry shading."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from waymaze.assets.archive import Array, PaintedMesh
from waymaze.assets.baking.colours import rgb
from waymaze.assets.baking.shape import Shape

# Faces that meet at a sharper angle keep a crease. A five-sided wire is still smooth, a box is not.
CREASE_COSINE = np.cos(np.radians(74))
SAMPLES_PER_SQUARE_METRE = 700
# Every triangle is sampled near its corners and in its middle, however small it is.
FIXED_SAMPLES = np.vstack([0.03 + 0.91 * np.eye(3), np.full(3, 1 / 3)])


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def area_vectors(corners: Array) -> Array:
    return np.asarray(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2)


@dataclass(frozen=True)
class Samples:
    """Points on a surface."""

    triangle: Array
    weights: Array  # of the triangle's three corners
    points: Array
    normals: Array

    def only(self, kept: Array) -> "Samples":
        return Samples(self.triangle[kept], self.weights[kept], self.points[kept], self.normals[kept])


@dataclass(frozen=True)
class Surface:
    triangles: Array
    # The rest have one row a point.
    points: Array
    normals: Array
    colours: Array
    glows: Array
    owners: Array  # which shape the point belongs to

    @classmethod
    def of(cls, shapes: Sequence[Shape]) -> "Surface":
        parts = [part for shape in shapes for part in shape.parts]
        owners = np.repeat(np.arange(len(shapes)), [len(shape.parts) for shape in shapes])
        sizes = [len(part.points) for part in parts]
        starts = np.cumsum([0, *sizes[:-1]])
        points = np.concatenate([part.points for part in parts])
        triangles = np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=True)])
        part_of = np.repeat(np.arange(len(parts)), sizes)
        faceted = np.array([part.faceted for part in parts])[part_of]
        normals = _corner_normals(points, triangles, faceted)
        keys = np.column_stack([triangles.ravel(), np.round(normals * 50).astype(int)])
        _, first, welded = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        source = triangles.ravel()[first]
        return cls(
            welded.reshape(-1, 3),
            points[source],
            normals[first],
            np.array([rgb(part.colour) for part in parts])[part_of[source]],
            np.array([part.glows for part in parts])[part_of[source]],
            owners[part_of[source]],
        )

    @property
    def corners(self) -> Array:
        return np.asarray(self.points[self.triangles])

    @property
    def triangle_owners(self) -> Array:
        return np.asarray(self.owners[self.triangles[:, 0]])

    def only(self, kept: Array) -> "Surface":
        return replace(self, triangles=self.triangles[kept])

    def refined(self, longest: float) -> "Surface":
        """With long edges halved until none is left. Both sides of an edge are cut alike, so no crack opens."""
        surface = self
        while True:
            corners = surface.corners
            lengths = np.linalg.norm(np.roll(corners, -1, axis=1) - corners, axis=2)
            long = lengths.max(axis=1) > longest
            if not long.any():
                return surface
            order = (lengths[long].argmax(axis=1)[:, None] + np.arange(3)) % 3
            a, b, c = np.take_along_axis(surface.triangles[long], order, axis=1).T
            edges, edge_of = np.unique(np.sort([a, b], axis=0).T, axis=0, return_inverse=True)
            middle = len(surface.points) + edge_of.ravel()
            halves = np.column_stack([a, middle, c]), np.column_stack([middle, b, c])
            surface = Surface(
                np.vstack([surface.triangles[~long], *halves]),
                np.vstack([surface.points, surface.points[edges].mean(axis=1)]),
                np.vstack([surface.normals, unit(surface.normals[edges].sum(axis=1))]),
                *(
                    np.concatenate([values, values[edges[:, 0]]])
                    for values in (surface.colours, surface.glows, surface.owners)
                ),
            )

    def samples(self, random: np.random.Generator) -> Samples:
        corners = self.corners
        areas = area_vectors(corners)
        each = np.arange(len(corners))
        extra = np.repeat(each, (np.linalg.norm(areas, axis=1) * SAMPLES_PER_SQUARE_METRE).astype(int))
        triangle = np.concatenate([np.repeat(each, len(FIXED_SAMPLES)), extra])
        weights = np.vstack([np.tile(FIXED_SAMPLES, (len(each), 1)), random.dirichlet((1, 1, 1), len(extra))])
        points = np.einsum("sc,scx->sx", weights, corners[triangle])
        return Samples(triangle, weights, points, unit(areas)[triangle])

    def painted(self, colours: Array) -> PaintedMesh:
        """Without unused points, and with the rest merged where they came out alike."""
        keys = np.column_stack([np.round(self.points * 1e4).astype(int), colours])[self.triangles.ravel()]
        _, first, merged = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        # Numbering points in order of use helps both the file's compression and the vertex cache.
        order = np.argsort(first)
        source = self.triangles.ravel()[first[order]]
        return PaintedMesh(self.points[source], colours[source], np.argsort(order)[merged].reshape(-1, 3))


def _corner_normals(points: Array, triangles: Array, faceted: Array) -> Array:
    """Weighting by area keeps a broad face flat and bends only the bevel beside it."""
    corners = points[triangles]
    areas = np.repeat(area_vectors(corners), 3, axis=0)
    onward, backward = (unit(np.roll(corners, step, axis=1) - corners) for step in (-1, 1))
    angles = np.arccos(np.clip((onward * backward).sum(axis=2), -1, 1)).reshape(-1, 1)
    flat = unit(areas)
    count = triangles.size
    uses = sparse.csr_array((np.ones(count), (np.arange(count), triangles.ravel())))
    corner, other = (uses @ uses.T).nonzero()
    limit = np.where(faceted[triangles.ravel()[corner]], 0.9999, CREASE_COSINE)
    smooth = (flat[corner] * flat[other]).sum(axis=1) > limit
    normals = np.zeros((count, 3))
    np.add.at(normals, corner[smooth], (areas * angles)[other[smooth]])
    return unit(normals)
