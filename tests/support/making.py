"""Mazes, experiments, tables and logs to test with."""

import random
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import strategies

from support import plain
from waymaze.mazes.errors import InputError
from waymaze.mazes.experiment import Experiment, load_experiment
from waymaze.mazes.maze import Maze

SHARED = Path(__file__).parents[3] / "shared"
needs_shared = pytest.mark.skipif(
    not (SHARED / "examples").is_dir(), reason="the reference data is not in ../shared, and cannot be redistributed"
)

TOUR = "A5 A4 B4 C4 D4 D3 D2 C2 B2 B1 C1 D1"


def random_maze(seed):
    """Up to 6 by 6, with walls, blocked rooms, dead ends and sometimes backtracking."""
    rng = random.Random(seed)
    while True:
        size = rng.randint(1, 6), rng.randint(2, 6)
        grid = Maze.model_construct(size=size)
        rooms = plain.rooms(grid)
        pairs = [(room, other) for room in rooms for other in plain.doors(grid, room).values() if room < other]
        start, *others = rng.sample(rooms, len(rooms))
        rewards, density = rng.randint(1, 4), rng.choice([0, 0.15, 0.3])
        given = {
            "size": size,
            "start": start,
            "heading": rng.choice("NESW"),
            "rewards": others[:rewards],
            "walls": [pair for pair in pairs if rng.random() < density],
            "blocked": [room for room in others[rewards:] if rng.random() < density / 2],
            "backtracking": rng.random() < 0.3,
        }
        try:
            maze = Maze.checked(given, "random")
        except InputError:
            continue
        if len(maze.reachable()) > len(maze.rewards) + 1:
            return maze


seeds = strategies.integers(0, 2**32)
mazes = seeds.map(random_maze)


def experiment_in(maze, **limits):
    phases = [
        {"name": "training", "max_moves": 5},
        {"name": "encoding", "trials": 6, "runs": 2, **limits},
        {"name": "retrieval", "trials": 4, **limits},
        {"name": "search", "trials": 4, **limits},
    ]
    return Experiment.checked(
        {"name": "test", "maze": maze, "phases": phases, "texts": load_experiment().texts}, "test"
    )


def rows(participant, phase, trial, way, goal=1, **more):
    """One trial along these rooms. In encoding the goal moves on at the default maze's rewards."""
    found = []
    for room, next_room in pairwise(way.split()):
        found.append(
            dict(participant=participant, phase=phase, trial=trial, goal=goal, room=room, next_room=next_room, **more)
        )
        if phase == "encoding" and next_room == ("D4", "B2", "D1")[goal - 1]:
            goal += 1
    return found


def table(*trials):
    return pd.DataFrame([row for trial in trials for row in trial])


def refusal(function, *arguments, **keywords):
    """The message with which the call is refused."""
    with pytest.raises(InputError) as raised:
        function(*arguments, **keywords)
    return str(raised.value)


def assert_names(message, *parts):
    assert [part for part in parts if part not in message] == [], message


def same_picture(one, other):
    """Where two surfaces meet at one depth, the order of drawing decides a stray pixel, and that order varies."""
    return (np.asarray(one) != np.asarray(other)).any(axis=-1).sum() <= 6
