"""The compiled loops that all models share."""

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from waymaze.agents.moves import Moves
from waymaze.agents.parameter import Floats

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile on first use, and keep the result on disk."""
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


@compiled
def softmax(move: Moves, chances: Floats) -> None:
    """Turn the open doors' weights in `chances` into probabilities, and give the other doors none."""
    for lane in range(chances.shape[1]):
        top, total = -np.inf, 0.0
        for door in range(4):
            if move["is_open"][door]:
                top = max(top, chances[door, lane])
        for door in range(4):
            chances[door, lane] = math.exp(chances[door, lane] - top) if move["is_open"][door] else 0.0
            total += chances[door, lane]
        for door in range(4):
            chances[door, lane] /= total
