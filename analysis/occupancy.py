"""Where in the maze people spend their moves."""

import pandas as pd

from waymaze.records.paths import Paths


def occupancy(paths: Paths) -> pd.DataFrame:
    """By `phase`, `maze` and `room`: the `share` of a participant's moves that enter it, averaged over participants."""
    whose = paths.trials[["participant", "phase", "maze"]].iloc[paths.moves["trial"].to_numpy()]
    entries = whose.assign(room=paths.moves["next_room"].to_numpy()).value_counts(sort=False)
    shares = entries / entries.groupby(["participant", "phase", "maze"]).transform("sum")
    table = shares.groupby(["phase", "maze", "room"]).sum().rename("share").reset_index()
    # Someone who never entered a room has no row for it, and still counts in its mean.
    people = whose.groupby(["phase", "maze"], sort=False)["participant"].nunique().rename("n").reset_index()
    table = people.merge(table)
    return table.assign(share=table["share"] / table["n"])
