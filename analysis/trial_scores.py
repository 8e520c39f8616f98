"""Each trial's excess moves, and whether it took the shortest way or the learned route."""

from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from waymaze.mazes.routes import Step, direct_steps, learned_route
from waymaze.records.paths import Paths, groups

RouteReading = Literal["learned", "any"]


def score_trials(paths: Paths, route: RouteReading = "learned") -> pd.DataFrame:
    """The scored rows of `paths.trials`, with `excess`, `shortest` and `route`.

    Training is never scored. Nor is a trial that was cut off, or its restart, which has had a head start.
    """
    trials = paths.trials
    trials = trials[(trials["phase_type"] != "training") & (trials["status"] != "cut") & (trials["attempt"] == 1)]
    excess = _excess(paths, trials)
    shortest = (trials["status"] == "finished").to_numpy() & (excess == 0)
    return trials.assign(excess=excess, shortest=shortest, route=_on_route(paths, trials, shortest, route))


def _excess(paths: Paths, trials: pd.DataFrame) -> NDArray[np.int64]:
    """Moves made, plus the fewest still left, minus the fewest from the start."""
    first, stop = trials["first"].to_numpy(), trials["stop"].to_numpy()
    room, heading = trials["room"].to_numpy(), trials["heading"].to_numpy()
    # A trial with no moves ends where it began. The zero in front stands in for its last move.
    last_room, last_heading, found = (
        np.concatenate([[0], paths.moves[name].to_numpy()]) for name in ("next_room", "door", "found")
    )
    last_room, last_heading = np.where(stop > first, [last_room[stop], last_heading[stop]], [room, heading])
    collected = np.cumsum(found)[stop] - np.cumsum(found)[first]
    codes, tasks = pd.factorize(pd.Series(zip(trials["maze"], trials["goals"], collected.tolist(), strict=True)))
    excess = stop - first
    for code, rows in groups(codes).items():
        maze, goals, done = tasks[code]
        fewest = paths.rules[maze].fewest_moves
        excess[rows] += fewest(goals[done:])[last_room[rows], last_heading[rows]]
        excess[rows] -= fewest(goals)[room[rows], heading[rows]]
    return excess


def _on_route(paths: Paths, trials: pd.DataFrame, shortest: NDArray[np.bool_], reading: RouteReading) -> list[bool]:
    rooms, entered, found = (paths.moves[name].tolist() for name in ("room", "next_room", "found"))
    columns = (trials[name].tolist() for name in ("walker", "phase_type", "first", "stop"))
    verdicts = []
    current = None
    for walker, phase_type, first, stop, is_shortest in zip(*columns, shortest.tolist(), strict=True):
        if walker != current:
            current = walker
            earlier: list[set[Step]] = []
            routes: list[set[Step]] = []
        steps = list(zip(rooms[first:stop], entered[first:stop], strict=True))
        verdicts.append(not is_shortest and any(_mostly_on(steps, known) for known in routes))
        if phase_type == "encoding" and reading == "any":
            routes.append(set(steps))
        elif phase_type == "encoding":
            earlier.append(direct_steps(rooms[first:stop], entered[first:stop], found[first:stop]))
            routes = [learned_route(earlier)]
    return verdicts


def _mostly_on(steps: list[Step], route: set[Step]) -> bool:
    # 60%, in whole numbers so that exactly 3 of 5 counts.
    return bool(steps) and 5 * sum(map(route.__contains__, steps)) >= 3 * len(steps)
