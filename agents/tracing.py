"""Taking a model along recorded moves, and noting what it made of each."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
from numba import types

from waymaze.agents.model import Model
from waymaze.agents.moves import MOVE, Moves, World
from waymaze.agents.parameter import Floats

_MOVE = numba.from_dtype(MOVE)
_MEMORY, _CUBE, _TABLE = (types.Array(types.float64, axes, "C") for axes in (4, 3, 2))
_WEIGH = types.FunctionType(types.void(_MEMORY, _TABLE, _MOVE, _TABLE))
_LEARN = types.FunctionType(types.void(_MEMORY, _TABLE, _MOVE[::1]))


def trace(model: Model, world: World, moves: Moves, walkers: Any, thetas: Floats) -> tuple[Floats, Floats]:
    """Each move's chances by door, and the model's values by value and door. Both are NaN in training.

    `walkers` says whose each move is, and `thetas[move["phase"]]` is the theta in force.
    """
    chances = np.full((len(moves), 4, 1), np.nan)
    values = np.full((len(moves), len(model.values), 4), np.nan)
    memory = np.zeros((*model.memory_shape(world.rooms, world.rewards), 1))
    fresh = np.diff(walkers, prepend=-1) != 0
    lanes = np.ascontiguousarray(thetas[:, :, None])
    _compiled_trace()(model.weigh, model.learn, model.report, memory, lanes, moves, fresh, chances, values)
    return chances[:, :, 0], values


@cache
def _compiled_trace() -> Callable[..., None]:
    # With the models' functions typed as pointers, one compiled loop serves them all and can be kept on disk.
    arguments = _WEIGH, _LEARN, _WEIGH, _MEMORY, _CUBE, _MOVE[::1], types.boolean[::1], _CUBE, _CUBE
    return numba.njit(types.void(*arguments), cache=True)(_trace)


def _trace(
    weigh: Any,
    learn: Any,
    report: Any,
    memory: Floats,
    thetas: Floats,
    moves: Moves,
    fresh: Any,
    chances: Floats,
    values: Floats,
) -> None:
    first = 0
    for at in range(len(moves)):
        move = moves[at]
        theta = thetas[move["phase"]]
        if fresh[at]:
            memory.fill(0.0)
        if move["starts_trial"]:
            first = at
        if move["goal"]:
            weigh(memory, theta, move, chances[at])
            report(memory, theta, move, values[at])
        learn(memory, theta, moves[first : at + 1])
