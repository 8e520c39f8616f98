"""The path table as a DataFrame or a CSV file that reads back to the same results."""

from pathlib import Path

import numpy as np
import pandas as pd

from waymaze.records.csv_files import write_table
from waymaze.records.files import replacing
from waymaze.records.inputs import Inputs, read_paths
from waymaze.records.path_columns import COLUMNS


def path_table(inputs: Inputs) -> pd.DataFrame:
    """One row per door choice. The mazes travel in `attrs["mazes"]`, so the table can be input in its turn."""
    paths = read_paths(inputs)
    mazes = {maze.file_name(): maze for maze in paths.mazes}
    table = paths.table.assign(maze=np.array(list(mazes))[paths.columns["maze"]])
    table = table[[*(name for name in COLUMNS if name in table), *(name for name in table if name not in COLUMNS)]]
    table.attrs["mazes"] = mazes
    return table


def export_csv(inputs: Inputs, out: str | Path) -> pd.DataFrame:
    """Write the path table to `out` and its maze files beside it, and return the table."""
    table = path_table(inputs)
    times = {name: table[name].map("{:.6f}".format, "ignore") for name in ("onset", "rt") if name in table}
    write_table(table.assign(**times), out)
    for name, maze in table.attrs["mazes"].items():
        with replacing(Path(out).parent / name) as draft:
            draft.write_text(maze.to_toml(), encoding="utf-8")
    return table
