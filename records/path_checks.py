"""Following each row of a path table through its maze, refusing what could not have happened there."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from waymaze.mazes.experiment import PHASE_TYPES
from waymaze.mazes.grid import COMPASS, DIRECTIONS, NO_HEADING, ROOM_NAMES, ROOMS, STRIDES, are_adjacent
from waymaze.mazes.maze import Maze
from waymaze.mazes.rules import rules_of
from waymaze.records.path_columns import STATUSES
from waymaze.records.sheet import MISSING, Sheet

OTHER_MAZE = "If these paths are from another maze, give that maze with --maze FILE or in a maze column."
_TRAINING, _ENCODING = PHASE_TYPES.index("training"), PHASE_TYPES.index("encoding")
Flags = NDArray[np.bool_]


class Walked:
    """Rows in walking order, as one array for each column, with a way to refuse the first bad one."""

    def __init__(self, sheet: Sheet, columns: dict[str, NDArray[Any]]) -> None:
        self.sheet = sheet
        self.columns = columns

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self.columns[name]

    def only(self, keep: NDArray[Any]) -> "Walked":
        return Walked(self.sheet, {name: values[keep] for name, values in self.columns.items()})

    def before(self, name: str) -> NDArray[Any]:
        """The value in the row above."""
        return np.roll(self[name], 1)

    def starts(self, *names: str) -> Flags:
        """Where any of these columns changes."""
        changes = np.zeros(len(self["row"]), np.bool_)
        changes[:1] = True
        for name in names:
            changes |= self[name] != self.before(name)
        return changes

    def refuse(self, bad: Flags, problem: Callable[[int], str]) -> None:
        if bad.any():
            first = int(np.argmax(bad))
            others = f" The same goes for {bad.sum() - 1} more." if bad.sum() > 1 else ""
            raise self.sheet.fault(self["row"][first], problem(first) + others)

    def name(self, column: str, at: int) -> str:
        return ROOM_NAMES[int(self[column][at])]


def follow(sheet: Sheet, columns: pd.DataFrame, mazes: Sequence[Maze]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The `moves` and `trials` of `Paths`."""
    rows = _in_trials(sheet, columns)
    _check_trial_order(rows)
    for name in ("maze", "phase_type", "status"):
        _spread_over_trials(rows, name)
    _check_rooms(rows, mazes)
    moves = rows.only(rows["next_room"] != MISSING)
    heads = rows.only(rows.starts("index"))
    heads.columns["heading"] = _first_headings(heads, mazes)
    _check_doors(moves, heads, mazes)
    _check_goals(rows, moves, mazes)
    kept = ("row", "maze", "goal", "room", "heading", "door", "next_room", "found", "rt")
    return pd.DataFrame({"trial": moves["index"], **{name: moves[name] for name in kept}}), _trials(heads, moves, mazes)


def _in_trials(sheet: Sheet, columns: pd.DataFrame) -> Walked:
    arrays = {str(name): column.to_numpy() for name, column in columns.items()}
    people, sessions = pd.factorize(arrays["participant"])[0], pd.factorize(arrays["session"])[0]
    arrays |= {
        "row": np.arange(len(columns)),
        "source": pd.factorize(sheet.places["source"])[0],
        "phase_code": pd.factorize(arrays["phase"])[0],
        "walker": pd.factorize(people * (sessions.max() + 1) + sessions)[0],
    }
    rows = Walked(sheet, arrays).only(np.argsort(arrays["walker"], kind="stable"))
    rows.columns["index"] = np.cumsum(rows.starts("walker", "source", "phase_code", "trial", "attempt")) - 1
    return rows


def _check_trial_order(rows: Walked) -> None:
    heads = rows.only(rows.starts("index"))
    heads = heads.only(np.lexsort((heads["phase_code"], heads["walker"])))
    trial, attempt, earlier = heads["trial"], heads["attempt"], heads.before("trial")
    backwards = (trial < earlier) | ((trial == earlier) & (attempt <= heads.before("attempt")))

    def out_of_order(at: int) -> str:
        whose = f"{heads['phase'][at]} trial {trial[at]} of participant '{heads['participant'][at]}'"
        other = rows.sheet.place(heads["row"][at - 1])
        if heads["source"][at] != heads["source"][at - 1]:
            return f"{whose} overlaps with {other}. Give each session once, or number the sessions apart."
        return (
            f"{whose} comes after trial {earlier[at]} ({other}). Keep rows in the order walked, count trials "
            "through the whole phase, and mark a repeat in an attempt or session column."
        )

    heads.refuse(backwards & ~heads.starts("walker", "phase_code"), out_of_order)


