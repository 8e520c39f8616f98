"""From a theme to the lit furniture, walls and floor of its room."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from waymaze.assets.archive import Array, PaintedMesh
from waymaze.assets.baking import rules
from waymaze.assets.baking.colours import GAMMA, exposed, rgb
from waymaze.assets.baking.finishes import centres, floor_picture, wall_picture
from waymaze.assets.baking.light import Lighting
from waymaze.assets.baking.placing import Placed, place_all
from waymaze.assets.baking.rays import Obstacles, seen_samples, view_rays
from waymaze.assets.baking.surface import Samples, Surface
from waymaze.assets.baking.theme import Theme
from waymaze.assets.dimensions import ROOM_HEIGHT, ROOM_SIZE
from waymaze.assets.recolouring import LUMA
from waymaze.assets.shell import FLOOR_PIXELS, GUTTER, HALF, WALL_PIXELS, facing, quad_triangles
from waymaze.mazes.settings import refuse

MOST_TRIANGLES = 8000
LONGEST_EDGE = 0.7
LIGHT_SAMPLES_PER_METRE = 18
# Every room is exposed towards this mean luma, as far as a natural look allows.
BRIGHTNESS = 0.57
EXPOSURE_RANGE = (0.6, 2.4)
GLOW = 1.35


@dataclass(frozen=True)
class Interior:
    furniture: PaintedMesh  # with the ceiling
    walls: Array
    floor: Array
    exposure: float


def build_interior(theme: Theme) -> Interior:
    """Raises a ValueError with one line for each rule that the theme breaks."""
    random = np.random.default_rng(0)
    placed = place_all(theme)
    pieces = [piece for piece in placed if not piece.is_rug]
    if not pieces:
        raise ValueError("has only flat pieces. Add furniture.")
    surface = Surface.of([piece.shape for piece in pieces]).refined(LONGEST_EDGE)
    samples = surface.samples(random)
    refuse(rules.faults(pieces, surface, samples))
    obstacles = Obstacles(surface.corners)
    samples = samples.only(seen_samples(samples, obstacles))
    shown = _without_hidden(surface, samples)
    _check_budget(pieces, shown)

    # What hangs beside the source would throw the whole room into shadow.
    hangs = np.array([piece.placement.ceiling for piece in pieces])[surface.triangle_owners]
    lighting = Lighting(surface.corners, surface.corners[~hangs | hangs.all()], random)
    light = lighting.on_points(surface, samples)
    walls, floor = wall_picture(theme), floor_picture(theme.floor, [piece.shape for piece in placed if piece.is_rug])
    wall_light = np.stack([_wall_light(lighting, direction) for direction in range(4)])
    floor_light = _floor_light(lighting)

    tones = (surface.colours * light ** (1 / GAMMA))[surface.triangles].mean(axis=1)
    wall_tones, floor_tones = (
        picture[..., ::4, ::4, :] * each[..., ::4, ::4, :] ** (1 / GAMMA)
        for picture, each in ((walls, wall_light), (floor, floor_light))
    )
    exposure = _exposure(_tones_in_view(obstacles, tones, wall_tones, floor_tones))
    colours = exposed(surface.colours, np.where(surface.glows[:, None], GLOW, light * exposure))
    tiles = np.pad(exposed(walls, wall_light * exposure), ((0, 0), (GUTTER,) * 2, (GUTTER,) * 2, (0, 0)), "edge")
    return Interior(
        _with_ceiling(shown.painted(colours), theme.ceiling),
        np.vstack([np.hstack(list(tiles[:2])), np.hstack(list(tiles[2:]))]),
        exposed(floor, floor_light * exposure),
        exposure,
    )


def _without_hidden(surface: Surface, seen: Samples) -> Surface:
    """A triangle amid seen ones stays too: a sliver of it may show between the samples."""
    in_view = np.zeros(len(surface.points), dtype=bool)
    in_view[surface.triangles[seen.triangle]] = True
    return surface.only(in_view[surface.triangles].sum(axis=1) == 3)


def _check_budget(pieces: list[Placed], shown: Surface) -> None:
    counts = np.bincount(shown.triangle_owners)
    if counts.sum() > MOST_TRIANGLES:
        largest = ", ".join(f"{pieces[index].label} has {counts[index]}" for index in np.argsort(-counts)[:5])
        raise ValueError(
            f"has {counts.sum()} triangles in view, and {MOST_TRIANGLES} is the most. "
            f"Remove or simplify pieces: {largest}."
        )


def _wall_light(lighting: Lighting, direction: int) -> Array:
    x, z = np.meshgrid((_steps(ROOM_SIZE) - 0.5) * ROOM_SIZE, (1 - _steps(ROOM_HEIGHT)) * ROOM_HEIGHT)
    points = facing(np.dstack([x, np.full(x.shape, HALF - 0.01), z]), direction)
    return _enlarged(lighting.on_grid(points, facing(np.array([0, -1, 0]), direction)), tuple(WALL_PIXELS[::-1]))


def _floor_light(lighting: Lighting) -> Array:
    steps = (_steps(1.3 * ROOM_SIZE) - 0.5) * ROOM_SIZE
    x, y = np.meshgrid(steps, -steps)
    points = np.dstack([x, y, np.full(x.shape, 0.01)])
    return _enlarged(lighting.on_grid(points, np.array([0, 0, 1])), (FLOOR_PIXELS, FLOOR_PIXELS))


def _steps(length: float) -> Array:
    return centres(round(length * LIGHT_SAMPLES_PER_METRE))


def _enlarged(light: Array, shape: tuple[int, int]) -> Array:
    zoom = np.array(shape) / light.shape[:2]
    channels = np.moveaxis(light, -1, 0)
    return np.dstack([ndimage.zoom(each, zoom, order=1, mode="nearest", grid_mode=True) for each in channels])


def _tones_in_view(obstacles: Obstacles, triangles: Array, walls: Array, floor: Array) -> Array:
    """The colours in the four standing views, before exposure and without the ceiling, which is always lit alike."""
    tones = []
    for heading in range(4):
        eye, rays = view_rays(heading)
        ends = np.where(rays > 0, (HALF, HALF, ROOM_HEIGHT), (-HALF, -HALF, 0))
        reach = np.abs(ends - eye) / (np.abs(rays) + 1e-9)
        x, y, z = (eye + rays * reach.min(axis=1, keepdims=True)).T
        wall = np.round(np.arctan2(x, y) / (np.pi / 2)).astype(int) % 4
        along = np.choose(wall, [x, -y, -x, y])
        tone = walls[wall, _pixel(1 - z / ROOM_HEIGHT, walls[0]), _pixel(along / ROOM_SIZE + 0.5, walls[0, 0])]
        on_floor = floor[_pixel(0.5 - y / ROOM_SIZE, floor), _pixel(0.5 + x / ROOM_SIZE, floor)]
        level = reach.argmin(axis=1) == 2
        tone[level] = on_floor[level]
        hits, _ = obstacles.cast(eye, rays)
        tones.append(np.where(hits[:, None] >= 0, triangles[hits], tone)[~level | (rays[:, 2] < 0)])
    return np.vstack(tones)


def _pixel(share: Array, picture: Array) -> Array:
    return np.asarray(np.clip(share * len(picture), 0, len(picture) - 1), dtype=int)


def _exposure(tones: Array) -> float:
    tried = np.geomspace(*EXPOSURE_RANGE, 8)
    lumas = [(exposed(tones, exposure) @ LUMA).mean() / 255 for exposure in tried]
    return float(np.interp(BRIGHTNESS, lumas, tried))


def _with_ceiling(furniture: PaintedMesh, colour: str) -> PaintedMesh:
    """The ceiling is shaded in its points, as a pool of light that dims into the cornice."""
    # It runs on over the walls, so no pinhole opens along their tops.
    cuts = (HALF + 0.06) * np.array([-1, -0.92, -0.72, -0.38, 0, 0.38, 0.72, 0.92, 1])
    cells = range(len(cuts) - 1)
    round_cell = ((0, 0), (0, 1), (1, 1), (1, 0))
    points = np.array(
        [(cuts[a + i], cuts[b + j], ROOM_HEIGHT - 0.02) for a in cells for b in cells for i, j in round_cell]
    )
    edge = np.prod(1 - 0.3 * np.exp((np.abs(points[:, :2]) - HALF) / 0.3), axis=1)
    light = edge * (0.62 + 0.45 * np.exp(-(points[:, :2] ** 2).sum(axis=1) / 4))
    return PaintedMesh(
        np.vstack([furniture.points, points]),
        np.vstack([furniture.colours, exposed(rgb(colour), light[:, None] * (1.04, 1, 0.92))]),
        np.vstack([furniture.triangles, quad_triangles(len(points) // 4) + len(furniture.points)]),
    )
