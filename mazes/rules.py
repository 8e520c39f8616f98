"""Which doors are open in a maze, and the fewest moves to its rewards."""

from collections import deque
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from waymaze.mazes.grid import NO_HEADING, ROOM_NAMES, ROOMS, STRIDES, opposite
from waymaze.mazes.maze import Maze

UNREACHABLE = 1_000_000
_STATES = (len(ROOM_NAMES), NO_HEADING + 1)


class Rules:
    """The moves that a maze allows. Rewards are numbered from 1; get an instance from `rules_of`."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.doors = maze.doors()
        self.reward_rooms = {number: ROOMS[name] for number, name in enumerate(maze.rewards, 1)}
        self.open_doors = {
            (room, heading): self._unbarred(doors, heading)
            for room, doors in self.doors.items()
            for heading in range(NO_HEADING + 1)
        }
        self._fewest: dict[tuple[int, ...], NDArray[np.int64]] = {(): np.zeros(_STATES, np.int64)}

    def _unbarred(self, doors: tuple[int, ...], heading: int) -> tuple[int, ...]:
        if self.maze.backtracking or heading == NO_HEADING or len(doors) == 1:
            return doors
        return tuple(door for door in doors if door != opposite(heading))

    @cached_property
    def is_open(self) -> NDArray[np.bool_]:
        """`open_doors` as an array by room, heading and door."""
        table = np.zeros((*_STATES, 4), np.bool_)
        for (room, heading), doors in self.open_doors.items():
            table[room, heading, doors] = True
        return table

    def fewest_moves(self, goals: tuple[int, ...]) -> NDArray[np.int64]:
        """By room and heading, the fewest moves that collect these rewards in order."""
        for first in reversed(range(len(goals))):
            if goals[first:] not in self._fewest:
                self._fewest[goals[first:]] = self._search(goals[first], self._fewest[goals[first + 1 :]])
        return self._fewest[goals]

    def _search(self, goal: int, onward: NDArray[np.int64]) -> NDArray[np.int64]:
        # Backwards from the reward. The door by which it is entered decides what the next leg costs.
        target = self.reward_rooms[goal]
        fewest = np.full(_STATES, UNREACHABLE)
        arrivals = deque((target, heading, onward[target, heading]) for heading in range(4))
        while arrivals:
            entered, door, left = arrivals.popleft()
            room = entered - STRIDES[door]
            for heading in range(NO_HEADING + 1):
                if door in self.open_doors.get((room, heading), ()) and left + 1 < fewest[room, heading]:
                    fewest[room, heading] = left + 1
                    if heading != NO_HEADING and room != target:
                        arrivals.append((room, heading, left + 1))
        return fewest

    def moves_after(self, goals: tuple[int, ...], room: int, door: int) -> int:
        """The fewest moves left after going through this door."""
        entered = room + STRIDES[door]
        remaining = goals[1:] if entered == self.reward_rooms[goals[0]] else goals
        return int(self.fewest_moves(remaining)[entered, door])

    def shortest_way(self, goals: tuple[int, ...], room: int, heading: int) -> list[int]:
        """The rooms of one shortest way through these rewards, the first room included."""
        way = [room]
        while goals:
            costs = {door: self.moves_after(goals, room, door) for door in self.open_doors[room, heading]}
            heading = min(costs, key=lambda door: (costs[door], door != heading))
            room += STRIDES[heading]
            way.append(room)
            if room == self.reward_rooms[goals[0]]:
                goals = goals[1:]
        return way


@lru_cache(maxsize=256)
def rules_of(maze: Maze) -> Rules:
    return Rules(maze)