def _spread_over_trials(rows: Walked, name: str) -> None:
    """Give every row of a trial the value that any of its rows states."""
    starts = np.flatnonzero(rows.starts("index"))
    stated = np.maximum.reduceat(rows[name], starts)[rows["index"]]
    rows.refuse(
        (rows[name] != MISSING) & (rows[name] != stated),
        lambda _: f"{name} differs between the rows of this trial. Give the same on all of them.",
    )
    rows.columns[name] = stated


def _check_rooms(rows: Walked, mazes: Sequence[Maze]) -> None:
    walkable = np.zeros((len(mazes), len(ROOM_NAMES) + 1), np.bool_)
    walkable[:, MISSING] = True
    for position, maze in enumerate(mazes):
        walkable[position, list(maze.reachable())] = True
    outside = {name: ~walkable[rows["maze"], rows[name]] for name in ("room", "next_room")}

    def not_in_maze(at: int) -> str:
        column, maze = "room" if outside["room"][at] else "next_room", mazes[rows["maze"][at]]
        if rows[column][at] in maze.grid():
            return f"{column} is {rows.name(column, at)}, which is blocked or walled off. {OTHER_MAZE}"
        return f"{column} is {rows.name(column, at)}, which is outside the maze. {maze.extent()} {OTHER_MAZE}"

    rows.refuse(outside["room"] | outside["next_room"], not_in_maze)
    reached = np.roll(np.where(rows["next_room"] == MISSING, rows["room"], rows["next_room"]), 1)
    rows.refuse(
        ~rows.starts("index") & (rows["room"] != reached),
        lambda at: (
            f"room is {rows.name('room', at)}, but the row before ended in {ROOM_NAMES[reached[at]]}. "
            "Give every move of the trial, in order."
        ),
    )


def _first_headings(heads: Walked, mazes: Sequence[Maze]) -> NDArray[np.int64]:
    start = np.array([ROOMS[maze.start] for maze in mazes])[heads["maze"]]
    facing = np.array([DIRECTIONS[maze.heading] for maze in mazes])[heads["maze"]]
    assumed = np.where(heads["room"] == start, facing, NO_HEADING)
    return np.where(heads["heading"] == MISSING, assumed, heads["heading"])


def _check_doors(moves: Walked, heads: Walked, mazes: Sequence[Maze]) -> None:
    strides = moves["next_room"] - moves["room"]
    door = np.select([strides == stride for stride in STRIDES], range(4), MISSING)
    is_open = np.stack([rules_of(maze).is_open for maze in mazes])

    def move(at: int) -> str:
        return f"the move from {moves.name('room', at)} to {moves.name('next_room', at)}"

    def no_door(at: int) -> str:
        if are_adjacent(moves["room"][at], moves["next_room"][at]):
            return f"{move(at)} goes through a wall. Correct the row. {OTHER_MAZE}"
        return f"{move(at)} is not to a neighbouring room. Give one row for each door taken."

    moves.refuse((door == MISSING) | ~is_open[moves["maze"], moves["room"], NO_HEADING, door], no_door)
    heading = np.where(moves.starts("index"), heads["heading"][moves["index"]], np.roll(door, 1))
    moves.refuse(
        (moves["heading"] != MISSING) & (moves["heading"] != heading),
        lambda at: (
            f"heading is {COMPASS[moves['heading'][at]]}, but the room was not entered that way. "
            "Give the direction faced before the choice, or leave it empty."
        ),
    )
    moves.refuse(
        ~is_open[moves["maze"], moves["room"], heading, door],
        lambda at: (
            f"{move(at)} goes through the barred door, the one behind someone facing "
            f"{COMPASS[heading[at]]}. Correct the row, or give a maze with backtracking = true as --maze FILE."
        ),
    )
    moves.columns |= {"door": door, "heading": heading}


