"""Numbers and names as the page prints them."""

from typing import Any

import pandas as pd

NAMES = {"omega": "omega", "i_path": "I_PATH", "i_steps": "I_STEPS", "i_route": "I_ROUTE", "rt": "mean RT (s)"}
ABSENT = "\N{EN DASH}"


def number(value: Any, digits: int = 2) -> str:
    return ABSENT if pd.isna(value) else f"{value:z,.{digits}f}".replace("-", "\N{MINUS SIGN}")


def numbers(column: "pd.Series[Any]", digits: int = 2) -> list[str]:
    return [number(value, digits) for value in column]


def interval(low: Any, high: Any, digits: int = 2) -> str:
    return ABSENT if pd.isna(low) else f"[{number(low, digits)}, {number(high, digits)}]"


def intervals(table: pd.DataFrame, digits: int = 2, prefix: str = "") -> list[str]:
    return [interval(*ends, digits) for ends in zip(table[f"{prefix}low"], table[f"{prefix}high"], strict=True)]


def p_values(column: "pd.Series[Any]") -> list[str]:
    return ["< 0.001" if value < 0.001 else number(value, 3) for value in column]


def t_test_columns(table: pd.DataFrame, estimate: str, digits: int = 2) -> dict[str, list[str]]:
    """The columns of a table of `MeanTest` rows."""
    return {
        estimate: numbers(table["estimate"], digits),
        "95% CI": intervals(table, digits),
        "d": numbers(table["d"]),
        "t": numbers(table["t"]),
        "df": [text.removesuffix(".0") for text in numbers(table["df"], 1)],
        "p": p_values(table["p"]),
        "n": numbers(table["n"], 0),
    }


def as_it_stands(table: pd.DataFrame) -> pd.DataFrame:
    """A table under its own column names, less the columns that are empty."""
    shown = {}
    for name, column in table.dropna(axis=1, how="all").items():
        digits = 2 if pd.api.types.is_float_dtype(column) else 0
        heading = str(name).replace("_", " ").capitalize().replace(" rt", " RT")
        shown[heading] = numbers(column, digits) if pd.api.types.is_numeric_dtype(column) else column.tolist()
    return pd.DataFrame(shown)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
