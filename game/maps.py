"""The maze from above, with north at the top."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from waymaze.game.canvas import Canvas, Point, Type
from waymaze.mazes.grid import DIRECTIONS, ROOMS, STRIDES, cell
from waymaze.mazes.rules import Rules

# The colours of the reward objects, in their order.
REWARD_COLOURS = ("#e3a81e", "#d8434e", "#3f86e0", "#4aa646", "#8e99a8", "#9a62d0")
# Beside each compass door, clear of the trail, the number and each other.
_ARROW_PLACES = (0.26, -0.33), (0.33, 0.26), (-0.14, 0.34), (-0.34, 0.2)
_WORTH_SHADES = (58, 67, 88), (88, 96, 214)


@dataclass(frozen=True)
class MapInks:
    room: str
    start: str
    dimmed: str


DARK_MAP = MapInks(room="#3a4358", start="#c9cfdb", dimmed="#59647d")
LIGHT_MAP = MapInks(room="#e8e4d9", start="#39414f", dimmed="#b5b1a5")


class MazeMap:
    """A maze drawn in the middle of a box on a canvas, `pitch` points from room to room."""

    def __init__(self, rules: Rules, corner: Point, size: Point) -> None:
        columns, rows = rules.maze.size
        self.rules = rules
        self.pitch = min(size[0] / columns, size[1] / rows)
        self._origin = (
            corner[0] + (size[0] - self.pitch * (columns - 1)) / 2,
            corner[1] + (size[1] - self.pitch * (rows - 1)) / 2,
        )

    def centre(self, room: int, right: float = 0, down: float = 0) -> Point:
        """The room's centre, or a point so many rooms away from it."""
        column, row = cell(room)
        return self._origin[0] + self.pitch * (column + right), self._origin[1] + self.pitch * (row + down)

    def draw_rooms(self, canvas: Canvas, inks: MapInks) -> None:
        for room, doors in self.rules.doors.items():
            canvas.box((*self.centre(room, -0.43, -0.43), *self.centre(room, 0.43, 0.43)), self.pitch * 0.1, inks.room)
            for door in {DIRECTIONS["E"], DIRECTIONS["S"]}.intersection(doors):
                beyond = room + STRIDES[door]
                canvas.box((*self.centre(room, -0.15, -0.15), *self.centre(beyond, 0.15, 0.15)), 0, inks.room)

    def draw_worth(self, canvas: Canvas, worth: Mapping[int, Sequence[float]]) -> None:
        """Each room lit by its best door's value, with an arrow at that door and, given the space, the number."""
        for room, doors in worth.items():
            if (best := max(doors)) < 0.005:
                continue
            shade = (round(low + (high - low) * min(best, 1)) for low, high in zip(*_WORTH_SHADES, strict=True))
            box = *self.centre(room, -0.43, -0.43), *self.centre(room, 0.43, 0.43)
            canvas.box(box, self.pitch * 0.1, "#{:02x}{:02x}{:02x}".format(*shade))
            for door in (door for door, value in enumerate(doors) if value > best - 1e-9):
                canvas.arrowhead(self.centre(room, *_ARROW_PLACES[door]), 90 * door, self.pitch * 0.085, "#e4ecff")
            if self.pitch >= 40:
                figure = f"{best:.2f}".removeprefix("0") if best < 0.995 else f"{best:.1f}"
                canvas.text(self.centre(room, -0.21, -0.31), figure, Type(min(self.pitch * 0.21, 15)), "#e4ecff")

    def draw_steps(self, canvas: Canvas, steps: Iterable[tuple[int, int]], colour: str) -> None:
        """A dotted line down the middle of each of these moves."""
        for room, to in steps:
            right, down = cell(to)[0] - cell(room)[0], cell(to)[1] - cell(room)[1]
            for part in (0, 0.25, 0.5, 0.75):
                canvas.disc(self.centre(room, right * part, down * part), max(0.8, self.pitch * 0.035), colour)

    def draw_way(
        self, canvas: Canvas, rooms: Sequence[int], colour: str, width: float = 0.1, aside: float = 0.1
    ) -> None:
        """A line through these rooms. It keeps to the right, so that a way there and a way back both show."""
        if len(rooms) < 2:
            return
        steps = [(cell(to)[0] - cell(room)[0], cell(to)[1] - cell(room)[1]) for room, to in pairwise(rooms)]
        points = []
        for room, before, after in zip(rooms, [steps[0], *steps], [*steps, steps[-1]], strict=True):
            turns = before[0] * after[1] != before[1] * after[0]
            for right, down in [(before[0] + after[0], before[1] + after[1])] if turns else [before, after]:
                points.append(self.centre(room, -down * aside, right * aside))
        canvas.line(points, colour, max(1.2, self.pitch * width))

    def draw_arrows(self, canvas: Canvas, rooms: Sequence[int], colour: str, aside: float = 0.1) -> None:
        for room, to in pairwise(rooms):
            right, down = cell(to)[0] - cell(room)[0], cell(to)[1] - cell(room)[1]
            middle = self.centre(room, right / 2 - down * aside, down / 2 + right * aside)
            canvas.arrowhead(middle, math.degrees(math.atan2(right, -down)), self.pitch * 0.075, colour)

    def draw_landmarks(
        self,
        canvas: Canvas,
        inks: MapInks,
        start: int | None = None,
        sought: Sequence[int] | None = None,
        size: float = 0.3,
    ) -> None:
        """The start and the rewards. Those not `sought` are dimmed."""
        radius = max(self.pitch * size, 4)
        x, y = self.centre(ROOMS[self.rules.maze.start] if start is None else start)
        half = radius * 0.85
        canvas.box((x - half, y - half, x + half, y + half), radius * 0.25, inks.start)
        canvas.text((x, y), "S", Type(radius * 1.2, True), inks.room)
        for number, room in self.rules.reward_rooms.items():
            lit = sought is None or number in sought
            colour = REWARD_COLOURS[(number - 1) % len(REWARD_COLOURS)] if lit else inks.dimmed
            canvas.disc(self.centre(room), radius, colour)
            canvas.text(self.centre(room), str(number), Type(radius * 1.25, True), "#ffffff" if lit else inks.room)
