"""Where the camera is during a move. Positions are in metres from the centre of the room being left."""

import math
from typing import NamedTuple

from waymaze.assets.dimensions import STANDING_DISTANCE, TURN_RADIUS

_STRAIGHT = STANDING_DISTANCE - TURN_RADIUS
_ARC = math.pi / 2 * TURN_RADIUS
# Going back: how far to step in, so as to see the door behind.
_STEP_IN = 1.9


class Pose(NamedTuple):
    """`bearing` is in degrees clockwise from north, and `door` is how far the chosen door has opened."""

    x: float
    y: float
    bearing: float
    door: float


def ease(share: float, begin: float = 0.0, end: float = 1.0) -> float:
    """From 0 at `begin` to 1 at `end`, at rest at both."""
    part = min(1.0, max(0.0, (share - begin) / (end - begin)))
    return part * part * (3 - 2 * part)


def pose(heading: int, door: int, share: float) -> Pose:
    """The pose after this share of the walk from standing with `heading` through the compass `door`."""
    right, ahead, turned = _facing_north((door - heading) % 4, share)
    sin, cos = math.sin(heading * math.pi / 2), math.cos(heading * math.pi / 2)
    opening = ease(share, 0.45, 0.75) if (door - heading) % 4 == 2 else ease(share, 0.3, 0.68)
    return Pose(right * cos + ahead * sin, ahead * cos - right * sin, 90 * heading + turned, opening)


def _facing_north(turn: int, share: float) -> tuple[float, float, float]:
    if turn == 0:
        return 0.0, STANDING_DISTANCE * (2 * ease(share) - 1), 0.0
    if turn == 2:
        inside = _STEP_IN * (ease(share, 0, 0.35) - ease(share, 0.6, 1))
        return 0.0, inside - STANDING_DISTANCE, 180 * ease(share, 0.15, 0.7)
    side = 1 if turn == 1 else -1
    walked = ease(share) * (2 * _STRAIGHT + _ARC)
    angle = min(_ARC, max(0.0, walked - _STRAIGHT)) / TURN_RADIUS
    across = TURN_RADIUS * (1 - math.cos(angle)) + max(0.0, walked - _STRAIGHT - _ARC)
    ahead = min(walked, _STRAIGHT) + TURN_RADIUS * math.sin(angle) - STANDING_DISTANCE
    # The eyes turn a little before the feet, as a walker's do.
    return side * across, ahead, side * 90 * ease(share, 0.08, 0.72)
