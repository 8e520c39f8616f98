"""A shape: coloured solid parts that move together. Every method returns a new shape."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from manifold3d import Manifold, Mesh  # type: ignore[import-not-found, unused-ignore]
from scipy.spatial.transform import Rotation

from waymaze.assets.archive import Array


@dataclass(frozen=True, eq=False)
class Part:
    """One closed surface, its triangles wound anticlockwise from outside."""

    points: Array
    triangles: Array
    colour: str
    glows: bool = False
    faceted: bool = False

    @classmethod
    def of(cls, solid: Manifold, colour: str) -> "Part":
        mesh = solid.to_mesh()
        return cls(np.array(mesh.vert_properties, dtype=float), np.array(mesh.tri_verts, dtype=int), colour)

    def solid(self) -> Manifold:
        points, triangles = self.points.astype(np.float32, "C"), self.triangles.astype(np.uint32, "C")
        return Manifold(Mesh(points, triangles))


@dataclass(frozen=True)
class Shape:
    parts: tuple[Part, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.parts + other.parts)

    @property
    def points(self) -> Array:
        return np.concatenate([part.points for part in self.parts])

    @property
    def low(self) -> Array:
        """The least x, y and z."""
        return np.asarray(self.points.min(axis=0))

    @property
    def high(self) -> Array:
        """The greatest x, y and z."""
        return np.asarray(self.points.max(axis=0))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Moved right, back and up."""
        offset = np.array([x, y, z])
        return Shape(tuple(replace(part, points=part.points + offset) for part in self.parts))

    def turn(self, degrees: float) -> "Shape":
        """About z, anticlockwise from above: the front swings to the right."""
        return self._rotated("z", degrees)

    def tilt(self, degrees: float) -> "Shape":
        """About x: the top tips to the front."""
        return self._rotated("x", degrees)

    def roll(self, degrees: float) -> "Shape":
        """About y: the top tips to the right."""
        return self._rotated("y", degrees)

    def scale(self, factor: float) -> "Shape":
        return self.stretch(factor, factor, factor)

    def stretch(self, x: float = 1, y: float = 1, z: float = 1) -> "Shape":
        return self._mapped(np.diag([x, y, z]))

    def mirror(self) -> "Shape":
        """Left and right swapped."""
        return self.stretch(x=-1)

    def paired(self) -> "Shape":
        """Together with its mirror image."""
        return self + self.mirror()

    def corners(self, x: float, y: float) -> "Shape":
        """Four mirrored copies, at plus and minus x and y."""
        back = self.at(x, y).paired()
        return back + back.stretch(y=-1)

    def row(self, count: int, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Copies one step of (x, y, z) apart, centred on where the shape is."""
        steps = np.arange(count) - (count - 1) / 2
        return group(self.at(x * step, y * step, z * step) for step in steps)

    def around(self, count: int) -> "Shape":
        """Copies spaced evenly round the z axis."""
        return group(self.turn(360 * step / count) for step in range(count))

    def painted(self, colour: str) -> "Shape":
        return Shape(tuple(replace(part, colour=colour) for part in self.parts))

    def glowing(self) -> "Shape":
        """Shown in its full colour, whatever the light."""
        return Shape(tuple(replace(part, glows=True) for part in self.parts))

    def faceted(self) -> "Shape":
        """Shaded flat, like a crystal or a rock."""
        return Shape(tuple(replace(part, faceted=True) for part in self.parts))

    def cut(self, hole: "Shape") -> "Shape":
        """With the room that `hole` takes up carved away."""
        tools = [part.solid() for part in hole.parts]
        kept = []
        for part in self.parts:
            solid = part.solid()
            for tool in tools:
                solid -= tool
            if not solid.is_empty():
                kept.append(replace(Part.of(solid, part.colour), glows=part.glows, faceted=part.faceted))
        return Shape(tuple(kept))

    def _rotated(self, axis: str, degrees: float) -> "Shape":
        vector = np.eye(3)["xyz".index(axis)] * degrees
        return self._mapped(Rotation.from_rotvec(vector, degrees=True).as_matrix())

    def _mapped(self, matrix: Array) -> "Shape":
        winding = -1 if np.linalg.det(matrix) < 0 else 1
        return Shape(
            tuple(
                replace(part, points=part.points @ matrix.T, triangles=part.triangles[:, ::winding])
                for part in self.parts
            )
        )


def group(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(part for shape in shapes for part in shape.parts))
