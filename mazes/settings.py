"""Frozen settings read from TOML, with every fault of a file in one message."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from waymaze.mazes.errors import InputError, suggestion

SHIPPED = Path(__file__).parent / "data"
MAX_FILE_BYTES = 1_000_000

Count = Annotated[int, Field(strict=True, ge=1)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        known = [field.alias or name for name, field in cls.model_fields.items()]
        refuse(f"unknown key '{key}'. {suggestion(str(key), known)}" for key in given if key not in known)
        return given

    @classmethod
    def checked(cls, given: Any, source: object) -> Self:
        """The settings in `given`, or an InputError that names `source`."""
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            # A list whose items were refused is also called too short, which would only mislead.
            real = [fault for fault in error.errors() if fault["type"] != "too_short"] or error.errors()
            faults = [line for fault in real for line in _describe(fault)]
            joint = " " if len(faults) == 1 else "\n  "
            raise InputError(f"{source}:{joint}{joint.join(faults)}") from None


def refuse(faults: Iterator[str]) -> None:
    """Inside a validator: report all the faults together, if there are any."""
    if found := list(faults):
        raise ValueError("\n".join(found))


def _describe(fault: ErrorDetails) -> list[str]:
    place = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in fault["loc"])[1:]
    if fault["type"] == "missing":
        return [f"{place} is missing. Add it."]
    if fault["type"] == "value_error":
        return [f"{place}: {line}" if place else line for line in str(fault["ctx"]["error"]).split("\n")]
    wanted = fault["msg"].replace("Input", "it").replace("a valid tuple", "a list in [brackets]")
    wanted = wanted.replace("Tuple", "the list").replace(" after validation", "")
    return [f"{place} is {fault['input']!r}, but {wanted[0].lower()}{wanted[1:]}."]


def read_toml(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path}: is over 1 MB, too large for a settings file. Is it the right file?")
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path}: is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            f'{path}: is not valid TOML: {error}. Write each setting once, as key = value, with text in "quotes".'
        ) from None


def find_file(kind: str, name: str | Path, beside: Path = Path()) -> Path:
    """The shipped file of this kind (maze, experiment, language) and name, or else the user's own."""
    shipped = {path.stem: path for path in sorted((SHIPPED / f"{kind}s").glob("*.toml"))}
    if isinstance(name, str) and name.lower() in shipped:
        return shipped[name.lower()]
    path = beside / name
    if not path.is_file():
        raise InputError(
            f"There is no {kind} file {path}. Give the path of a TOML file, or a shipped {kind}: {', '.join(shipped)}."
        )
    return path
