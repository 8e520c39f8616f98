"""One frame of a replay: a pane for each walker, with their view, their map and their name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from waymaze.game.canvas import AMBER, GLASS, MUTED, PAPER, Box, Canvas, Type
from waymaze.game.cast import Replay
from waymaze.game.graphics import Surface
from waymaze.game.layout import Layout, Page, Sprite
from waymaze.game.maps import DARK_MAP, MazeMap
from waymaze.game.scene import MazeView
from waymaze.game.walk import ease, pose
from waymaze.game.walkers import Moment, Walker
from waymaze.game.widgets import label, pill, progress_bar
from waymaze.mazes.grid import NO_HEADING, ROOMS, STRIDES
from waymaze.mazes.trial import Move, Trial

_TRAIL_COLOURS = ("#ffb454", "#62c9f5", "#7fdc9a", "#f291c8")
_BAR, _GAP, _MAP_MARGIN = 56, 8, 10
_HOLD_SECONDS = 0.8


class Pane(NamedTuple):
    """The map lies under the view where there is room for it, and otherwise in its corner."""

    view: Box
    map_corner: tuple[float, float]
    map_size: float
    stacked: bool


def _panes(page: Page, count: int, rooms_shown: bool) -> list[Pane]:
    columns, rows = min(count, 2), 1 + (count > 2)
    width, height = (page.width - _GAP * (columns - 1)) / columns, (page.height - _BAR - _GAP * (rows - 1)) / rows
    panes = []
    for position in range(count):
        left, top = (width + _GAP) * (position % 2), (height + _GAP) * (position // 2)
        if height > width * 0.9 or not rooms_shown:
            split = top + min(width / 1.5, height - 220) * rooms_shown
            size = min(top + height - split - 24, width * 0.56)
            panes.append(
                Pane((left, top, left + width, split), (left + 16, (split + top + height - size) / 2), size, True)
            )
        else:
            size = max(130.0, height * 0.33)
            corner = left + width - size - 12, top + height - size - 12
            panes.append(Pane((left, top, left + width, top + height), corner, size, False))
    return panes


class ReplayFrames:
    """Without a surface there are no rooms to show, and the frames have the maps alone."""

    def __init__(self, replay: Replay, surface: Surface | None) -> None:
        self._walkers = replay.walkers
        self._views = [MazeView(surface, replay.house) for _ in replay.walkers] if surface else []

    def close(self) -> None:
        for view in self._views:
            view.close()

    def __len__(self) -> int:
        return len(self._walkers[0].trials)

    def seconds(self, index: int) -> float:
        """How long the trial at this index lasts: until its slowest walker is done."""
        return max(walker.trials[index].seconds for walker in self._walkers) + _HOLD_SECONDS

    def paint(self, page: Page, index: int, seconds: float, help_text: str = "") -> Layout:
        layout = Layout()
        for position, pane in enumerate(_panes(page, len(self._walkers), bool(self._views))):
            timed = self._walkers[position].trials[index]
            moment = timed.moment(seconds)
            if self._views:
                self._views[position].place(page, pane.view)
                _show(self._views[position], timed.trial, moment)
            layout.sprites += _map(pane, timed.trial, moment, _TRAIL_COLOURS[position], page.scale)
            layout.sprites += _caption(pane, self._walkers[position], timed.trial, moment, position, page.scale)
        plan, middle = self._walkers[0].trials[index].trial.plan, page.height - _BAR / 2 + 3
        sought = f"  ·  find {' → '.join(map(str, plan.goals))}" if plan.goals else ""
        remark = self._walkers[0].trials[index].remark
        title = f"{plan.phase[0].upper()}{plan.phase[1:]}, trial {plan.number}{remark and f' ({remark})'}{sought}"
        layout.sprites += [
            Sprite(progress_bar((index + 1) / len(self), page.width, page.scale), (0, page.height - _BAR), (0, 0)),
            Sprite(label(title, Type(20, True).fitted(title, 430), page.scale), (16, middle), (0, 0.5)),
            Sprite(label(help_text, Type(15), page.scale, MUTED), (page.width - 16, middle), (1, 0.5)),
        ]
        return layout


def _facing(trial: Trial, position: int) -> Move:
    """The move at this position or, past the last, a look straight ahead. With no heading, face the first door."""
    if position < len(trial.moves):
        move = trial.moves[position]
        return move._replace(heading=move.door) if move.heading == NO_HEADING else move
    heading = trial.heading % NO_HEADING
    return Move(0, trial.room, heading, heading, trial.room + STRIDES[heading], False)


def _show(view: MazeView, trial: Trial, moment: Moment) -> None:
    move = _facing(trial, moment.position)
    if moment.doing == "walking":
        view.walk(trial.rules, move, moment.share)
    elif moment.doing == "collecting":
        view.collect(trial.rules, move, moment.share)
    else:
        view.stand(trial.rules, move.room, move.heading)


def _map(pane: Pane, trial: Trial, moment: Moment, colour: str, scale: float) -> list[Sprite]:
    move = _facing(trial, moment.position)
    share = {"walking": moment.share, "collecting": 1.0}.get(moment.doing, 0.0)
    bearing = pose(move.heading, move.door, share).bearing
    inside = pane.map_size - 2 * _MAP_MARGIN
    chart = MazeMap(trial.rules, (pane.map_corner[0] + _MAP_MARGIN, pane.map_corner[1] + _MAP_MARGIN), (inside, inside))
    # The camera stands in doorways, but on a map a walker belongs in the middle of the room.
    travelled = ease(share)
    start, end = chart.centre(move.room), chart.centre(move.next_room)
    at = start[0] + (end[0] - start[0]) * travelled, start[1] + (end[1] - start[1]) * travelled
    trail = _trail(trial, moment.moves_made, colour, pane.map_size, scale)
    marker = _marker(round(bearing / 10) * 10 % 360, max(6.0, chart.pitch * 0.3), scale)
    return [Sprite(trail, pane.map_corner, (0, 0)), Sprite(marker, at)]


@lru_cache(maxsize=16)
def _trail(trial: Trial, moves_made: int, colour: str, size: float, scale: float) -> Image.Image:
    canvas, inside = Canvas(size, size, scale), size - 2 * _MAP_MARGIN
    canvas.box((0, 0, size, size), 12, GLASS)
    chart, start = MazeMap(trial.rules, (_MAP_MARGIN, _MAP_MARGIN), (inside, inside)), ROOMS[trial.plan.start]
    chart.draw_rooms(canvas, DARK_MAP)
    chart.draw_way(canvas, [start, *(move.next_room for move in trial.moves[:moves_made])], colour)
    chart.draw_landmarks(canvas, DARK_MAP, start, trial.plan.goals)
    return canvas.picture()


@lru_cache(maxsize=144)
def _marker(bearing: int, size: float, scale: float) -> Image.Image:
    canvas, centre = Canvas(3.2 * size, 3.2 * size, scale), (1.6 * size, 1.6 * size)
    canvas.arrowhead(centre, bearing, size * 1.3, "#171b24")
    canvas.arrowhead(centre, bearing, size * 0.95, "#ffffff")
    return canvas.picture()


def _caption(pane: Pane, walker: Walker, trial: Trial, moment: Moment, position: int, scale: float) -> Sequence[Sprite]:
    moves = f"{moment.moves_made} move{'s' * (moment.moves_made != 1)}"
    ending = "" if moment.doing != "done" else "  ✓" if trial.status == "finished" else ", unfinished"
    colour, (left, top, right, _) = _TRAIL_COLOURS[position], pane.view
    if not pane.stacked:
        name = pill(walker.name, Type(17, True).fitted(walker.name, 300), scale, 0, colour)
        return [
            Sprite(name, (left + 12, top + 12), (0, 0)),
            Sprite(pill(moves + ending, Type(17), scale), (right - 12, top + 12), (1, 0)),
        ]
    x, y = pane.map_corner[0] + pane.map_size + 14, pane.map_corner[1] + pane.map_size / 2
    room = right - x - 16
    lines = (
        (walker.name, Type(24, True), colour, -40),
        (walker.detail, Type(16), MUTED, -8),
        (moves + ending, Type(24), AMBER if ending else PAPER, 36),
    )
    return [
        Sprite(label(text, style.fitted(text, room), scale, ink), (x, y + down), (0, 0.5))
        for text, style, ink, down in lines
    ]
