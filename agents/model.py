"""What a model is: a way to weigh doors and a way to learn. Everything else is shared.

A model's compiled functions work on many sets of parameters at once, one in each *lane* of the last axis. An agent
has one lane; a fit has many, which is what makes it fast.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from waymaze.agents.moves import Moves
from waymaze.agents.parameter import Floats, Parameter


@dataclass(frozen=True)
class Model:
    """`theta` has a row for each of `parameters`, then one for each of `options`, holding the choice's position."""

    name: str
    title: str
    parameters: tuple[Parameter, ...]
    # (rooms, rewards): the first three axes of `memory`, which starts as zeros.
    memory_shape: Callable[[int, int], tuple[int, int, int]]
    # (memory, theta, move, chances): fill chances[door, lane] for the open doors.
    weigh: Callable[[Floats, Floats, Moves, Floats], None]
    # (memory, theta, the trial's moves so far): called after every move, training included.
    learn: Callable[[Floats, Floats, Moves], None]
    # (memory, theta, move, out): fill out[value, door] from lane 0, for each of `values`.
    report: Callable[[Floats, Floats, Moves, Floats], None]
    # The values that `report` gives, each with the parameters that it depends on.
    values: Mapping[str, tuple[str, ...]]
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    fixed: Mapping[str, float] = field(default_factory=dict)
    # Given the fixed parameters, those that can then affect no choice.
    idle: Callable[[Mapping[str, float]], Collection[str]] = lambda _: ()
