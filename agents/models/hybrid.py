"""The paper's hybrid of SARSA(lambda) and planning, and its special cases mf, mb and random."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from waymaze.agents.kernels import compiled, softmax
from waymaze.agents.model import Model
from waymaze.agents.moves import Moves
from waymaze.agents.parameter import ALPHA, BETA, LAMBDA, OMEGA, Floats

_ALPHA, _LAMBDA, BETA_ROW, OMEGA_ROW, _CREDIT = range(5)
# memory[reward] is that reward's Q_MF by room and door. Rewards count from 1, which leaves a layer for the traces.
_TRACES = 0


@compiled
def weigh(memory: Floats, theta: Floats, move: Moves, chances: Floats) -> None:
    goal, room = move["goal"], move["room"]
    for door in range(4):
        if move["is_open"][door]:
            q_mb = move["planned"][door]
            for lane in range(chances.shape[1]):
                q_mf, omega = memory[goal, room, door, lane], theta[OMEGA_ROW, lane]
                chances[door, lane] = theta[BETA_ROW, lane] * ((1 - omega) * q_mf + omega * q_mb)
    softmax(theta, move, chances)


@compiled
def learn(memory: Floats, theta: Floats, moves: Moves) -> None:
    """When a reward is found, its table learns from the moves that led there, first to last."""
    last = len(moves) - 1
    if not moves[last]["found"]:
        return
    goal, lanes, first = moves[last]["goal"], memory.shape[-1], last
    while first > 0 and not (theta[_CREDIT, 0] and moves[first - 1]["found"]):
        first -= 1
    step, traced, count = np.empty(lanes), np.empty((len(moves), 2), np.int64), 0
    for at in range(first, last + 1):
        room, door, ahead = moves[at]["room"], moves[at]["door"], moves[min(at + 1, last)]
        next_room, next_door = ahead["room"], ahead["door"]
        for lane in range(lanes):
            onward = 1.0 if at == last else memory[goal, next_room, next_door, lane]
            step[lane] = theta[_ALPHA, lane] * (onward - memory[goal, room, door, lane])
        for lane in range(lanes):
            memory[_TRACES, room, door, lane] = 1.0
        slot = 0
        while slot < count and (traced[slot, 0] != room or traced[slot, 1] != door):
            slot += 1
        traced[slot, 0], traced[slot, 1], count = room, door, max(count, slot + 1)
        for slot in range(count):
            room, door = traced[slot, 0], traced[slot, 1]
            for lane in range(lanes):
                trace = memory[_TRACES, room, door, lane]
                memory[goal, room, door, lane] += step[lane] * trace
                memory[_TRACES, room, door, lane] = trace * theta[_LAMBDA, lane]


@compiled
def report(memory: Floats, theta: Floats, move: Moves, out: Floats) -> None:
    for door in range(4):
        out[0, door] = memory[move["goal"], move["room"], door, 0]
        out[1, door] = move["planned"][door]


def _idle(fixed: Mapping[str, float]) -> tuple[str, ...]:
    if fixed.get("beta") == 0:
        return "alpha", "lambda", "omega"
    if fixed.get("omega") == 1:
        return "alpha", "lambda"
    return ("lambda",) if fixed.get("alpha") == 0 else ()


HYBRID = Model(
    name="hybrid",
    title="Hybrid",
    parameters=(ALPHA, LAMBDA, BETA, OMEGA),
    options={"credit": ("trial", "leg")},
    memory_shape=lambda world: (world.rewards + 1, world.rooms, 4),
    weigh=weigh,
    learn=learn,
    report=report,
    values={"q_mf": ("alpha", "lambda"), "q_mb": ()},
    worth=lambda values, theta: (1 - theta[OMEGA_ROW]) * values[0] + theta[OMEGA_ROW] * values[1],
    idle=_idle,
)
MODELS = (
    replace(HYBRID, name="mf", title="Model-free", fixed={"omega": 0.0}),
    replace(HYBRID, name="mb", title="Model-based", fixed={"omega": 1.0}),
    HYBRID,
    replace(HYBRID, name="random", title="Random", fixed={"beta": 0.0}, worth=None),
)
