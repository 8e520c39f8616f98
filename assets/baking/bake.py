"""Baking theme files, the door and the rewards into the files that the game loads."""

import io
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from waymaze.assets import archive
from waymaze.assets.archive import Array, PaintedMesh, baked_file, fingerprint, write_arrays
from waymaze.assets.baking.door import door_meshes
from waymaze.assets.baking.interior import EXPOSURE_RANGE, build_interior
from waymaze.assets.baking.theme import read_theme
from waymaze.assets.baking.treasures import reward_meshes
from waymaze.assets.catalogue import theme_files
from waymaze.mazes.errors import InputError, suggestion

JPEG_QUALITY = 88
Progress = Callable[[str], None]


def _quiet(message: str) -> None:
    """Reports nothing."""


def bake_folder(folder: Path, only: Sequence[str] = (), progress: Progress = _quiet) -> None:
    """Bake the named themes of a folder, or all. The sound ones are baked even if others are refused."""
    files = {path.stem: path for path in theme_files(folder)}
    for name in only:
        if name not in files:
            raise InputError(f"{folder}: has no theme '{name}'. {suggestion(name, files)}")
    refusals = []
    for name in only or files:
        try:
            progress(_bake_theme(files[name]))
        except InputError as error:
            refusals.append(str(error))
    if refusals:
        raise InputError("\n".join(refusals))


def bake_shipped(progress: Progress = _quiet) -> None:
    _write_meshes(archive.DOOR_FILE, door_meshes())
    _write_meshes(archive.REWARDS_FILE, reward_meshes())
    progress("door and rewards")
    for folder in sorted({path.parent for path in archive.THEMES.glob("*/*.toml")}):
        bake_folder(folder, progress=progress)


def _bake_theme(path: Path) -> str:
    source, theme = fingerprint(path), read_theme(path)
    try:
        interior = build_interior(theme)
    except ValueError as error:
        faults = str(error).split("\n")
        joint = " " if len(faults) == 1 else "\n  "
        raise InputError(f"{path}:{joint}{joint.join(faults)}") from error
    target = baked_file(path)
    pictures = {"walls": _jpeg(interior.walls), "floor": _jpeg(interior.floor)}
    write_arrays(target, {"source": np.array(source), **pictures, **interior.furniture.packed("furniture")})
    report = (
        f"{path.stem}: {len(interior.furniture.triangles)} triangles, "
        f"{target.stat().st_size // 1000} kB, exposure {interior.exposure:.2f}"
    )
    if not EXPOSURE_RANGE[0] < interior.exposure < EXPOSURE_RANGE[1]:
        report += f" (too {'dark' if interior.exposure > 1 else 'pale'} to match other rooms: change its colours)"
    return report


def _write_meshes(path: Path, meshes: Mapping[str, PaintedMesh]) -> None:
    write_arrays(path, {key: array for name, mesh in meshes.items() for key, array in mesh.packed(name).items()})


def _jpeg(pixels: Array) -> Array:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=JPEG_QUALITY, subsampling=0, optimize=True)
    return np.frombuffer(file.getvalue(), dtype=np.uint8)
