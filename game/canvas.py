"""Smooth 2D drawing, for everything on screen that is not a room."""

import copy
import importlib.util
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from waymaze.mazes.errors import InputError

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

NIGHT = "#171b24"
PANEL = "#252b39"
GLASS = "#171b24d0"
LINE = "#465067"
PAPER = "#f4f0e6"
MUTED = "#a4adbf"
AMBER = "#f2b84b"
CLEAR = "#00000000"


@lru_cache(maxsize=256)
def _font(file: str | None, pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    if file is None:
        # Found without importing matplotlib, which would take a quarter of a second.
        package = importlib.util.find_spec("matplotlib")
        folder = Path(str(package and package.origin)).parent / "mpl-data" / "fonts" / "ttf"
        return ImageFont.truetype(folder / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"), pixels)
    try:
        return ImageFont.truetype(file, pixels)
    except OSError:
        raise InputError(f"look.font: {file} cannot be read. Give the path of a .ttf or .otf file.") from None


@dataclass(frozen=True)
class Type:
    """A size of writing. Without a `file` it is DejaVu Sans."""

    size: float
    bold: bool = False
    file: str | None = None

    def font(self, scale: float) -> ImageFont.FreeTypeFont:
        return _font(self.file, max(1, round(self.size * scale)), self.bold)

    def width(self, text: str) -> float:
        return self.font(8).getlength(text) / 8

    def fitted(self, text: str, width: float) -> "Type":
        """This type, or a smaller one in which the text is no wider than `width`."""
        return Type(self.size * min(1, width / max(self.width(text), 1)), self.bold, self.file)

    def wrap(self, text: str, width: float) -> Iterator[str]:
        line = ""
        for word in text.split():
            if line and self.width(f"{line} {word}") > width:
                yield line
                line = ""
            line += " " * bool(line)
            # Chinese and Japanese have no spaces to break at.
            for letter in word:
                if len(word) > 20 and self.width(line + letter) > width:
                    yield line
                    line = ""
                line += letter
        yield line

    def lacks(self, text: str) -> list[str]:
        """The letters that this font would show as empty boxes."""
        font = self.font(1)
        box = bytes(font.getmask("\U0010ffff"))
        return [
            letter
            for letter in dict.fromkeys(text)
            if letter.strip() and letter.isprintable() and bytes(font.getmask(letter)) == box
        ]


class Canvas:
    """A picture of `width` by `height` points, at `scale` pixels to the point. One with a ground draws faster."""

    def __init__(self, width: float, height: float, scale: float, ground: str = CLEAR) -> None:
        # Drawing large and shrinking smooths the edges.
        self._oversize = 3 if scale * max(width, height) < 200 else 2 if scale * max(width, height) < 2200 else 1
        self._scale = scale * self._oversize
        pixels = [max(1, math.ceil(side * scale)) * self._oversize for side in (width, height)]
        self._image = Image.new("RGBA" if ground == CLEAR else "RGB", (pixels[0], pixels[1]), ground)
        self._draw = ImageDraw.Draw(self._image)

    def copy(self) -> "Canvas":
        twin = copy.copy(self)
        twin._image = self._image.copy()
        twin._draw = ImageDraw.Draw(twin._image)
        return twin

    def _scaled(self, numbers: Sequence[float]) -> list[float]:
        return [number * self._scale for number in numbers]

    def box(self, box: Box, radius: float, fill: str | None, outline: str | None = None, width: float = 1.5) -> None:
        left, top, right, bottom = map(round, self._scaled(box))
        corners = left, top, max(left, right - 1), max(top, bottom - 1)
        self._draw.rounded_rectangle(corners, round(radius * self._scale), fill, outline, round(width * self._scale))

    def disc(self, centre: Point, radius: float, fill: str) -> None:
        x, y = centre
        self._draw.ellipse(self._scaled((x - radius, y - radius, x + radius, y + radius)), fill)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._draw.line(self._scaled([n for point in points for n in point]), colour, round(width * self._scale))
        for point in set(points):
            self.disc(point, width / 2 - 0.5 / self._scale, colour)

    def arrowhead(self, centre: Point, degrees: float, size: float, fill: str) -> None:
        """A dart that points `degrees` clockwise from up."""
        sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        shape = (0, -1), (0.8, 0.8), (0, 0.4), (-0.8, 0.8)
        points = [(centre[0] + size * (x * cos - y * sin), centre[1] + size * (x * sin + y * cos)) for x, y in shape]
        self._draw.polygon(self._scaled([n for point in points for n in point]), fill)

    def text(self, at: Point, text: str, style: Type, colour: str = PAPER, anchor: str = "mm") -> None:
        """One line. The anchor is Pillow's: l, m or r across, then m for the middle of the line."""
        x, y = self._scaled(at)
        self._draw.text((x, y), " ".join(text.splitlines()), colour, style.font(self._scale), anchor)

    def picture(self) -> Image.Image:
        return self._image.reduce(self._oversize).convert("RGBA")
