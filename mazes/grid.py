"""Rooms and compass directions, as names for people and as numbers for arrays.

A room has the same number in every maze, so what is learned in one maze carries over to the next.
"""

from string import ascii_uppercase

MAX_SIDE = 26
ROOM_NAMES = tuple(f"{column}{row}" for row in range(1, MAX_SIDE + 1) for column in ascii_uppercase)
ROOMS = {name: room for room, name in enumerate(ROOM_NAMES)}

# A door and a heading are both a compass direction, numbered clockwise from north.
COMPASS = ("N", "E", "S", "W")
DIRECTIONS = {name: direction for direction, name in enumerate(COMPASS)}
NO_HEADING = 4
# What going through each door adds to the room's number.
STRIDES = (-MAX_SIDE, 1, MAX_SIDE, -1)
EAST_AND_NORTH = (0, 1), (1, 0), (0, -1), (-1, 0)

# Each choice as quarter turns to the right, in the order in which the doors appear on screen.
TURNS = {"left": 3, "forward": 0, "right": 1, "back": 2}
_CHOICES = {turn: choice for choice, turn in TURNS.items()}


def cell(room: int) -> tuple[int, int]:
    """The room's column and row, counted from 0 in the north-west corner."""
    return room % MAX_SIDE, room // MAX_SIDE


def are_adjacent(room: int, other: int) -> bool:
    (column, row), (other_column, other_row) = cell(room), cell(other)
    return abs(column - other_column) + abs(row - other_row) == 1


def opposite(direction: int) -> int:
    return (direction + 2) % 4


def door_chosen(heading: int, choice: str) -> int:
    return (heading + TURNS[choice]) % 4


def choice_made(heading: int, door: int) -> str:
    return _CHOICES[(door - heading) % 4]
