"""Baking a theme, and refusing a bad one by name."""

import numpy as np
import pytest

from waymaze.assets.baking import kit
from waymaze.assets.baking.bake import bake_folder
from waymaze.assets.baking.registry import known_pieces
from waymaze.assets.catalogue import collection_folder
from waymaze.mazes.errors import InputError

PIECES = [
    '{ piece = "cooker", wall = "north", along = 1.9, signature = true }',
    '{ piece = "fridge", corner = "south-west", signature = true }',
    '{ piece = "crate", corner = "south-east" }',
    '{ piece = "kettle", on = "crate" }',
    '{ piece = "rug", at = [0, 0] }',
]


def bake(folder, pieces):
    (folder / "den.toml").write_text(
        'walls = { pattern = "brick", colours = ["#b07050"] }\n'
        'floor = { pattern = "planks", colours = ["#c0a070"] }\n'
        f"pieces = [{', '.join(pieces)}]"
    )
    bake_folder(folder)
    return (folder / "den.npz").read_bytes()


def test_baking_twice_gives_the_same_bytes(tmp_path):
    assert bake(tmp_path, PIECES) == bake(tmp_path, PIECES)
    assert collection_folder(tmp_path) == tmp_path


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ('piece = "stoool", at = [-2, 2]', "unknown piece 'stoool'. Did you mean 'stool'"),
        ('piece = "stool", at = [0, 2]', "'stool' stands in the walkway"),
        ('piece = "kettle", at = [0.78, 0.78]', "'kettle' stands in the walkway"),
        ('piece = "stool", at = [-2.65, 2]', "'stool' pokes through a wall"),
        ('piece = "picture", wall = "west", along = 2, height = 2.6', "'picture' pokes through the ceiling"),
        ('piece = "picture", wall = "west", along = 1.05, height = 1', "'picture' runs into a door's casing"),
        ('piece = "floor-lamp", at = [-1.4, 1.4]', "'floor-lamp' hides the (west|north) door"),
        ('piece = "picture", wall = "west", along = 2, height = 1, out = 0.2', "'picture' floats"),
        ('piece = "stool", at = [1.9, 2.1]', r"'stool' runs into pieces\[1\] 'cooker'"),
        ('piece = "vase", on = "crate", at = [0, -1]', "'vase' cannot be built: 'crate' is not under it"),
        ('piece = "vase", on = "table"', "'vase' is on 'table'"),
        ('piece = "stool"', "'stool' has no place"),
        ('piece = "stool", at = [-2, 2], options = { sate = "#ffffff" }', "Did you mean 'seat'"),
        ('piece = "stool", at = [-2, 2], options = { seat = "red" }', "'stool' has seat = 'red'"),
    ],
)
def test_a_bad_piece_is_refused_by_file_and_name(tmp_path, extra, message):
    with pytest.raises(InputError, match=rf"(?s)den\.toml.*{message}"):
        bake(tmp_path, [*PIECES, f"{{ {extra} }}"])
    assert not (tmp_path / "den.npz").exists()


def test_a_sparse_room_is_refused(tmp_path):
    with pytest.raises(InputError, match="has 4 different pieces"):
        bake(tmp_path, PIECES[:4])


def test_every_heading_needs_a_signature_piece(tmp_path):
    with pytest.raises(InputError, match=r"no signature piece .* heading south"):
        bake(tmp_path, [PIECES[0], PIECES[1].replace("true", "false"), *PIECES[2:]])


def test_a_piece_name_is_taken_once():
    def table():
        return kit.Shape()

    assert "table" in known_pieces()
    with pytest.raises(ValueError, match="'table' is in both"):
        kit.piece(table)


@pytest.mark.parametrize(
    ("shape", "volume"),
    [
        (kit.box(1, 2, 3, "#ffffff", 0).mirror(), 6),
        (kit.cutout([(0, 0), (0, 1), (1, 0)], 2, "#ffffff"), 1),
        (kit.tube([(0, 0, 0), (0, 3, 4)], 1, "#ffffff", sides=4), 10),
        (kit.cylinder(1, 1, "#ffffff", sides=4).cut(kit.box(3, 3, 1, "#ffffff", 0).at(z=0.5)), 1),
    ],
)
def test_solids_are_closed_and_face_outward(shape, volume):
    (part,) = shape.parts
    assert np.linalg.det(part.points[part.triangles]).sum() / 6 == pytest.approx(volume, rel=1e-4)
