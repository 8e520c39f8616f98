"""A hybrid whose planner knows only the doors that it has seen and the rewards that it has found."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from waymaze.agents.kernels import compiled
from waymaze.agents.models.hybrid import HYBRID
from waymaze.agents.moves import DISCOUNT, Moves, World

Numbers = NDArray[np.int64]
_UNKNOWN = -1


def _planner(world: World) -> Callable[[Moves], None]:
    return partial(_plan, np.full((world.rooms, 4), _UNKNOWN), np.full(world.rewards + 1, _UNKNOWN))


@compiled
def _plan(beyond: Numbers, reward_rooms: Numbers, moves: Moves) -> None:
    for at in range(len(moves)):
        move = moves[at]
        _look_around(beyond, move)
        value = _door_values(beyond, reward_rooms[move["goal"]], move["backtracking"])
        for door in range(4):
            move["planned"][door] = value[move["room"], door]
        if move["found"]:
            reward_rooms[move["goal"]] = move["next_room"]


@compiled
def _look_around(beyond: Numbers, move: Moves) -> None:
    """An open door is known from both its sides, and a wall where a door was remembered corrects the map."""
    room = move["room"]
    for door in range(4):
        back = (door + 2) % 4
        if move["is_open"][door]:
            beyond[room, door], beyond[move["beyond"][door], back] = move["beyond"][door], room
        elif move["beyond"][door] < 0 and beyond[room, door] != _UNKNOWN:
            beyond[beyond[room, door], back] = _UNKNOWN
            beyond[room, door] = _UNKNOWN


@compiled
def _door_values(beyond: Numbers, target: int, backtracking: bool) -> NDArray[np.float64]:
    """Q_MB on the known map, spreading out from the reward. A door with no known way on is worth nothing."""
    value = np.zeros(beyond.shape)
    if target == _UNKNOWN:
        return value
    queue, done = [(target, _UNKNOWN)], 0
    while done < len(queue):
        room, door = queue[done]
        done, known = done + 1, 0
        for back in range(4):
            known += beyond[room, back] != _UNKNOWN
        for back in range(4):
            before, entering = beyond[room, back], (back + 2) % 4
            if before != _UNKNOWN and not value[before, entering] and (back != door or backtracking or known == 1):
                value[before, entering] = 1.0 if door == _UNKNOWN else DISCOUNT * value[room, door]
                queue.append((before, entering))
    return value


MODELS = (replace(HYBRID, name="learned-map", title="Learned-map", planner=_planner),)
