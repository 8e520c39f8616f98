"""The door through which all input comes: logs, folders of logs, path tables and DataFrames."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from waymaze.mazes.errors import InputError, listing
from waymaze.mazes.maze import Maze, load_maze
from waymaze.records.csv_files import Table, read_sheet
from waymaze.records.log_reader import logs_in
from waymaze.records.log_table import log_sheet, note_early_ends
from waymaze.records.path_checks import follow
from waymaze.records.path_columns import COLUMNS, REQUIRED, VITAL, read_columns, refuse_milliseconds
from waymaze.records.paths import Paths
from waymaze.records.selection import (
    one_experiment,
    read_exclusions,
    refuse_mixed_designs,
    wanted_logs,
    without_excluded,
)
from waymaze.records.sheet import Sheet

Inputs = Paths | Table | Sequence[Table]


def read_paths(
    inputs: Inputs,
    *,
    maze: Maze | str | Path | None = None,
    experiment: str | None = None,
    exclude: Table | None = None,
) -> Paths:
    """Read and check session logs, folders of them, and path tables.

    A log carries its own maze. A table uses its `maze` column, else `maze`, else the default maze. `experiment`
    picks one where the input holds several, and `exclude` is a table of participants to leave out.
    """
    if isinstance(inputs, Paths):
        return inputs
    sources = [inputs] if isinstance(inputs, pd.DataFrame | str | Path) else list(inputs)
    log_files, tables = _sort_out(sources)
    excluded = None if exclude is None else read_exclusions(exclude)
    logs = list(wanted_logs(log_files, experiment, excluded))
    mazes: dict[Maze, int] = {}
    fallback = load_maze("default" if maze is None else maze)
    sheets = [_table_sheet(table, fallback, mazes) for table in tables]
    if logs:
        logged = {log.experiment.maze for log in logs}
        sheets.insert(0, _with_mazes(log_sheet(logs), {m.file_name(): m for m in logged}, Path(), fallback, mazes))
    sheets = [sheet for sheet in sheets if len(sheet)]
    if not sheets:
        named = listing("the table" if isinstance(source, pd.DataFrame) else source for source in sources)
        raise InputError(f"{named or 'The input'}: holds no door choices. Give a log or table with at least one.")
    sheet = one_experiment(Sheet.joined(sheets), experiment)
    if excluded:
        sheet = without_excluded(sheet, excluded)

    used = set(sheet.places["source"].unique())
    note_early_ends([log for log in logs if f"{log.path}, line" in used or not log.attempts])
    logs = [log for log in logs if f"{log.path}, line" in used]
    refuse_mixed_designs(logs)
    columns = read_columns(sheet)
    columns["maze"], kept = pd.factorize(sheet.places["maze"])
    kept_mazes = tuple(list(mazes)[position] for position in kept)
    moves, trials = follow(sheet, columns, kept_mazes)
    return Paths(sheet, columns, kept_mazes, moves, trials, tuple(logs))


def _sort_out(sources: Sequence[Table]) -> tuple[list[Path], list[Table]]:
    logs: dict[Path, Path] = {}
    tables: list[Table] = []
    for source in sources:
        if isinstance(source, pd.DataFrame):
            tables.append(source)
        elif Path(source).is_dir():
            if not (found := logs_in(Path(source))):
                raise InputError(f"{source}: holds no session logs (.jsonl). To read a table, name its file.")
            logs |= {path.resolve(): path for path in found}
        elif Path(source).suffix.lower() == ".jsonl" and Path(source).exists():
            logs[Path(source).resolve()] = Path(source)
        elif not any(isinstance(other, Path) and other == Path(source) for other in tables):
            tables.append(Path(source))
    return list(logs.values()), tables


def _table_sheet(table: Table, fallback: Maze, mazes: dict[Maze, int]) -> Sheet:
    sheet = read_sheet(table, REQUIRED, COLUMNS, VITAL)
    refuse_milliseconds(sheet)
    if isinstance(table, pd.DataFrame):
        return _with_mazes(sheet, table.attrs.get("mazes", {}), Path(), fallback, mazes)
    return _with_mazes(sheet, {}, Path(table).parent, fallback, mazes)


def _with_mazes(sheet: Sheet, carried: dict[str, Maze], folder: Path, fallback: Maze, mazes: dict[Maze, int]) -> Sheet:
    """The sheet with each row's place in `mazes`, which grows as new ones come up."""

    def position(name: str) -> int:
        # Tables written on Windows part folders with backslashes.
        maze = carried.get(name) or (load_maze(name.replace("\\", "/"), folder) if name else fallback)
        return mazes.setdefault(maze, len(mazes))

    return Sheet(sheet.cells, sheet.places.assign(maze=sheet.parse("maze", position, np.int64)))
