"""What a theme file may say."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from waymaze.assets.baking.colours import is_colour, rgb
from waymaze.assets.baking.patterns import PATTERNS
from waymaze.assets.baking.registry import known_pieces
from waymaze.mazes.errors import suggestion
from waymaze.mazes.settings import Settings, read_toml, refuse

FEWEST_PIECES = 5


def _colour(given: str) -> str:
    rgb(given)
    return given


def _pattern(name: str) -> str:
    if name not in PATTERNS:
        raise ValueError(f"unknown pattern '{name}'. {suggestion(name, PATTERNS)}")
    return name


Colour = Annotated[str, AfterValidator(_colour)]


class Finish(Settings):
    pattern: Annotated[str, AfterValidator(_pattern)]
    colours: tuple[Colour, ...] = Field(min_length=1)
    line: Colour | None = None
    size: float = Field(default=0.45, ge=0.08, le=3)


class Wainscot(Finish):
    height: float = Field(default=1.0, ge=0.3, le=2.6)


class Placement(Settings):
    piece: str
    wall: Literal["north", "east", "south", "west"] | None = None
    corner: Literal["north-east", "south-east", "south-west", "north-west"] | None = None
    on: str | None = None
    ceiling: bool = False
    at: tuple[float, float] | None = None
    along: float | None = None
    height: float | None = Field(default=None, ge=0)
    out: float = Field(default=0, ge=0)
    turn: float = 0
    scale: float = Field(default=1, ge=0.1, le=5)
    signature: bool = False
    options: dict[str, bool | int | float | str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.piece not in known_pieces():
            raise ValueError(f"unknown piece '{self.piece}'. {suggestion(self.piece, sorted(known_pieces()))}")
        refuse(f"'{self.piece}' {fault}" for fault in (*self._place_faults(), *self._option_faults()))
        return self

    def _place_faults(self) -> Iterator[str]:
        goes_with = {"wall": "along height out", "corner": "out", "on": "at height", "ceiling": "at"}
        ways = [way for way in goes_with if getattr(self, way)]
        if len(ways) > 1:
            yield f"has both {ways[0]} and {ways[1]}. Keep one."
        elif not ways and self.at is None:
            yield "has no place. Give it one of: wall, corner, at, on, ceiling."
        elif self.wall and self.along is None:
            yield "needs along, the metres to the right of the wall's middle."
        else:
            allowed = goes_with[ways[0]].split() if ways else ["at"]
            for key in sorted(self.model_fields_set & {"at", "along", "height", "out"} - set(allowed)):
                yield f"has {key}, which does not go with {ways[0] if ways else 'at'}. Remove it."

    def _option_faults(self) -> Iterator[str]:
        known = inspect.signature(known_pieces()[self.piece]).parameters
        for name, value in self.options.items():
            if name not in known:
                yield f"has no option '{name}'. {suggestion(name, known) if known else 'Remove it.'}"
                continue
            usual = known[name].default
            kinds = (int, float) if known[name].annotation is float else (type(usual),)
            if type(value) not in kinds or is_colour(usual) != is_colour(value):
                yield f"has {name} = {value!r}. Give a value like {usual!r}."


class Theme(Settings):
    walls: Finish
    floor: Finish
    wainscot: Wainscot | None = None
    ceiling: Colour = "#f4efe6"
    trim: Colour = "#f2ece0"
    pieces: tuple[Placement, ...]

    @model_validator(mode="after")
    def _check(self) -> Self:
        refuse(self._faults())
        return self

    def _faults(self) -> Iterator[str]:
        names = [placement.piece for placement in self.pieces]
        if len(set(names)) < FEWEST_PIECES:
            yield f"has {len(set(names))} different pieces. A room needs at least {FEWEST_PIECES}."
        for index, placement in enumerate(self.pieces):
            if placement.on is not None and placement.on not in names[:index]:
                yield f"'{placement.piece}' is on '{placement.on}'. List a piece of that name before it."


def read_theme(path: Path) -> Theme:
    return Theme.checked(read_toml(path), path)
