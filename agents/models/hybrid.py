"""The paper's hybrid of SARSA(lambda) and planning, and its special cases mf, mb and random."""

from collections.abc import Mapping
from dataclasses import replace

from waymaze.agents.kernels import compiled, softmax
from waymaze.agents.model import Model
from waymaze.agents.moves import Moves
from waymaze.agents.parameter import ALPHA, BETA, LAMBDA, OMEGA, Floats

_ALPHA, _LAMBDA, _BETA, _OMEGA, _CREDIT = range(5)
# memory[reward] is that reward's Q_MF by room and door. Rewards count from 1, which leaves a layer for the traces.
_TRACES = 0


@compiled
def weigh(memory: Floats, theta: Floats, move: Moves, chances: Floats) -> None:
    for door in range(4):
        for lane in range(chances.shape[1]):
            q_mf, omega = memory[move["goal"], move["room"], door, lane], theta[_OMEGA, lane]
            chances[door, lane] = theta[_BETA, lane] * ((1 - omega) * q_mf + omega * move["planned"][door])
    softmax(move, chances)


@compiled
def learn(memory: Floats, theta: Floats, moves: Moves) -> None:
    """When a reward is found, its table learns from the moves that led there, first to last."""
    if not moves[-1]["found"]:
        return
    q, traces, lanes = memory[moves[-1]["goal"]], memory[_TRACES], memory.shape[-1]
    first = len(moves) - 1
    while first > 0 and not (theta[_CREDIT, 0] and moves[first - 1]["found"]):
        first -= 1
    traced = [(moves[first]["room"], moves[first]["door"])]
    delta = theta[_ALPHA].copy()
    for at in range(first, len(moves)):
        room, door = moves[at]["room"], moves[at]["door"]
        for lane in range(lanes):
            onward = 1.0 if at == len(moves) - 1 else q[moves[at + 1]["room"], moves[at + 1]["door"], lane]
            delta[lane] = onward - q[room, door, lane]
            traces[room, door, lane] = 1.0
        if (room, door) not in traced:
            traced.append((room, door))
        for room, door in traced:
            for lane in range(lanes):
                q[room, door, lane] += theta[_ALPHA, lane] * delta[lane] * traces[room, door, lane]
                traces[room, door, lane] *= theta[_LAMBDA, lane]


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
    memory_shape=lambda rooms, rewards: (rewards + 1, rooms, 4),
    weigh=weigh,
    learn=learn,
    report=report,
    values={"q_mf": ("alpha", "lambda"), "q_mb": ()},
    idle=_idle,
)
MODELS = (
    replace(HYBRID, name="mf", title="Model-free", fixed={"omega": 0.0}),
    replace(HYBRID, name="mb", title="Model-based", fixed={"omega": 1.0}),
    HYBRID,
    replace(HYBRID, name="random", title="Random", fixed={"beta": 0.0}),
)
