"""Each trial is run wholly by the model-free learner or, with probability omega, wholly by the planner.

Which of them it is cannot be seen, so each door's probability is the two strategies' weighed by how likely each is,
given the trial's choices so far. Over a trial that multiplies out to the same as one draw at its start.
"""

from dataclasses import replace

from waymaze.agents.kernels import compiled, softmax
from waymaze.agents.models import hybrid
from waymaze.agents.models.hybrid import BETA_ROW, OMEGA_ROW
from waymaze.agents.moves import Moves
from waymaze.agents.parameter import Floats

# A last layer of memory holds each strategy's chances at the latest choice, and how likely each strategy is.
_BY_ROUTE, _BY_MAP, _BELIEF = range(3)


@compiled
def weigh(memory: Floats, theta: Floats, move: Moves, chances: Floats) -> None:
    own = memory[-1]
    for door in range(4):
        for lane in range(chances.shape[1]):
            own[_BY_ROUTE, door, lane] = theta[BETA_ROW, lane] * memory[move["goal"], move["room"], door, lane]
            own[_BY_MAP, door, lane] = theta[BETA_ROW, lane] * move["planned"][door]
    softmax(theta, move, own[_BY_ROUTE])
    softmax(theta, move, own[_BY_MAP])
    if move["starts_trial"]:
        _start_trial(own, theta)
    for door in range(4):
        for lane in range(chances.shape[1]):
            by_route, by_map = _joint(own, door, lane)
            chances[door, lane] = by_route + by_map


@compiled
def _start_trial(own: Floats, theta: Floats) -> None:
    for lane in range(own.shape[-1]):
        own[_BELIEF, _BY_ROUTE, lane], own[_BELIEF, _BY_MAP, lane] = 1 - theta[OMEGA_ROW, lane], theta[OMEGA_ROW, lane]


@compiled
def _joint(own: Floats, door: int, lane: int) -> tuple[float, float]:
    """For each strategy, the probability that it is in use and takes this door."""
    by_route = own[_BELIEF, _BY_ROUTE, lane] * own[_BY_ROUTE, door, lane]
    return by_route, own[_BELIEF, _BY_MAP, lane] * own[_BY_MAP, door, lane]


@compiled
def learn(memory: Floats, theta: Floats, moves: Moves) -> None:
    own, move = memory[-1], moves[-1]
    if move["starts_trial"]:
        _start_trial(own, theta)
    if move["scored"] and move["open_doors"] > 1:
        for lane in range(own.shape[-1]):
            by_route, by_map = _joint(own, move["door"], lane)
            own[_BELIEF, _BY_ROUTE, lane] = by_route / (by_route + by_map)
            own[_BELIEF, _BY_MAP, lane] = by_map / (by_route + by_map)
    hybrid.learn(memory, theta, moves)


@compiled
def report(memory: Floats, theta: Floats, move: Moves, out: Floats) -> None:
    hybrid.report(memory, theta, move, out)
    for door in range(4):
        by_route, by_map = _joint(memory[-1], door, 0)
        out[2, door] = by_map / (by_route + by_map) if move["scored"] else memory[-1, _BELIEF, _BY_MAP, 0]


MODELS = (
    replace(
        hybrid.HYBRID,
        name="switch",
        title="Switching",
        memory_shape=lambda world: (world.rewards + 2, max(world.rooms, 3), 4),
        weigh=weigh,
        learn=learn,
        report=report,
        values={**hybrid.HYBRID.values, "p_map": ("alpha", "lambda", "beta", "omega")},
        trial_values=("p_map",),
    ),
)
