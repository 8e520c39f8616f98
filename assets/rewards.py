"""The objects that a participant looks for."""

from panda3d.core import NodePath

from waymaze.assets.archive import REWARDS_FILE, PaintedMesh, read_arrays
from waymaze.assets.nodes import painted_node

REWARD_NAMES = ("key", "gem", "star", "apple", "bell", "crown")
REWARD_KINDS = len(REWARD_NAMES)


def reward_model(number: int) -> NodePath:
    """The object for a reward, counted from 1: about 0.8 m across, centred, and shaded to spin about z."""
    name = REWARD_NAMES[(number - 1) % REWARD_KINDS]
    return painted_node(name, PaintedMesh.unpacked(read_arrays(REWARDS_FILE), name))
