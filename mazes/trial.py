"""The task itself: one trial, stepped alike by people, agents and replays."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from waymaze.mazes.grid import COMPASS, DIRECTIONS, NO_HEADING, ROOM_NAMES, ROOMS, STRIDES
from waymaze.mazes.rules import Rules

Status = Literal["finished", "timed_out", "skipped", "cut"]


@dataclass(frozen=True)
class TrialPlan:
    """What one trial asks for. With no goals it is free exploration, which lasts until a limit."""

    phase: str
    phase_type: str
    number: int
    run: int
    start: str
    heading: str | None
    goals: tuple[int, ...]
    max_seconds: float | None = None
    max_moves: int | None = None


class Move(NamedTuple):
    """One door choice. `goal` is the reward sought, or 0 if none is."""

    goal: int
    room: int
    heading: int
    door: int
    next_room: int
    found: bool


class Trial:
    """A trial in progress. `status` is None until it ends."""

    def __init__(self, rules: Rules, plan: TrialPlan) -> None:
        self.rules = rules
        self.plan = plan
        self.room = ROOMS[plan.start]
        self.heading = NO_HEADING if plan.heading is None else DIRECTIONS[plan.heading]
        self.goals_left = plan.goals
        self.moves: list[Move] = []
        self.status: Status | None = None

    @property
    def goal(self) -> int:
        return self.goals_left[0] if self.goals_left else 0

    @property
    def open_doors(self) -> tuple[int, ...]:
        return self.rules.open_doors[self.room, self.heading]

    def step(self, door: int) -> Move:
        """Go through an open compass door."""
        if self.status is not None:
            raise ValueError(f"The trial is over ({self.status}).")
        if door not in self.open_doors:
            raise ValueError(f"The {COMPASS[door]} door of {ROOM_NAMES[self.room]} is not open.")
        entered = self.room + STRIDES[door]
        goal = self.goal
        move = Move(goal, self.room, self.heading, door, entered, entered == self.rules.reward_rooms.get(goal))
        self.moves.append(move)
        self.room, self.heading = entered, door
        if move.found:
            self.goals_left = self.goals_left[1:]
        if move.found and not self.goals_left:
            self.status = "finished"
        elif len(self.moves) == self.plan.max_moves:
            self.time_out()
        return move

    def time_out(self) -> None:
        """A limit has been reached, which for free exploration is the proper end."""
        self.status = "timed_out" if self.plan.goals else "finished"

    def skip(self) -> None:
        self.status = "skipped"
