"""Search trials that start on the learned route, against those that start off it."""

import pandas as pd

from waymaze.analysis.inference import by_person, mean_test
from waymaze.mazes.routes import Step, direct_steps, learned_route
from waymaze.records.paths import Paths

MEASURES = ["shortest", "route", "excess"]


def search_starts(paths: Paths, scores: pd.DataFrame) -> pd.DataFrame:
    """Those of `score_trials` that are searches with a learned route before them. `start` is "on" or "off".

    A trial starts on the route if one of the route's moves leaves its first room.
    """
    rooms, entered, found = (paths.moves[name].tolist() for name in ("room", "next_room", "found"))
    earlier: dict[int, list[set[Step]]] = {}
    starts = []
    columns = (scores[name].tolist() for name in ("walker", "phase_type", "room", "first", "stop"))
    for walker, phase_type, room, first, stop in zip(*columns, strict=True):
        own = earlier.setdefault(walker, [])
        route = learned_route(own) if phase_type == "search" else set()
        starts.append("" if not route else "on" if any(room == left for left, _ in route) else "off")
        if phase_type == "encoding":
            own.append(direct_steps(rooms[first:stop], entered[first:stop], found[first:stop]))
    marked = scores.assign(start=starts)
    return marked[marked["start"] != ""]


def paired_starts(starts: pd.DataFrame) -> pd.DataFrame:
    """The means of each participant who had both kinds of start, in columns such as `route_on` and `route_off`."""
    people = by_person(starts, ["start"], MEASURES)
    on, off = (people[people["start"] == kind].drop(columns="start") for kind in ("on", "off"))
    return on.merge(off, on="participant", suffixes=("_on", "_off"))


def start_tests(pairs: pd.DataFrame) -> pd.DataFrame:
    """A paired t-test of on minus off for each measure."""
    sides = {name: (pairs[f"{name}_on"], pairs[f"{name}_off"]) for name in MEASURES}
    return pd.DataFrame(
        {"measure": name, "on": on.mean(), "off": off.mean(), **mean_test(on - off)._asdict()}
        for name, (on, off) in sides.items()
    )
