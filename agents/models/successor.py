"""A successor representation: how soon and how often each room is expected to lead to each other, learned by TD(0).

Each room's column is learned apart from the others, and only those of reward rooms are ever read. So only those are
kept, which changes no value.
"""

from waymaze.agents.kernels import compiled, softmax
from waymaze.agents.model import Model
from waymaze.agents.moves import Moves
from waymaze.agents.parameter import ALPHA, BETA, Floats, Parameter

GAMMA = Parameter("gamma", "logit", 2.2, 0.5, prior=(1.0, 1.5))
_ALPHA, _GAMMA, _BETA = range(3)
# memory[_SUCCESSORS, room, reward room], and memory[_FOUND, reward, reward room], 1 where it was last found.
_SUCCESSORS, _FOUND = range(2)


@compiled
def _value(memory: Floats, theta: Floats, move: Moves, door: int, lane: int) -> float:
    entered, value = move["beyond"][door], 0.0
    for place in range(memory.shape[2]):
        visits = (entered == place) + theta[_GAMMA, lane] * memory[_SUCCESSORS, entered, place, lane]
        value += memory[_FOUND, move["goal"], place, lane] * visits
    return value


@compiled
def weigh(memory: Floats, theta: Floats, move: Moves, chances: Floats) -> None:
    for door in range(4):
        if move["is_open"][door]:
            for lane in range(chances.shape[1]):
                chances[door, lane] = theta[_BETA, lane] * _value(memory, theta, move, door, lane)
    softmax(theta, move, chances)


@compiled
def learn(memory: Floats, theta: Floats, moves: Moves) -> None:
    room, entered = moves[-1]["room"], moves[-1]["next_room"]
    for place in range(memory.shape[2]):
        for lane in range(memory.shape[3]):
            expected = (entered == place) + theta[_GAMMA, lane] * memory[_SUCCESSORS, entered, place, lane]
            before = memory[_SUCCESSORS, room, place, lane]
            memory[_SUCCESSORS, room, place, lane] = before + theta[_ALPHA, lane] * (expected - before)
        if moves[-1]["found"]:
            for lane in range(memory.shape[3]):
                memory[_FOUND, moves[-1]["goal"], place, lane] = entered == place


@compiled
def report(memory: Floats, theta: Floats, move: Moves, out: Floats) -> None:
    for door in range(4):
        out[0, door] = _value(memory, theta, move, door, 0) if move["is_open"][door] else 0.0


MODELS = (
    Model(
        name="sr",
        title="Successor",
        parameters=(ALPHA, GAMMA, BETA),
        memory_shape=lambda world: (2, world.rooms, world.reward_rooms),
        weigh=weigh,
        learn=learn,
        report=report,
        values={"q_sr": ("alpha", "gamma")},
        worth=lambda values, _: values[0],
        idle=lambda fixed: ("alpha", "gamma") if fixed.get("beta") == 0 else (),
    ),
)
