"""The scene of a room, and the rewards."""

import numpy as np
import pytest
from panda3d.core import Camera, NodePath, ScissorEffect

from waymaze.assets.archive import THEMES
from waymaze.assets.catalogue import RECOLOURINGS, Furnishing
from waymaze.assets.dimensions import DOOR_WIDTH, EYE_HEIGHT, ROOM_PITCH, STANDING_DISTANCE
from waymaze.assets.lens import room_lens
from waymaze.assets.rewards import REWARD_KINDS, reward_model
from waymaze.assets.room import RoomLibrary


@pytest.fixture(scope="module")
def library():
    return RoomLibrary(THEMES / "main")


def mean_colours(room):
    textures = (room.node.find(name).get_texture() for name in ("walls", "floor"))
    return np.array([np.asarray(each.get_ram_image_as("RGB")).reshape(-1, 3)[::97].mean(axis=0) for each in textures])


def test_an_open_door_clears_the_passage_and_moves_in_no_other_room(library):
    opened, shut = (library.room(Furnishing("kitchen"), [1]) for _ in range(2))
    opened.set_door(1, 1)
    low, high = opened.node.find("east door/left").get_tight_bounds(opened.node)
    assert low.y > DOOR_WIDTH / 2 - 0.12
    assert STANDING_DISTANCE < high.x < ROOM_PITCH - 2.7
    assert shut.node.find("east door/left").get_tight_bounds(shut.node)[0].y < 0.01


def test_only_the_entrance_loses_its_leaves(library):
    room = library.room(Furnishing("kitchen"), [0, 2])
    for entrance, hidden in ((2, ["south door"] * 2), (1, []), (0, ["north door"] * 2), (None, [])):
        room.set_entrance(entrance)
        assert [leaf.parent.name for leaf in room.node.find_all_matches("*/*") if leaf.is_hidden()] == hidden


def test_the_room_ahead_is_cropped_to_its_doorway_until_the_camera_is_through(library):
    room = library.room(Furnishing("kitchen"), [2])
    camera = NodePath(Camera("eye", room_lens(16 / 9)))
    camera.set_pos(0, -ROOM_PITCH, EYE_HEIGHT)
    room.crop_to_doorway(2, camera)
    left, right, _, _ = room.node.get_effect(ScissorEffect.get_class_type()).get_frame()
    assert 0.39 < left < 0.412 and right == pytest.approx(1 - left)
    camera.set_y(-STANDING_DISTANCE)
    room.crop_to_doorway(2, camera)
    assert not room.node.has_scissor()


def test_recolourings_differ_in_hue_and_keep_their_brightness(library):
    means = np.array([mean_colours(library.room(Furnishing("kitchen", n), [])) for n in range(RECOLOURINGS + 1)])
    apart = np.linalg.norm(means[:, None] - means, axis=-1).max(axis=-1)
    assert apart[np.triu_indices(len(means), 1)].min() > 15
    assert np.ptp(means @ (0.299, 0.587, 0.114), axis=0).max() < 5


def test_rewards_are_centred_of_one_size_and_cycle():
    models = [reward_model(number) for number in range(1, REWARD_KINDS + 2)]
    assert len({model.name for model in models}) == REWARD_KINDS
    assert models[-1].name == models[0].name == "key"
    for model in models:
        low, high = model.get_tight_bounds()
        assert (low + high).length() < 0.01
        assert max(high - low) == pytest.approx(0.8, abs=0.01)