def _check_goals(rows: Walked, moves: Walked, mazes: Sequence[Maze]) -> None:
    training, goal = rows["phase_type"] == _TRAINING, rows["goal"]
    rows.refuse(training & (goal > 0), lambda at: f"goal is {goal[at]}, but training has none. Leave it empty.")
    rows.refuse(
        ~training & (goal == 0) & (rows.starts("index") | (rows["next_room"] != MISSING)),
        lambda _: "goal is empty. Give the number of the reward sought; only training has none.",
    )
    counts = np.array([len(maze.rewards) for maze in mazes])
    rows.refuse(
        goal > counts[rows["maze"]],
        lambda at: f"goal is {goal[at]}, but the maze's rewards end at {counts[rows['maze'][at]]}. {OTHER_MAZE}",
    )
    reward_rooms = np.full((len(mazes), counts.max() + 1), MISSING)
    for position, maze in enumerate(mazes):
        reward_rooms[position, 1 : counts[position] + 1] = [ROOMS[name] for name in maze.rewards]
    rows.refuse(
        rows.starts("index") & (rows["room"] == reward_rooms[rows["maze"], goal]),
        lambda at: f"the trial starts in {rows.name('room', at)}, where reward {goal[at]} is. {OTHER_MAZE}",
    )
    moves.columns["target"] = reward_rooms[moves["maze"], moves["goal"]]
    moves.columns["found"] = moves["next_room"] == moves["target"]
    _check_goal_order(moves)


def _check_goal_order(moves: Walked) -> None:
    first, goal, earlier = moves.starts("index"), moves["goal"], moves.before("goal")

    def misplaced(at: int) -> str:
        room = moves.name("room", at)
        if goal[at] == earlier[at]:
            return f"the trial goes on seeking reward {goal[at]} after reaching its room, {room}. {OTHER_MAZE}"
        where = moves.name("target", at - 1)
        return f"goal moves on to {goal[at]} in {room}, but reward {earlier[at]} is in {where}. {OTHER_MAZE}"

    moves.refuse(~first & ((goal != earlier) != moves.before("found")), misplaced)
    expected = np.where(first, 1, earlier + moves.before("found"))
    moves.refuse(
        (moves["phase_type"] == _ENCODING) & (goal != expected),
        lambda at: (
            f"goal is {goal[at]}, but encoding seeks the rewards in order, so {expected[at]} is due. "
            "Number them in the order of the maze's rewards, or give the phase another label."
        ),
    )


def _trials(heads: Walked, moves: Walked, mazes: Sequence[Maze]) -> pd.DataFrame:
    stop = np.cumsum(np.bincount(moves["index"], minlength=len(heads["index"])))
    first = np.concatenate([[0], stop[:-1]])
    legs = moves.only(moves.starts("index", "goal") & (moves["goal"] > 0))
    sought: list[tuple[int, ...]] = [()] * len(stop)
    for index, goal in zip(legs["index"].tolist(), legs["goal"].tolist(), strict=True):
        sought[index] += (goal,)
    tours = [tuple(range(1, len(maze.rewards) + 1)) for maze in mazes]
    labels = zip(heads["phase_type"].tolist(), heads["maze"].tolist(), heads["goal"].tolist(), sought, strict=True)
    goals = [
        tours[maze] if kind == _ENCODING else () if kind == _TRAINING else seen or (goal,)
        for kind, maze, goal, seen in labels
    ]
    found = np.bincount(moves["index"], moves["found"], minlength=len(stop))
    status = _statuses(heads, complete=found == np.array([len(each) for each in goals]))
    kept = ("walker", "participant", "experiment", "session", "run", "phase", "trial", "attempt", "maze")
    return pd.DataFrame(
        {
            **{name: heads[name] for name in (*kept, "room", "heading")},
            "phase_type": np.array([*PHASE_TYPES, ""])[heads["phase_type"]],
            "status": np.array(STATUSES)[status],
            "goals": pd.Series(goals, dtype=object),
            "first": first,
            "stop": stop,
        }
    )


def _statuses(heads: Walked, complete: Flags) -> NDArray[np.int64]:
    given, finished = heads["status"], STATUSES.index("finished")
    heads.refuse(
        (given == finished) & ~complete,
        lambda _: (
            "status is finished, but the trial ends short of its reward. Check that none of its rows is missing "
            f"or has another participant, phase or trial. {OTHER_MAZE}"
        ),
    )
    unexplained = (given == MISSING) & ~complete
    share = pd.Series(unexplained).where(heads["phase_type"] != _TRAINING).astype(float)
    share = share.groupby([heads["source"], heads["maze"]]).transform("mean")
    heads.refuse(
        unexplained & (share > 0.5).to_numpy(),
        lambda _: (
            f"this trial, like most, ends away from the maze's reward. {OTHER_MAZE} "
            "If they really were unfinished, say so in a status column."
        ),
    )
    status = np.where(given == MISSING, np.where(complete, finished, STATUSES.index("timed_out")), given)
    # An attempt that was restarted was cut off, whether or not the table says so.
    restarted = np.roll(~heads.starts("walker", "phase_code", "trial"), -1)
    return np.where(restarted & (given == MISSING), STATUSES.index("cut"), status)
