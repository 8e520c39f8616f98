"""Moves as the models see them: one record each, the same whether read from a table or made by an agent."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from waymaze.mazes.grid import NO_HEADING, ROOM_NAMES, STRIDES
from waymaze.mazes.rules import Rules
from waymaze.records.paths import Paths, groups

# One minus the paper's gamma: what each further move leaves of a reward's value.
DISCOUNT = 0.9

MOVE = np.dtype(
    [
        # What is known before the choice. The arrays are by compass door.
        ("planned", "f8", 4),  # Q_MB
        ("beyond", "i4", 4),  # the room behind each door, barred or not; -1 at a wall
        ("is_open", "u1", 4),
        ("open_doors", "i4"),  # how many
        ("goal", "i4"),  # the reward sought, from 1; 0 in training
        ("target", "i4"),  # its room
        ("room", "i4"),
        ("heading", "i4"),
        ("backtracking", "?"),
        ("starts_trial", "?"),
        ("scored", "?"),
        # What the choice brought.
        ("found", "?"),
        ("door", "i4"),
        ("next_room", "i4"),
        ("phase", "i4"),  # which set of parameters applies
    ],
    align=True,
)
Moves = NDArray[Any]
# The same records as plain bytes, which numpy copies many times faster.
WHOLE_MOVE = np.dtype(f"V{MOVE.itemsize}")


class World:
    """The mazes that a walker meets, with their rooms numbered from 0 so that a model's memory stays small.

    The first `reward_rooms` of the `rooms` are those that hold a reward in some maze.
    """

    def __init__(self, mazes: Sequence[Rules]) -> None:
        targets = {room for rules in mazes for room in rules.reward_rooms.values()}
        rooms = self._rooms = sorted(targets) + sorted({room for rules in mazes for room in rules.doors} - targets)
        self.rooms, self.reward_rooms = len(rooms), len(targets)
        self.rewards = max(len(rules.reward_rooms) for rules in mazes)
        self.number = np.full(len(ROOM_NAMES), -1)
        self.number[rooms] = range(len(rooms))
        self._possible: dict[Rules, Moves] = {}

    def possible_moves(self, rules: Rules) -> Moves:
        """Every move in this maze, by goal, room number, heading and door."""
        if rules not in self._possible:
            self._possible[rules] = self._tabulate(rules)
        return self._possible[rules]

    def _tabulate(self, rules: Rules) -> Moves:
        rooms = np.array(self._rooms)
        has_door = rules.is_open[rooms, NO_HEADING]
        entered = np.where(has_door, rooms[:, None] + STRIDES, 0)
        beyond = np.where(has_door, self.number[entered], -1)
        table = np.zeros((len(rules.reward_rooms) + 1, self.rooms, NO_HEADING + 1, 4), MOVE)
        table["goal"], table["room"], table["heading"], table["door"] = np.indices(table.shape, sparse=True)
        table["beyond"] = beyond[:, None, None]
        table["next_room"] = beyond[:, None]
        table["is_open"] = rules.is_open[rooms][:, :, None]
        table["open_doors"] = table["is_open"].sum(axis=-1)
        table["backtracking"] = rules.maze.backtracking
        table["target"][0] = -1
        table["scored"][1:] = True
        for goal, target in rules.reward_rooms.items():
            found = has_door & (entered == target)
            left = np.where(found, 0, rules.fewest_moves((goal,))[entered, np.arange(4)])
            table["planned"][goal] = np.where(has_door, DISCOUNT**left, 0)[:, None, None]
            table["found"][goal] = found[:, None]
            table["target"][goal] = self.number[target]
        return table


def table_moves(paths: Paths, world: World, score_first_search: bool) -> Moves:
    """A record for each row of `paths.moves`, with `phase` left at 0."""
    goal, room, heading, door, trial, maze = (
        paths.moves[name].to_numpy() for name in ("goal", "room", "heading", "door", "trial", "maze")
    )
    moves = np.zeros(len(goal), MOVE)
    for position, rows in groups(maze).items():
        possible = world.possible_moves(paths.rules[position]).view(WHOLE_MOVE)
        moves.view(WHOLE_MOVE)[rows] = possible[goal[rows], world.number[room[rows]], heading[rows], door[rows]]
    moves["starts_trial"] = np.diff(trial, prepend=-1) != 0
    if not score_first_search:
        # Nobody can plan a way to a reward that they have never found there.
        whose = [paths.trials["walker"].to_numpy()[trial], moves["goal"], moves["target"]]
        finds = pd.Series(moves["found"], dtype=int).groupby(whose).cumsum().to_numpy()
        moves["scored"] &= finds > moves["found"]
    return moves
