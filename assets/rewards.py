"""The objects that a participant looks for."""

from functools import cache

from panda3d.core import NodePath

from waymaze.assets.archive import REWARDS_FILE, PaintedMesh, read_arrays
from waymaze.assets.nodes import painted_node

REWARD_NAMES = ("key", "gem", "star", "apple", "bell", "crown")
REWARD_KINDS = len(REWARD_NAMES)
REWARD_SIZE = 0.8  # metres across, roughly


def reward_model(number: int) -> NodePath:
    """The object for a reward, counted from 1: centred, and shaded to spin about z. Each call gives a new copy."""
    return _loaded(REWARD_NAMES[(number - 1) % REWARD_KINDS]).copy_to(NodePath())


@cache
def _loaded(name: str) -> NodePath:
    return painted_node(name, PaintedMesh.unpacked(read_arrays(REWARDS_FILE), name))
