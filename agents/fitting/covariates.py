"""What else is known of each participant: a group, and any numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from waymaze.agents.parameter import Floats
from waymaze.mazes.errors import InputError, listing, note
from waymaze.records.csv_files import Table, read_sheet
from waymaze.records.selection import refuse_near_miss
from waymaze.records.sheet import Sheet, column_key, is_missing


@dataclass(frozen=True)
class Contrast:
    """An effect as `weights` on the predictors' slopes. It applies to `people` with a value."""

    kind: str
    name: str
    weights: Floats
    people: int


@dataclass(frozen=True)
class Predictors:
    """Centred columns by person. Someone with no value has 0, and so does not move that slope."""

    columns: Floats
    contrasts: Sequence[Contrast] = ()


class Covariates:
    """A table with a row for each participant. `group` names its column of groups; every column of numbers is used."""

    def __init__(self, table: Table, group: str | None, participants: Sequence[str]) -> None:
        if group and column_key(group) in ("participant", "session"):
            raise InputError(f"--group is {group}. Name the column that holds each participant's group.")
        sheet = self._sheet = read_sheet(table, ["participant", *([group] if group else [])], ["session", "experiment"])
        self._source = "the covariates" if isinstance(table, pd.DataFrame) else str(table)
        self._rows: dict[tuple[str, str], int] = {}
        for row, key in enumerate(zip(sheet.text("participant"), sheet.sessions(""), strict=True)):
            refuse_near_miss(sheet, row, key[0], participants)
            if self._rows.setdefault(key, row) != row:
                raise sheet.fault(row, f"is a second row for participant '{key[0]}'. Keep one.")
        listed = {name for name, _ in self._rows}
        if listed.isdisjoint(participants):
            raise InputError(f"{self._source}: names none of the participants, who are {listing(participants, 5)}.")
        if strangers := sorted(listed.difference(participants)):
            note(f"{self._source} has rows for {listing(strangers)}, who are not in the input.")
        self._group = group and (group, sheet.parse(group, _same_spelling(), object))
        names = [str(name) for name in sheet.cells if name not in ("participant", "session", "experiment", group)]
        self._numbers = {name: sheet.numbers(name) for name in names if _is_numeric(sheet, name)}
        if unused := [name for name in names if name not in self._numbers]:
            note(f"{self._source}: not numbers, and so not used: {listing(unused)}. --group names a column of groups.")
        if not self._group and not self._numbers:
            raise InputError(f"{self._source}: has no column of numbers. Add one, or name the groups with --group.")

    def predictors(self, people: Sequence[tuple[str, str]]) -> Predictors:
        """For these participants and sessions."""
        rows = np.array([self._rows.get(person, self._rows.get((person[0], ""), -1)) for person in people])
        columns: list[Floats] = []
        parts: list[tuple[str, str, dict[int, float], int]] = []
        if self._group:
            name, labels = self._group[0], np.append(self._group[1], "")[rows]
            levels = sorted(set(labels) - {""})
            self._check(
                name, people, labels != "", len(levels) > 1 and min((labels == each).sum() for each in levels) > 1
            )
            columns += [_centred(np.where(labels == "", np.nan, labels == level)) for level in levels[1:]]
            for (first, one), (second, other) in combinations(enumerate(levels, -1), 2):
                weights = {second: 1.0} | ({first: -1.0} if first >= 0 else {})
                parts.append(("group", f"{other} vs {one}", weights, int(np.isin(labels, [one, other]).sum())))
        for name, all_values in self._numbers.items():
            values = np.append(all_values, np.nan)[rows]
            known = ~np.isnan(values)
            self._check(name, people, known, known.sum() > 2 and np.ptp(values[known]) > 0)
            parts.append(("covariate", name, {len(columns): 1 / np.nanstd(values)}, int(known.sum())))
            columns.append(_centred(values) / np.nanstd(values))
        matrix = np.column_stack(columns)
        if np.linalg.matrix_rank(matrix, tol=1e-6) < len(columns) or len(columns) > len(people) / 3:
            raise InputError(
                f"{self._source}: its {len(columns)} effects cannot be told apart in {len(people)} participants. "
                "Remove any column that follows from the others, and keep at most one for every three participants."
            )
        axes = np.eye(len(columns))
        return Predictors(
            matrix, [Contrast(kind, name, list(w.values()) @ axes[list(w)], n) for kind, name, w, n in parts]
        )

    def _check(self, name: str, people: Sequence[tuple[str, str]], known: NDArray[np.bool_], varies: object) -> None:
        if not varies:
            raise InputError(
                f"{self._source}: {name} does not vary enough among the participants. A group needs two or more people "
                "in each of two or more levels, and a number needs three people and two values. Mend or remove it."
            )
        if not known.all():
            lacking = listing(person for (person, _), has in zip(people, known, strict=True) if not has)
            note(f"{name} is missing for {lacking}. They are fitted, and add nothing to its effect.")


def _centred(values: Floats) -> Floats:
    return np.nan_to_num(values - np.nanmean(values))


def _is_numeric(sheet: Sheet, name: str) -> bool:
    """Mostly numbers, so that a stray word in such a column is refused and not taken for a label."""
    cells = [text for text in sheet.text(name, "") if not is_missing(text)]
    return 2 * pd.to_numeric(pd.Series(cells, dtype=str).str.replace(",", "."), errors="coerce").notna().sum() > len(
        cells
    )


def _same_spelling() -> Callable[[str], str]:
    """Reads "Patient" and "patient" as one group."""
    spellings: dict[str, str] = {}
    return lambda text: "" if text.lower() != "none" and is_missing(text) else spellings.setdefault(text.lower(), text)
